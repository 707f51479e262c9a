package snake

import "image"

// Snake is one player's snake.
type Snake struct {
	Body    []image.Point // from the tail to the head
	Heading image.Point   // one step: (1, 0) is rightwards
	Score   int
	Alive   bool

	growth int // steps for which the tail has yet to stand still
	turns  [2]image.Point
	queued int
	track  []image.Point // the array that Body slides along
}

// newSnake lays a snake in a lane with room ahead of it. Any length that does
// not fit there grows out over the first steps.
func newSnake(l lane, length, room int) Snake {
	laid := min(length, l.length-max(l.length/4, shortestLane-1))
	s := Snake{Heading: l.heading, Alive: true, growth: length - laid, track: make([]image.Point, 0, 2*room)}
	s.Body = s.track
	for n := range laid {
		s.Body = append(s.Body, l.at(max(l.length/4-laid, 0)+n))
	}
	return s
}

// Head returns the square at the front.
func (s *Snake) Head() image.Point { return s.Body[len(s.Body)-1] }

// steer queues a turn, unless the queue is full or it repeats or reverses the one before.
func (s *Snake) steer(heading image.Point) bool {
	last := s.Heading
	if s.queued > 0 {
		last = s.turns[s.queued-1]
	}
	if s.queued == len(s.turns) || heading == last || heading == last.Mul(-1) {
		return false
	}
	s.turns[s.queued] = heading
	s.queued++
	return true
}

// turn takes one turn from the queue, if there is one.
func (s *Snake) turn() {
	if s.queued > 0 {
		s.Heading, s.turns[0] = s.turns[0], s.turns[1]
		s.queued--
	}
}

// extend adds a new head, without allocating.
func (s *Snake) extend(head image.Point) {
	if len(s.Body) == cap(s.Body) {
		s.Body = append(s.track, s.Body...)
	}
	s.Body = append(s.Body, head)
}
