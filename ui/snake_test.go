package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/snake"
	"cellcade/ui/screen"
	"cellcade/ui/term"
)

// snakeStep is the time of one step at the default speed.
const snakeStep = time.Second / 8

func snakeRig(t *testing.T, terminal term.Abilities, seed uint64, set ...string) *rig {
	r := newRig(t, terminal, t.TempDir(), append(set, "ui.players=Ada,Bo")...)
	r.Play(screen.Request{Game: snake.Game, Seed: &seed})
	r.frame()
	return r
}

func (r *rig) snakeState() *snake.State { return r.game().State.(*snake.State) }

func TestSnakeMotion(t *testing.T) {
	inBubble(t, "every frame of a step is a new picture", func(t *testing.T) {
		r := snakeRig(t, xterm, 1)
		r.press("right")
		r.pass(2 * snakeStep)
		pictures := map[string]bool{}
		for range 7 {
			pictures[r.picture()] = true
			r.pass(live.Frame)
		}
		if len(pictures) != 7 {
			t.Errorf("seven frames gave %d pictures", len(pictures))
		}
	})
	inBubble(t, "without animation it wakes only to step", func(t *testing.T) {
		r := snakeRig(t, xterm, 1, "ui.animation_ms=0")
		r.press("right")
		wait := time.Until(r.wake)
		if wait != snakeStep {
			t.Errorf("it wakes in %v", wait)
		}
	})
	inBubble(t, "the eyes turn before the snake does", func(t *testing.T) {
		r := snakeRig(t, xterm, 1)
		r.press("right")
		r.pass(snakeStep + live.Frame)
		r.want("◑◑")
		r.press("up")
		r.want("◓◓")
	})
	inBubble(t, "an apple's points float up", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir())
		r.Play(screen.Request{Game: snake.Game, Seed: new(uint64(1)), Autoplay: true})
		r.frame()
		for r.game().Status().Scores[0] < 2 {
			r.pass(snakeStep)
		}
		r.pass(2 * snakeStep)
		r.want("+1")
	})
	inBubble(t, "a crash plays out before the card, which gives the reason", func(t *testing.T) {
		r := snakeRig(t, xterm, 1)
		r.press("up")
		for r.snakeState().Ending == snake.NotEnded {
			r.pass(snakeStep)
		}
		r.want("××")
		r.wantNone("Game over")
		r.pass(time.Second)
		r.want("Game over", "You hit the wall")
	})
}

func TestSnakeBannerHidesNothing(t *testing.T) {
	inBubble(t, "seeds", func(t *testing.T) {
		for seed := range uint64(30) {
			r := snakeRig(t, vt100, seed, "snake.apples=3")
			r.want("to start", ">>")
			apples := strings.Count(r.text(), "()")
			if apples != 3 {
				t.Fatalf("seed %d shows %d apples:\n%s", seed, apples, r.text())
			}
		}
	})
}

func TestSnakeCoilsCanBeTracedWithoutEighths(t *testing.T) {
	for _, test := range []struct {
		terminal term.Abilities
		want     []string
	}{{console, []string{"<<──┐", "────┘"}}, {vt100, []string{"<<--+", "----+"}}} {
		inBubble(t, fmt.Sprint(test.terminal), func(t *testing.T) {
			r := snakeRig(t, test.terminal, 1, "snake.start_length=7", "ui.animation_ms=0")
			r.press("up left")
			r.pass(3*snakeStep + live.Frame)
			r.want(test.want...)
		})
	}
}

func TestAGlidingSnakeInSmallSquaresHasASpine(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := snakeRig(t, xterm, 1, "snake.start_length=7")
		r.press("up left")
		r.pass(4*snakeStep + live.Frame)
		r.want("──┐", "──┘")
	})
}

func TestSnakeVersus(t *testing.T) {
	inBubble(t, "names at the countdown and a reason at the end", func(t *testing.T) {
		r := snakeRig(t, xterm, 1, "snake.opponent=human")
		r.getReady()
		r.want("Get ready: 3", "Ada WASD", "Bo IJKL")
		r.pass(3*live.CountdownBeat + live.Frame)
		r.wantNone("Ada  WASD")
		r.press("w")
		r.pass(3 * time.Second)
		r.want("Bo wins!", "Ada hit the wall")
	})
}

func TestSnakeTour(t *testing.T) {
	inBubble(t, "a crash costs a life", func(t *testing.T) {
		r := snakeRig(t, xterm, 1, "snake.tour=true")
		r.want("1. Meadow", "Apples open the exit", "♥♥♥", "0/5")
		r.press("up")
		r.pass(4 * time.Second)
		r.want("2 lives left", "You hit the wall")
		r.choose("Play on")
		r.want("♥♥·", "to start")
	})
	inBubble(t, "an exit leads to the next level", func(t *testing.T) {
		r := newRig(t, xterm, t.TempDir(), "snake.tour=true", "ui.animation_ms=0")
		r.Play(screen.Request{Game: snake.Game, Seed: new(uint64(1)), Autoplay: true})
		r.frame()
		for r.snakeState().Tour.ApplesLeft() > 0 {
			r.pass(snakeStep)
		}
		r.want("open!", "↓↓")
		for r.game().Status().Phase != game.Break {
			r.pass(snakeStep)
		}
		r.want("Level 1 cleared!", "Next: Orchard")
		r.pass(2 * time.Second)
		r.want("2. Orchard")
	})
}

func TestSnakeGhostShowsWhereTheOtherRunIs(t *testing.T) {
	inBubble(t, "ghost", func(t *testing.T) {
		r := snakeRig(t, console, 1)
		r.press("up")
		r.pass(3 * time.Second)
		r.Challenge(r.game().Match)
		r.frame()
		r.press("right")
		r.pass(5 * snakeStep)
		cells := strings.Count(r.text(), "░")
		if cells != 3*2 {
			t.Errorf("the ghost covers %d cells:\n%s", cells, r.text())
		}
	})
}

func TestSnakeEffectsStayOnTheBoard(t *testing.T) {
	games := [][]string{
		{"snake.tour=true", "snake.start_level=8"},
		{"snake.width=5", "snake.height=6", "snake.walls=false"},
		{"snake.opponent=computer", "snake.skill=easy", "snake.width=7", "snake.height=5", "snake.start_length=1"},
	}
	for i, size := range []image.Point{{40, 16}, {80, 24}, {120, 44}} {
		for j, set := range games {
			inBubble(t, fmt.Sprint(size, set), func(t *testing.T) {
				terminal := []term.Abilities{xterm, console}[(i+j)%2]
				r := newRig(t, terminal, t.TempDir(), append(set, "snake.speed=60")...)
				r.resize(size.X, size.Y)
				r.Play(screen.Request{Game: snake.Game, Seed: new(uint64(1)), Autoplay: true})
				r.frame()
				for frame := 0; frame < 300 && r.game().Stage() != live.Decided; frame++ {
					r.pass(live.Frame)
					if !r.canvas.Overflow().Empty() {
						t.Fatalf("it drew in %v:\n%s", r.canvas.Overflow(), r.text())
					}
				}
			})
		}
	}
}

func TestSetUpCallsASnakeBoardTooLargeOnlyIfItCannotBePlayed(t *testing.T) {
	for width, isTooLarge := range map[int]bool{40: false, 78: false, 79: true} {
		inBubble(t, fmt.Sprint(width), func(t *testing.T) {
			r := atMenu(t, t.TempDir(), fmt.Sprint("snake.width=", width), "snake.height=24")
			r.goTo("Snake")
			r.press("e")
			r.want("Width")
			warned := strings.Contains(r.text(), "Too large")
			r.press("enter")
			plays := strings.Contains(r.text(), "to start")
			if warned != isTooLarge || plays == isTooLarge {
				t.Errorf("warned is %v, and then:\n%s", warned, r.text())
			}
		})
	}
}

func TestAHeadWithNoRoomForEyesIsTheClearestThing(t *testing.T) {
	for _, name := range []string{"light", "dark"} {
		inBubble(t, name, func(t *testing.T) {
			r := snakeRig(t, trueColour, 1, "snake.width=40", "snake.height=24", "ui.theme="+name)
			r.press("right")
			r.pass(snakeStep + live.Frame)
			floor, body := r.Theme.Field[0], r.Theme.Tokens[0].Bg
			clearest := 0.0
			for y := range r.window.size.Y {
				for x := range r.window.size.X {
					if glyph, ink := r.canvas.At(x, y); glyph == "▀" {
						clearest = max(clearest, ink.Fg.Contrast(floor), ink.Bg.Contrast(floor))
					}
				}
			}
			if clearest < 7 || clearest <= body.Contrast(floor) {
				t.Errorf("the head has a contrast of %.1f, and the body of %.1f", clearest, body.Contrast(floor))
			}
		})
	}
}
