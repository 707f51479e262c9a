package ui

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/ui/screen"
)

func (r *rig) cup() *cup.State { return r.game().State.(*cup.State) }

// playContest has the first friend press keys and the second do next to nothing, until there is a card.
func (r *rig) playContest() {
	r.t.Helper()
	r.want("Event", "Press to start")
	for r.cup().Stage == cup.Opening {
		r.press("w i")
	}
	for i := 0; r.cup().Stage == cup.Playing; i++ {
		if i > 5000 {
			r.t.Fatalf("the contest does not end:\n%s", r.text())
		}
		r.press([]string{"a", "s", "d", "s", "w"}[i%5] + " space")
		if i > 300 {
			r.press([]string{"j", "k", "l", "i"}[i%4]) // a stuck board waits for the other
		}
		r.pass(time.Second / 3)
	}
	r.pass(5 * time.Second)
}

func TestAWholeCup(t *testing.T) {
	for _, size := range []image.Point{{80, 24}, {40, 16}} {
		inBubble(t, fmt.Sprint(size), func(t *testing.T) {
			dir := t.TempDir()
			r := newRig(t, xterm, dir, twoNames, "ui.animation_ms=0")
			r.resize(size.X, size.Y)
			r.Play(screen.Request{Game: cup.Game, Seed: new(uint64(size.X))})
			r.frame()
			r.playContest()
			for r.game().Status().Phase != game.Over {
				r.want("Next event")
				r.press("enter")
				r.want(r.game().Players[r.cup().Picker] + " picks the next event")
				r.press("down enter")
				r.playContest()
			}
			winner, _ := r.game().Status().Winner()
			r.want(r.game().Players[winner]+" wins the cup!", "Again")
			r.wantNone("takes the event", "Other mode")
			r.click("Menu")
			r.choose("Scores")
			r.want("Cups won", "Ann", "Bob")
		})
	}
}

// atTheCupsRace returns a rig at the opening card of a cup that starts with the race.
func atTheCupsRace(t *testing.T, set ...string) *rig {
	for seed := uint64(0); ; seed++ {
		r := newRig(t, xterm, t.TempDir(), append(set, twoNames)...)
		r.Play(screen.Request{Game: cup.Game, Seed: &seed})
		r.frame()
		if cup.Contests[r.cup().Contest].Name == "race" {
			return r
		}
	}
}

func TestEachFriendGetsReadyForTheRaceWithTheirOwnKeys(t *testing.T) {
	for keys, want := range map[string][2]bool{
		"space space enter 1 2": {false, false},
		"w w a":                 {true, false},
		"i up":                  {false, true},
		"i w":                   {true, true},
	} {
		r := atTheCupsRace(t)
		r.want("WASD get ready", "IJKL get ready")
		r.press(keys)
		if r.cup().Ready != want {
			t.Errorf("after %s, the ready are %v", keys, r.cup().Ready)
		}
	}
	r := atTheCupsRace(t)
	r.press("w i space")
	r.want("Ann rolls")
}

func TestOnePersonGetsReadyForTheRaceWithItsKeys(t *testing.T) {
	r := atTheCupsRace(t, "cup.opponent=computer")
	r.press("space")
	r.want("to roll")
}

func TestACupResumesAndIsTallied(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		dir := t.TempDir()
		first := atMenu(t, dir, twoNames, "cup.wins=1")
		first.press(menuKey(cup.Game) + " w i space space")
		first.pass(2 * time.Second)
		inputs := slices.Clone(first.game().Inputs)
		if err := first.Close(); err != nil {
			t.Fatal(err)
		}

		r := atMenu(t, dir, twoNames, "cup.wins=1", "ui.animation_ms=0")
		r.want("Cup saved")
		r.press(menuKey(cup.Game))
		if len(inputs) < 2 || !slices.Equal(r.game().Inputs[:len(inputs)], inputs) {
			t.Fatalf("it resumed with %v, want %v", r.game().Inputs, inputs)
		}
		for r.game().Status().Phase != game.Over {
			r.press("enter")
			r.pass(time.Second)
			r.press("a s d w i")
		}
		r.pass(5 * time.Second)
		wins := r.game().Status().Wins
		r.want(fmt.Sprintf("Events won: %d to %d", wins[0], wins[1]))
		r.choose("Menu")
		r.choose("Scores")
		r.want("Cups won", "Ann", "Bob", "1 finished")
		r.wantNone("No scores")
	})
}

// atContest returns a rig at the opening of a cup's first contest.
func atContest(t *testing.T, name string) *rig {
	for seed := uint64(0); ; seed++ {
		state := cup.Game.New().Start(seed, 0).(*cup.State)
		if cup.Contests[state.Contest].Name != name {
			continue
		}
		r := newRig(t, xterm, t.TempDir(), twoNames)
		r.Play(screen.Request{Game: cup.Game, Seed: &seed})
		r.frame()
		return r
	}
}

func TestTheRoundsOfAContestFollowWithoutAKey(t *testing.T) {
	for _, name := range []string{"snakes", "birds"} {
		inBubble(t, name, func(t *testing.T) {
			r := atContest(t, name)
			r.press("w i")
			r.pass(2 * time.Minute)
			r.want("Next event")
		})
	}
}

func TestOneFriendCannotCutTheCountdownAfterAPause(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := atContest(t, "snakes")
		r.press("w i")
		r.pass(1500 * time.Millisecond)
		r.press("p p s")
		r.want("Get ready: 3")
	})
}

func TestAnOpeningStatesItsGoalAndARoundWhyItEnded(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		atContest(t, "sprint").want("Make 256 first", "2:30")
		atContest(t, "birds").want("best of 9")
		r := atContest(t, "snakes")
		r.want("best of 5", "after 25 s")
		r.press("w i")
		r.pass(1500 * time.Millisecond)
		r.press("w")
		r.pass(2 * time.Second)
		r.want("Ann hit the wall", "Bob won 1/3")
		r.wantNone("Best")
		r.resize(40, 16)
		r.press("p")
		r.want("Ann won 0/3", "Bob won 1/3", "Time left 25")
	})
}

func TestTheMenuOpensOnAnUnfinishedCupAgainstTheComputer(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		dir := t.TempDir()
		first := atMenu(t, dir, "cup.opponent=computer", "cup.level=easy")
		first.press(menuKey(cup.Game) + " w space")
		id := first.game().ID
		if err := first.Close(); err != nil {
			t.Fatal(err)
		}

		r := atMenu(t, dir)
		r.want("Cup saved")
		r.press(menuKey(cup.Game))
		if r.game().ID != id {
			t.Errorf("it opened %s, want %s", r.game().ID, id)
		}
	})
}
