package config_test

import (
	"slices"
	"strings"
	"testing"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/twenty48"
)

func TestAUsersBindingOverridesADefault(t *testing.T) {
	// In a copy of the example file, every other binding is written out too.
	example, _, _ := strings.Cut(defaults().Example(), "[keys.menu]")
	azerty := strings.NewReplacer(`up = ["up", "w", "k"]`, `up = ["z"]`, `left = ["left", "a", "h"]`, `left = ["q"]`)
	c := mustLoad(t, azerty.Replace(example))
	solo := c.Keymap(twenty48.Game.New().Controls(), 1)
	for _, check := range []struct {
		keys config.Keymap
		key  string
		want game.Action
	}{
		{solo, "z", game.Up}, {solo, "q", game.Left}, {solo, "u", game.Undo}, {solo, "w", ""},
		{c.MenuKeymap(), "q", game.Left}, {c.MenuKeymap(), "esc", config.Back},
		{c.Keymap(duel.Game.New().Controls(), 2), "q", config.Leave},
	} {
		if got, _ := check.keys.Lookup(check.key); got.Action != check.want {
			t.Errorf("%s does %q, want %q", check.key, got.Action, check.want)
		}
	}
}

func TestActionsOfDifferentGamesMayShareAKey(t *testing.T) {
	c := mustLoad(t, "[keys.solo]\nflap = 'f'\nundo = 'f'")
	if got, _ := c.Keymap(twenty48.Game.New().Controls(), 1).Lookup("f"); got.Action != game.Undo {
		t.Errorf("f does %q", got.Action)
	}
}

func TestTheCommaCanBeBoundOnTheCommandLine(t *testing.T) {
	for typed, want := range map[string][]string{
		",":       {","},
		",,up":    {",", "up"},
		", up":    {",", "up"},
		"up,,":    {"up", ","},
		"up,,,w":  {"up", ",", "w"},
		"up, w,":  {"up", "w"},
		"up , w":  {"up", "w"},
		"[,]":     {"[", "]"},
		"#":       {"#"},
		`[",",w]`: {",", "w"},
	} {
		keys := mustLoad(t, "", "keys.solo.up="+typed).Keymap(game.Steering(), 1)
		if got := keys.Keys(game.Up); !slices.Equal(got, want) {
			t.Errorf("%s binds %q, want %q", typed, got, want)
		}
	}
}
