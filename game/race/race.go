// Package race is the rules of the flying-chess dice race.
package race

import "cellcade/game"

// Game is the race, for two to four.
var Game = &game.Game{
	Name:    "race",
	Title:   "Race",
	Tagline: "Flying chess, for 2 to 4",
	About: "Take turns to roll and walk; the first to reach the last square wins. " +
		"Land on rivals to stomp them back to the start. Otherwise a mine throws you back, a frisbee flies you ahead " +
		"and a rest costs you a roll. You score the squares you covered, and the winner adds their lead.",
	New: func() game.Rules {
		return &Settings{
			Players: []game.Seat{game.Human, game.Computer},
			Length:  classicLength, MineBack: 6, FrisbeeAhead: 10, EffectsFrom: FromLanding, Rest: Cancel,
		}
	},
}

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
		{Name: "seats", Help: "Who plays, in order of turn", Value: seats{&s.Players}},
		{Name: "length", Help: "Squares on the track", Value: game.Number(&s.Length, 10, maxLength), Role: game.Size},
		{Name: "mines", Help: "Squares that send a token back", Value: squares{&s.Mines}},
		{Name: "rests", Help: "Squares that cost a roll", Value: squares{&s.Rests}},
		{Name: "frisbees", Help: "Squares that send a token ahead", Value: squares{&s.Frisbees}},
		{Name: "mine_back", Help: "How far a mine sends a token", Value: game.Number(&s.MineBack, 1, 50)},
		{Name: "frisbee_ahead", Help: "How far a frisbee sends a token", Value: game.Number(&s.FrisbeeAhead, 1, 50)},
		{Name: "effects_from", Help: "Count from the landing square, or where the turn began", Value: game.Choice(&s.EffectsFrom, FromLanding, FromStart)},
		{Name: "rest", Help: "A rest cancels this roll, or skips the next turn", Value: game.Choice(&s.Rest, Cancel, Skip)},
	}
}

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat { return append([]game.Seat(nil), s.Players...) }

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	return []game.Control{{Action: Roll, Help: "roll", Solo: "space enter", Click: true}}
}

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64) game.State {
	return &State{Settings: *s, Track: s.layOut(seed), Tokens: make([]Token, len(s.Players)), die: game.NewRNG(seed, 0)}
}
