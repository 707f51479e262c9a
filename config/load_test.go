package config_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/snake"
	"cellcade/ui/games"
	"cellcade/ui/text"
)

func defaults() *config.Config { return config.Default(games.Library(), text.Glossary{}) }

// failer is what testing and rapid have in common.
type failer interface {
	Helper()
	Fatal(...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(path string, flags ...string) (*config.Config, error) {
	c := defaults()
	if err := c.ReadFile(path); err != nil {
		return nil, err
	}
	return c, c.Finish(flags)
}

func load(t *testing.T, file string, flags ...string) (*config.Config, error) {
	path := filepath.Join(t.TempDir(), "c.toml")
	check(t, os.WriteFile(path, []byte(file), 0o600))
	return open(path, flags...)
}

func mustLoad(t *testing.T, file string, flags ...string) *config.Config {
	t.Helper()
	c, err := load(t, file, flags...)
	if err != nil {
		t.Fatalf("%v\nin %q", err, file)
	}
	return c
}

func utf16(order unicode.Endianness, file string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(file)
	return encoded
}

func TestOrdinarySpellingsReadAsTheCleanFile(t *testing.T) {
	const clean = `[snake]
width = 12
walls = false
maze = "box"
[race]
seats = ["human", "human"]
[keys.solo]
up = ["z"]
`
	want := mustLoad(t, clean).TOML()
	if want == defaults().TOML() {
		t.Fatal("the clean file changed nothing")
	}
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, file := range map[string]string{
		"BOM":                  "\ufeff" + clean,
		"UTF-16":               utf16(unicode.LittleEndian, clean),
		"UTF-16, big-endian":   utf16(unicode.BigEndian, clean),
		"CRLF":                 with("\n", "\r\n"),
		"CR":                   with("\n", " # note\r"),
		"no-break space":       with(" ", "\u00a0"),
		"full width":           with("box", "ｂｏｘ"),
		"capitals":             strings.ToUpper(clean),
		"Python's bool":        with("false", "False"),
		"bare words":           with(`"box"`, `box # it's the "easy" one`, "false", "no"),
		"bare words in a list": with(`"human", `, "human, # it's me\n", `"`, ""),
		"curly quotes":         with(`"box"`, "“box” # it's", `"human"]`, "“human”]", "up", "“up”"),
		"12.0":                 with("12", "12.0"),
		"quoted values":        with("12", `" 12"`, "false", `"off"`),
		"no list":              with(`["z"]`, "z", `["human", "human"]`, `"human, human"`),
		"dotted": "snake = {width = 0xC, walls = off, maze = box}\n" +
			"race.seats = ['human','human',]\n'keys'.solo.up = ['ｚ']\nflappy = {}",
		"shown": want,
	} {
		diff := cmp.Diff(want, mustLoad(t, file).TOML())
		if diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	flags := []string{
		"snake.width=9", "Snake.Width=12", "snake.walls=no", "snake.maze=box",
		"race.seats=human,human", "keys.solo.up=z",
	}
	diff := cmp.Diff(want, mustLoad(t, "snake.width = 30", flags...).TOML())
	if diff != "" {
		t.Errorf("--set: %s", diff)
	}
}

func TestADrawingIsReadAsDrawn(t *testing.T) {
	const want = "##.\n..#"
	for _, file := range []string{
		"snake.maze = '''\n##.\n..#\n'''",
		"snake.maze = \"\"\"\r\n##.\r\n..#\r\n\"\"\"",
		"snake.maze = “““\r##.\r..#\r”””",
		"snake.maze = ['##.', '..#']",
	} {
		if got := game.Chosen(mustLoad(t, file).Rules[snake.Game])["maze"]; got != want {
			t.Errorf("%q gives %q", file, got)
		}
	}
}

func TestNamesAreKeptAsTyped(t *testing.T) {
	for typed, want := range map[string][]string{
		`Zoë`:                            {"Zoë"},
		`[小明, O'Brien, Jean-Luc, J] # "`: {"小明", "O'Brien", "Jean-Luc", "J"},
		`[“小明”, "a “b” = c # d"]`:        {"小明", "a “b” = c # d"},
		`["[red]Zoë, \"Z\"", 'ｂ\']`:      {`[red]Zoë, "Z"`, `ｂ\`},
	} {
		c := mustLoad(t, "ui.players = "+typed)
		if got := mustLoad(t, c.TOML()).UI.Players; !slices.Equal(got, want) {
			t.Errorf("%s gives %q", typed, got)
		}
	}
	c := mustLoad(t, "", "ui.players=Ann#1,李雷")
	got := c.UI.Names([]game.Seat{game.Computer, game.Human, game.Human, game.Human})
	want := []string{"Computer 1", "Ann#1", "李雷", "Player 4"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func manyKeys() string {
	var keys strings.Builder
	for key := '一'; key < '一'+1000; key++ {
		keys.WriteString(string(key) + " ")
	}
	return keys.String()
}

func TestMistakesSayWhereAndWhat(t *testing.T) {
	for file, parts := range map[string][]string{
		"[snake]\n\nwidht = 9":                           {"c.toml:3", "snake.widht", "did you mean snake.width?"},
		"[snaek]\nwidth = 9":                             {"c.toml:1", "did you mean snake?"},
		"speed = 9":                                      {"c.toml:1", "snake.speed or flappy.speed"},
		"[snake]\rwidth = 4":                             {"c.toml:2", "snake.width", "from 5 to 140"},
		"[snake]\r\nspeed = nan":                         {"c.toml:2", "from 1 to 60"},
		"[snake]\nspeed = 7.5":                           {"c.toml:2", "whole number"},
		"[snake]\nspeed = 99999999999999999999999":       {"c.toml:2", "from 1 to 60"},
		"[snake]\nspeed = [1, 2]":                        {"c.toml:2", "from 1 to 60"},
		"[snake]\nspeed = 3\nSpeed = 4":                  {"c.toml:3", "already set", "c.toml:2"},
		"[snake]\nspeed: 3":                              {"c.toml:2", "speed: 3"},
		"[snake]\nmaze = \"box":                          {"c.toml:2"},
		"[ui]\nplayers = Ada Lovelace":                   {"c.toml:2", "straight quotes"},
		"[ui]\ntheme = \"C:\\Users\\a.yaml\"":            {"c.toml:2", "single quotes"},
		"[ui]\n# caf\xe9":                                {"c.toml:2", "save the file as UTF-8"},
		"[ui]\ntheme = ''":                               {"c.toml:2", "or the name or path"},
		"[ui]\nlanguage = 'fr'":                          {"c.toml:2", "auto, en or zh"},
		"[ui]\nplayers = [\"a\\u001b[2J\"]":              {"c.toml:2", "control characters"},
		"[ui]\nplayers = [{a = \"x\"}]":                  {"c.toml:2", "ui.players cannot hold a table"},
		"[[snake]]":                                      {"c.toml:1", "as in [snake]"},
		"foo = {}":                                       {"c.toml:1", "no table [foo]"},
		"[snake]\nwidth = {}":                            {"c.toml:2", "from 5 to 140, not a table"},
		"[2048]\ntarget = 1000":                          {"c.toml:2", "power of two"},
		"[2048]\ntarget = 2048\nwidth = 3\nheight = 3":   {"c.toml:4", "2048.target", "at most 1024"},
		"[race]\nmines = [1, 2, 3, 4, 5, 6]":             {"c.toml:2", "cannot be finished"},
		"[race]\nseats = ['human']":                      {"c.toml:2", "2 to 4"},
		"[keys.solo]\nup = ['spcae']":                    {"c.toml:2", "did you mean space?"},
		"[keys.left]\nup = 'x'\n[keys.right]\nup = 'X'":  {"c.toml:4", "keys.right.up", "keys.left.up", "c.toml:2"},
		"[keys.solo]\nundo = 'b'\n[keys.game]\nhelp='b'": {"c.toml:4", "keys.solo.undo"},
		"keys.solo.up = '" + manyKeys() + "'":            {"c.toml:1", "up to 200 keys"},
		strings.Repeat("#\n", 1<<20):                     {"limit"},
	} {
		_, err := load(t, file)
		for _, part := range parts {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%.50q: want %q in: %v", file, part, err)
			}
		}
	}
}

func TestASyntaxMistakePointsAtTheCharacterAsTyped(t *testing.T) {
	for line, want := range map[string]string{
		"players = [“小明”，“小红”]": "  players = [“小明”，“小红”]\n" +
			"                   ^\n" + `  "，" is a full-width character; type "," in its place`,
		"theme = nord.yaml": "  theme = nord.yaml\n              ^\n",
		"\ttheme = “dark":   "   theme = “dark\n           ^\n",
		"players = [小明":     "  players = [小明\n               ^\n",
	} {
		if _, err := load(t, "[ui]\n"+line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got\n%v\nwant\n%s", err, want)
		}
	}
	if _, err := load(t, "", "ui.players=[“小明”，“小红”]"); err == nil || !strings.Contains(err.Error(), "full-width") {
		t.Errorf("--set: %v", err)
	}
}

func TestASuggestedValueIsAccepted(t *testing.T) {
	suggestion := regexp.MustCompile(`did you mean (.*)\?`)
	suggested := 0
	for _, name := range defaults().Names() {
		for _, typed := range []string{"wall", "last", "humn", "boxx", "atuo", "ture", "lft", "squares", "numbr"} {
			_, err := defaults().Set(name, typed)
			if err == nil || !suggestion.MatchString(err.Error()) {
				continue
			}
			suggested++
			if _, again := defaults().Set(name, suggestion.FindStringSubmatch(err.Error())[1]); again != nil {
				t.Errorf("%v\nbut then %v", err, again)
			}
		}
	}
	if suggested == 0 {
		t.Error("nothing was suggested")
	}
}

func TestReplacedRulesAreTheOnesReported(t *testing.T) {
	c := defaults()
	rules, err := snake.Game.With(game.Choices{"width": "11"})
	check(t, err)
	c.Rules[snake.Game] = rules
	width, _ := c.Find("snake.width")
	if width.Value.String() != "11" || !strings.Contains(c.TOML(), "[snake]\nwidth = 11\n") {
		t.Errorf("the width is %s in\n%s", width.Value, c.TOML())
	}
}

func TestAModeGoesOverTheFileAndUnderSet(t *testing.T) {
	battle, _ := duel.Game.FindMode("battle")
	for flag, want := range map[string]string{"duel.rounds=3": "battle", "duel.mode=classic": "classic"} {
		c := mustLoad(t, "duel.mode = 'sprint'", flag)
		before := c.TOML()
		rules, err := c.InMode(duel.Game, battle)
		check(t, err)
		if got := game.Chosen(rules)["mode"]; got != want || c.TOML() != before {
			t.Errorf("with %s the mode is %s, and the settings are\n%s", flag, got, c.TOML())
		}
	}
}

func TestWhereAThemeFileIs(t *testing.T) {
	home, working := t.TempDir(), t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(working)
	check(t, os.WriteFile("Here.yaml", nil, 0o600))
	c := mustLoad(t, "ui.theme = 'Here.yaml'")
	folder := filepath.Dir(c.Path)
	if got := c.ThemePath(c.UI.Theme); got != filepath.Join(folder, "Here.yaml") {
		t.Errorf("in the file: %s", got)
	}
	for typed, want := range map[string]string{
		"Terminal":       "terminal",
		"Here.yaml":      filepath.Join(working, "Here.yaml"),
		"themes/ａ b.yml": filepath.Join(folder, "themes", "ａ b.yml"),
		"~/nord":         filepath.Join(home, "nord"),
	} {
		check(t, c.Finish([]string{"ui.theme=" + typed}))
		if got := c.ThemePath(c.UI.Theme); got != want {
			t.Errorf("%s is %s, want %s", typed, got, want)
		}
	}
}
