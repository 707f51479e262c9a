package game_test

import (
	"strings"
	"testing"

	"cellcade/game"
)

func TestRoundsEndOnceTheResultCannotChange(t *testing.T) {
	for _, c := range []struct {
		limit, deciders int
		winners         string // the seat that wins each round, or - for a draw
	}{
		{1, 0, "0"}, {1, 0, "-"}, {3, 0, "00"}, {3, 0, "011"}, {3, 0, "0--"}, {3, 0, "01-"}, {4, 0, "0011"},
		{4, 0, "000"}, {5, 0, "0-0-"}, {3, 2, "01-1"}, {3, 2, "01---"}, {3, 2, "--0"},
	} {
		rounds := game.Rounds{Limit: c.limit, Deciders: c.deciders}
		for i, winner := range c.winners {
			rounds.Begin()
			rounds.End(int(winner-'0'), winner != '-')
			want := game.Break
			if i == len(c.winners)-1 {
				want = game.Over
			}
			if rounds.Phase != want {
				t.Errorf("%+v: the phase after round %d is %d", c, rounds.Number, rounds.Phase)
			}
		}
		if rounds.Wins != [game.MaxSeats]int{strings.Count(c.winners, "0"), strings.Count(c.winners, "1")} {
			t.Errorf("%+v: the wins are %v", c, rounds.Wins)
		}
	}
}

func TestRoundsLetPlayersMoveOnlyWhileOneIsUnderWay(t *testing.T) {
	rounds := game.Rounds{Limit: 3, Countdown: true}
	rounds.Begin()
	play := func(game.Input) game.Effect { return game.Helped }
	want := func(action game.Action, effect game.Effect, phase game.Phase) {
		t.Helper()
		if got := rounds.Apply(game.Input{Action: action}, rounds.Begin, play); got != effect || rounds.Phase != phase {
			t.Fatalf("%s had the effect %d, and left %+v", action, got, rounds)
		}
	}
	for _, afterwards := range []game.Phase{game.Break, game.Over} {
		want(game.Up, game.Ignored, game.Ready)
		want(game.Start, game.Played, game.Playing)
		want(game.Up, game.Helped, game.Playing)
		rounds.End(1, true)
		want(game.Up, game.Ignored, afterwards)
		if afterwards == game.Break {
			want(game.Continue, game.Played, game.Ready)
		}
	}
	want(game.Continue, game.Ignored, game.Over)
	if rounds.Wins[1] != rounds.WinsNeeded() {
		t.Errorf("%d wins took the game, but %d are said to be needed", rounds.Wins[1], rounds.WinsNeeded())
	}
}
