package config_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"cellcade/config"
	"cellcade/game"
)

// change makes changes as a screen does, each KEY=VALUE, and saves them.
func change(t failer, c *config.Config, changes ...string) error {
	t.Helper()
	before := c.Snapshot()
	for _, pair := range changes {
		name, value, _ := strings.Cut(pair, "=")
		if action, isKey := strings.CutPrefix(name, "keys.solo."); isKey {
			rebind(t, c, config.SoloKeys, game.Action(action), value)
			continue
		}
		_, err := c.Set(name, value)
		check(t, err)
	}
	return c.SaveChanges(before)
}

func read(t failer, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got := read(t, path); got != want {
		t.Errorf("the file is %q\nwant        %q", got, want)
	}
}

func TestOnlyTheChangedValueIsTouched(t *testing.T) {
	const speed, players = "snake.speed=12", "ui.players=Ada,Cy"
	for name, c := range map[string]struct{ file, change, want string }{
		"in place":  {"[Snake]\n  SPEED\t=  '9'  # mine\n", speed, "[Snake]\n  SPEED\t=  12  # mine\n"},
		"bare word": {"ui.theme = dark # it's", "ui.theme=light", `ui.theme = "light" # it's`},
		"curly":     {"ui.theme =\u00a0“dark”\u00a0#", "ui.theme=light", "ui.theme =\u00a0\"light\"\u00a0#"},
		"empty":     {"", speed, "[snake]\nspeed = 12\n"},
		"new table": {"# hi\r\nui.bell = on", speed, "# hi\r\nui.bell = on\r\n\r\n[snake]\r\nspeed = 12\r\n"},
		"after the table's last key": {
			"[snake]\r\twidth = 9 # w\r\r# next\r[ui]", speed, "[snake]\r\twidth = 9 # w\r\tspeed = 12\r\r# next\r[ui]",
		},
		"under a header": {"[snake] # s\n[ui]\n", speed, "[snake] # s\nspeed = 12\n[ui]\n"},
		"dotted":         {"snake.width = 9\n[ui]", speed, "snake.width = 9\nsnake.speed = 12\n[ui]"},
		"dotted in a table": {
			"[keys]\nsolo.up = 'z'", "keys.solo.tip=b", "[keys]\nsolo.up = 'z'\nsolo.tip = [\"b\"]",
		},
		"braces":       {"snake = { width = 9 }", speed, "snake = { width = 9, speed = 12 }"},
		"empty braces": {"keys = {}", "keys.solo.tip=b", `keys = {solo.tip = ["b"]}`},
		"one item of a list": {
			"ui.players = [\n Ada, # left\n 'Bo', # right\n]", players,
			"ui.players = [\n Ada, # left\n \"Cy\", # right\n]",
		},
		"a longer list": {
			"ui.players = [\n Ada, # left\n] # all", players, "ui.players = [\n  # left\n  \"Ada\", \"Cy\"\n] # all",
		},
		"a drawing":  {"snake.maze = 'box'\r\n", "snake.maze=#.\n.#", "snake.maze = '''\r\n#.\r\n.#\r\n'''\r\n"},
		"same value": {"snake.speed = 12.0", speed, "snake.speed = 12.0"},
		"BOM":        {"\ufeffsnake.speed = 3", speed, "snake.speed = 12"},
		"UTF-16":     {utf16(unicode.BigEndian, "snake.speed = 3 # 快"), speed, "snake.speed = 12 # 快"},
	} {
		t.Run(name, func(t *testing.T) {
			settings := mustLoad(t, c.file)
			check(t, change(t, settings, c.change))
			wantFile(t, settings.Path, c.want)
		})
	}
}

func TestSetValuesNeverReachTheFile(t *testing.T) {
	c := mustLoad(t, "[snake]\nwidth = 9\n", "snake.width=30", "snake.walls=off", "ui.players=Guest,Other")
	before := c.Snapshot()
	c.UI.SetName(1, "Bo")
	check(t, c.SaveChanges(before))
	check(t, change(t, c, "snake.speed=12"))
	wantFile(t, c.Path,
		"[snake]\nwidth = 9\nspeed = 12\n\n[ui]\nplayers = [\"Player 1\", \"Bo\", \"Player 3\", \"Player 4\"]\n")
}

func TestAnEditMadeElsewhereSurvives(t *testing.T) {
	c := mustLoad(t, "ui.players = [Ada, Bo]")
	before := c.Snapshot()
	c.UI.SetName(1, "Cy")
	check(t, os.WriteFile(c.Path, []byte("# new\nui.players = [Di, Bo]\nsnake.width = 7"), 0o600))
	check(t, c.SaveChanges(before))
	wantFile(t, c.Path, "# new\nui.players = [Di, \"Cy\"]\nsnake.width = 7")
}

func TestCopiesThatSaveAtOnceLoseNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a folder cannot be locked")
	}
	path := mustLoad(t, "").Path
	changes := []string{"snake.speed=12", "snake.width=9", "ui.bell=on", "flappy.gap=9", "race.length=50"}
	var copies sync.WaitGroup
	for _, pair := range changes {
		c, err := open(path)
		check(t, err)
		copies.Go(func() {
			if err := change(t, c, pair); err != nil {
				t.Error(err)
			}
		})
	}
	copies.Wait()
	if mustLoad(t, read(t, path)).TOML() != mustLoad(t, "", changes...).TOML() {
		t.Errorf("a change is missing from\n%s", read(t, path))
	}
}

func TestALinkAndThePermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has neither")
	}
	folder := t.TempDir()
	c := defaults()
	c.Path = filepath.Join(folder, "config.toml")
	target := filepath.Join(folder, "dotfiles", "cellcade.toml")
	check(t, os.Symlink("dotfiles/cellcade.toml", c.Path))
	check(t, change(t, c, "snake.speed=3")) // the link leads nowhere yet
	check(t, os.Chmod(target, 0o660))
	check(t, change(t, c, "snake.speed=4"))

	wantFile(t, target, "[snake]\nspeed = 4\n")
	if _, err := os.Readlink(c.Path); err != nil {
		t.Error("the link is gone:", err)
	}
	info, err := os.Stat(target)
	check(t, err)
	if info.Mode().Perm() != 0o660 {
		t.Errorf("the permissions are %v", info.Mode())
	}
}

func TestAFileThatCannotTakeAChangeIsLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		file        string
		permissions os.FileMode
		cause       error // nil for a mistake in the file
	}{
		"read-only":      {"# mine", 0o400, config.ErrReadOnly},
		"too small":      {"2048 = {width = 3, height = 3}", 0o600, config.ErrConflict},
		"being edited":   {"[snake", 0o600, nil},
		"with a bad key": {"sped = 3", 0o600, nil},
	} {
		t.Run(name, func(t *testing.T) {
			settings := mustLoad(t, "")
			check(t, os.WriteFile(settings.Path, []byte(c.file), 0o600))
			check(t, os.Chmod(settings.Path, c.permissions))
			err := change(t, settings, "2048.target=4096")
			_, isSaveError := errors.AsType[*config.SaveError](err)
			_, isMistake := errors.AsType[*config.Mistake](err)
			if !isSaveError || isMistake != (c.cause == nil) || !isMistake && !errors.Is(err, c.cause) {
				t.Errorf("got %v", err)
			}
			wantFile(t, settings.Path, c.file)
		})
	}
	c := defaults()
	c.Path = t.TempDir()
	if err := change(t, c, "ui.bell=on"); !errors.Is(err, config.ErrNotAFile) {
		t.Errorf("a folder: %v", err)
	}
}

func TestAForgottenValueIsSavedEvenIfSetHidIt(t *testing.T) {
	c := mustLoad(t, "snake.speed = 20", "snake.speed=8")
	before := c.Snapshot()
	before.Forget("snake", "speed", "width")
	check(t, c.SaveChanges(before))
	wantFile(t, c.Path, "snake.speed = 8")
}
