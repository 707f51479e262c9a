package search

import (
	"math/bits"
	"sync"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// bitboard is a 4x4 board with four bits a cell, the first cell lowest. A smaller board
// leaves its last row or column empty. A row is a 16-bit number, so a table can hold
// the answer for every possible row.
type bitboard uint64

const (
	bitboardSide              = 4
	maxBitboardTile grid.Tile = 15 // the highest that four bits hold
)

// fitsBitboard reports whether a board fits in a [bitboard], and is not about to outgrow it.
func fitsBitboard(board *grid.Board) bool {
	total := 0
	for _, tile := range board.Tiles() {
		if tile > maxBitboardTile {
			return false
		}
		total += tile.Value()
	}
	return max(board.Width, board.Height) <= bitboardSide && total < 2*maxBitboardTile.Value()
}

func pack(board *grid.Board) bitboard {
	var b bitboard
	for i, tile := range board.Tiles() {
		x, y := i%board.Width, i/board.Width
		b |= bitboard(min(tile, maxBitboardTile)) << (4*x + 16*y)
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

// lineTable has every row or column of one length worked out.
type lineTable struct {
	// The line after a slide towards each of its ends.
	toFirst, toLast [1 << 16]uint16
	// These are half the size of a lineCost, to suit the processor's cache.
	costs [1 << 16]struct{ atFirst, atLast int32 }
}

// lineTables are by length, and each is built when it is first needed.
var lineTables = [...]func() *lineTable{
	3: sync.OnceValue(func() *lineTable { return newLineTable(3) }),
	4: sync.OnceValue(func() *lineTable { return newLineTable(4) }),
}

func newLineTable(length int) *lineTable {
	t := new(lineTable)
	for line := range 1 << (4 * length) {
		board := grid.Board{Width: length, Height: 1}
		for i := range board.Tiles() {
			board.Cells[i] = grid.Tile(line>>(4*i)) & maxBitboardTile
		}
		t.toFirst[line] = slideRow(board, game.Left)
		t.toLast[line] = slideRow(board, game.Right)
		cost := evaluateLine(board.Tiles())
		t.costs[line].atFirst = int32(cost.atFirst)
		t.costs[line].atLast = int32(cost.atLast)
	}
	return t
}

func slideRow(row grid.Board, direction game.Action) uint16 {
	row.Slide(direction)
	return uint16(pack(&row))
}

// rowsCost returns the cost of the four rows. An empty one costs nothing.
func (t *lineTable) rowsCost(b bitboard) Cost {
	p, q, r, s := &t.costs[uint16(b)], &t.costs[uint16(b>>16)], &t.costs[uint16(b>>32)], &t.costs[b>>48]
	return Cost(min(p.atFirst+q.atFirst+r.atFirst+s.atFirst, p.atLast+q.atLast+r.atLast+s.atLast))
}

// bitboardModel is the [model] of bitboards.
type bitboardModel struct {
	rows, columns *lineTable
	cells         bitboard // the lowest bit of each cell that is in use
}

func newBitboardModel(board *grid.Board) *bitboardModel {
	twos := *board
	for i := range twos.Tiles() {
		twos.Cells[i] = grid.Two
	}
	return &bitboardModel{rows: lineTables[board.Width](), columns: lineTables[board.Height](), cells: pack(&twos)}
}

// slide moves up and down by sliding the rows of the transposed board.
func (m *bitboardModel) slide(b bitboard, moves *moves[bitboard]) {
	columns := b.transposed()
	moves.after = [...]bitboard{
		columns.mapRows(&m.columns.toFirst).transposed(),
		b.mapRows(&m.rows.toFirst),
		columns.mapRows(&m.columns.toLast).transposed(),
		b.mapRows(&m.rows.toLast),
	}
	for i, after := range &moves.after {
		moves.costs[i] = Blocked
		if after != b {
			moves.costs[i] = m.rows.rowsCost(after) + m.columns.rowsCost(after.transposed())
		}
	}
}

// gaps gathers the four bits of each cell into its lowest, which is then 0 only for an empty cell.
func (m *bitboardModel) gaps(b bitboard) uint64 {
	b |= b >> 2
	b |= b >> 1
	return uint64(m.cells &^ b)
}

func (*bitboardModel) spawn(b bitboard, gaps uint64, tile grid.Tile) bitboard {
	return b | bitboard(tile)<<bits.TrailingZeros64(gaps)
}

func (*bitboardModel) key(b bitboard) uint64 { return uint64(b) }
