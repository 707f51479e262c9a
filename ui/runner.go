package ui

import (
	"time"

	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/term"
)

// runner moves a match on in real time: its ticks and its computer players.
type runner struct {
	*store.Journal
	stage
	workers  Workers
	nextTick time.Time
	thoughts [game.MaxSeats]*thought
}

// thought is a move being worked out off the loop.
type thought struct {
	answer chan game.Action
	due    time.Time // zero for a reflex
}

// ready does not ask whether a reflex has finished. It has had a whole period
// for microseconds of work, and is waited for because a late one would crash the bird.
func (t *thought) ready(now time.Time, tickDue bool) bool {
	if t.due.IsZero() {
		return tickDue
	}
	return !now.Before(t.due) && len(t.answer) > 0
}

func (r *runner) think(t game.PendingMove, now time.Time) *thought {
	pending := &thought{answer: make(chan game.Action, 1)}
	decide := func() {
		defer close(pending.answer) // even a panic must not leave the loop waiting
		pending.answer <- t.Decide()
	}
	if t.Pace == 0 {
		r.workers.Go(decide, nil)
	} else {
		pending.due = now.Add(t.Pace)
		r.workers.Go(decide, func() {}) // waking the loop is enough
	}
	return pending
}

func (r *runner) apply(in game.Input, now time.Time) bool {
	applied := r.Apply(in)
	if applied {
		r.moved[in.Seat] = now
	}
	return applied
}

func (r *runner) thinking() bool { return r.thoughts != [game.MaxSeats]*thought{} }

// stop forgets the clock and all thoughts, so that time away does not count.
func (r *runner) stop() { r.nextTick, r.thoughts = time.Time{}, [game.MaxSeats]*thought{} }

// advance does whatever is due. It makes at most one tick, so after a stall
// the game carries on from where it was instead of catching up in a burst.
func (r *runner) advance(now time.Time) {
	period := r.Period()
	if period == 0 {
		r.nextTick = time.Time{}
	} else if r.nextTick.IsZero() {
		r.nextTick = now.Add(period)
	}
	tickDue := !now.Before(r.nextTick)
	for seat, t := range r.thoughts {
		if t != nil && t.ready(now, tickDue) {
			r.thoughts[seat] = nil
			r.apply(game.Input{Seat: seat, Action: <-t.answer}, now)
		}
	}
	if tickDue && r.Tick() {
		if r.nextTick = r.nextTick.Add(r.Period()); r.nextTick.Sub(now) < r.Period()/2 {
			r.nextTick = now.Add(r.Period())
		}
	}
}

// plan sets the idle computers thinking, and returns when to advance next.
func (r *runner) plan(now time.Time) (wake time.Time) {
	if r.Period() > 0 {
		wake = r.nextTick
	}
	theirMove := r.Status().Phase == game.Playing || len(people(r.Seats)) == 0
	for seat, kind := range r.Seats {
		if kind != game.Computer || !theirMove {
			r.thoughts[seat] = nil
			continue
		}
		if r.thoughts[seat] == nil {
			if t := r.Advise(seat); t.Decide != nil {
				r.thoughts[seat] = r.think(t, now)
			}
		}
		switch t := r.thoughts[seat]; {
		case t == nil:
		case t.due.After(now):
			wake = term.Earliest(wake, t.due)
		case t.due.IsZero() && r.Period() == 0:
			wake = now
		}
	}
	return wake
}

// people returns the seats that are played from the keyboard.
func people(seats []game.Seat) (humans []int) {
	for seat, kind := range seats {
		if kind == game.Human {
			humans = append(humans, seat)
		}
	}
	return humans
}
