package search

import "cellcade/game/twenty48/grid"

// Cost is how bad a board looks. Only differences between costs mean anything.
type Cost int64

// What a row or column pays or earns for each unit of a tile's weight, tuned by self-play.
const (
	riseCost    = 100 // for a tile that is further from the wall than a smaller neighbour
	riseRefund  = 55  // for that neighbour, since the closer it is the sooner it catches up
	pairReward  = 55  // for two equal neighbours
	chainReward = 20  // for a tile beside its double
	wallReward  = 15  // for the tile at the wall
)

// clutterCost is paid for the square of each exponent, so that merging pays.
const clutterCost = 170

// LossCost returns what getting stuck adds to the cost of a board with that top tile.
// It is about as much as moving the tile out of its corner.
func LossCost(top grid.Tile) Cost { return riseCost * weights[top] }

// weights says, by tile, how much it matters where the tile is. A weight grows more slowly than
// the value, or else the small tiles, which are what end a game, would not count.
var weights = func() (weights [256]Cost) {
	weight := Cost(16)
	for tile := grid.Two; tile <= grid.MaxSide*grid.MaxSide+1; tile++ {
		weight += weight / 2
		weights[tile] = weight
	}
	return weights
}()

// lineCost is the cost of some parallel lines, for each of the two walls at which their big tiles may gather.
type lineCost struct{ atFirst, atLast Cost }

func (c lineCost) plus(d lineCost) lineCost {
	return lineCost{c.atFirst + d.atFirst, c.atLast + d.atLast}
}

// least has the lines choose their wall together, so that the big tiles can gather in any corner.
func (c lineCost) least() Cost { return min(c.atFirst, c.atLast) }

// evaluateLine rewards a row or column for being monotonic, smooth and uncluttered.
func evaluateLine(line []grid.Tile) lineCost {
	var (
		cost           lineCost
		atEither       Cost
		previous       grid.Tile
		previousWeight Cost
	)
	for i, tile := range line {
		if tile.IsStone() {
			tile = grid.Empty // it will crumble, and the search sees what it blocks until then
		}
		tileWeight := weights[tile]
		atEither += clutterCost * Cost(tile) * Cost(tile)
		switch {
		case i == 0:
			cost.atFirst -= wallReward * tileWeight
		case tile > previous:
			cost.atFirst += riseCost*tileWeight - riseRefund*previousWeight
		case tile < previous:
			cost.atLast += riseCost*previousWeight - riseRefund*tileWeight
		default:
			atEither -= pairReward * tileWeight
		}
		if tile == previous+1 || previous == tile+1 {
			atEither -= chainReward * min(tileWeight, previousWeight)
		}
		previous = tile
		previousWeight = tileWeight
	}
	cost.atLast -= wallReward * previousWeight
	return cost.plus(lineCost{atEither, atEither})
}

// Evaluate is the heuristic: the cost of a board, without looking ahead.
func Evaluate(board *grid.Board) Cost {
	var rows, columns lineCost
	for y := range board.Height {
		rows = rows.plus(evaluateLine(board.Cells[y*board.Width:][:board.Width]))
	}
	for x := range board.Width {
		var column [grid.MaxSide]grid.Tile
		for y := range board.Height {
			column[y] = board.Cells[y*board.Width+x]
		}
		columns = columns.plus(evaluateLine(column[:board.Height]))
	}
	return rows.least() + columns.least()
}
