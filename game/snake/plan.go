package snake

import (
	"image"
	"slices"

	"cellcade/game"
)

// plan is a safe way to the next apple for a lone snake on an open board. It is
// safe because the body then lies along a loop through every square, and
// following that loop fills the board wherever the apples fall.
type plan struct {
	*grid
	toApple []int // steps from each square
	route   []int // from the head to the apple
	loop    links
	walls   int // how many the body then touches, or none if they are yet to be counted
}

// replan returns a plan that is no worse than the last. It has no route if none was found.
func (v *sight) replan(last *plan) *plan {
	if v.rival.Body != nil || v.room < len(v.squares) {
		return &plan{}
	}
	body := v.places(v.self.Body)
	head := body[len(body)-1]
	s := search{trail: body, head: len(body) - 1, neck: none, length: len(body) + v.self.growth}
	s.rng = game.NewRNG(uint64(v.hunger), uint64(len(body)*v.room+head))
	if p := v.next(v.self.Head(), v.self.Heading.Mul(-1)); v.At(p) != Wall {
		s.neck = v.place(p)
	}
	if last != nil && slices.Contains(last.route, head) {
		s.plan = *last
		s.route = s.route[slices.Index(s.route, head):]
	} else {
		s.grid = v.grid()
		s.loop, _ = s.weave(nil, body, &s.rng)
	}
	switch {
	case len(s.route) <= 1:
		s.toApple, s.walls = s.distances(v.places(v.all(Apple))), none
		if s.loop != nil {
			s.followLoop()
		}
		s.run()
	case len(s.route)-1 > s.toApple[head]:
		s.run()
	}
	// A snake taken over between apples may be off every loop until the next one.
	for spare := takeOverEffort; last == nil && s.route == nil && spare > 0; {
		spare -= s.run()
	}
	return new(s.plan)
}

func (s *search) followLoop() {
	head := s.trail[s.head]
	s.route = []int{head, s.onward(s.loop, s.neck, head)}
	for end := 1; s.toApple[s.route[end]] > 0; end++ {
		s.route = append(s.route, s.onward(s.loop, s.route[end-1], s.route[end]))
	}
}

func (b *Board) places(points []image.Point) []int {
	places := make([]int, len(points))
	for i, p := range points {
		places[i] = b.place(p)
	}
	return places
}

// towards returns the heading for a step to a place. Of two squares that share one, it takes the apple.
func (v *sight) towards(place int) (best image.Point) {
	for _, heading := range v.self.choices() {
		to := v.next(v.self.Head(), heading)
		if v.At(to) != Wall && v.place(to) == place && (best == image.Point{} || v.At(to) == Apple) {
			best = heading
		}
	}
	return best
}
