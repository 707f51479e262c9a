package autopilot

import (
	"cmp"
	"image"
	"slices"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

// StarvingAfter is how many boards' worth of steps the snake will go without food. After that it heads
// straight for some, whatever is in the way, since playing safe could circle an awkward apple for ever.
const StarvingAfter = 4

// danger grades a step, from the best to the worst.
type danger int

const (
	safe      danger = iota
	cramped          // the rival could shut the snake in
	contested        // the rival may step there too
	trapped
	fatal
)

// cost ranks steps: by danger, and then by the lower tie-break.
type cost struct {
	danger   danger
	tieBreak int // the distance to the goal, or the room left, negated, where room is what matters
}

func (c cost) less(other cost) bool {
	return cmp.Or(cmp.Compare(c.danger, other.danger), cmp.Compare(c.tieBreak, other.tieBreak)) < 0
}

// forager weighs the steps from one position.
type forager struct {
	*Position
	skill
	freeIn []int // the steps until each square can be entered
}

// forage returns the heading of the step that costs least.
func (p *Position) forage(skill skill) image.Point {
	f := forager{p, skill, p.stepsUntilFree()}
	rng := game.NewRNG(uint64(p.Hunger), uint64(len(p.Self.Body)))
	best, least := p.Self.Heading, cost{danger: fatal}
	for _, heading := range p.Self.choices() {
		c := f.weigh(p.Next(p.Self.head(), heading))
		if p.wandering() && c.danger == safe {
			c.tieBreak = rng.Below(p.Room)
		}
		if c.less(least) {
			best, least = heading, c
		}
	}
	return best
}

func (p *Position) starving() bool { return p.Hunger >= StarvingAfter*p.Room }

// wandering is true for short spells of a long hunger, when random steps put the body into a new shape.
func (p *Position) wandering() bool {
	return p.Hunger > p.Room/2 && !p.starving() && p.Hunger/len(p.Self.Body)%2 == 1
}

func (p *Position) stepsUntilFree() []int {
	steps := make([]int, p.Area())
	if p.starving() {
		return steps
	}
	for _, square := range p.All(grid.MovingWall) {
		steps[p.Index(square)] = p.Area() // it cannot be relied on to leave
		for _, heading := range grid.Headings {
			beside := square.Add(heading)
			if p.At(beside) == grid.Empty {
				steps[p.Index(beside)] = p.Area() // and it may come here
			}
		}
	}
	for _, snake := range []*Snake{&p.Self, p.Rival} {
		if snake == nil {
			continue
		}
		for i, square := range snake.Body {
			steps[p.Index(square)] = i + 1 + snake.Growth
		}
	}
	return steps
}

func (f *forager) weigh(to image.Point) cost {
	if f.At(to).Fixed() || f.At(to) != grid.Empty && f.freeIn[f.Index(to)] > 1 {
		return cost{danger: fatal}
	}
	toGoal, room, wayOut := f.floodFill(to)
	switch {
	case f.starving():
		return cost{safe, toGoal}
	case !wayOut:
		return cost{trapped, -room}
	case f.watchesRival && f.rivalMayTake(to):
		return cost{contested, toGoal}
	case f.fightsForRoom:
		return f.weighTerritory(to, toGoal)
	}
	return cost{safe, toGoal}
}

// floodFill explores from the square of a step, as the tails draw back. It returns the distance to
// the goal, the squares that it counted, and whether the snake could go on living from there.
func (f *forager) floodFill(start image.Point) (toGoal, room int, wayOut bool) {
	// tailSteps is how far the tails have moved by the end of this step. Growth holds them back.
	tailSteps := 1
	if f.At(start) == grid.Apple {
		tailSteps -= f.GrowthPerApple
	}
	open := func(p image.Point, distance int) bool {
		return f.freeIn[f.Index(p)] <= distance+max(tailSteps, -distance)
	}
	ownBody := f.At(f.Self.head())
	toGoal = f.Room
	for p, distance := range f.Reachable(start, open) {
		room++
		square := f.At(p)
		if square == f.Goal {
			toGoal = min(toGoal, distance)
		}
		// From a square that its body has left, a snake can follow its tail for ever.
		wayOut = wayOut || square == ownBody || square == grid.OpenExit || room >= f.foresight
		if wayOut && toGoal < f.Room {
			break
		}
	}
	return toGoal, room, wayOut
}

func (f *forager) rivalMayTake(square image.Point) bool {
	choices := f.Rival.choices()
	// If the rival eats, its tail stays where it is.
	return square == f.Rival.Body[0] || slices.Contains(choices[:], f.Heading(f.Rival.head(), square))
}

// weighTerritory makes a Voronoi partition of the board: each square goes to the snake that could get
// there first. A snake with little more territory than its own length is close to being shut in.
func (f *forager) weighTerritory(to image.Point, toGoal int) cost {
	rivalSteps := make([]int, f.Area())
	rivals := 0
	for p, distance := range f.Reachable(f.Rival.head(), func(p image.Point, distance int) bool {
		return p != to && f.freeIn[f.Index(p)] <= distance
	}) {
		rivalSteps[f.Index(p)] = distance
		rivals++
	}
	own := 0
	for p := range f.Reachable(to, func(p image.Point, distance int) bool {
		rival := rivalSteps[f.Index(p)]
		return f.freeIn[f.Index(p)] <= distance+1 && (rival == 0 || distance+1 < rival)
	}) {
		own++
		if rivalSteps[f.Index(p)] > 0 {
			rivals--
		}
	}
	switch {
	case own < 2*len(f.Self.Body):
		return cost{cramped, -own}
	case rivals < 2*len(f.Rival.Body):
		return cost{safe, rivals - f.Room} // closing in comes before any apple
	}
	return cost{safe, toGoal}
}
