package config_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/twenty48"
	"cellcade/ui/text"
	"cellcade/ui/view"
)

func load(t *testing.T, file string, flags ...string) (*config.Config, error) {
	path := filepath.Join(t.TempDir(), "c.toml")
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	c := config.Default(view.Library(), text.Glossary{})
	if err := c.ReadFile(path); err != nil {
		return nil, err
	}
	return c, c.Finish(flags)
}

func mustLoad(t *testing.T, text string, flags ...string) *config.Config {
	t.Helper()
	c, err := load(t, text, flags...)
	if err != nil {
		t.Fatalf("%v\nin %q", err, text)
	}
	return c
}

func TestOrdinarySpellingsReadAsTheCleanFile(t *testing.T) {
	const clean = "[snake]\nwidth = 12\nwalls = false\nmaze = \"box\"\n[race]\nseats = [\"human\", \"human\"]\n[keys.solo]\nup = [\"z\"]\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want := mustLoad(t, clean).TOML()
	if want == config.Default(view.Library(), text.Glossary{}).TOML() {
		t.Fatal("the clean file changed nothing")
	}
	for name, text := range map[string]string{
		"BOM":            "\ufeff" + clean,
		"UTF-16":         utf16,
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(clean, "\n", "\r"),
		"no-break space": strings.ReplaceAll(clean, " ", "\u00a0"),
		"full width":     strings.Replace(clean, "box", "ｂｏｘ", 1),
		"capitals":       strings.ToUpper(clean),
		"Python's bool":  strings.Replace(clean, "false", "False", 1),
		"bare words":     strings.NewReplacer(`"box"`, "box # the one with a gap", "false", "no").Replace(clean),
		"curly quotes":   strings.NewReplacer(`"box"`, "“box”", `"human"`, "“human”").Replace(clean),
		"12.0":           strings.Replace(clean, "12", "12.0", 1),
		"quoted values":  strings.NewReplacer("12", `" 12"`, "false", `"off"`).Replace(clean),
		"no list":        strings.NewReplacer(`["z"]`, `"z"`, `["human", "human"]`, `"human, human"`).Replace(clean),
		"dotted":         "snake = {width = 0xC, walls = false, maze = 'box'}\nrace.seats = ['human','human',]\nkeys.solo.up = ['ｚ']",
		"shown":          want,
	} {
		if diff := cmp.Diff(want, mustLoad(t, text).TOML()); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	flags := []string{"snake.width=9", "Snake.Width=12", "snake.walls=no", "snake.maze=box", "race.seats=human,human", "keys.solo.up=z"}
	if diff := cmp.Diff(want, mustLoad(t, "snake.width = 30", flags...).TOML()); diff != "" {
		t.Errorf("--set: %s", diff)
	}
}

func TestMistakesSayWhereAndWhat(t *testing.T) {
	for text, parts := range map[string][]string{
		"[snake]\n\nwidht = 9":                           {"c.toml:3", "snake.widht", "did you mean snake.width?"},
		"[snaek]\nwidth = 9":                             {"c.toml:1", "did you mean snake?"},
		"speed = 9":                                      {"c.toml:1", "snake.speed or flappy.speed"},
		"[snake]\nwidth = 4":                             {"c.toml:2", "snake.width", "from 5 to 140"},
		"[snake]\nspeed = nan":                           {"c.toml:2", "from 1 to 60"},
		"[snake]\nspeed = 7.5":                           {"c.toml:2", "whole number"},
		"[snake]\nspeed = 99999999999999999999999":       {"c.toml:2", "from 1 to 60"},
		"[snake]\nspeed = [1, 2]":                        {"c.toml:2", "from 1 to 60"},
		"[snake]\nspeed = 3\nSpeed = 4":                  {"c.toml:3", "already set", "c.toml:2"},
		"[snake]\nspeed: 3":                              {"c.toml:2", "speed: 3"},
		"[snake]\nmaze = \"box":                          {"c.toml:2"},
		"[ui]\ntheme = 'drak'":                           {"c.toml:2", "auto, dark, light, contrast or mono", "did you mean dark?"},
		"[ui]\nplayers = [\"a\\u001b[2J\"]":              {"c.toml:2", "control characters"},
		"[2048]\ntarget = 1000":                          {"c.toml:2", "power of two"},
		"[2048]\ntarget = 2048\nwidth = 3\nheight = 3":   {"c.toml:4", "2048.target", "at most 1024"},
		"[race]\nmines = [1, 2, 3, 4, 5, 6]":             {"c.toml:2", "cannot be finished"},
		"[race]\nseats = ['human']":                      {"c.toml:2", "2 to 4"},
		"[keys.solo]\nup = ['spcae']":                    {"c.toml:2", "did you mean space?"},
		"[keys.left]\nup = 'x'\n[keys.right]\nup = 'X'":  {"c.toml:4", "keys.right.up", "keys.left.up", "c.toml:2"},
		"[keys.solo]\nundo = 'b'\n[keys.game]\nhelp='b'": {"c.toml:4", "keys.solo.undo"},
		strings.Repeat("#\n", 1<<20):                     {"limit"},
	} {
		_, err := load(t, text)
		for _, part := range parts {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%.50q: want %q in: %v", text, part, err)
			}
		}
	}
}

func TestNamesAreKeptAsTyped(t *testing.T) {
	c := mustLoad(t, `ui.players = ["[red]Zoë, \"Z\"", "李雷"]`)
	got := mustLoad(t, c.TOML()).UI.Names([]game.Seat{game.Computer, game.Human, game.Human, game.Human})
	if want := []string{"Computer 1", `[red]Zoë, "Z"`, "李雷", "Player 4"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAUsersBindingOverridesADefault(t *testing.T) {
	// In a copy of the example file, every other binding is written out too.
	example, _, _ := strings.Cut(config.Default(view.Library(), text.Glossary{}).Example(), "[keys.menu]")
	c := mustLoad(t, strings.NewReplacer(`up = ["up", "w", "k"]`, `up = ["z"]`, `left = ["left", "a", "h"]`, `left = ["q"]`).Replace(example))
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
