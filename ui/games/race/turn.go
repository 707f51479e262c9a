package race

import (
	"math"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/race"
	"cellcade/ui/view"
)

// The parts of a turn, in beats.
const (
	rollBeats      = 8
	hopBeats       = 1.5
	leapBeats      = 4 // added to the last hop, if it is onto a rival
	aftermathBeats = 14
	cheerBeats     = 12
)

// plan says when each part of a turn starts, in beats. The die rolls until the first.
type plan struct {
	walk, lastHop float64
	aftermath     float64 // the stomp, or what the square does
	cheer         float64 // for a plane that is home
	end           float64
}

func planTurn(move race.Move) (p plan) {
	if !move.Chosen {
		p.walk = rollBeats
	}
	p.lastHop = p.walk + hopBeats*float64(move.Landed-move.From-1)
	p.aftermath = p.lastHop + hopBeats
	if len(move.Victims) > 0 {
		p.aftermath += leapBeats
	}
	p.cheer = p.aftermath
	if len(move.Victims) > 0 || move.Square != race.Plain {
		p.cheer += aftermathBeats
	}
	p.end = p.cheer
	if move.Home {
		p.end += cheerBeats
	}
	return p
}

// Timing lets [race.Moved] carry the whole of a move's animation. A roll
// blocks nothing, so that the key that chooses a plane is never spent on skipping it.
func (raceView) Timing(event game.Event, beat time.Duration) live.Timing {
	beats := func(count float64) time.Duration { return time.Duration(count * float64(beat)) }
	switch event := event.(type) {
	case race.Rolled:
		return live.Timing{Length: beats(rollBeats)}
	case race.Moved:
		p := planTurn(event.Move)
		timing := live.Timing{Length: beats(p.end), Blocks: true, BellAfter: beats(p.aftermath)}
		timing.Big = event.Won || len(event.Victims) > 0 || event.Square == race.Mine
		if event.Won {
			timing.BellAfter = beats(p.cheer)
		}
		return timing
	}
	return live.Timing{}
}

// turn is a move, some way into its animation.
type turn struct {
	race.Move
	plan  plan
	beats float64
}

func (t *turn) landed() bool { return t.beats >= t.plan.aftermath }

// hops returns how many squares the plane has walked, with a fraction while it is in the air.
func (t *turn) hops() float64 {
	before := (min(t.beats, t.plan.lastHop) - t.plan.walk) / hopBeats
	return max(before, 0) + view.Phase(t.beats, t.plan.lastHop, t.plan.aftermath)
}

// aftermath returns the progress of the stomp or of what the square does.
func (t *turn) aftermath() float64 { return view.Phase(t.beats, t.plan.aftermath, t.plan.cheer) }

// glide returns the place on the track of a plane that a square is sending on, starting and stopping gently.
func (t *turn) glide(progress float64) float64 {
	eased := (1 - math.Cos(progress*math.Pi)) / 2
	return float64(t.Landed) + float64(t.To-t.Landed)*eased
}

// isMoving reports whether a plane is being animated, and so is not drawn on a square.
func (t *turn) isMoving(id race.PlaneID) bool {
	if id == t.PlaneID {
		return t.beats > t.plan.walk
	}
	return t.landed() && slices.Contains(t.Victims, id)
}
