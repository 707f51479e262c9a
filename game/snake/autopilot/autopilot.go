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
// nearest to food from which a flood fill still finds a way out, and a skill adds a person's mistakes.
package autopilot

import (
	"image"
	"math"

	"cellcade/game"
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

// skill is what a player notices, and how often they slip. The mistakes are a person's:
// turning a step late, not watching the other snake, and entering a pocket that looks big enough.
type skill struct {
	lateTurns     int // how many turns in a thousand come a step late
	foresight     int // this many free squares are taken for a way out
	watchesRival  bool
	lapses        int // how many steps in a thousand are taken without watching the rival
	fightsForRoom bool
}

// flawless is for a snake on its own.
var flawless = skill{foresight: math.MaxInt}

var skills = map[game.Level]skill{
	game.Easy:   {lateTurns: 330, foresight: 2, watchesRival: true, lapses: 150},
	game.Normal: {lateTurns: 40, foresight: 12, watchesRival: true, lapses: 100},
	game.Expert: {lateTurns: 8, foresight: math.MaxInt, watchesRival: true, fightsForRoom: true},
}

// Versus returns the next heading of a snake that has a rival. Its slips are drawn
// from the position, so the same game always goes the same way.
func (p *Position) Versus(level game.Level) image.Point {
	skill := skills[level]
	rng := game.NewRNG(uint64(p.Steps), uint64(p.Index(p.Self.head())*p.Area()+p.Index(p.Rival.head())))
	if rng.Below(1000) < skill.lateTurns {
		return p.Self.Heading
	}
	if rng.Below(1000) < skill.lapses {
		skill.watchesRival = false
	}
	return p.forage(skill)
}
