package twenty48

import (
	"math"
	"math/bits"
)

// model is all that the search needs to know of boards stored as a B.
type model[B any] interface {
	// moves fills in what each of [Directions] leads to, before the spawn.
	moves(board B, moves *[4]move[B])
	// gaps returns one bit for each empty cell.
	gaps(board B) uint64
	// spawn puts a tile in the cell that the lowest bit of gaps stands for.
	spawn(board B, gaps uint64, tile Tile) B
	// key tells boards apart.
	key(board B) uint64
}

// move is the board after a slide, and how that looks.
type move[B any] struct {
	after B
	cost  cost
}

// blocked is the cost of a move that changes nothing.
const blocked cost = math.MaxInt64

// anyBoard is the [model] that handles every size and tile, but slowly.
type anyBoard struct{}

func (anyBoard) moves(board Board, moves *[4]move[Board]) {
	for i, direction := range Directions {
		moves[i] = move[Board]{board, blocked}
		if after := &moves[i].after; after.Slide(direction).Moved {
			moves[i].cost = evaluate(after)
		}
	}
}

func (anyBoard) gaps(board Board) (gaps uint64) {
	for i, tile := range board.Tiles() {
		if tile == Empty {
			gaps |= 1 << i
		}
	}
	return gaps
}

func (anyBoard) spawn(board Board, gaps uint64, tile Tile) Board {
	board.Cells[bits.TrailingZeros64(gaps)] = tile
	return board
}

// key is the FNV-1a hash, which unlike maphash is the same in every run.
func (anyBoard) key(board Board) uint64 {
	key := uint64(14695981039346656037)
	for _, tile := range board.Tiles() {
		key = (key ^ uint64(tile)) * 1099511628211
	}
	return key
}
