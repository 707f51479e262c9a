//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cellcade/game/store"
)

func TestEachGamePlaysToItsCardAndIntoTheScores(t *testing.T) {
	games := []struct{ name, set, keys string }{
		{"2048", "2048.width=3", "wasd"},
		{"duel", "duel.width=3", "wiajskdl"},
		{"snake", "snake.speed=60 --set snake.apples=100", "d"},
		{"flappy", "flappy.speed=60", "w"},
		{"race", "race.length=10 --set ui.animation_ms=1", " "},
	}
	for i, c := range games {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			s := u.play("--set " + c.set).see("Daily").send(fmt.Sprint(i + 1))
			s.mash(c.keys, "Again").see("Watch").quit(ctrlC)

			var books []struct{ Totals store.Totals }
			out, _, _ := u.command("scores", c.name, "--json")
			u.check(json.Unmarshal([]byte(out), &books))
			if books[0].Totals.Finished != 1 {
				t.Errorf("the scores are %s", out)
			}
			const endKey = "\x1b[F"
			newUser(t).play("replay " + u.records()[0]).see("Playing").send(endKey).see("The end").quit("q")
		})
	}
}

func TestTwoPlayersInOneWrite(t *testing.T) {
	s := newUser(t).play("duel --seed 1").see("IJKL").send("wiajskdl")
	s.until("four moves each", func() bool { return strings.Count(s.text(), " 4/4") == 2 })
	s.send("q").see("Leave this game?").quit("y")
}

func TestMouse(t *testing.T) {
	s := newUser(t).play("").click("Race").click("The computer").click("to roll").see("Player 1 rolled")
	s.click("leave").click("Flappy").click("to start").see("Game over").quit(ctrlC)
}

func TestCommandsWorkWithNoTerminal(t *testing.T) {
	u := newUser(t, "TERM=dumb")
	path := filepath.Join(u.home, ".config/cellcade/config.toml")
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"--help", 0, "flappy"},
		{"--version", 0, "cellcade version 1."},
		{"scores", 0, "Snake: 0 played"},
		{"scores snaek", 2, "did you mean snake?"},
		{"snaek", 2, "snake"},
		{"snake --seed x", 2, "whole number"},
		{"snake --seed 1 --daily", 2, "--daily"},
		{"snake --set snake.width=2", 2, "from 5 to 140"},
		{"snake --speed 5", 2, "--set snake.speed="},
		{"--config nowhere.toml", 2, "nowhere.toml"},
		{"replay nowhere.txt", 1, "nowhere.txt"},
		{"snake", 1, "TERM is dumb"},
		{"config path", 0, path},
		{"config check", 0, "defaults"},
		{"config init", 0, path},
		{"config init", 1, "already there"},
		{"config check", 0, "is fine"},
		{"config show --set snake.width=9", 0, "[snake]\nwidth = 9\n"},
		{"config shwo", 2, "shwo"},
		{"completion bash", 0, "__start_cellcade"},
		{"completion bosh", 2, "bosh"},
		{"__complete fl", 0, "flappy"},
		{"__complete snake --set sn", 0, "snake.width="},
	} {
		stdout, stderr, status := u.command(strings.Fields(c.args)...)
		saysIt := strings.Contains(stdout, c.says)
		if c.status != 0 {
			saysIt = strings.Contains(stderr, c.says) && stdout == ""
		}
		if status != c.status || !saysIt {
			t.Errorf("%s: status %d, output %q, errors %q", c.args, status, stdout, stderr)
		}
	}
}

func TestAGameInAPipeRefusesInOneLine(t *testing.T) {
	_, stderr, status := newUser(t).command("2048")
	if status != 1 || strings.Count(stderr, "\n") != 1 {
		t.Errorf("status %d, %q", status, stderr)
	}
}

func TestAMistakeInTheConfigLeavesTheScreenUntouched(t *testing.T) {
	u := newUser(t, `EDITOR=sed -i s/^speed.=.8/sped=8/`)
	_, stderr, status := u.command("config", "edit")
	if status != 2 || !strings.Contains(stderr, "did you mean snake.speed?") {
		t.Errorf("status %d: %s", status, stderr)
	}
	u.check(os.WriteFile(filepath.Join(u.home, ".config/cellcade/config.toml"), []byte("\n\x1b[2J = 1"), 0o600))
	s := u.play("2048")
	if s.ended() != 2 || strings.Contains(s.output(), "\x1b[") || !strings.Contains(s.output(), "config.toml:2") {
		t.Errorf("got %q", s.output())
	}
}
