package twenty48

import (
	"math/bits"
)

// plain is the [model] of any board, at a fraction of the speed of [rowTables].
type plain struct{}

func (plain) moves(board Board, moves *[4]move[Board]) {
	for i, direction := range Directions {
		moves[i] = move[Board]{board, blocked}
		if after := &moves[i].after; after.Slide(direction).Moved {
			moves[i].cost = after.cost()
		}
	}
}

func (b *Board) cost() cost {
	var rows, columns lean
	for y := range b.Height {
		rows = rows.plus(judge(b.Cells[y*b.Width:][:b.Width]))
	}
	for x := range b.Width {
		var column [MaxSide]Tile
		for y := range b.Height {
			column[y] = b.Cells[y*b.Width+x]
		}
		columns = columns.plus(judge(column[:b.Height]))
	}
	return rows.least() + columns.least()
}

func (plain) gaps(board Board) (gaps uint64) {
	for i, tile := range board.Tiles() {
		if tile == Empty {
			gaps |= 1 << i
		}
	}
	return gaps
}

func (plain) spawn(board Board, gap uint64, tile Tile) Board {
	board.Cells[bits.TrailingZeros64(gap)] = tile
	return board
}

// key is the FNV-1a hash, which unlike maphash is the same in every run.
func (plain) key(board Board) uint64 {
	key := uint64(14695981039346656037)
	for _, tile := range board.Tiles() {
		key = (key ^ uint64(tile)) * 1099511628211
	}
	return key
}
