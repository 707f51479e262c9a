package autopilot

import (
	"math/bits"
	"slices"

	"cellcade/game"
)

// This file finds a Hamiltonian cycle that contains a given path, in two stages.
//
// First it finds a 2-factor: a set of edges in which every vertex has exactly two. That covers the
// board with one or more separate cycles. On a bipartite graph this is a matching problem, which
// augmenting paths solve exactly. Starting from the previous cycle, only a few are needed.
//
// Then it merges cycles wherever two run side by side, by swapping the two parallel edges for the two
// that cross between them (a 2-opt move). This stage is a heuristic: it can fail though a cycle exists.

// edgeSet has a bit for each direction in which a vertex is joined to its neighbour.
type edgeSet []uint8

func (e edgeSet) has(vertex, direction int) bool { return e[vertex]>>direction&1 == 1 }

func (e edgeSet) degree(vertex int) int { return bits.OnesCount8(e[vertex]) }

// toggle adds an edge to a set, or removes it if it is there.
func (g *graph) toggle(edges edgeSet, vertex, direction int) {
	edges[vertex] ^= 1 << direction
	edges[g.neighbours[vertex][direction]] ^= 1 << opposite(direction)
}

// successor returns the vertex after at, for a walk around a cycle that came from another.
func (g *graph) successor(cycle edgeSet, from, at int) int {
	lowest := g.neighbours[at][bits.TrailingZeros8(cycle[at])]
	if lowest != from {
		return lowest
	}
	return g.neighbours[at][bits.Len8(cycle[at])-1]
}

// firstCycleRetries is how many perturbations in a row may fail to help when there is no cycle to fall back on.
const firstCycleRetries = 32

// cycleFinder is the working state of one call to findCycle.
type cycleFinder struct {
	*graph
	rng    *game.RNG
	chosen edgeSet
	pinned edgeSet // the chosen edges that have to stay
	// arrival is 1 more than the direction in which augment reached each vertex, or 0 if it has not.
	arrival []uint8
}

// findCycle returns a Hamiltonian cycle that contains a path, or nil. It changes the previous cycle,
// if there is one, as little as it can. It also returns how many passes over the board it made.
func (g *graph) findCycle(previous edgeSet, path []int, rng *game.RNG) (cycle edgeSet, passes int) {
	f := cycleFinder{
		graph:   g,
		rng:     rng,
		chosen:  make(edgeSet, g.size()),
		pinned:  make(edgeSet, g.size()),
		arrival: make([]uint8, g.size()),
	}
	copy(f.chosen, previous)
	retries := 0
	if previous == nil {
		retries = firstCycleRetries
	}
	if !f.twoFactorWith(path) {
		return nil, 1
	}
	fewest, lastPass := g.size(), 0
	for passes = 1; ; passes++ {
		cycles, bridges := f.mergeCycles()
		if cycles == 1 {
			return f.chosen, passes
		}
		if cycles < fewest {
			fewest = cycles
			lastPass = passes + retries
		}
		if passes >= lastPass || len(bridges) == 0 {
			return nil, passes
		}
		f.perturb(bridges[rng.Below(len(bridges))])
	}
}

// perturb forces an edge between two cycles into the 2-factor, in the hope that the new one merges more easily.
func (f *cycleFinder) perturb(bridge [2]int) {
	chosen, pinned := slices.Clone(f.chosen), slices.Clone(f.pinned)
	if !f.twoFactorWith(bridge[:]) {
		f.chosen = chosen
	}
	f.pinned = pinned
}

// twoFactorWith pins a path and makes the chosen edges a 2-factor. It reports whether that is possible.
func (f *cycleFinder) twoFactorWith(path []int) bool {
	if !f.pin(path) {
		return false
	}
	for _, vertex := range path {
		f.dropSpareEdges(vertex)
	}
	for vertex := f.first; vertex < f.size(); vertex++ {
		for f.chosen.degree(vertex) < 2 {
			if !f.augment(vertex) {
				return false
			}
		}
	}
	return true
}

// pin chooses and pins the edges of a path. It fails if the graph lacks one of them.
func (f *cycleFinder) pin(path []int) bool {
	for i, vertex := range path[1:] {
		direction := slices.Index(f.neighbours[vertex][:], path[i])
		if direction < 0 {
			return false
		}
		f.toggle(f.pinned, vertex, direction)
		if !f.chosen.has(vertex, direction) {
			f.toggle(f.chosen, vertex, direction)
		}
	}
	return true
}

// dropSpareEdges removes edges at random until a vertex has no more than two.
func (f *cycleFinder) dropSpareEdges(vertex int) {
	direction := f.rng.Below(directions)
	for f.chosen.degree(vertex) > 2 {
		if f.removable(vertex, direction) {
			f.toggle(f.chosen, vertex, direction)
		}
		direction = (direction + 1) % directions
	}
}

func (f *cycleFinder) removable(vertex, direction int) bool {
	return f.chosen.has(vertex, direction) && !f.pinned.has(vertex, direction)
}

// augment gives a vertex one more edge, and reports whether it could. It searches breadth first for
// an augmenting path: one whose edges are by turns not chosen and chosen, and that ends at another
// vertex short of an edge. Toggling them all adds an edge at each end, and none in between.
func (f *cycleFinder) augment(start int) bool {
	queue := append(make([]int, 0, 64), start)
	defer func() {
		for _, vertex := range queue {
			f.arrival[vertex] = 0
		}
	}()
	firstDirection := f.rng.Below(directions)
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		// The path leaves the start's colour by edges to add, and the other colour by edges to remove.
		adding := f.black[at] == f.black[start]
		if !adding && f.chosen.degree(at) < 2 {
			f.togglePath(start, at)
			return true
		}
		for turn := range directions {
			direction := (firstDirection + turn) % directions
			to := f.neighbours[at][direction]
			unvisited := to != none && to != start && f.arrival[to] == 0
			if unvisited && f.chosen.has(at, direction) != adding && !f.pinned.has(at, direction) {
				f.arrival[to] = uint8(direction + 1)
				queue = append(queue, to)
			}
		}
	}
	return false
}

// togglePath toggles each edge on the way by which augment got from start to end.
func (f *cycleFinder) togglePath(start, end int) {
	for at := end; at != start; {
		back := opposite(int(f.arrival[at]) - 1)
		f.toggle(f.chosen, at, back)
		at = f.neighbours[at][back]
	}
}
