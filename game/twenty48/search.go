package twenty48

import (
	"cmp"
	"math/bits"
	"slices"
	"sync/atomic"

	"cellcade/game"
)

// Effort is how far ahead the computer looks.
type Effort int

// The efforts, from weakest to strongest.
const (
	Glance Effort = iota // judges the board after each move, before the spawn
	Quick                // looks past one spawn
	Full                 // as deep as the budget allows
)

// The budget is in nodes, the boards whose moves are tried. Unlike one in time,
// it gives the same answer on every machine.
const (
	packedLimit = 500_000
	anyLimit    = 200_000 // divided by the cells, since [anyBoard] visits each
	easyBudget  = 128     // doubled for each size of tile from 8 up
	growth      = 4       // about how many times more nodes each pass takes
	maxDepth    = 16
)

const (
	hopeless = 50_000 // a move that looks so much worse than another is not followed
	lossCost = 100    // of getting stuck, for each unit of the top tile's weight
)

// Best returns the best move, or no action if the board is stuck. It depends
// on nothing but its arguments, and is safe for concurrent use.
func Best(board Board, fourPercent int, effort Effort) game.Action {
	if effort == Full && packable(&board) {
		return deepen(sharedRowTables(), pack(board.Tiles()), newPlan(&board, fourPercent, effort, packedLimit))
	}
	return deepen(anyBoard{}, board, newPlan(&board, fourPercent, effort, anyLimit/len(board.Tiles())))
}

// plan is what is settled before a search, however its boards are stored.
type plan struct {
	percents [3]cost // the chance of each tile spawning
	lost     cost    // the cost of a stuck board
	budget   int     // the nodes after which no deeper pass starts
	limit    int     // the nodes after which a pass is abandoned
}

func newPlan(board *Board, fourPercent int, effort Effort, limit int) plan {
	var sizes uint64 // one bit for each exponent on the board
	for _, tile := range board.Tiles() {
		sizes |= 1 << tile
	}
	top := Tile(bits.Len64(sizes >> 1))
	// Tiles that differ cannot merge, so the more sizes, the harder the board.
	hardness := min(bits.OnesCount64(sizes>>3), 16)
	// The first pass takes one node, so a budget of 2 allows just one more pass.
	budgets := [...]int{Glance: 1, Quick: 2, Full: min(easyBudget<<hardness, limit/growth)}
	return plan{
		percents: [3]cost{1: cost(100 - fourPercent), 2: cost(fourPercent)},
		lost:     evaluate(board) + lossCost*top.weight(),
		budget:   budgets[effort],
		limit:    limit,
	}
}

// search is an expectimax: the best of the moves, and the mean of the spawns.
type search[B any] struct {
	model[B]
	plan
	nodes int
	cache []memo
	tried [maxDepth + 1][4]move[B] // by depth; as locals, they would escape to the heap
}

type memo struct {
	key  uint64
	cost cost
}

// spareCache saves the collector up to a megabyte a move. A sync.Pool would
// keep one for each processor, and drop them now and then.
var spareCache atomic.Pointer[[]memo]

// deepen returns the choice of the deepest pass that the plan lets it finish.
func deepen[B any](m model[B], board B, p plan) (choice game.Action) {
	spare, slots := cmp.Or(spareCache.Swap(nil), new([]memo)), p.budget/2
	defer spareCache.Store(spare)
	*spare = slices.Grow((*spare)[:0], slots)
	s := search[B]{model: m, plan: p, cache: (*spare)[:slots]}
	for depth := 0; depth <= maxDepth && s.nodes < s.budget; depth++ {
		clear(s.cache)
		// No margin here: a move that looks hopeless may be the only way out.
		if best, _ := s.pick(board, depth, blocked); best != noMove && s.nodes <= s.limit {
			choice = Directions[best]
		}
	}
	return choice
}

const noMove = -1

// pick returns the best move's index and its expected cost. It follows only
// the moves that look, at a glance, within margin of the best.
func (s *search[B]) pick(board B, depth int, margin cost) (best int, least cost) {
	s.nodes++
	moves := &s.tried[depth]
	s.moves(board, moves)
	glance := min(moves[0].cost, moves[1].cost, moves[2].cost, moves[3].cost)
	if glance == blocked {
		return noMove, s.lost + cost(depth) // if every line loses, last the longest
	}
	least = blocked
	for i := range moves {
		expected := moves[i].cost
		if expected == blocked || expected-glance > margin {
			continue
		}
		if depth > 0 {
			expected = s.expect(moves[i].after, depth)
		}
		if expected < least {
			best, least = i, expected
		}
	}
	return best, least
}

// expect returns the mean cost over every spawn. A 4 uses up twice the depth
// of a 2. That cuts unlikely lines short, and makes the depth follow from the
// sum of the tiles, so the cache need not record it.
func (s *search[B]) expect(board B, depth int) cost {
	key := s.key(board)
	slot, _ := bits.Mul64(key*0x9e37_79b9_7f4a_7c15, uint64(len(s.cache))) // Fibonacci hashing
	if s.cache[slot].key == key || s.nodes > s.limit {
		return s.cache[slot].cost
	}
	gaps, sum := s.gaps(board), cost(0)
	for rest := gaps; rest != 0; rest &= rest - 1 {
		for tile, percent := range s.percents {
			if percent > 0 {
				_, least := s.pick(s.spawn(board, rest, Tile(tile)), max(depth-tile, 0), hopeless)
				sum += percent * least
			}
		}
	}
	s.cache[slot] = memo{key, sum / cost(100*bits.OnesCount64(gaps))}
	return s.cache[slot].cost
}
