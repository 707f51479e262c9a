// Package race is the rules of the flying-chess dice race.
package race

import "cellcade/game"

// Game is the race, for two to four.
var Game = &game.Game{
	Name:  "race",
	Modes: modes,
	Rules: func(int) game.Rules {
		return &Settings{
			Players: []game.Seat{game.Human, game.Computer},
			Length:  classicLength, MineBack: 6, FrisbeeAhead: 10, EffectsFrom: FromLanding, Rest: Cancel,
		}
	},
}

var modes = []game.Mode{{Name: "classic", Seating: seating}}

func seating(rival game.Seat, _ game.Level) game.Choices {
	return game.Choices{"seats": string(game.Human + "," + rival)}
}

// The faults of a track that cannot be laid out.
const (
	OffTrack    game.Fault = "square off the track" // quotes the square, the length and the last square allowed
	SquareTaken game.Fault = "square taken"         // quotes the square
	Impassable  game.Fault = "track impassable"     // quotes the square that no roll leads on from
)

// Roll is the only thing that a player can do.
const Roll game.Action = "roll"

// Anchor is the square that a mine or a frisbee counts from.
type Anchor string

// The anchors.
const (
	FromLanding Anchor = "landing"
	FromStart   Anchor = "start"
)

// RestRule is what a rest square costs.
type RestRule string

// The rest rules.
const (
	Cancel RestRule = "cancel"
	Skip   RestRule = "skip"
)

const maxLength = 300

// Settings are the rules of a race. A nil list of squares is auto.
type Settings struct {
	Players                []game.Seat
	Length                 int
	Mines, Rests, Frisbees []int
	MineBack, FrisbeeAhead int
	EffectsFrom            Anchor
	Rest                   RestRule
}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	return []game.Setting{
		{Name: "seats", Value: seats{&s.Players}},
		{Name: "length", Value: game.Number(&s.Length, 10, maxLength), Role: game.Size},
		{Name: "mines", Value: squares{&s.Mines}},
		{Name: "rests", Value: squares{&s.Rests}},
		{Name: "frisbees", Value: squares{&s.Frisbees}},
		{Name: "mine_back", Value: game.Number(&s.MineBack, 1, 50)},
		{Name: "frisbee_ahead", Value: game.Number(&s.FrisbeeAhead, 1, 50)},
		{Name: "effects_from", Value: game.Choice(&s.EffectsFrom, FromLanding, FromStart)},
		{Name: "rest", Value: game.Choice(&s.Rest, Cancel, Skip)},
	}
}

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat { return append([]game.Seat(nil), s.Players...) }

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	return []game.Control{{Action: Roll, Solo: "space enter", Click: true}}
}

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64) game.State {
	return &State{Settings: *s, Track: s.layOut(seed), Tokens: make([]Token, len(s.Players)), die: game.NewRNG(seed, 0)}
}
