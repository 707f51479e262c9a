package twenty48

import (
	"math/bits"
	"sync"

	"cellcade/game"
)

// packed is a 4x4 board with four bits a cell, the first cell lowest.
type packed uint64

// maxPacked is the highest tile that four bits hold.
const maxPacked Tile = 15

// packable reports whether a board fits in a [packed], and is not about to outgrow it.
func packable(board *Board) bool {
	total := 0
	for _, tile := range board.Tiles() {
		if tile > maxPacked {
			return false
		}
		total += tile.Value()
	}
	return board.Width == 4 && board.Height == 4 && total < 2*maxPacked.Value()
}

func pack(tiles []Tile) (p packed) {
	for i, tile := range tiles {
		p |= packed(min(tile, maxPacked)) << (4 * i)
	}
	return p
}

// transposed swaps cells within each 2x2 block, and then the blocks.
func (p packed) transposed() packed {
	swap := (p ^ p>>12) & 0x0000_f0f0_0000_f0f0
	p ^= swap | swap<<12
	swap = (p ^ p>>24) & 0x0000_0000_ff00_ff00
	return p ^ (swap | swap<<24)
}

// rowTables is the [model] of packed boards. It has every row worked out.
type rowTables struct {
	left, right [1 << 16]uint16
	leans       [1 << 16]lean
}

var sharedRowTables = sync.OnceValue(func() *rowTables {
	t := new(rowTables)
	for row := range t.leans {
		board := Board{Width: 4, Height: 1}
		for i := range board.Tiles() {
			board.Cells[i] = Tile(row>>(4*i)) & maxPacked
		}
		slid := func(direction game.Action) uint16 {
			after := board
			after.Slide(direction)
			return uint16(pack(after.Tiles()))
		}
		t.left[row], t.right[row], t.leans[row] = slid(game.Left), slid(game.Right), judge(board.Tiles())
	}
	return t
})

// slide replaces each row with its entry in a table.
func (p packed) slide(table *[1 << 16]uint16) packed {
	return packed(table[uint16(p)]) | packed(table[uint16(p>>16)])<<16 |
		packed(table[uint16(p>>32)])<<32 | packed(table[p>>48])<<48
}

// rows returns the cost of the four rows.
func (t *rowTables) rows(p packed) cost {
	return t.leans[uint16(p)].plus(t.leans[uint16(p>>16)]).plus(t.leans[uint16(p>>32)]).plus(t.leans[p>>48]).least()
}

func (t *rowTables) moves(p packed, moves *[4]move[packed]) {
	columns := p.transposed()
	moves[0].after, moves[1].after = columns.slide(&t.left).transposed(), p.slide(&t.left)
	moves[2].after, moves[3].after = columns.slide(&t.right).transposed(), p.slide(&t.right)
	for i := range moves {
		moves[i].cost = blocked
		if after := moves[i].after; after != p {
			moves[i].cost = t.rows(after) + t.rows(after.transposed())
		}
	}
}

func (*rowTables) gaps(p packed) uint64 {
	p |= p >> 2
	return uint64(^(p | p>>1) & 0x1111_1111_1111_1111)
}

func (*rowTables) spawn(p packed, gaps uint64, tile Tile) packed {
	return p | packed(tile)<<bits.TrailingZeros64(gaps)
}

func (*rowTables) key(p packed) uint64 { return uint64(p) }
