package autopilot

import (
	"slices"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

// stepBudget is the work allowed for one step, in vertices visited. It is enough to
// find the best route on a small board; on a large one, the next step tries again.
const stepBudget = 2000

// Plan is a safe route to the next apple on an open board. It is never changed once it is returned.
type Plan struct {
	*graph
	madeAt  int     // the step of the game at which the head was at the start of the route
	toApple []int   // the distance from each vertex
	route   []int   // from the head to the apple, or nil if no safe one is known
	cycle   edgeSet // a Hamiltonian cycle that contains the body as it will lie at the end of the route
	// wallContacts is how many walls the body will then touch, or none if they are yet to be counted.
	wallContacts int
}

// routeSearch is an iterative-deepening search for a route that is better than its plan's.
type routeSearch struct {
	Plan
	rng    game.RNG
	length int   // of the snake, once it has grown out
	trail  []int // the body, and then the route being tried
	head   int   // the index in the trail at which that route starts
	neck   int   // the vertex that the head cannot turn back to
	freeAt []int // how long the trail has to be before it may enter each vertex
	depth  int   // the number of steps in the routes being tried
	budget int   // what is left of stepBudget
}

// replan returns a plan that is no worse than the last. If the snake has kept to the last plan it keeps
// that plan's cycle, and otherwise it needs a first one. It then searches for a better route if the
// old one has reached its apple, or if that is longer than a straight run would be.
func (p *Position) replan(last *Plan) *Plan {
	s := p.newRouteSearch()
	head := s.trail[s.head]
	if last != nil && last.wasFollowed(p.Steps, head) {
		s.Plan = *last
		s.route = s.route[p.Steps-last.madeAt:]
	} else {
		s.graph = newGraph(&p.Board)
		s.cycle, _ = s.findCycle(nil, s.trail, &s.rng)
	}
	s.madeAt = p.Steps
	if len(s.route) <= 1 {
		s.aimAt(p.vertices(p.All(grid.Apple)))
		s.improve()
	} else if len(s.route)-1 > s.toApple[head] {
		s.improve()
	}
	return new(s.Plan)
}

// wasFollowed reports whether the snake has kept to the route. After more than one step
// the head cannot show that, since a person may have steered off the route and back onto it.
func (p *Plan) wasFollowed(step, head int) bool {
	taken := step - p.madeAt
	return p.route != nil && (taken == 0 || taken == 1) && p.route[taken] == head
}

func (p *Position) newRouteSearch() *routeSearch {
	body := p.vertices(p.Self.Body)
	s := &routeSearch{trail: body, head: len(body) - 1, neck: none, length: len(body) + p.Self.Growth}
	s.rng = game.NewRNG(uint64(p.Hunger), uint64(len(body)*p.Room+body[s.head]))
	behind := p.Next(p.Self.head(), p.Self.Heading.Mul(-1))
	if p.At(behind) != grid.Wall {
		s.neck = p.vertex(behind)
	}
	return s
}

// aimAt starts on new apples, with the route that follows the cycle to the first of them.
func (s *routeSearch) aimAt(apples []int) {
	s.toApple = s.distances(apples)
	s.wallContacts = none
	if s.cycle == nil {
		return
	}
	from, at := s.neck, s.trail[s.head]
	s.route = []int{at}
	for len(s.route) == 1 || s.toApple[at] > 0 {
		from, at = at, s.successor(s.cycle, from, at)
		s.route = append(s.route, at)
	}
}

// improve tries ever longer routes, up to the length of the best so far, until the budget is spent.
func (s *routeSearch) improve() {
	s.budget = stepBudget - 1
	s.freeAt = make([]int, s.size())
	for i, vertex := range s.trail {
		s.freeAt[vertex] = i + s.length
	}
	head := s.trail[s.head]
	for s.depth = s.toApple[head]; s.depth <= s.maxDepth() && s.budget > 0; s.depth++ {
		s.extend(s.neck, head)
	}
}

func (s *routeSearch) maxDepth() int {
	if s.route == nil {
		return s.size() - 1
	}
	return len(s.route) - 1
}

// extend tries each step on from the end of the trail, those towards an apple first.
// Three times in four it starts with straight on, which looks calmer.
func (s *routeSearch) extend(from, at int) {
	first := s.rng.Below(directions)
	back := slices.Index(s.neighbours[at][:], from)
	if back >= 0 && s.rng.Below(4) > 0 {
		first = opposite(back)
	}
	for _, closer := range [2]bool{true, false} {
		for turn := range directions {
			to := s.neighbours[at][(first+turn)%directions]
			if to != none && to != from && (s.toApple[to] < s.toApple[at]) == closer {
				s.tryStep(at, to)
			}
		}
	}
}

// tryStep adds a step to the trail, explores what follows, and takes the step back.
func (s *routeSearch) tryStep(from, to int) {
	steps := len(s.trail) - s.head
	freeAt := s.freeAt[to]
	eats := s.toApple[to] == 0
	// The tail stands still for an apple. That matters when it is on the vertex that a corner shares.
	blocked := freeAt > len(s.trail) || eats && freeAt == len(s.trail)
	if blocked || s.budget <= 0 || steps+s.toApple[to] > s.depth {
		return
	}
	s.budget--
	s.freeAt[to] = len(s.trail) + s.length
	s.trail = append(s.trail, to)
	if !eats {
		s.extend(from, to)
	} else if steps == s.depth {
		s.adoptIfSafe()
	}
	s.trail = s.trail[:len(s.trail)-1]
	s.freeAt[to] = freeAt
}

// adoptIfSafe takes up the trail's route if it is better and leaves the body on a Hamiltonian cycle.
// Of routes of one length, the one that keeps the body nearest the walls leaves the most ways open.
func (s *routeSearch) adoptIfSafe() {
	route := s.trail[s.head:]
	body := s.trail[max(len(s.trail)-s.length-1, 0):]
	contacts := s.countWallContacts(body)
	s.budget -= len(body) / 4 // this and the charge for a cycle are their work, roughly, in vertices visited
	if len(route) == len(s.route) && contacts <= s.wallContacts {
		return
	}
	cycle, passes := s.findCycle(s.cycle, body, &s.rng)
	s.budget -= passes * s.size() / 2
	if cycle == nil {
		return
	}
	s.route = slices.Clone(route)
	s.cycle = cycle
	s.wallContacts = contacts
}

func (g *graph) countWallContacts(body []int) (contacts int) {
	for _, vertex := range body {
		for _, neighbour := range g.neighbours[vertex] {
			if neighbour == none {
				contacts++
			}
		}
	}
	return contacts
}
