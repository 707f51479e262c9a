package game

import (
	"fmt"
	"time"
)

// Match runs a game and keeps its record.
type Match struct {
	Record
	Game  *Game
	Rules Rules
	State State
	Seats []Seat

	Assisted bool
	Unaided  [MaxSeats]int // the scores before the first help
	HelpedAt int           // the number of steps before the first help
	Peak     int           // the highest score that a person had before any of the inputs, which undo cannot lower
	Events   []Event       // what the latest input or tick brought about
	Elapsed  time.Duration // the sum of the ticks' periods

	ticker Ticker // nil if the game has no clock
	bytes  int    // an upper bound on the size of the record's text
}

// Start begins a new game under the latest rules. Settings that the header leaves out take their defaults.
func (g *Game) Start(header Header) (*Match, error) {
	header.Revision = g.Revision
	return g.StartRevision(header)
}

// StartRevision begins a game under the revision of the rules that its header names.
func (g *Game) StartRevision(header Header) (*Match, error) {
	rules, err := choose(g.Rules(header.Revision), header.Settings)
	if err != nil {
		return nil, err
	}
	m := &Match{Game: g, Rules: rules, Seats: rules.Seats()}
	if header.First < 0 || header.First >= len(m.Seats) {
		return nil, fmt.Errorf("its header gives the first turn to seat %d of %d", header.First+1, len(m.Seats))
	}
	m.State = rules.Start(header.Seed, header.First)
	m.Header = header
	m.Version = Version
	m.Header.Game = g.Name
	m.Settings = Chosen(rules)
	m.ticker, _ = m.State.(Ticker)
	m.Assisted = header.Origin.Assisted()
	m.Players = make([]string, len(m.Seats))
	copy(m.Players, header.Players)
	for seat := range m.Seats {
		if header.Origin == Autoplay {
			m.Seats[seat] = Computer
		}
		if m.Players[seat] == "" {
			m.Players[seat] = fmt.Sprint("Player ", seat+1)
		}
	}
	return m, nil
}

// Current returns the match that a [Series] is on, or else the match itself.
func (m *Match) Current() *Match {
	if series, ok := m.State.(Series); ok && series.Inner() != nil {
		return series.Inner()
	}
	return m
}

// Controls lists what a person can do just now, which in a [Series] changes as it goes on.
func (m *Match) Controls() []Control {
	if series, ok := m.State.(Series); ok {
		return series.Controls()
	}
	return m.Rules.Controls()
}

// NextFirst returns the [Header.First] of a rematch. Once a game is over the
// players take turns to start, except in a daily game or a challenge, which must stay the same game.
func (m *Match) NextFirst() int {
	if !m.Game.TakesTurns || m.Origin.IsDaily() || m.Origin == Challenge || m.Status().Phase != Over {
		return m.First
	}
	return (m.First + 1) % len(m.Seats)
}

// Apply plays an input now, and records it unless the rules ignore it.
func (m *Match) Apply(in Input) bool {
	if in.Seat < 0 || in.Seat >= len(m.Seats) || m.full() {
		return false
	}
	scores := m.State.Status().Scores
	effect := Helped
	if in.Action != Rehearsed {
		effect = m.State.Apply(in)
	}
	if effect == Ignored {
		return false
	}
	m.noteScores(scores)
	m.Events = m.State.TakeEvents()
	m.Assisted = m.Assisted || effect == Helped
	in.Tick = m.Ticks
	m.Inputs = append(m.Inputs, in)
	const lineOverhead = len("10000000 1  \n") // the longest tick, the seat and the blanks
	m.bytes += lineOverhead + len(in.Action) + len(in.Data)
	return true
}

// noteScores remembers the scores before an input, which may take them back or be the first help.
func (m *Match) noteScores(scores [MaxSeats]int) {
	if !m.Assisted {
		m.Unaided = scores
		m.HelpedAt = m.Steps()
	}
	for seat, kind := range m.Seats {
		if kind == Human {
			m.Peak = max(m.Peak, scores[seat])
		}
	}
}

// Period returns the time to the next tick, or 0 if no clock is running.
func (m *Match) Period() time.Duration {
	if m.ticker == nil || m.full() {
		return 0
	}
	return m.ticker.Period()
}

// Tick moves the clock on, and reports whether it was running.
func (m *Match) Tick() bool {
	period := m.Period()
	if period == 0 {
		return false
	}
	m.ticker.Tick()
	m.Events = m.State.TakeEvents()
	m.Elapsed += period
	m.Ticks++
	return true
}

// Status returns the state's status, or Over once the record is full.
func (m *Match) Status() Status {
	status := m.State.Status()
	if m.full() {
		status.Phase = Over
	}
	return status
}

// full reports whether the record is at a limit. A quarter of the file is left for its header and its marks of time.
func (m *Match) full() bool { return m.Ticks >= MaxTicks || m.bytes >= MaxBytes/4*3 }

// breakPace is how long the computer leaves the result of a round on the screen.
const breakPace = 2 * time.Second

// Advise returns the move that the computer would make in a seat.
func (m *Match) Advise(seat int) PendingMove {
	status := m.Status()
	switch {
	case status.Phase == Over || status.AwaitsStart:
		return PendingMove{}
	case status.Phase == Break:
		return After(breakPace, Continue)
	}
	return m.State.Advise(seat)
}

// Autostep has the computer move in every seat without waiting, then ticks.
// It reports whether anything happened.
func (m *Match) Autostep() bool {
	before := m.Steps()
	if m.Status().AwaitsStart {
		m.Apply(Input{Action: Start})
	}
	for seat := range m.Seats {
		move := m.Advise(seat)
		if move.Decide != nil {
			m.Apply(Input{Seat: seat, Action: move.Decide()})
		}
	}
	m.Tick()
	return m.Steps() > before
}
