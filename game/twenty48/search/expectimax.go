package search

import (
	"cmp"
	"math/bits"
	"slices"

	"cellcade/game/twenty48/grid"
)

const (
	maxDepth = 16
	// pruneMargin is how much worse than the best a move must look for the search not to follow it.
	pruneMargin = 50_000
)

// searcher holds the state of one search.
type searcher[B any] struct {
	model[B]
	plan
	table    *table
	nodes    int
	deadEnds int                    // the stuck boards in this pass
	moves    [maxDepth + 1]moves[B] // by depth; as locals, they would escape to the heap
}

// deepen is iterative deepening. It returns the costs from the deepest pass that it finished,
// or the heuristic's if there is nothing to choose between.
func deepen[B any](m model[B], board B, p plan) Costs {
	s := searcher[B]{model: m, plan: p, table: borrowTable(p.inDanger / 2), nodes: 1}
	defer s.table.release()
	var root moves[B]
	m.slide(board, &root)
	if root.costs.Least() == Blocked || !p.rateAll && lead(root.costs) == Blocked {
		return root.costs
	}
	allowance := p.calm
	for depth := 1; depth <= maxDepth && s.nodes < allowance; depth++ {
		nodesBefore := s.nodes
		costs := s.pass(&root, depth)
		if s.nodes > p.limit {
			break
		}
		root.costs = costs
		allowance = p.allowance(float64(s.deadEnds) / float64(s.nodes-nodesBefore))
		if lead(costs) > pruneMargin {
			allowance = p.calm // danger or not, the choice is clear
		}
	}
	return root.costs
}

// lead returns how far the best move is ahead of the next, or [Blocked] if it is the only move.
func lead(costs Costs) Cost {
	slices.Sort(costs[:])
	if costs[1] == Blocked {
		return Blocked
	}
	return costs[1] - costs[0]
}

// pass searches the root's moves to one depth, the most promising first. It passes over a move
// that is far behind, but comes back to it in a later pass if the others turn out to be as bad.
func (s *searcher[B]) pass(root *moves[B], depth int) Costs {
	clear(s.table.entries)
	s.deadEnds = 0
	order := [...]int{0, 1, 2, 3}
	slices.SortStableFunc(order[:], func(i, j int) int { return cmp.Compare(root.costs[i], root.costs[j]) })
	// The shallow passes are cheap, and a move's first looks can mislead.
	prune := !s.rateAll && depth > 2
	costs := root.costs
	least := Blocked
	for _, i := range order {
		if costs[i] == Blocked || prune && costs[i]-pruneMargin > least {
			continue
		}
		costs[i] = s.chanceNode(root.after[i], depth)
		least = min(least, costs[i])
	}
	return costs
}

// moveNode returns the expected cost of a board on which the player is to move.
func (s *searcher[B]) moveNode(board B, depth int) Cost {
	s.nodes++
	moves := &s.moves[depth]
	s.slide(board, moves)
	heuristic := moves.costs.Least()
	if heuristic == Blocked {
		s.deadEnds++
		return s.stuckCost + Cost(depth) // if every line loses, prefer the longest
	}
	if depth == 0 {
		return heuristic
	}
	least := Blocked
	for i := range moves.costs {
		if moves.costs[i] <= heuristic+pruneMargin {
			least = min(least, s.chanceNode(moves.after[i], depth))
		}
	}
	return least
}

// chanceNode returns the mean cost over every spawn. A 4 uses up twice the depth of a 2. That
// cuts unlikely lines short, and makes the depth follow from the sum of the tiles, so the
// transposition table need not record it.
func (s *searcher[B]) chanceNode(board B, depth int) Cost {
	if s.nodes > s.limit {
		return 0 // the pass is abandoned
	}
	key := s.key(board)
	slot := s.table.slot(key)
	if slot.key == key {
		return slot.cost
	}
	gaps := s.gaps(board)
	var sum Cost
	for rest := gaps; rest != 0; rest &= rest - 1 {
		if s.fourPercent < 100 {
			sum += (100 - s.fourPercent) * s.moveNode(s.spawn(board, rest, grid.Two), depth-1)
		}
		if s.fourPercent > 0 {
			sum += s.fourPercent * s.moveNode(s.spawn(board, rest, grid.Four), max(depth-2, 0))
		}
	}
	mean := sum / Cost(100*bits.OnesCount64(gaps))
	*slot = entry{key, mean}
	return mean
}
