package twenty48

import (
	"math"
	"math/bits"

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

// Best returns the best move, or no action if the board is stuck.
func Best(board Board, fourPercent int, effort Effort) game.Action {
	if p, ok := pack(&board); ok && effort == Full {
		return choose(sharedRowTables(), p, fourPercent, effort, 10_000)
	}
	return choose(plain{}, board, fourPercent, effort, 4000/len(board.Tiles()))
}

// model is what the search needs to know of boards stored as a B.
type model[B any] interface {
	moves(board B, moves *[4]move[B])
	gaps(board B) uint64
	spawn(board B, gap uint64, tile Tile) B
	key(board B) uint64
}

type move[B any] struct {
	after B
	cost  cost
}

const (
	blocked  cost = math.MaxInt64
	maxDepth      = 12
)

type memo struct {
	key  uint64
	cost cost
}

type search[B any] struct {
	model[B]
	odds  [2]cost
	lost  cost
	nodes int
	cache []memo
	stack [maxDepth + 1][4]move[B]
}

func choose[B any](m model[B], board B, fourPercent int, effort Effort, budget int) game.Action {
	s := search[B]{model: m, odds: [2]cost{cost(100 - fourPercent), cost(fourPercent)}, lost: blocked, cache: make([]memo, 1)}
	deepest := int(effort)
	if effort == Full {
		deepest, s.cache = maxDepth, make([]memo, 1<<16)
	}
	best, least := s.pick(board, 0)
	if best < 0 {
		return ""
	}
	s.lost = least + max(least, -least) + 1000
	for depth := 1; depth <= deepest && s.nodes < budget; depth++ {
		clear(s.cache)
		best, _ = s.pick(board, depth)
	}
	return Directions[best]
}

func (s *search[B]) pick(board B, depth int) (best int, least cost) {
	s.nodes++
	moves := &s.stack[depth]
	s.moves(board, moves)
	best, least = -1, blocked
	for i := range moves {
		c := moves[i].cost
		if c != blocked && depth > 0 {
			c = s.expect(moves[i].after, depth)
		}
		if c < least {
			best, least = i, c
		}
	}
	return best, min(least, s.lost)
}

func (s *search[B]) expect(board B, depth int) cost {
	key := s.key(board)
	slot := &s.cache[key*0x9e3779b97f4a7c15>>48&uint64(len(s.cache)-1)]
	if slot.key == key {
		return slot.cost
	}
	gaps, sum := s.gaps(board), cost(0)
	for rest := gaps; rest != 0; rest &= rest - 1 {
		for i, odds := range s.odds {
			_, c := s.pick(s.spawn(board, rest, Tile(i+1)), max(depth-1-i, 0))
			sum += odds * c
		}
	}
	*slot = memo{key, sum / cost(100*bits.OnesCount64(gaps))}
	return slot.cost
}
