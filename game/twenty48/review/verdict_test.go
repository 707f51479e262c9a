package review

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/grid/gridtest"
	"cellcade/game/twenty48/search"
)

func TestGrades(t *testing.T) {
	for name, test := range map[string]struct {
		board  string
		played game.Action
		want   Grade
	}{
		"forced, however bad":     {"4096 2048 1024 512/_ _ _ _/_ _ _ _/_ _ _ _", game.Down, Forced},
		"the opening":             {"2 _ _ _/_ _ _ _/_ 4 _ _/_ _ _ _", game.Right, Good},
		"the best":                {"8 64 512 _/2 16 32 _/8 16 _ _/4 4 2 _", game.Right, Best},
		"a small tile uncornered": {"_ _ 4 16/_ 4 4 64/_ _ _ 128/_ _ 2 256", game.Left, Inaccuracy},
		"a big tile uncornered":   {"_ _ _ _/2 _ _ _/128 64 8 2/8192 2048 512 256", game.Up, Blunder},
		"a bet on no 4":           {"2 8 2 512/_ 128 32 4/16 16 64 16/2 2 16 8", game.Up, Blunder},
		"a bet on a 4":            {"4 2 32 4/16 64 128 16/8 32 16 8/4 2 4 _", game.Right, Blunder},
		"a bet on a small board":  {"64 32 16/4 8 4/16 2 2", game.Right, Best},
	} {
		verdict := Judge(gridtest.Parse(test.board), test.played, 10)
		// Which of two near-equal moves is the best is not worth pinning down.
		if verdict.Grade != test.want && (test.want != Good || verdict.Grade != Best) {
			t.Errorf("%s: got %s, want %s", name, verdict.Grade, test.want)
		}
	}
}

func TestReasons(t *testing.T) {
	for _, test := range []struct {
		board        string
		played, best game.Action
		want         Reason
	}{
		{"4 2 512 1024/16 64 128 16/8 32 16 8/4 2 4 _", game.Right, game.Down, Reason{Flaw: RisksLoss, Chance: 0.9}},
		{"_ _ 4 16/_ 4 4 64/_ _ _ 128/_ _ 2 256", game.Left, game.Up, Reason{Flaw: LeavesCorner, Tile: 8}},
		{"8 64 512 _/2 16 32 _/8 16 _ _/4 4 2 _", game.Down, game.Right, Reason{Flaw: MissesCorner, Tile: 9}},
		{"256 64 16 4/32 8 _ 2/_ _ _ _/4 16 4 _", game.Up, game.Left, Reason{Flaw: Untidy}},
		{"256 64 16 4/32 8 4 2/8 16 _ 2/_ _ _ _", game.Left, game.Right, Reason{Flaw: RisksCorner, Tile: 8}},
		{"_ 2 _ 4/_ _ 4 8/_ 2 32 64/4 32 128 512", game.Up, game.Right, Reason{Flaw: Strays, Tile: 7, Other: 9}},
		{"16 32 128 256/_ 8 32 64/_ _ 2 8/2 _ _ 2", game.Up, game.Left, Reason{Flaw: Separates, Tile: 7, Other: 6}},
		{"_ _ 2 4/_ _ 2 128/_ _ 16 64/_ 8 16 8", game.Left, game.Up, Reason{Flaw: Crowds}},
		{"2 2 2 2/_ _ _ _/_ _ _ _/4 32 128 1024", game.Down, game.Left, Reason{Flaw: Crowds}},
		{"2 _ _ _/_ _ _ _/_ 4 2 _/4 32 128 1024", game.Right, game.Left, Reason{Flaw: LacksPairs}},
	} {
		board := gridtest.Parse(test.board)
		got := explain(&board, Option{Direction: test.played}, Option{Direction: test.best}, 10)
		if got != test.want {
			t.Errorf("%s, %s: got %+v, want %+v", test.board, test.played, got, test.want)
		}
	}
}

func TestLossChance(t *testing.T) {
	for _, test := range []struct {
		board  string
		spawns int
		want   float64
	}{
		{"64 32 16/128 256 8/512 2 _", 1, 0.1},
		{"64 32 16/128 256 8/512 4 _", 1, 0.9},
		{"64 32 16/128 256 8/512 _ _", 1, 0},
		{"64 32 16/128 256 1024/512 2 _", 2, 0.1 + 0.9*0.9},
		{"64 32 16/128 256 #2/512 16 _", 1, 1},
		{"64 32 16/128 256 #1/512 16 _", 1, 0},
	} {
		board := gridtest.Parse(test.board)
		got := lossChance(&board, 10, spawnsBeforeCrumbling(&board, test.spawns))
		if math.Abs(got-test.want) > 1e-9 {
			t.Errorf("%s within %d: got %v, want %v", test.board, test.spawns, got, test.want)
		}
	}
}

func randomBoard(t *rapid.T) grid.Board {
	side := rapid.OneOf(rapid.Just(4), rapid.IntRange(3, grid.MaxSide))
	board := grid.Board{Width: side.Draw(t, "width"), Height: side.Draw(t, "height")}
	rng := game.NewRNG(rapid.Uint64().Draw(t, "seed"), 0)
	top := rapid.IntRange(1, 20).Draw(t, "top")
	for range len(board.Tiles()) - rapid.IntRange(0, 7).Draw(t, "gaps") {
		board.Drop(grid.Tile(1+rng.Below(top)), &rng)
	}
	if rapid.Bool().Draw(t, "stone") {
		board.Cells[0] = grid.Stone(rapid.IntRange(1, 9).Draw(t, "countdown"))
	}
	return board
}

func TestVerdictsAreSoundOnAnyBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := randomBoard(t)
		played := rapid.SampledFrom(grid.Directions[:]).Draw(t, "played")
		if !board.CanSlide(played) {
			return
		}
		fourPercent := rapid.IntRange(0, 100).Draw(t, "fourPercent")
		verdict := Judge(board, played, fourPercent)
		best := verdict.Option(verdict.Best)
		for _, option := range verdict.Options {
			inRange := option.Standing >= 0 && option.Standing <= best.Standing && best.Standing <= 1
			if !inRange || option.Legal != board.CanSlide(option.Direction) {
				t.Fatalf("got %+v", verdict)
			}
		}
		tip := search.Best(board, fourPercent, search.Full)
		if verdict.Grade.Marked() && (played == tip || verdict.Best != tip) {
			t.Fatalf("the tip is %s, but got %+v", tip, verdict)
		}
		second := Judge(board, verdict.Best, fourPercent)
		if second.Grade.Marked() {
			t.Fatalf("following the advice of %+v earns %+v", verdict, second)
		}
	})
}
