//go:build linux

package e2e

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func sampleRecord(u *user, name string) string {
	path, err := filepath.Abs(filepath.Join("../../testdata/v1", name))
	u.check(err)
	return path
}

func TestReviewAsJSON(t *testing.T) {
	u := newUser(t)
	for name, seats := range map[string]int{"2048.txt": 1, "duel.txt": 2, "duel-battle.txt": 2} {
		stdout, stderr, status := u.command("review", sampleRecord(u, name), "--json")
		var got struct {
			Players []struct {
				Name     string
				Moves    int
				Accuracy float64
				Mistakes []struct {
					Move                int
					Played, Best, Grade string
				}
			}
		}
		decoder := json.NewDecoder(strings.NewReader(stdout))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&got); err != nil || status != 0 || len(got.Players) != seats {
			t.Fatalf("%s: status %d, %v\n%s%s", name, status, err, stdout, stderr)
		}
		for _, player := range got.Players {
			if player.Name == "" || player.Moves == 0 || player.Accuracy > 100 || player.Mistakes == nil {
				t.Errorf("%s: got %+v", name, player)
			}
			for _, m := range player.Mistakes {
				graded := slices.Contains([]string{"inaccuracy", "mistake", "blunder"}, m.Grade)
				if !graded || m.Move < 1 || m.Move > player.Moves || m.Played == m.Best {
					t.Errorf("%s: got %+v", name, m)
				}
			}
		}
	}
}

func TestReviewRefusesOtherGames(t *testing.T) {
	u := newUser(t)
	_, stderr, status := u.command("review", sampleRecord(u, "snake.txt"), "--json")
	if status != 1 || !strings.Contains(stderr, "a game of snake, and only 2048 or duel") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestReviewAndPlayOn(t *testing.T) {
	u := newUser(t)
	s := u.play("review " + sampleRecord(u, "2048.txt")).see("Safety after each move").send("0").see("Move 1 of")
	s.send("\x1b[C").see("Move 2 of").see("Right")
	s.send("\r").see("Second try")
	s.send("q").see("Move 2 of").quit("q")
}
