package search

import (
	"math/bits"

	"cellcade/game/twenty48/grid"
)

// model is all that the search needs to know of boards stored as a B.
type model[B any] interface {
	// slide fills in what each of [grid.Directions] leads to, before the spawn.
	slide(board B, moves *moves[B])
	// gaps returns one bit for each empty cell.
	gaps(board B) uint64
	// spawn puts a tile in the cell that the lowest bit of gaps stands for.
	spawn(board B, gaps uint64, tile grid.Tile) B
	// key tells boards apart in the transposition table.
	key(board B) uint64
}

// moves is the board after each direction, and its heuristic cost or [Blocked].
type moves[B any] struct {
	after [4]B
	costs Costs
}

// plainModel is the [model] that handles every size and tile, but slowly.
type plainModel struct{}

func (plainModel) slide(board grid.Board, moves *moves[grid.Board]) {
	for i, direction := range grid.Directions {
		moves.after[i] = board
		moves.costs[i] = Blocked
		slide := moves.after[i].Slide(direction)
		if slide.Moved {
			moves.costs[i] = Evaluate(&moves.after[i])
		}
	}
}

func (plainModel) gaps(board grid.Board) uint64 {
	var gaps uint64
	for i, tile := range board.Tiles() {
		if tile == grid.Empty {
			gaps |= 1 << i
		}
	}
	return gaps
}

func (plainModel) spawn(board grid.Board, gaps uint64, tile grid.Tile) grid.Board {
	board.Cells[bits.TrailingZeros64(gaps)] = tile
	return board
}

// key is the FNV-1a hash, which unlike maphash is the same in every run.
func (plainModel) key(board grid.Board) uint64 {
	key := uint64(14695981039346656037)
	for _, tile := range board.Tiles() {
		key = (key ^ uint64(tile)) * 1099511628211
	}
	return key
}
