package review

import (
	"math"
	"math/bits"

	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/search"
)

// The weights of a logistic regression, fitted to how often a two-ply player lasted another
// 100 moves from positions on 3x3 and 4x4 boards. BenchmarkBlunders checks it on other games.
const (
	baseLogOdds    = 15.2
	fillWeight     = 19.2
	disorderWeight = 2.35
)

// maxFill is that of 2048 on a 4x4 board. Whoever gets further is better than the player
// of the regression, for whom every move from there on would look hopeless.
const maxFill = 11.0 / 16

// outlook turns the search's costs, which mean nothing in themselves, into chances.
type outlook struct {
	top      grid.Tile
	cells    int
	tidyCost search.Cost
}

func newOutlook(board *grid.Board) outlook {
	tidy := tidied(board)
	return outlook{top: board.Top(), cells: len(board.Tiles()), tidyCost: search.Evaluate(&tidy)}
}

// tidied returns the best board with the same sum: all merged, and winding away from a corner in order of size.
func tidied(board *grid.Board) grid.Board {
	var sum uint64
	for _, tile := range board.Tiles() {
		sum += uint64(tile.Value())
	}
	tidy := grid.Board{Width: board.Width, Height: board.Height}
	for i := 0; sum > 0; i++ {
		exponent := bits.Len64(sum) - 1
		sum -= 1 << exponent
		x, y := i%board.Width, i/board.Width
		if y%2 == 1 {
			x = board.Width - 1 - x
		}
		tidy.Cells[y*board.Width+x] = grid.Tile(exponent)
	}
	return tidy
}

// survival estimates the chance of lasting another 100 moves after a move with that cost and risk.
func (o outlook) survival(cost search.Cost, risk float64) float64 {
	return o.chance(o.top, cost, risk)
}

// standing is the survival that the same disorder would give once the top tile has doubled twice.
// It tells good moves from bad while the board still has the room to forgive both.
func (o outlook) standing(cost search.Cost, risk float64) float64 {
	return o.chance(o.top+2, cost, risk)
}

func (o outlook) chance(top grid.Tile, cost search.Cost, risk float64) float64 {
	// Building a tile takes about one cell for each doubling, so this is the share of the board in use.
	fill := min(float64(top)/float64(o.cells), maxFill)
	disorder := float64(cost-o.tidyCost) / float64(search.LossCost(o.top))
	logOdds := baseLogOdds - fill*(fillWeight+disorderWeight*disorder)
	return (1 - risk) / (1 + math.Exp(-logOdds))
}
