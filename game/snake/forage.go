package snake

import (
	"cmp"
	"image"

	"cellcade/game"
)

// patience is how many boards' worth of steps the computer will go without an apple.
const patience = 4

// forage steers towards the nearest apple by a step that leaves a way out. It
// does not see a trap being laid, so a person can beat it.
func (v *sight) forage() image.Point {
	busy := make([]int, len(v.squares)) // steps until each square is free
	if !v.starving() {
		for _, snake := range []*Snake{&v.self, &v.rival} {
			for i, p := range snake.Body {
				busy[v.index(p)] = i + 1 + snake.growth
			}
		}
	}
	best, least := v.self.Heading, cost{danger: fatal}
	whim := game.NewRNG(uint64(v.hunger), uint64(len(v.self.Body)))
	for _, heading := range v.self.choices() {
		c := v.weigh(v.next(v.self.Head(), heading), busy)
		if v.restless() && c.danger == safe {
			c.distance = whim.Below(v.room)
		}
		if cmp.Or(cmp.Compare(c.danger, least.danger), cmp.Compare(c.distance, least.distance)) < 0 {
			best, least = heading, c
		}
	}
	return best
}

// starving sends the snake straight for an apple, whatever is in the way, since
// one that plays safe could circle an awkward apple for ever.
func (v *sight) starving() bool { return v.hunger >= patience*v.room }

// restless is true for short spells of a long hunger, when aimless steps shake
// the body into a new shape.
func (v *sight) restless() bool {
	return v.hunger > v.room/2 && !v.starving() && v.hunger/len(v.self.Body)%2 == 1
}

// cost ranks steps, by danger first.
type cost struct {
	danger   danger
	distance int // to an apple; in a trap, the room left, negated
}

type danger int

const (
	safe      danger = iota
	contested        // the rival may be there too
	trapped
	fatal
)

func (v *sight) weigh(to image.Point, busy []int) cost {
	if v.At(to) == Wall || busy[v.index(to)] > 1 {
		return cost{danger: fatal}
	}
	elapsed := 1
	if v.At(to) == Apple {
		elapsed = 0 // the tail stands still
	}
	open := func(p image.Point, distance int) bool { return busy[v.index(p)] <= distance+elapsed }
	toApple, space, wayOut := v.room, 0, v.starving()
	for p, distance := range v.spread(to, open) {
		if v.At(p) == Apple {
			toApple = min(toApple, distance)
		}
		// From a square that its body has left, a snake can follow its tail for ever.
		space, wayOut = space+1, wayOut || v.At(p) == v.At(v.self.Head())
		if wayOut && toApple < v.room {
			break
		}
	}
	switch {
	case !wayOut:
		return cost{trapped, -space}
	case v.rivalCanReach(to) && !v.starving():
		return cost{contested, toApple}
	}
	return cost{safe, toApple}
}

func (v *sight) rivalCanReach(p image.Point) bool {
	if v.rival.Body == nil {
		return false
	}
	for _, heading := range v.rival.choices() {
		if p == v.next(v.rival.Head(), heading) {
			return true
		}
	}
	return p == v.rival.Body[0] // if it eats, its tail stays put
}
