package config_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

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

func TestRebindingKeepsTheOtherSortOfKey(t *testing.T) {
	up := config.KeySetting{Table: config.SoloKeys, Action: game.Up}
	for key, want := range map[string][]string{"f": {"f", "up"}, "pgup": {"pgup", "w", "k"}, "up": {"up", "w", "k"}} {
		c := defaults()
		c.Rebind(up, key)
		if got := c.KeysOf(config.SoloKeys)[0].Keys; !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", key, got, want)
		}
	}
}

func TestAnyRebindingWorksAndCanBeReadBack(t *testing.T) {
	var actions []config.KeySetting
	for _, table := range config.KeyTables {
		for _, row := range defaults().KeysOf(table) {
			actions = append(actions, row.KeySetting)
		}
	}
	keys := rapid.SampledFrom(strings.Fields("w a k q p e x 1 , up left space enter delete"))
	rapid.Check(t, func(t *rapid.T) {
		c := defaults()
		for _, action := range rapid.SliceOfN(rapid.SampledFrom(actions), 1, 12).Draw(t, "actions") {
			key := keys.Draw(t, "key")
			c.Rebind(action, key)
			check(t, c.Finish(nil))
			holders := c.Holders(action, key)
			if len(holders) > 0 {
				t.Fatalf("%s was given to %s, but %v has it", key, action, holders)
			}
		}
	})
}

func TestAMenuActionCanTakeBackADefaultKeyThatSteers(t *testing.T) {
	up := config.KeySetting{Table: config.SoloKeys, Action: game.Up}
	remove := config.KeySetting{Table: config.MenuKeys, Action: config.Delete}
	for _, key := range []string{"x", "delete"} {
		c := defaults()
		c.Rebind(up, key)
		c.Rebind(remove, key)
		binding, _ := c.MenuKeymap().Lookup(key)
		if binding.Action != config.Delete {
			t.Errorf("in menus, %s is %s", key, binding.Action)
		}
	}
}
