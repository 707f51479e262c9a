//go:build linux

package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cellcade/game/cup"
	"cellcade/ui/screen"
)

// seedThatOpensWith returns a seed whose first contest has some name.
func seedThatOpensWith(name string) (seed uint64) {
	for cup.Contests[cup.Game.New().Start(seed, 0).(*cup.State).Contest].Name != name {
		seed++
	}
	return seed
}

// After the race the picks fall on the sprint and the battle, so no contest has to wait for a clock.
func TestACupIsLeftResumedWonAndTallied(t *testing.T) {
	const (
		settings = " --set ui.players=Ada,Bo --set cup.wins=2 --set ui.animation_ms=0"
		raceKeys = " 12"
		duelKeys = "asdwjlki"
	)
	u := newUser(t)
	s := u.play(fmt.Sprint("cup --seed ", seedThatOpensWith("race"), settings))
	s.see("Event 1").see("your 2 planes").send("wi").mash(raceKeys, "takes the event").quit(ctrlC)

	s = u.play("cup" + settings).see("takes the event")
	for event := 2; !s.shows("wins the cup!"); event++ {
		s.chooseOnCard("Next event", "picks the next event").send("\r").see(fmt.Sprint("Event ", event))
		s.until("a card", func() bool {
			over := s.shows("Next event") || s.shows("Again")
			if !over {
				s.send(duelKeys)
			}
			return over
		})
	}
	s.see("Events won").chooseOnCard("Watch", "Replay").send("\x1b[F").see("The end").see("wins the cup!").quit(ctrlC)

	stdout, _, _ := u.command("scores", "cup")
	if !strings.Contains(stdout, "Ada: 1, Bo: 0") && !strings.Contains(stdout, "Ada: 0, Bo: 1") {
		t.Errorf("the cup is not tallied:\n%s", stdout)
	}
}

func TestACupCannotBeChallenged(t *testing.T) {
	path, err := filepath.Abs("../../testdata/v2/cup.txt")
	u := newUser(t)
	u.check(err)
	_, stderr, status := u.command("challenge", path)
	if status != 2 || !strings.Contains(stderr, "no score to beat") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

// chooseOnCard clicks a button until that leads to some text. A new card holds for a moment.
func (s *session) chooseOnCard(button, text string) *session {
	s.Helper()
	column, row := s.see(button).find(button)
	next := time.Now().Add(2 * screen.CardHold)
	return s.until(text, func() bool {
		if !s.shows(text) && time.Now().After(next) {
			s.send(clickAt(column, row))
			next = time.Now().Add(2 * screen.CardHold)
		}
		return s.shows(text)
	})
}
