package twenty48

import (
	"math/bits"
	"sync"

	"cellcade/game"
)

// packed is a 4x4 board with four bits a cell, the first cell lowest.
type packed uint64

// pack reports false for a board that does not fit, or soon might not.
func pack(board *Board) (p packed, ok bool) {
	total := 0
	for i, tile := range board.Tiles() {
		if tile > 15 {
			return 0, false
		}
		p |= packed(tile) << (4 * i)
		total += tile.Value()
	}
	return p, board.Width == 4 && board.Height == 4 && total < 1<<16
}

// transposed swaps cells within each 2x2 block, and then the blocks.
func (p packed) transposed() packed {
	swap := (p ^ p>>12) & 0x0000_f0f0_0000_f0f0
	p ^= swap | swap<<12
	swap = (p ^ p>>24) & 0x0000_0000_ff00_ff00
	return p ^ (swap | swap<<24)
}

// rowTables is the [model] of packed boards: it has every row worked out.
type rowTables struct {
	slid  [1 << 16]struct{ left, right uint16 }
	leans [1 << 16]lean
}

var sharedRowTables = sync.OnceValue(func() *rowTables {
	t := new(rowTables)
	for row := range t.slid {
		board := Board{Width: 4, Height: 1}
		for i := range board.Tiles() {
			board.Cells[i] = Tile(row >> (4 * i) & 15)
		}
		slid := func(direction game.Action) (row uint16) {
			after := board
			after.Slide(direction)
			for i, tile := range after.Tiles() {
				row |= uint16(min(tile, 15)) << (4 * i)
			}
			return row
		}
		t.slid[row].left, t.slid[row].right = slid(game.Left), slid(game.Right)
		t.leans[row] = judge(board.Tiles())
	}
	return t
})

func (t *rowTables) moves(p packed, moves *[4]move[packed]) {
	up, down := t.slide(p.transposed())
	left, right := t.slide(p)
	for i, after := range [4]packed{up.transposed(), left, down.transposed(), right} {
		moves[i] = move[packed]{after, blocked}
		if after != p {
			moves[i].cost = t.rows(after) + t.rows(after.transposed())
		}
	}
}

func (t *rowTables) slide(p packed) (left, right packed) {
	for shift := 0; shift < 64; shift += 16 {
		slid := t.slid[uint16(p>>shift)]
		left |= packed(slid.left) << shift
		right |= packed(slid.right) << shift
	}
	return left, right
}

func (t *rowTables) rows(p packed) cost {
	return t.leans[uint16(p)].plus(t.leans[uint16(p>>16)]).plus(t.leans[uint16(p>>32)]).plus(t.leans[p>>48]).least()
}

func (*rowTables) gaps(p packed) uint64 {
	p |= p >> 2
	return uint64(^(p | p>>1) & 0x1111_1111_1111_1111)
}

func (*rowTables) spawn(p packed, gap uint64, tile Tile) packed {
	return p | packed(tile)<<bits.TrailingZeros64(gap)
}

func (*rowTables) key(p packed) uint64 { return uint64(p) }
