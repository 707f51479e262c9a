// Package race is the rules of the flying-chess dice race.
//
// Players take turns to roll a die and move a plane along one track. With one plane each
// there is nothing to decide. With more, the player chooses which plane takes the roll.
package race

import (
	"slices"

	"cellcade/game"
)

// Game is the race, for two to four.
var Game = &game.Game{
	Name: "race",
	Modes: []game.Mode{
		{Name: "classic", Preset: game.Choices{"planes": "1"}, Seating: classicSeating},
		{Name: "tactics", Preset: game.Choices{"planes": "2"}, Seating: tacticsSeating}, // also takes 3 and 4
	},
	MoreControls: planeControls[:],
	TakesTurns:   true,
	Rules: func(int) game.Rules {
		return &Settings{
			Players:      []game.Seat{game.Human, game.Computer},
			Planes:       1,
			Level:        game.Normal,
			Length:       classicLength,
			MineBack:     6,
			FrisbeeAhead: 10,
			EffectsFrom:  FromLanding,
			Rest:         Cancel,
		}
	},
}

// classicSeating leaves the level out, because a classic race has no decisions to make well or badly.
func classicSeating(rival game.Opponent) game.Choices {
	return game.Choices{"seats": string(game.Human + "," + rival.Seat())}
}

func tacticsSeating(rival game.Opponent) game.Choices {
	if rival == game.Friend {
		return classicSeating(rival)
	}
	return classicSeating(rival).With(game.Choices{"level": string(rival)})
}

// Sprint is the settings of a race with tactics that is short enough for a cup. Its frisbees
// come early, so that a stomped plane soon catches up and no race drags on.
var Sprint = game.Choices{
	"planes": "2", "length": "36", "mines": "9,19,30", "rests": "25", "frisbees": "3,6,12,17",
	"mine_back": "6", "frisbee_ahead": "10", "effects_from": string(FromLanding), "rest": string(Cancel),
}

// MaxPlanes is the most planes that a player can have.
const MaxPlanes = 4

const maxLength = 300

// Roll throws the die. If there is only one way to use the roll, it also makes that move.
const Roll game.Action = "roll"

// Stomps is how many planes a player has sent back to the start.
const Stomps game.Measure = "stomps"

// planeControls give the roll to a plane. They act for whoever's turn it is, and
// each has a key on both sides of the keyboard, so two people need not swap places.
var planeControls = [MaxPlanes]game.Control{
	{Action: "plane_1", Solo: "1 left a j"},
	{Action: "plane_2", Solo: "2 right d l"},
	{Action: "plane_3", Solo: "3 up w i"},
	{Action: "plane_4", Solo: "4 down s k"},
}

// Choose returns the action that gives the roll to a plane, counted from 0.
func Choose(plane int) game.Action { return planeControls[plane].Action }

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

// Settings are the rules of a race. A nil list of squares is auto.
type Settings struct {
	Players                []game.Seat
	Planes                 int // for each player
	Level                  game.Level
	Length                 int
	Mines, Rests, Frisbees []int
	MineBack, FrisbeeAhead int
	EffectsFrom            Anchor
	Rest                   RestRule
}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	computerChooses := s.Planes > 1 && slices.Contains(s.Players, game.Computer)
	levelRole := game.RoleIf(computerChooses, game.Difficulty)
	mine := game.RoleIf(hasSquares(s.Mines), game.Difficulty)
	frisbee := game.RoleIf(hasSquares(s.Frisbees), game.Difficulty)
	mineOrFrisbee := game.RoleIf(hasSquares(s.Mines) || hasSquares(s.Frisbees), game.Difficulty)
	rest := game.RoleIf(hasSquares(s.Rests), game.Difficulty)
	return []game.Setting{
		{Name: "seats", Value: seats{&s.Players}},
		{Name: "planes", Value: game.Number(&s.Planes, 1, MaxPlanes), Absent: "1"},
		{Name: "level", Value: game.Choice(&s.Level, game.Levels...), Role: levelRole, Absent: "normal"},
		{Name: "length", Value: game.Number(&s.Length, 10, maxLength), Role: game.Size},
		{Name: "mines", Value: squares{&s.Mines}},
		{Name: "rests", Value: squares{&s.Rests}},
		{Name: "frisbees", Value: squares{&s.Frisbees}},
		{Name: "mine_back", Value: game.Number(&s.MineBack, 1, 50), Role: mine},
		{Name: "frisbee_ahead", Value: game.Number(&s.FrisbeeAhead, 1, 50), Role: frisbee},
		{Name: "effects_from", Value: game.Choice(&s.EffectsFrom, FromLanding, FromStart), Role: mineOrFrisbee},
		{Name: "rest", Value: game.Choice(&s.Rest, Cancel, Skip), Role: rest},
	}
}

// hasSquares reports whether a list of squares is anything but none.
func hasSquares(squares []int) bool { return squares == nil || len(squares) > 0 }

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat { return slices.Clone(s.Players) }

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	controls := []game.Control{{Action: Roll, Solo: "space enter", Click: true}}
	if s.Planes > 1 {
		controls = append(controls, planeControls[:s.Planes]...)
	}
	return controls
}

// The seed's streams.
const (
	dieStream = iota
	trackStream
)

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64, first int) game.State {
	return &State{
		Position: Position{Course: s.layOut(seed), Next: first},
		die:      game.NewRNG(seed, dieStream),
	}
}
