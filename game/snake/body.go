package snake

import (
	"image"
	"slices"
)

// maxQueuedTurns is enough for a U-turn within one step.
const maxQueuedTurns = 2

// Obstacle is what a snake crashed into.
type Obstacle int

// The obstacles.
const (
	NoObstacle Obstacle = iota
	Wall
	MovingWall
	ClosedExit
	OwnBody
	RivalBody
	RivalHead // both snakes crash
)

// Snake is one player's snake, for one round or one try at a level.
type Snake struct {
	Body    []image.Point // from the tail to the head
	Heading image.Point   // one step: (1, 0) is rightwards
	Hit     Obstacle      // what it crashed into, if it has

	// Steps and LastTail let a view draw the latest step in motion.
	Steps    int         // how many it has taken
	LastTail image.Point // where the tail was before the latest one

	growth int           // steps for which the tail has yet to stand still
	turns  []image.Point // the queued headings
}

// newSnake lays a snake in a lane with room ahead of it. Any length that does
// not fit there grows out over the first steps.
func newSnake(l lane, length int) Snake {
	quarter := l.length / 4
	roomAhead := max(quarter, shortestLane-1)
	laid := min(length, l.length-roomAhead)
	tail := max(quarter-laid, 0) // a short snake has its head a quarter of the way along
	return laySnake(lane{l.at(tail), l.heading, laid}, length-laid)
}

// laySnake returns a snake that fills a lane.
func laySnake(l lane, growth int) Snake {
	s := Snake{Heading: l.heading, LastTail: l.from, growth: growth}
	for n := range l.length {
		s.Body = append(s.Body, l.at(n))
	}
	return s
}

// Head returns the square at the front.
func (s *Snake) Head() image.Point { return s.Body[len(s.Body)-1] }

// Alive reports whether the snake has yet to crash.
func (s *Snake) Alive() bool { return s.Hit == NoObstacle }

// Facing returns the heading that the next step will take.
func (s *Snake) Facing() image.Point {
	if len(s.turns) > 0 {
		return s.turns[0]
	}
	return s.Heading
}

// FullLength returns the length that the snake has once it has grown out.
func (s *Snake) FullLength() int { return len(s.Body) + s.growth }

// queueTurn adds a turn, unless the queue is full or it repeats or reverses the one before.
func (s *Snake) queueTurn(heading image.Point) bool {
	last := s.Heading
	if len(s.turns) > 0 {
		last = s.turns[len(s.turns)-1]
	}
	if len(s.turns) == maxQueuedTurns || heading == last || heading == last.Mul(-1) {
		return false
	}
	s.turns = append(s.turns, heading)
	return true
}

// takeTurn takes one turn from the queue, if there is one.
func (s *Snake) takeTurn() {
	if len(s.turns) > 0 {
		s.Heading = s.turns[0]
		s.turns = slices.Delete(s.turns, 0, 1)
	}
}

// moveTo takes a step. The tail follows unless the snake is growing.
func (s *Snake) moveTo(head image.Point) {
	s.Steps++
	s.LastTail = s.Body[0]
	s.Body = append(s.Body, head)
	if s.growth > 0 {
		s.growth--
	} else {
		s.Body = s.Body[1:]
	}
}
