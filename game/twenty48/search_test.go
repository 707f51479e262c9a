package twenty48

import (
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
)

// randomBoard draws a board of any fullness, with tiles up to top.
func randomBoard(t *rapid.T, width, height int, top Tile) Board {
	rng := game.NewRNG(rapid.Uint64().Draw(t, "seed"), 0)
	board := Board{Width: width, Height: height}
	for range width*height - rapid.IntRange(0, width*height).Draw(t, "gaps") {
		board.Drop(Tile(1+rng.Below(int(top))), &rng)
	}
	return board
}

func fourByFour(tiles ...Tile) Board {
	board := Board{Width: 4, Height: 4}
	copy(board.Tiles(), tiles)
	return board
}

func TestBestIsLegalAndRepeats(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.Just(4), rapid.IntRange(3, MaxSide))
		board := randomBoard(t, side.Draw(t, "width"), side.Draw(t, "height"), Tile(rapid.IntRange(1, 40).Draw(t, "top")))
		if rapid.Bool().Draw(t, "stone") {
			board.Cells[rapid.IntRange(0, len(board.Tiles())-1).Draw(t, "cell")] = Stone(5)
		}
		fourPercent := rapid.IntRange(0, 100).Draw(t, "fourPercent")
		effort := Effort(rapid.IntRange(int(Glance), int(Full)).Draw(t, "effort"))

		rival := make(chan game.Action, 1)
		go func() { rival <- Best(board, fourPercent, effort) }()
		best := Best(board, fourPercent, effort)
		if again := <-rival; again != best {
			t.Fatalf("answered %q and %q", best, again)
		}
		for _, direction := range Directions {
			trial := board
			if moved := trial.Slide(direction).Moved; moved && best == "" || !moved && best == direction {
				t.Fatalf("answered %q, though %s moving is %t", best, direction, moved)
			}
		}
	})
}

func TestBest(t *testing.T) {
	// Left and right both merge the 8s, and leave one gap. It is beside a 2 after
	// the one and beside a 4 after the other, and any other spawn ends the game.
	fork := fourByFour(
		9, 10, 11, 12,
		8, 7, 6, 5,
		2, 9, 8, 1,
		6, 3, 3, 7)
	for name, test := range map[string]struct {
		board       Board
		fourPercent int
		want        game.Action
	}{
		"stuck":          {fourByFour(1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1, 2, 1), 10, ""},
		"empty":          {fourByFour(), 10, ""},
		"only way out":   {fourByFour(12, 11, 10, 9), 10, game.Down},
		"expecting twos": {fork, 0, game.Left},
		"and fours":      {fork, 100, game.Right},
	} {
		for _, effort := range []Effort{Quick, Full} {
			if got := Best(test.board, test.fourPercent, effort); got != test.want {
				t.Errorf("%s, effort %d: got %q, want %q", name, effort, got, test.want)
			}
		}
	}
}

func TestBestMergesPastPackedTiles(t *testing.T) {
	board := fourByFour(15, 15, 3, 1, 1, 2)
	if got := Best(board, 10, Full); got != game.Left {
		t.Errorf("got %q, want left", got)
	}
}

func TestModelsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := randomBoard(t, 4, 4, maxPacked-1)
		var want [4]move[Board]
		var got [4]move[packed]
		anyBoard{}.moves(board, &want)
		sharedRowTables().moves(pack(board.Tiles()), &got)
		for i, m := range want {
			if m := (move[packed]{pack(m.after.Tiles()), m.cost}); got[i] != m {
				t.Fatalf("%s: got %x, want %x", Directions[i], got[i], m)
			}
		}
		p := newPlan(&board, 10, Full, 2000)
		p.budget = 2 // one pass past a spawn, where the models' caches cannot differ
		if got, want := deepen(sharedRowTables(), pack(board.Tiles()), p), deepen(anyBoard{}, board, p); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestNoCornerIsFavoured(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(3, MaxSide)
		board := randomBoard(t, side.Draw(t, "width"), side.Draw(t, "height"), 17)
		turned := Board{Width: board.Height, Height: board.Width}
		for i, tile := range board.Tiles() {
			x, y := i%board.Width, i/board.Width
			turned.Cells[x*turned.Width+turned.Width-1-y] = tile
		}
		if got, want := evaluate(&turned), evaluate(&board); got != want {
			t.Fatalf("a quarter turn changes the cost from %d to %d", want, got)
		}
	})
}
