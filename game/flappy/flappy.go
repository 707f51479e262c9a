// Package flappy is the rules of Flappy, and a computer that plays it.
package flappy

import (
	"slices"

	"cellcade/game"
)

// Game is Flappy for one or two players.
var Game = &game.Game{
	Name:    "flappy",
	Title:   "Flappy",
	Tagline: "Flap through the pipes",
	About: "Flap to rise, and let gravity do the rest. Each pipe that you pass scores a point, " +
		"with medals at 10, 20, 30 and 40. A pipe or the ground ends the flight. " +
		"With two birds, the one that goes further wins.",
	New: func() game.Rules { return new(Defaults) },
}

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
		{Name: "speed", Help: "Columns flown a second", Value: game.Number(&s.Speed, 2, 90)},
		{Name: "gravity", Help: "Falling speed gained each second, in rows a second", Value: game.Number(&s.Gravity, 10, 150)},
		{Name: "flap", Help: "Upward speed after a flap, in rows a second", Value: game.Number(&s.Flap, 5, 30)},
		{Name: "gap", Help: "Rows in each opening; more if a flap needs it", Value: game.Number(&s.Gap, 3, widestGap)},
		{Name: "spacing", Help: "Columns from pipe to pipe; more if a flap needs it", Value: game.Number(&s.Spacing, 12, Width)},
		{Name: "players", Help: "Birds on the course", Value: game.Number(&s.Players, 1, 2)},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	if s.narrowestGap() > widestGap {
		return game.Conflict("flap gravity speed", "is too strong for a gravity of %d: one flap climbs %d rows, which no gap has room for", s.Gravity, s.rise()/Unit)
	}
	return nil
}

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat { return slices.Repeat([]game.Seat{game.Human}, s.Players) }

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	return []game.Control{{Action: Flap, Help: "flap", Solo: "space up w k", Left: "w", Right: "i up", Click: true}}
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

func (m Medal) String() string { return [...]string{"none", "bronze", "silver", "gold", "platinum"}[m] }
