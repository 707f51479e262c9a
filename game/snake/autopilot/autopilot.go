// Package autopilot steers a snake. It has two methods.
//
// Alone on an open board, it keeps its body on a Hamiltonian cycle: a closed path that visits
// every square once. A snake that follows such a cycle never meets itself and passes every
// apple, so it fills the board. Following one fixed cycle is slow, though. So for each apple,
// route.go tries routes from the shortest up, and takes one if cycle.go can find a new cycle
// that runs along the body as it will lie after eating. The old cycle is the route to beat,
// so the snake always has a safe one.
//
// In a maze, in the tour or against a rival there may be no cycle. Then forage.go takes the step
// nearest to food from which a flood fill still finds a way out, and skill.go adds a person's mistakes.
package autopilot

import (
	"image"

	"cellcade/game/snake/grid"
)

// Snake is as much of a snake as a person could see.
type Snake struct {
	Body    []image.Point // from the tail to the head
	Heading image.Point
	Growth  int // steps for which the tail has yet to stand still
}

func (s *Snake) head() image.Point { return s.Body[len(s.Body)-1] }

// choices returns the three headings that a snake can take, straight on first.
func (s *Snake) choices() [3]image.Point {
	h := s.Heading
	return [3]image.Point{h, {h.Y, -h.X}, {-h.Y, h.X}}
}

// Position is the autopilot's own copy of what is on the screen.
type Position struct {
	grid.Board
	Self  Snake
	Rival *Snake // nil if there is none

	Goal           grid.Square // what to head for
	GrowthPerApple int
	Room           int // squares that are not walls
	Steps          int // since the game began
	Hunger         int // steps since anything was eaten
}

// Solo returns a lone snake's next heading, and a plan to pass back at the next step.
// The first plan is nil.
func (p *Position) Solo(last *Plan) (image.Point, *Plan) {
	if p.Room < p.Area() {
		return p.forage(flawless), nil
	}
	plan := p.replan(last)
	if plan.route == nil {
		return p.forage(flawless), plan
	}
	return p.headingTo(plan.route[1]), plan
}
