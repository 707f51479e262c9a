package live

import (
	"time"

	"cellcade/game"
)

// computer is what a computer player is doing in one seat.
type computer struct {
	pending *pendingMove // nil unless it is working out a move
	// nextReflex is the tick from which it may be asked again, so that a reflex is made once a tick.
	nextReflex int
}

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
			m.computers[seat].pending = nil
			continue
		}
		wake = Earliest(wake, m.runComputer(seat, now))
	}
	return wake
}

func (m *Match) runComputer(seat int, now time.Time) (wake time.Time) {
	c := &m.computers[seat]
	pending := c.pending
	if pending != nil {
		if now.Before(pending.due) {
			return pending.due
		}
		if !pending.decided {
			return time.Time{} // finishing wakes the loop
		}
		c.pending = nil
		m.apply(game.Input{Seat: seat, Action: pending.action}, now)
		return now
	}
	if m.Period() > 0 && m.Ticks < c.nextReflex {
		return time.Time{}
	}
	move := m.Advise(seat)
	switch {
	case move.Decide == nil:
		return time.Time{}
	case move.Pace > 0:
		c.pending = m.think(move, now)
		return c.pending.due
	}
	// A reflex takes microseconds and must not miss its tick, so it is made on the loop.
	c.nextReflex = m.Ticks + 1
	stopped := m.Period() == 0
	applied := m.apply(game.Input{Seat: seat, Action: move.Decide()}, now)
	if applied && stopped {
		return now // no tick is coming to wake the loop
	}
	return time.Time{}
}

func (m *Match) think(move game.PendingMove, now time.Time) *pendingMove {
	pending := &pendingMove{due: now.Add(move.Pace)}
	m.host.Go(func() { pending.action = move.Decide() }, func() { pending.decided = true })
	return pending
}

func (m *Match) computerIsThinking() bool {
	for _, c := range m.computers {
		if c.pending != nil {
			return true
		}
	}
	return false
}

func (m *Match) dropPendingMoves() {
	for seat := range m.computers {
		m.computers[seat].pending = nil
	}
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
