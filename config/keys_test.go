package config_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/twenty48"
)

func rebind(t failer, c *config.Config, table config.KeyTable, action game.Action, key string) {
	t.Helper()
	if refusal := c.ChangeKeys(config.Rebind(config.KeySetting{Table: table, Action: action}, key)); refusal != nil {
		t.Fatal(refusal)
	}
}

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
	for key, want := range map[string][]string{"f": {"f", "up"}, "pgup": {"pgup", "w", "k"}, "up": {"up", "w", "k"}} {
		c := defaults()
		rebind(t, c, config.SoloKeys, game.Up, key)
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
	neededInMenus := []game.Action{game.Up, game.Down, game.Left, game.Right, config.Select, config.Back}
	path := filepath.Join(t.TempDir(), "c.toml")
	rapid.Check(t, func(t *rapid.T) {
		check(t, os.WriteFile(path, nil, 0o600))
		c, err := open(path)
		check(t, err)
		for _, action := range rapid.SliceOfN(rapid.SampledFrom(actions), 1, 12).Draw(t, "actions") {
			key := keys.Draw(t, "key")
			if rapid.Bool().Draw(t, "reset") {
				_ = c.ChangeKeys(config.ResetKeys(action)) // it may be refused
			} else if c.ChangeKeys(config.Rebind(action, key)) == nil && len(c.Holders(action, key)) > 0 {
				t.Fatalf("%s was given to %s, but %v has it", key, action, c.Holders(action, key))
			}
			for _, needed := range neededInMenus {
				if len(c.MenuKeymap().Keys(needed)) == 0 {
					t.Fatalf("%s has no key", needed)
				}
			}
		}
		check(t, c.SaveChanges(c.Snapshot()))
		reread, err := open(path)
		check(t, err)
		if reread.TOML() != c.TOML() {
			t.Fatalf("the keys do not read back from\n%s", read(t, path))
		}
	})
}

func TestAMenuActionCanTakeBackADefaultKeyThatSteers(t *testing.T) {
	for _, key := range []string{"x", "delete"} {
		c := mustLoad(t, "")
		rebind(t, c, config.SoloKeys, game.Up, key)
		rebind(t, c, config.MenuKeys, config.Delete, key)
		check(t, c.SaveChanges(c.Snapshot()))
		binding, _ := mustLoad(t, read(t, c.Path)).MenuKeymap().Lookup(key)
		if binding.Action != config.Delete {
			t.Errorf("in menus, %s is %s", key, binding.Action)
		}
	}
}

func TestRestoringAnActionCannotLeaveItWithNoKey(t *testing.T) {
	c := defaults()
	rebind(t, c, config.MenuKeys, config.Select, "tab")
	rebind(t, c, config.MenuKeys, config.SetUp, "enter")
	rebind(t, c, config.MenuKeys, config.Help, "space")
	choose := config.KeySetting{Table: config.MenuKeys, Action: config.Select}
	refusal := c.ChangeKeys(config.ResetKeys(choose))
	if refusal == nil || *refusal != (config.LastKeyError{Key: "tab", Action: choose}) {
		t.Errorf("got %v", refusal)
	}
	if keys := c.MenuKeymap().Keys(config.Select); !slices.Equal(keys, []string{"tab"}) {
		t.Errorf("choose has %q", keys)
	}
}

func TestConfigSetCannotLeaveANeededActionWithNoKey(t *testing.T) {
	const file = "[keys.menu]\nset_up = 'enter'\n"
	for name, keys := range map[string]string{"keys.menu.help": "space", "keys.menu.back": "[]"} {
		c := mustLoad(t, file)
		_, err := c.Set(name, keys)
		check(t, err)
		if _, refused := errors.AsType[*config.Mistake](c.Save(name)); !refused {
			t.Errorf("%s = %s was not refused", name, keys)
		}
		wantFile(t, c.Path, file)
	}
}

func TestAFileThatHasLostANeededKeyOpensAndCanBeChanged(t *testing.T) {
	c := mustLoad(t, "snake.speed = 3\nkeys.menu = {set_up = 'enter', help = 'space'}")
	check(t, change(t, c, "snake.speed=4"))
}

func TestKeysFromSetNeverReachTheFile(t *testing.T) {
	c := mustLoad(t, "", "keys.solo.up=f2", "keys.solo.undo=b,f3")
	check(t, change(t, c, "keys.solo.up=b"))
	wantFile(t, c.Path, "[keys.solo]\nup = [\"b\", \"up\"]\n")
}

func TestRestoringKeysIsSavedEvenIfSetHidThem(t *testing.T) {
	c := mustLoad(t, "keys.solo.tip = ['b']", "keys.solo.tip=t")
	if refusal := c.ChangeKeys(config.ResetAllKeys); refusal != nil {
		t.Fatal(refusal)
	}
	check(t, c.SaveChanges(c.Snapshot()))
	wantFile(t, c.Path, `keys.solo.tip = ["t"]`)
}
