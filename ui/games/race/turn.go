package race

import (
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/race"
	"cellcade/ui/view"
)

// The parts of a turn, in beats.
const (
	raceRollBeats      = 8
	raceHopBeats       = 1.5
	raceLeapBeats      = 4 // added to the last hop, if it is onto a rival
	raceAftermathBeats = 14
	raceCheerBeats     = 12
)

// racePlan says when each part of a turn starts, in beats. The die rolls until the first.
type racePlan struct {
	walk, lastHop float64
	aftermath     float64 // the stomp, or what the square does
	cheer         float64 // for a plane that is home
	end           float64
}

func planRaceTurn(move race.Move) (plan racePlan) {
	if !move.Chosen {
		plan.walk = raceRollBeats
	}
	plan.lastHop = plan.walk + raceHopBeats*float64(move.Landed-move.From-1)
	plan.aftermath = plan.lastHop + raceHopBeats
	if len(move.Victims) > 0 {
		plan.aftermath += raceLeapBeats
	}
	plan.cheer = plan.aftermath
	if len(move.Victims) > 0 || move.Square != race.Plain {
		plan.cheer += raceAftermathBeats
	}
	plan.end = plan.cheer
	if move.Home {
		plan.end += raceCheerBeats
	}
	return plan
}

// raceTiming lets [race.Moved] carry the whole of a move's animation. A roll
// blocks nothing, so that the key that chooses a plane is never spent on skipping it.
func (raceView) Timing(event game.Event, beat time.Duration) live.Timing {
	beats := func(count float64) time.Duration { return time.Duration(count * float64(beat)) }
	switch event := event.(type) {
	case race.Rolled:
		return live.Timing{Length: beats(raceRollBeats)}
	case race.Moved:
		return live.Timing{Length: beats(planRaceTurn(event.Move).end), Blocks: true}
	case race.Stomped:
		return live.Timing{Big: true, BellAfter: beats(planRaceTurn(event.Move).aftermath)}
	case race.HitMine:
		return live.Timing{Big: true, BellAfter: beats(planRaceTurn(event.Move).aftermath)}
	case race.Won:
		return live.Timing{Big: true, BellAfter: beats(planRaceTurn(event.Move).cheer)}
	}
	return live.Timing{}
}

// raceTurn is a move, some way into its animation.
type raceTurn struct {
	race.Move
	beats float64
}

func (t *raceTurn) plan() racePlan { return planRaceTurn(t.Move) }

func (t *raceTurn) landed() bool { return t.beats >= t.plan().aftermath }

// hops returns how many squares the plane has walked, with a fraction while it is in the air.
func (t *raceTurn) hops() float64 {
	plan := t.plan()
	before := (min(t.beats, plan.lastHop) - plan.walk) / raceHopBeats
	return max(before, 0) + view.Phase(t.beats, plan.lastHop, plan.aftermath)
}

// aftermath returns the progress of the stomp or of what the square does.
func (t *raceTurn) aftermath() float64 {
	start := t.plan().aftermath
	return view.Phase(t.beats, start, start+raceAftermathBeats)
}

// cheer returns the progress of the fireworks for a plane that is home.
func (t *raceTurn) cheer() float64 {
	start := t.plan().cheer
	return view.Phase(t.beats, start, start+raceCheerBeats)
}

// square returns the last square that the plane touched, or the one that it is being sent to.
func (t *raceTurn) square() int {
	if t.landed() {
		return t.To
	}
	return t.From + int(t.hops())
}

// isMoving reports whether a plane is being animated, and so is not drawn on a square.
func (t *raceTurn) isMoving(id race.PlaneID) bool {
	if id == t.PlaneID {
		return t.beats > t.plan().walk
	}
	return t.landed() && slices.Contains(t.Victims, id)
}
