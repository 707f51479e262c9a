// Package flappy is the rules of Flappy, and a computer that plays it.
package flappy

import (
	"slices"

	"cellcade/game"
)

// Game is Flappy for one or two players.
var Game = &game.Game{
	Name:  "flappy",
	Modes: modes,
	Rules: func(int) game.Rules { return new(Defaults) },
}

var modes = []game.Mode{
	{Name: "classic", Preset: game.Choices{"players": "1"}},
	{Name: "versus", Seating: func(game.Seat, game.Level) game.Choices { return game.Choices{"players": "2"} }},
}

// FlapTooStrong is the fault of a flap that no gap has room for. It quotes the gravity and the rows climbed.
const FlapTooStrong game.Fault = "flap too strong"

// Flap is the only action.
const Flap game.Action = "flap"

// The playfield, in columns from the left and rows from the top.
const (
	Width      = 80
	Height     = 20
	BirdColumn = 16 // the left of the hit box, which is one row high
	BirdWidth  = 4
	PipeWidth  = 6
)

const (
	tickRate = 60
	// Unit is one row or column in fixed point. At this scale a setting in
	// rows/s² is also in Units a tick², so nothing is ever rounded.
	Unit = tickRate * tickRate
)

// Settings are the rules of one flight.
type Settings struct {
	Speed   int
	Gravity int
	Flap    int
	Gap     int
	Spacing int
	Players int
}

// Defaults have the proportions of the original game.
var Defaults = Settings{Speed: 18, Gravity: 45, Flap: 13, Gap: 7, Spacing: 26, Players: 1}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	return []game.Setting{
		{Name: "speed", Value: game.Number(&s.Speed, 2, 90)},
		{Name: "gravity", Value: game.Number(&s.Gravity, 10, 150)},
		{Name: "flap", Value: game.Number(&s.Flap, 5, 30)},
		{Name: "gap", Value: game.Number(&s.Gap, 3, widestGap)},
		{Name: "spacing", Value: game.Number(&s.Spacing, 12, Width)},
		{Name: "players", Value: game.Number(&s.Players, 1, 2)},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	if s.narrowestGap() > widestGap {
		return game.Conflict([]string{"flap", "gravity", "speed"}, FlapTooStrong, s.Gravity, s.rise()/Unit)
	}
	return nil
}

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat { return slices.Repeat([]game.Seat{game.Human}, s.Players) }

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	return []game.Control{{Action: Flap, Solo: "space up w k", Left: "w", Right: "i up", Click: true}}
}

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64) game.State {
	// The first flap is not a choice, so its arc is centred on the sky.
	bird := Bird{Y: (Height*Unit + s.rise()) / 2, Alive: true}
	return &State{Birds: slices.Repeat([]Bird{bird}, s.Players), settings: *s, course: newCourse(s, seed)}
}

// Medal is the award for a score.
type Medal int

// The medals, one for every ten pipes.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Platinum
)

// MedalFor returns the medal that a score earns.
func MedalFor(score int) Medal { return min(Medal(score/10), Platinum) }
