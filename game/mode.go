package game

import "maps"

// Mode is a named preset of a game's settings.
type Mode struct {
	Name   string
	Preset Choices // the settings that the mode fixes
	// Seating returns the settings that put a rival in the second seat. It is nil if the mode has one seat.
	Seating func(rival Opponent) Choices
}

// FindMode returns the mode of that name.
func (g *Game) FindMode(name string) (Mode, bool) {
	for _, mode := range g.Modes {
		if mode.Name == name {
			return mode, true
		}
	}
	return Mode{}, false
}

// ModeNames lists the game's modes.
func (g *Game) ModeNames() (names []string) {
	for _, mode := range g.Modes {
		names = append(names, mode.Name)
	}
	return names
}

// Over returns the settings that a mode lays over some rules. If the mode has
// two seats and the rules have one, a friend takes the second.
func (m Mode) Over(rules Rules) Choices {
	if m.Seating == nil || len(rules.Seats()) > 1 {
		return m.Preset
	}
	return m.Preset.With(m.Seating(Friend))
}

// HasLevels reports whether the mode has a computer whose level makes a difference.
func (m Mode) HasLevels() bool {
	return m.Seating != nil && !maps.Equal(m.Seating(Opponent(Easy)), m.Seating(Opponent(Expert)))
}

// ModeOf returns the mode that some rules are in, or the last mode if they fit no preset.
func (g *Game) ModeOf(rules Rules) Mode {
	chosen := Chosen(rules)
	for _, mode := range g.Modes {
		if chosen.Has(mode.Over(rules)) {
			return mode
		}
	}
	return g.Modes[len(g.Modes)-1]
}
