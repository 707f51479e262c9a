package game

import (
	"fmt"
	"slices"
)

// Steps returns the length of the record, counting each input and each tick.
func (r *Record) Steps() int { return len(r.Inputs) + r.Ticks }

// Replay returns the match as it stood after the first steps of a record.
func (g *Game) Replay(record *Record, steps int) (*Match, error) {
	m, err := g.Start(record.Header)
	if err != nil {
		return nil, err
	}
	for name := range m.Settings {
		if _, ok := record.Settings[name]; !ok {
			return nil, fmt.Errorf("its header has no %s", name)
		}
	}
	m.Inputs = slices.Grow(m.Inputs, min(steps, len(record.Inputs)))
	return m, m.Follow(record, steps)
}

// Upcoming returns the input that a record has next for the match, if that is not a tick.
func (m *Match) Upcoming(record *Record) (Input, bool) {
	if next := len(m.Inputs); next < len(record.Inputs) && record.Inputs[next].Tick == m.Ticks {
		return record.Inputs[next], true
	}
	return Input{}, false
}

// Follow plays on along a record until the match is so many steps in. A step
// that the rules refuse is an error, so a replay never drifts unnoticed.
func (m *Match) Follow(record *Record, steps int) error {
	for steps = min(steps, record.Steps()); m.Steps() < steps; {
		if in, ok := m.Upcoming(record); ok {
			if !m.Apply(in) {
				return fmt.Errorf("input %d is not a legal move", len(m.Inputs)+1)
			}
		} else if !m.Tick() {
			return fmt.Errorf("its clock runs on after stopping at tick %d", m.Ticks)
		}
	}
	return nil
}
