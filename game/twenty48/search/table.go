package search

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

// table is the transposition table. Different orders of moves and spawns often reach
// the same board, so its cost is kept. A new entry replaces whatever was in its slot.
type table struct{ entries []entry }

type entry struct {
	key  uint64
	cost Cost
}

// maxEntries keeps a table to a megabyte.
const maxEntries = 1 << 16

// spareTable saves allocating a table for every move. A sync.Pool would keep
// one for each processor, and drop them now and then.
var spareTable atomic.Pointer[table]

// borrowTable returns a table of about that size, which must be cleared before use.
func borrowTable(size int) *table {
	t := spareTable.Swap(nil)
	if t == nil {
		t = new(table)
	}
	size = min(size, maxEntries)
	t.entries = slices.Grow(t.entries[:0], size)[:size]
	return t
}

func (t *table) release() { spareTable.Store(t) }

// slot returns the one entry in which a key can be, by Fibonacci hashing.
func (t *table) slot(key uint64) *entry {
	index, _ := bits.Mul64(key*0x9e37_79b9_7f4a_7c15, uint64(len(t.entries)))
	return &t.entries[index]
}
