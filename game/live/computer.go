package live

import (
	"time"

	"cellcade/game"
)

// pendingMove is a move being worked out off the loop.
type pendingMove struct {
	due     time.Time
	action  game.Action
	decided bool
}

// runComputers lets each computer move or start thinking, and returns when one next needs a turn.
func (m *Match) runComputers(now time.Time) (wake time.Time) {
	for seat, kind := range m.Seats {
		// With a person at the keyboard, it is for them to start a round.
		mayMove := m.Status().Phase == game.Playing || len(m.People) == 0
		if kind != game.Computer || !mayMove || m.timeline.blocking() {
			delete(m.thinking, seat)
			continue
		}
		wake = Earliest(wake, m.runComputer(seat, now))
	}
	return wake
}

func (m *Match) runComputer(seat int, now time.Time) (wake time.Time) {
	pending := m.thinking[seat]
	if pending != nil {
		if now.Before(pending.due) {
			return pending.due
		}
		if !pending.decided {
			return time.Time{} // finishing wakes the loop
		}
		delete(m.thinking, seat)
		m.apply(game.Input{Seat: seat, Action: pending.action}, now)
		return now
	}
	if m.Period() > 0 && m.Ticks < m.nextReflex[seat] {
		return time.Time{}
	}
	move := m.Advise(seat)
	switch {
	case move.Decide == nil:
		return time.Time{}
	case move.Pace > 0:
		return m.think(seat, move, now)
	}
	// A reflex takes microseconds and must not miss its tick, so it is made on the loop.
	m.nextReflex[seat] = m.Ticks + 1
	stopped := m.Period() == 0
	applied := m.apply(game.Input{Seat: seat, Action: move.Decide()}, now)
	if applied && stopped {
		return now // no tick is coming to wake the loop
	}
	return time.Time{}
}

// think starts working out a move, and returns when it is to be made.
func (m *Match) think(seat int, move game.PendingMove, now time.Time) time.Time {
	pending := &pendingMove{due: now.Add(move.Pace)}
	m.thinking[seat] = pending
	m.host.Go(func() { pending.action = move.Decide() }, func() { pending.decided = true })
	return pending.due
}

// askForTip works out the computer's move for a person, and drops it if they have moved on by then.
func (m *Match) askForTip(seat int) {
	move := m.Advise(seat)
	if move.Decide == nil {
		return
	}
	asked := len(m.Inputs)
	var action game.Action
	m.host.Go(func() { action = move.Decide() }, func() {
		if len(m.Inputs) == asked {
			m.Tip = action
		}
	})
}
