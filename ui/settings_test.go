package ui

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/language"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/theme"
)

// configured returns a rig at the menu, with a settings file unless its text is empty.
func configured(t *testing.T, file string, set ...string) *rig {
	t.Cleanup(func() { text.Use(language.English) })
	t.Setenv("LC_ALL", "C")
	r := newRig(t, xterm, t.TempDir())
	r.Config.Path = filepath.Join(t.TempDir(), "config.toml")
	if file != "" {
		r.writeBesideConfig("config.toml", file)
		if err := r.Config.ReadFile(r.Config.Path); err != nil {
			t.Fatal(err)
		}
	}
	if err := r.Config.Finish(set); err != nil {
		t.Fatal(err)
	}
	r.Menu()
	r.frame()
	return r
}

func (r *rig) writeBesideConfig(name, text string) {
	writeFile(r.t, filepath.Join(filepath.Dir(r.Config.Path), name), text)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := store.ReplaceFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// wantConfig checks the settings file. The empty text means that there is none.
func (r *rig) wantConfig(want string) {
	r.t.Helper()
	got, err := os.ReadFile(r.Config.Path)
	if string(got) != want || want == "" && !errors.Is(err, fs.ErrNotExist) {
		r.t.Fatalf("the settings file is %q, want %q (%v)\n%s", got, want, err, r.text())
	}
}

func TestTheSetUpFormSavesOnlyWhatWasChangedInIt(t *testing.T) {
	r := configured(t, "# mine\n", "duel.width=5")
	r.press("down right right e")
	r.want("Duel · Battle", "Width ‹ 5 ›")
	r.goTo("Rounds")
	r.press("3 esc")
	r.wantConfig("# mine\n\n[duel]\nrounds = 3\n")
	r.press("enter enter")
	if got := r.game().Settings; got["mode"] != "battle" || got["rounds"] != "3" || got["width"] != "5" {
		t.Errorf("the game has %v", got)
	}
}

func TestNothingChangesInTheSetUpFormThatWasNotChosen(t *testing.T) {
	const file = "snake.maze = '#..#'\nrace.mines = [3, 23]\n"
	r := configured(t, file)
	before := r.Config.TOML()
	r.press("down down e 2 0 0 esc e")
	r.goTo("Maze")
	r.press("right")
	r.want("This replaces")
	r.press("left esc down down e")
	r.goTo("Mines")
	r.press("left left left esc")
	r.wantConfig(file)
	if r.Config.TOML() != before {
		t.Errorf("the settings are now\n%s", r.Config.TOML())
	}
}

func TestSettingsThatCannotBePlayedAreExplainedAndDropped(t *testing.T) {
	r := configured(t, "")
	r.press("e 3 down 3 down 2 0 4 8 enter")
	r.want("Target", "at most 1024")
	r.press("esc")
	r.want("Nothing was changed")
	r.wantConfig("")
}

func TestGoingBackToTheDefaults(t *testing.T) {
	const file = "snake.speed = 20\nui = {bell = on, mouse = off, players = Ada}\nkeys.solo.tip = b"
	r := configured(t, file, "snake.speed=8")
	r.press("down down e")
	r.choose("Defaults")
	r.press("y esc")
	r.choose("Settings")
	r.choose("Defaults")
	r.press("y esc")
	r.wantConfig("snake.speed = 8\n" +
		`ui = {bell = false, mouse = off, players = ["Player 1", "Player 2", "Player 3", "Player 4"]}` +
		"\nkeys.solo.tip = [\"t\"]")
}

func TestSettingsShowAtOnceAndAreSavedOnLeaving(t *testing.T) {
	r := configured(t, "")
	var scheme strings.Builder
	for i := range 16 {
		fmt.Fprintf(&scheme, "base%02X: \"%06x\"\n", i, 0x100020+i*0x0e0e0e)
	}
	r.writeBesideConfig("themes/more/plum.yaml", scheme.String())
	r.writeBesideConfig("themes/torn.yaml", "base00: '000000'")
	page := r.Theme.Page
	r.choose("Settings")
	r.press("left")
	r.want("‹ torn ›", "has no", "base01")
	r.press("left")
	r.want("‹ plum ›")
	if r.Theme.Page == page {
		t.Error("the page has not changed colour")
	}
	r.press("right down left")
	r.want("Glyphs < ASCII >")
	r.press("right down left down enter down left")
	r.want("语言 ‹ 中文 ›", "动画 ‹ 慢 ›")
	r.press("down enter q 李 w backspace enter")
	r.wantConfig("")
	r.press("esc")
	r.want("退出")
	r.wantConfig(`[ui]
theme = "plum"
animation_ms = 128
bell = true
language = "zh"
players = ["q李", "Player 2", "Player 3", "Player 4"]
`)
}

func TestAChangeThatCannotBeSavedLastsAndSaysWhy(t *testing.T) {
	r := configured(t, "# mine")
	r.writeBesideConfig("config.toml", "# mine\n[snake")
	r.press("down down e 9 esc")
	r.want("lasts until you quit", "config.toml has a mistake on line 2")
	width := game.Chosen(r.Config.Rules[snake.Game])["width"]
	if width != "9" {
		t.Errorf("the width is %s", width)
	}
	r.press("e 7")
	if _, ok := errors.AsType[*config.SaveError](r.Close()); !ok {
		t.Error("quitting from the form hid the failure")
	}
}

func TestKeysAreReboundFromThePauseMenu(t *testing.T) {
	r := configured(t, "")
	r.press("1 p")
	r.choose("Settings")
	r.choose("Keys")
	r.choose("up")
	r.press("ctrl-a")
	r.want("cannot be used")
	r.press("z")
	r.want(`z is a key for "undo"`, `Use it for "up"`)
	r.press("y")
	r.goTo("undo")
	r.want("undo u", `z has gone to "up"`)
	r.choose("tip")
	r.press("b x left")
	r.choose("choose")
	r.press("down")
	r.want(`↓ is a key for "down"`)
	r.press("n esc")
	r.wantConfig("[keys.solo]\nup = [\"z\", \"up\"]\n")
	r.press("esc")
	r.want("Paused")
	r.press("esc down z")
	inputs := r.game().Inputs
	if inputs[len(inputs)-1].Action != game.Up {
		t.Errorf("the moves were %v", inputs)
	}
}

func TestMenusKeepAKeyToGetAboutWith(t *testing.T) {
	r := configured(t, "keys.menu.select = enter")
	r.choose("Settings")
	r.choose("Keys")
	r.press("left")
	r.choose("help")
	r.press("enter")
	r.want("Enter is the only key for", `"choose" (menus)`)
}

func TestNamesFromTheWhoPlaysCardAreSavedAndNothingElseIs(t *testing.T) {
	r := configured(t, "ui.players = Ad")
	r.press("down enter down enter a enter down enter 李 雷 enter home enter")
	if got := r.game().Players; !slices.Equal(got, []string{"Ada", "李雷"}) || r.Depth() != 2 {
		t.Errorf("the players are %q:\n%s", got, r.text())
	}
	r.wantConfig(`ui.players = ["Ada", "李雷"]`)

	r = configured(t, "")
	r.press("down enter")
	r.choose("Easy computer")
	r.wantConfig("")
}

func TestARematchHasTheNamesGivenInThePauseMenu(t *testing.T) {
	r := configured(t, "ui.players = [A, B]")
	r.press("2 p")
	r.choose("Settings")
	r.choose("Player 2")
	r.press("o enter esc r y")
	if got := r.game().Players; !slices.Equal(got, []string{"A", "Bo"}) {
		t.Errorf("the players are %q", got)
	}
}

func TestTheBellRingsAsItIsTurnedOn(t *testing.T) {
	r := configured(t, "")
	r.choose("Settings")
	r.choose("Bell")
	r.press("enter")
	if r.bells != 1 {
		t.Errorf("it rang %d times", r.bells)
	}
}

func TestEveryThemeThatTheSettingsNameIsBuiltIn(t *testing.T) {
	for _, name := range config.Themes {
		if _, err := theme.Read(name); err != nil {
			t.Error(err)
		}
	}
}

// wantPreviewBesideForm fails if the form's frame is in the middle of the window, as it is with nothing beside it.
func (r *rig) wantPreviewBesideForm() {
	r.t.Helper()
	const frameWidth = 40
	before, _, _ := strings.Cut(r.text(), "│ ▸")
	left := canvas.Width(before[strings.LastIndexByte(before, '\n')+1:])
	if left >= (r.window.size.X-frameWidth)/2 {
		r.t.Fatalf("there is no preview:\n%s", r.text())
	}
}

func TestTheFormsPreviewEveryMode(t *testing.T) {
	r := configured(t, "")
	r.resize(120, 36)
	for _, entry := range games.All {
		for range 2 * len(entry.Modes) { // with a friend and with the computer
			r.press("e")
			r.want("Set up", "Defaults")
			r.wantPreviewBesideForm()
			r.press("enter")
			if r.Depth() > 2 {
				r.press("esc") // the offer of names
			}
			r.press("p")
			r.choose("Settings")
			r.want("Theme")
			r.wantPreviewBesideForm()
			for r.Depth() > 1 {
				r.Pop()
			}
			r.press("right")
		}
		r.press("down")
	}
	r.wantConfig("")
}

func TestNumbersInAFormHaveTheirUnits(t *testing.T) {
	r := configured(t, "")
	r.press("down e")
	r.want("Chance of a 4 ‹ 10% ›", "Sprint time ‹ no limit ›")
	r.goTo("Sprint time")
	r.press("9 0 down")
	r.want("Sprint time ‹ 90 s ›")
}

func TestSettingsNameTheFolderOfThemes(t *testing.T) {
	r := configured(t, "")
	home := t.TempDir()
	t.Setenv("HOME", home)
	r.Config.Path = filepath.Join(home, ".config", "cellcade", "config.toml")
	r.choose("Settings")
	r.want("~/.config/cellcade/themes")
}

func TestAFormSaysWhichRowsTheModeDoesNotUse(t *testing.T) {
	r := configured(t, "")
	r.press("down down e")
	r.wantNone("Not used")
	r.press("esc right e")
	r.want("▸ Width", "Not used here")
	r.goTo("Speed")
	r.wantNone("Not used")
}
