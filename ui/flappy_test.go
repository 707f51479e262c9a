package ui

import (
	"image"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/ui/screen"
)

func TestFlappyAsksForTheTrueLeastWindow(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "flappy")
		r.resize(39, 23)
		r.want("40x14")
		r.resize(40, 13)
		r.want("40x14")
		r.resize(40, 14)
		r.want("Press Space to start")
	})
}

func TestABirdTumblesBeforeTheCardSaysWhatItHit(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "flappy", "ui.bell=true")
		r.press("space")
		for r.game().Status().Phase != game.Over {
			r.pass(time.Second / 60)
		}
		r.pass(time.Second / 2)
		if strings.Contains(r.text(), "Game over") || r.bells != 1 {
			t.Errorf("half way through the tumble, after %d bells:\n%s", r.bells, r.text())
		}
		r.pass(time.Second)
		r.want("Game over", "You hit the")
	})
}

func TestTwoBirdsAreNamedAndNumberedWithoutColour(t *testing.T) {
	for _, size := range []image.Point{{40, 16}, {80, 24}} {
		inBubble(t, size.String(), func(t *testing.T) {
			r := newRig(t, vt100, t.TempDir(), "flappy.players=2", `ui.players=["Ada","Bo"]`)
			r.resize(size.X, size.Y)
			r.Play(screen.Request{Game: flappy.Game, Seed: new(uint64(1))})
			r.getReady()
			r.want("Ada w", "Bo i", "Get ready")
			r.pass(1400 * time.Millisecond)
			// Flapping together keeps one bird exactly behind the other.
			for range 4 {
				r.press("w i")
				r.pass(500 * time.Millisecond)
			}
			r.want("21")
		})
	}
}

func TestOneCrashDoesNotHoldUpTheOtherBird(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "flappy", "flappy.players=2", `ui.players=["Ada","Bo"]`)
		r.pass(1400 * time.Millisecond)
		for r.game().State.(*flappy.State).Birds[1].Alive() {
			r.press("w")
			r.pass(time.Second / 2)
		}
		ticks := r.game().Ticks
		r.pass(time.Second / 10)
		if r.game().Ticks == ticks {
			t.Error("the clock stopped for the first crash")
		}
		r.pass(5 * time.Second)
		r.want("Ada wins", "Bo hit the")
	})
}

func TestAMatchOfBirdsEndsAtAFinish(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "flappy", "flappy.players=2", "flappy.rounds=3")
		for r.game().Status().Phase != game.Over {
			r.game().Autostep()
		}
		r.pass(2 * time.Second)
		r.want("Both reached the", "Pipes 100/100")
	})
}
