package snake

import (
	"cmp"
	"slices"

	"cellcade/game"
)

const (
	// effort is the work allowed for one step, in squares visited. It is enough to
	// find the best route on a small board; on a large one, the next step tries again.
	effort = 2000
	// takeOverEffort is for the one step at which a game has no plan to fall back on.
	takeOverEffort = 1000 * effort
)

// search tries routes to an apple, shortest first, for one that is better than its plan's.
type search struct {
	plan
	rng    game.RNG
	length int   // of the snake, once it has grown out
	trail  []int // the body, and then the route being tried
	head   int   // where in the trail that route starts
	neck   int   // the square that it cannot turn back to
	freeAt []int // how long the trail has to be before it may enter each square
	steps  int   // in the routes being tried
	effort int
}

// run returns the effort that it took, which is never 0, so that repeating it has an end.
func (s *search) run() int {
	s.effort, s.freeAt = effort-1, make([]int, len(s.beside))
	for i, square := range s.trail {
		s.freeAt[square] = i + s.length
	}
	head := s.trail[s.head]
	for s.steps = s.toApple[head]; s.steps < cmp.Or(len(s.route), len(s.beside)) && s.effort > 0; s.steps++ {
		s.extend(s.neck, head)
	}
	return effort - s.effort
}

// extend tries the steps towards an apple first. Mostly it starts straight on, which looks calmer.
func (s *search) extend(from, at int) {
	first := s.rng.Below(4)
	if back := slices.Index(s.beside[at][:], from); back >= 0 && s.rng.Below(4) > 0 {
		first = opposite(back)
	}
	for turn := range 8 {
		to := s.beside[at][(first+turn)%4]
		if to == none || to == from || (s.toApple[to] < s.toApple[at]) != (turn < 4) {
			continue
		}
		taken, freeAt, eats := len(s.trail)-s.head, s.freeAt[to], s.toApple[to] == 0
		// The tail stands still for an apple, which a stand-in corner can hold beside it.
		if s.effort <= 0 || taken+s.toApple[to] > s.steps || freeAt > len(s.trail) || eats && freeAt == len(s.trail) {
			continue
		}
		s.effort--
		s.trail, s.freeAt[to] = append(s.trail, to), len(s.trail)+s.length
		if !eats {
			s.extend(at, to)
		} else if taken == s.steps {
			s.consider()
		}
		s.trail, s.freeAt[to] = s.trail[:len(s.trail)-1], freeAt
	}
}

// consider takes up the trail's route if it is safe. Of routes of one length,
// the one that keeps the body nearest the walls leaves the most ways open.
func (s *search) consider() {
	route, fed := s.trail[s.head:], s.trail[max(len(s.trail)-s.length-1, 0):]
	walls := 0
	for _, square := range fed {
		for _, to := range s.beside[square] {
			if to == none {
				walls++
			}
		}
	}
	if s.effort -= len(fed) / 4; len(route) == len(s.route) && walls <= s.walls {
		return
	}
	loop, passes := s.weave(s.loop, fed, &s.rng)
	if s.effort -= passes * len(s.beside) / 2; loop != nil {
		s.route, s.loop, s.walls = slices.Clone(route), loop, walls
	}
}
