package autopilot

import (
	"image"
	"math"

	"cellcade/game"
)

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
