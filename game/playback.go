package game

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"
)

// Steps returns the length of the record, counting each input and each tick.
func (r *Record) Steps() int { return len(r.Inputs) + r.Ticks }

// Load plays through the text of a record. A last line without its line break
// may have been torn by a crash, so it is dropped if it does not play.
func (l Library) Load(text string) (*Match, error) {
	match, err := l.load(text)
	wholeLines := text[:strings.LastIndexByte(text, '\n')+1]
	mayBeTorn := wholeLines != text && strings.TrimSpace(wholeLines) != ""
	if err != nil && mayBeTorn {
		return l.load(wholeLines)
	}
	return match, err
}

func (l Library) load(text string) (*Match, error) {
	record, err := Parse(text)
	if err != nil {
		return nil, err
	}
	g, err := l.GameOf(record.Header)
	if err != nil {
		return nil, err
	}
	return g.Replay(record, record.Steps())
}

// complete returns a stored header with each setting that it leaves out at its
// Absent value. A setting or a revision that this version does not know is [ErrNewer].
func (g *Game) complete(header Header) (Header, error) {
	known := Choices{}
	for _, s := range g.New().Settings() {
		value, stored := header.Settings[s.Name]
		if !stored && s.Absent == "" {
			return header, fmt.Errorf("its header has no %s", s.Name)
		}
		known[s.Name] = cmp.Or(value, s.Absent)
	}
	hasUnknownSetting := len(known.With(header.Settings)) > len(known)
	if header.Revision > g.Revision || hasUnknownSetting {
		return header, ErrNewer
	}
	header.Settings = known
	return header, nil
}

// RulesOf returns the rules that a stored header stands for.
func (g *Game) RulesOf(header Header) (Rules, error) {
	header, err := g.complete(header)
	if err != nil {
		return nil, err
	}
	return choose(g.Rules(header.Revision), header.Settings)
}

// Replay returns the match as it stood after the first steps of a record.
func (g *Game) Replay(record *Record, steps int) (*Match, error) {
	header, err := g.complete(record.Header)
	if err != nil {
		return nil, err
	}
	m, err := g.StartRevision(header)
	if err != nil {
		return nil, err
	}
	m.Inputs = slices.Grow(m.Inputs, min(steps, len(record.Inputs)))
	return m, m.Follow(record, steps)
}

// Upcoming returns the input that a record has next for the match, if that is not a tick.
func (m *Match) Upcoming(record *Record) (Input, bool) {
	next := len(m.Inputs)
	if next < len(record.Inputs) && record.Inputs[next].Tick == m.Ticks {
		return record.Inputs[next], true
	}
	return Input{}, false
}

// Follow plays on along a record until the match is so many steps in. A step
// that the rules refuse is an error, so a replay never drifts unnoticed.
func (m *Match) Follow(record *Record, steps int) error {
	steps = min(steps, record.Steps())
	for m.Steps() < steps {
		if in, ok := m.Upcoming(record); ok {
			if !m.Apply(in) {
				return refusal(in, len(m.Inputs)+1)
			}
		} else if !m.Tick() {
			return fmt.Errorf("its clock runs on after stopping at tick %d", m.Ticks)
		}
	}
	return nil
}

// refusal explains a recorded input that the rules ignore. Inputs are numbered from 1.
func refusal(in Input, number int) error {
	if in.Action == Load {
		return fmt.Errorf("input %d loads a board that is damaged, or is past the limit on loads in one match", number)
	}
	return fmt.Errorf("input %d is not a legal move", number)
}

// Branch starts an assisted game where a record stood after its first inputs, just before the next one.
// It plays under the record's revision of the rules, and leaves the record alone.
func (g *Game) Branch(record *Record, inputs int, players []string, started time.Time) (*Match, error) {
	steps := record.Steps()
	if inputs < len(record.Inputs) {
		steps = inputs + record.Inputs[inputs].Tick
	}
	branch := *record
	branch.Origin = Branched
	branch.RivalSum = 0
	branch.Players = players
	branch.Started = started
	return g.Replay(&branch, steps)
}

// ChallengeHeader returns the header of a game against the record's ghost, for [Game.StartRevision].
func (r *Record) ChallengeHeader(players []string, started time.Time) Header {
	header := r.Header
	header.Origin = Challenge
	header.RivalSum = crc32.ChecksumIEEE(r.Text())
	header.Players = players
	header.Started = started
	return header
}
