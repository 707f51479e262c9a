package search

import (
	"math/bits"
	"sync"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// bitboard is a 4x4 board with four bits a cell, the first cell lowest. A row is
// then a 16-bit number, so a table can hold the answer for every possible row.
type bitboard uint64

// maxBitboardTile is the highest tile that four bits hold.
const maxBitboardTile grid.Tile = 15

// fitsBitboard reports whether a board fits in a [bitboard], and is not about to outgrow it.
func fitsBitboard(board *grid.Board) bool {
	total := 0
	for _, tile := range board.Tiles() {
		if tile > maxBitboardTile {
			return false
		}
		total += tile.Value()
	}
	return board.Width == 4 && board.Height == 4 && total < 2*maxBitboardTile.Value()
}

func pack(tiles []grid.Tile) bitboard {
	var b bitboard
	for i, tile := range tiles {
		b |= bitboard(min(tile, maxBitboardTile)) << (4 * i)
	}
	return b
}

// transposed turns rows into columns. It swaps cells within each 2x2 block, and then the blocks.
func (b bitboard) transposed() bitboard {
	swap := (b ^ b>>12) & 0x0000_f0f0_0000_f0f0
	b ^= swap | swap<<12
	swap = (b ^ b>>24) & 0x0000_0000_ff00_ff00
	return b ^ (swap | swap<<24)
}

// mapRows replaces each row with its entry in a table.
func (b bitboard) mapRows(table *[1 << 16]uint16) bitboard {
	return bitboard(table[uint16(b)]) |
		bitboard(table[uint16(b>>16)])<<16 |
		bitboard(table[uint16(b>>32)])<<32 |
		bitboard(table[uint16(b>>48)])<<48
}

// bitboardModel is the [model] of bitboards. It has every row worked out.
type bitboardModel struct {
	left, right [1 << 16]uint16
	costs       [1 << 16]struct{ atFirst, atLast int32 } // half the size of a lineCost, to suit the processor's cache
}

var sharedBitboardModel = sync.OnceValue(func() *bitboardModel {
	m := new(bitboardModel)
	for row := range m.costs {
		board := grid.Board{Width: 4, Height: 1}
		for i := range board.Tiles() {
			board.Cells[i] = grid.Tile(row>>(4*i)) & maxBitboardTile
		}
		m.left[row] = slideRow(board, game.Left)
		m.right[row] = slideRow(board, game.Right)
		cost := evaluateLine(board.Tiles())
		m.costs[row].atFirst = int32(cost.atFirst)
		m.costs[row].atLast = int32(cost.atLast)
	}
	return m
})

func slideRow(row grid.Board, direction game.Action) uint16 {
	row.Slide(direction)
	return uint16(pack(row.Tiles()))
}

// rowsCost returns the cost of the four rows.
func (m *bitboardModel) rowsCost(b bitboard) Cost {
	p, q, r, s := &m.costs[uint16(b)], &m.costs[uint16(b>>16)], &m.costs[uint16(b>>32)], &m.costs[b>>48]
	return Cost(min(p.atFirst+q.atFirst+r.atFirst+s.atFirst, p.atLast+q.atLast+r.atLast+s.atLast))
}

// slide moves up and down by sliding the rows of the transposed board.
func (m *bitboardModel) slide(b bitboard, moves *moves[bitboard]) {
	columns := b.transposed()
	_, moves.after[0], moves.costs[0] = m.slideRows(columns, &m.left)
	moves.after[1], _, moves.costs[1] = m.slideRows(b, &m.left)
	_, moves.after[2], moves.costs[2] = m.slideRows(columns, &m.right)
	moves.after[3], _, moves.costs[3] = m.slideRows(b, &m.right)
}

func (m *bitboardModel) slideRows(b bitboard, table *[1 << 16]uint16) (after, transposed bitboard, cost Cost) {
	after = b.mapRows(table)
	transposed = after.transposed()
	if after == b {
		return after, transposed, Blocked
	}
	return after, transposed, m.rowsCost(after) + m.rowsCost(transposed)
}

// gaps gathers the four bits of each cell into its lowest, which is then 0 only for an empty cell.
func (*bitboardModel) gaps(b bitboard) uint64 {
	b |= b >> 2
	b |= b >> 1
	return uint64(^b & 0x1111_1111_1111_1111)
}

func (*bitboardModel) spawn(b bitboard, gaps uint64, tile grid.Tile) bitboard {
	return b | bitboard(tile)<<bits.TrailingZeros64(gaps)
}

func (*bitboardModel) key(b bitboard) uint64 { return uint64(b) }
