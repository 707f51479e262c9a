package search

import (
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/grid/gridtest"
)

// randomBoard draws a board of any fullness, with tiles up to top.
func randomBoard(t *rapid.T, width, height int, top grid.Tile) grid.Board {
	rng := game.NewRNG(rapid.Uint64().Draw(t, "seed"), 0)
	board := grid.Board{Width: width, Height: height}
	for range width*height - rapid.IntRange(0, width*height).Draw(t, "gaps") {
		board.Drop(grid.Tile(1+rng.Below(int(top))), &rng)
	}
	return board
}

func TestAnswersAreLegalAndRepeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.OneOf(rapid.Just(4), rapid.IntRange(3, grid.MaxSide))
		top := grid.Tile(rapid.IntRange(1, 40).Draw(t, "top"))
		board := randomBoard(t, side.Draw(t, "width"), side.Draw(t, "height"), top)
		if rapid.Bool().Draw(t, "stone") {
			board.Cells[rapid.IntRange(0, len(board.Tiles())-1).Draw(t, "cell")] = grid.Stone(5)
		}
		fourPercent := rapid.IntRange(0, 100).Draw(t, "fourPercent")
		effort := Effort(rapid.IntRange(int(OnePly), int(Full)).Draw(t, "effort"))

		concurrent := make(chan game.Action, 1)
		go func() { concurrent <- Best(board, fourPercent, effort) }()
		best := Best(board, fourPercent, effort)
		again := <-concurrent
		if again != best {
			t.Fatalf("answered %q and %q", best, again)
		}
		costs := Rate(board, fourPercent, effort)
		for i, direction := range grid.Directions {
			legal := board.CanSlide(direction)
			if legal && best == "" || !legal && best == direction || legal == (costs[i] == Blocked) {
				t.Fatalf("answered %q and rated %v, though %s being legal is %t", best, costs, direction, legal)
			}
		}
	})
}

func TestBest(t *testing.T) {
	// Left and right both merge the 8s, and leave one gap. It is beside a 2 after
	// the one and beside a 4 after the other, and any other spawn ends the game.
	const fork = "512 1024 2048 4096/256 128 64 32/4 512 256 2/64 8 8 128"
	for name, test := range map[string]struct {
		board       string
		fourPercent int
		want        game.Action
	}{
		"stuck":               {"2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2", 10, ""},
		"empty":               {"_ _ _ _/_ _ _ _/_ _ _ _/_ _ _ _", 10, ""},
		"only way out":        {"4096 2048 1024 512/_ _ _ _/_ _ _ _/_ _ _ _", 10, game.Down},
		"expecting twos":      {fork, 0, game.Left},
		"expecting fours":     {fork, 100, game.Right},
		"outgrows a bitboard": {"32768 32768 8 2/2 4 _ _/_ _ _ _/_ _ _ _", 10, game.Left},
	} {
		for _, effort := range []Effort{TwoPly, Brief, Full} {
			got := Best(gridtest.Parse(test.board), test.fourPercent, effort)
			if got != test.want {
				t.Errorf("%s, effort %d: got %q, want %q", name, effort, got, test.want)
			}
		}
	}
}

func TestModelsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(3, bitboardSide)
		board := randomBoard(t, side.Draw(t, "width"), side.Draw(t, "height"), maxBitboardTile-1)
		p := plan{budget: budgetFor(&board, TwoPly, false), fourPercent: 10, stuckCost: 1 << 30, rateAll: true}
		got := deepen(newBitboardModel(&board), pack(&board), p)
		want := deepen(plainModel{}, board, p)
		if got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestDangerEarnsMoreNodes(t *testing.T) {
	b := budget{calm: 100, inDanger: 1000}
	for share, want := range map[float64]int{0: 100, dangerousShare / 2: 550, dangerousShare: 1000, 1: 1000} {
		got := b.allowance(share)
		if got != want {
			t.Errorf("a share of %v earns %d nodes, want %d", share, got, want)
		}
	}
}

func TestNoCornerIsFavoured(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(3, grid.MaxSide)
		board := randomBoard(t, side.Draw(t, "width"), side.Draw(t, "height"), 17)
		turned := grid.Board{Width: board.Height, Height: board.Width}
		for i, tile := range board.Tiles() {
			x, y := i%board.Width, i/board.Width
			turned.Cells[x*turned.Width+turned.Width-1-y] = tile
		}
		if Evaluate(&turned) != Evaluate(&board) {
			t.Fatalf("a quarter turn changes the cost from %d to %d", Evaluate(&board), Evaluate(&turned))
		}
	})
}
