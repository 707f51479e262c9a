package ui

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/ui/games"
	"cellcade/ui/screen"
	"cellcade/ui/term"
)

// racing returns a rig with a race between two people. With seed 1 the rolls are 4, 1, 5, 1 and 5.
func racing(t *testing.T, set ...string) *rig {
	return playing(t, "race", append([]string{"race.seats=human,human"}, set...)...)
}

func (r *rig) race() *race.State { return r.game().State.(*race.State) }

// playOutRace makes the computer's move for whoever's turn it is, until the card takes keys.
func (r *rig) playOutRace() {
	for r.game().Status().Phase != game.Over {
		r.game().Autostep()
	}
	r.frame()
	r.pass(5 * time.Second)
}

// toFirstChoice plays two turns of tactics and rolls again, leaving a 5 for a plane on 4 or one on 0.
func toFirstChoice(t *testing.T) *rig {
	r := racing(t, "race.planes=2")
	for range 2 {
		r.press("space")
		r.pass(5 * time.Second)
	}
	r.press("space")
	return r
}

func TestTacticsShowsWhereEachPlaneWouldLand(t *testing.T) {
	for _, size := range []image.Point{{40, 16}, {80, 24}, {160, 48}} {
		inBubble(t, size.String(), func(t *testing.T) {
			r := toFirstChoice(t)
			r.resize(size.X, size.Y)
			r.pass(time.Second)
			r.want("Player 1 to choose a plane", "Plane 1: frisbee to square 19!", "Plane 2: to square 5")
			for _, tag := range []string{"↓1", "↓2"} {
				if strings.Count(r.text(), tag) != 1 {
					t.Errorf("%s should be on one square:\n%s", tag, r.text())
				}
			}
		})
	}
}

func TestTheLegendHasJustTheSignsOfTheBoard(t *testing.T) {
	signs := []string{"☼", "○", "z"}
	for _, size := range []image.Point{{40, 16}, {60, 20}, {80, 24}, {200, 60}} {
		r := racing(t, "race.mines=3,8", "race.frisbees=11", "race.rests=none")
		r.resize(size.X, size.Y)
		lines := strings.Split(r.text(), "\n")
		board, legend := strings.Join(lines[:size.Y-2], "\n"), lines[size.Y-2]
		for i, squares := range []int{2, 1, 0} {
			sign := regexp.MustCompile(signs[i] + `( ?[-+]\d+)?`)
			onBoard, inLegend := sign.FindAllString(board, -1), sign.FindString(legend)
			if !slices.Equal(onBoard, slices.Repeat([]string{inLegend}, squares)) || squares == 0 && inLegend != "" {
				t.Errorf("the board has %q and the legend %q:\n%s", onBoard, inLegend, r.text())
			}
		}
	}
}

func TestPlanesThatShareASquareAreCounted(t *testing.T) {
	for _, c := range []struct {
		set  []string
		want string
	}{
		{[]string{"race.planes=2"}, "×2► ×2►"},
		{[]string{"race.planes=4", "race.seats=human,human,human,human"}, "×4×4 ×4×4"},
		{[]string{"race.planes=3", "ui.theme=mono"}, "A×3► B×3►"},
		{[]string{"race.seats=human,human,human"}, "A►C► B►"},
	} {
		racing(t, c.set...).want(c.want)
	}
}

func TestARaceAtRestHasNoBlockButTheUpperHalf(t *testing.T) {
	finerBlock := regexp.MustCompile(`[▁-▐]`)
	for _, size := range []image.Point{{40, 16}, {80, 24}, {101, 31}, {120, 40}, {200, 60}} {
		r := racing(t, "race.planes=2", "race.seats=human,human,human", "ui.animation_ms=0")
		r.resize(size.X, size.Y)
		for range 20 {
			r.press("space 1 space 2")
			if finerBlock.MatchString(r.text()) {
				t.Fatalf("it has %s:\n%s", finerBlock.FindString(r.text()), r.text())
			}
		}
	}
}

func TestARestIsToldByItsRule(t *testing.T) {
	for rule, words := range map[string]string{"cancel": "move cancelled", "skip": "miss a turn"} {
		r := racing(t, "race.rests=4", "race.rest="+rule, "ui.animation_ms=0")
		r.press("space")
		r.want("rolled 4: rest, "+words, "rest: "+words)
	}
}

func TestTheRaceGoalCountsThePlanes(t *testing.T) {
	for planes, want := range map[int]string{1: "your plane home", 2: "your 2 planes home", 4: "your 4 planes home"} {
		goal := games.Of(race.Game).Goal(&race.Settings{Planes: planes})
		if !strings.Contains(goal, want) {
			t.Errorf("the goal with %d is %q", planes, goal)
		}
	}
}

func TestChoosingAPlane(t *testing.T) {
	for key, plane := range map[string]int{"1": 0, "a": 0, "left": 0, "2": 1, "d": 1, "right": 1} {
		inBubble(t, key+" works while the die is still rolling", func(t *testing.T) {
			r := toFirstChoice(t)
			r.press(key)
			log := r.race().Log
			if len(log) != 3 || log[2].Plane != plane {
				t.Errorf("the turns were %+v", log)
			}
		})
	}
	inBubble(t, "by a click", func(t *testing.T) {
		r := toFirstChoice(t)
		r.pass(time.Second)
		r.click("to square 5")
		r.pass(time.Second)
		r.want("Player 1 rolled 5: to square 5")
	})
	inBubble(t, "and never by the key that rolls", func(t *testing.T) {
		r := toFirstChoice(t)
		r.press("space space enter")
		r.pass(time.Second)
		r.want("choose a plane")
	})
}

func TestTheBellWaitsForTheMineToGoOff(t *testing.T) {
	inBubble(t, "watched", func(t *testing.T) {
		r := racing(t, "race.mines=4", "ui.bell=true")
		r.press("space")
		for range 200 {
			told := strings.Contains(r.text(), "mine, back to square 0")
			if told != (r.bells == 1) {
				t.Fatalf("%d bells for\n%s", r.bells, r.text())
			}
			r.pass(10 * time.Millisecond)
		}
		r.want("mine, back to square 0")
	})
	for name, set := range map[string]string{"skipped": "ui.animation_ms=64", "still": "ui.animation_ms=0"} {
		inBubble(t, name, func(t *testing.T) {
			r := racing(t, "race.mines=4", "ui.bell=true", set)
			r.press("space x")
			if r.bells != 1 {
				t.Errorf("%d bells", r.bells)
			}
		})
	}
}

func TestARematchIsStartedByTheOtherPlayer(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := racing(t, "race.length=12")
		for _, next := range []string{"Player 2 to roll", "Player 1 to roll"} {
			class := r.game().Result().Class
			r.playOutRace()
			r.want("got home first, with a", "a point a square")
			r.press("enter")
			r.want(next)
			if r.game().Result().Class != class {
				t.Errorf("the table changed from %v to %v", class, r.game().Result().Class)
			}
		}
	})
}

func TestTheLevelSplitsOnlyTheTablesThatItBearsOn(t *testing.T) {
	for _, c := range []struct {
		planes, seats string
		splits        bool
	}{{"1", "human,computer", false}, {"2", "human,human", false}, {"2", "human,computer", true}} {
		set := []string{"race.planes=" + c.planes, "race.seats=" + c.seats}
		normal := racing(t, set...).game().Result().Class
		expert := racing(t, append(set, "race.level=expert")...).game().Result().Class
		if (normal != expert) != c.splits {
			t.Errorf("%+v: the tables are %v and %v", c, normal, expert)
		}
	}
}

func TestARaceGhostKeepsToTheSameTurn(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := racing(t, "race.planes=2", "race.length=30", "ui.animation_ms=0")
		r.playOutRace()
		r.Play(screen.Request{Game: race.Game, Rival: r.game().Match})
		r.screens = r.screens[1:]
		r.frame()
		// Always moving the first plane needs other numbers of keys than the ghost's play did.
		for range 8 {
			r.press("space 1 2")
			ghost := r.game().Ghost.State().(*race.State)
			if ghost.Turns() != r.race().Turns() {
				t.Fatalf("the ghost has made %d moves to our %d", ghost.Turns(), r.race().Turns())
			}
		}
		if strings.Count(r.text(), "♦") < 2 {
			t.Errorf("the ghost should be on the board and in the legend:\n%s", r.text())
		}
	})
}

func TestARaceGhostDoesNotGiveTheRollAway(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "race", "race.length=30")
		r.playOutRace()
		r.Play(screen.Request{Game: race.Game, Rival: r.game().Match})
		r.screens = r.screens[1:]
		r.frame()
		ghostRow := func() string {
			before, _, _ := strings.Cut(r.text(), "♦")
			return before[strings.LastIndexByte(before, '\n')+1:]
		}
		start := ghostRow()
		r.press("space")
		if ghostRow() != start {
			t.Errorf("the ghost moved before the die came to rest:\n%s", r.text())
		}
		r.press("x")
		if ghostRow() == start {
			t.Errorf("the ghost never moved:\n%s", r.text())
		}
	})
}

func TestEveryFrameOfARaceStaysInBounds(t *testing.T) {
	sizes := []image.Point{{40, 16}, {80, 24}, {120, 40}}
	for i, terminal := range []term.Abilities{vt100, xterm, console} {
		inBubble(t, sizes[i].String(), func(t *testing.T) {
			r := newRig(t, terminal, t.TempDir(), "race.length=14", "race.planes=2", "race.mines=4", "race.rests=6",
				"race.frisbees=2", "race.frisbee_ahead=6", "ui.animation_ms=16")
			r.Play(screen.Request{Game: race.Game, Seed: new(uint64(1)), Autoplay: true})
			r.resize(sizes[i].X, sizes[i].Y)
			for r.game().Status().Phase != game.Over {
				r.pass(time.Until(r.wake))
				if !r.canvas.Overflow().Empty() {
					t.Fatalf("it drew in %v:\n%s", r.canvas.Overflow(), r.text())
				}
			}
			r.pass(time.Second)
			r.want("every plane home")
		})
	}
}

func TestAFirstScoreIsNoTriumphIfTheComputerWins(t *testing.T) {
	losses := 0
	for seed := range uint64(6) {
		inBubble(t, fmt.Sprint(seed), func(t *testing.T) {
			r := newRig(t, xterm, t.TempDir(), "race.length=20")
			r.Play(screen.Request{Game: race.Game, Seed: &seed})
			r.playToCard()
			result := r.game().Result()
			winner, _ := result.Winner()
			if result.Triumph != (winner == 0) {
				t.Errorf("seat %d won, and Triumph is %t", winner, result.Triumph)
			}
			if winner == 1 {
				r.wantNone("New best")
				losses++
			}
		})
	}
	if losses == 0 {
		t.Error("no seed gave a lost race")
	}
}

func TestANarrowHeaderNamesTheModeInFull(t *testing.T) {
	r := playing(t, "race", "race.planes=2")
	r.resize(40, 16)
	r.want("Race Tactics (assisted)")
}
