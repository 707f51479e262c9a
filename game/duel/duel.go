// Package duel is the rules of two-player 2048.
//
// Each player has a [Side], and both sides are dealt the same tiles. The modes
// differ in how a round is won, which is in verdict.go.
package duel

import (
	"cmp"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// Game is 2048 on two boards, side by side.
var Game = &game.Game{
	Name:     "duel",
	Modes:    modes,
	Revision: fairRevision,
	Rules:    defaults,
}

// From fairRevision on, a sprint or a battle starts with a countdown instead of
// on one player's key, and a computer plays on after [Finish].
const fairRevision = 1

func defaults(revision int) game.Rules {
	return &Settings{
		Board:        twenty48.Defaults,
		Mode:         Classic,
		Opponent:     game.Friend,
		Rounds:       1,
		SprintTarget: game.Auto,
		revision:     revision,
	}
}

var modes = []game.Mode{Classic.preset(), Sprint.preset(), Battle.preset()}

// ShortSprint is the settings of a sprint that takes about two minutes, and that a slower player can still win.
var ShortSprint = game.Choices{"sprint_target": "256", "sprint_seconds": "150"}

func (m Mode) preset() game.Mode {
	return game.Mode{Name: string(m), Preset: game.Choices{"mode": string(m)}, Seating: seating}
}

func seating(rival game.Opponent) game.Choices { return game.Choices{"opponent": string(rival)} }

// Mode is how a round is won.
type Mode string

// The modes.
const (
	Classic Mode = "classic"
	Sprint  Mode = "sprint"
	Battle  Mode = "battle"
)

// The duel's own actions.
const (
	Hold   game.Action = "hold"   // pauses one board
	Finish game.Action = "finish" // ends a classic round for the people in it
)

// Settings are the rules of a duel.
type Settings struct {
	Board         twenty48.Settings
	Mode          Mode
	Opponent      game.Opponent // who plays the right board
	Rounds        int
	SprintTarget  int
	SprintSeconds int // 0 for no time limit

	revision int
}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	sprint := game.RoleIf(s.Mode == Sprint, game.Difficulty)
	undo := game.RoleIf(s.Mode == Classic, game.Comfort)
	return append([]game.Setting{
		{Name: "mode", Value: game.Choice(&s.Mode, Classic, Sprint, Battle)},
		{Name: "opponent", Value: game.Choice(&s.Opponent, game.Opponents...)},
		{Name: "rounds", Value: game.Number(&s.Rounds, 1, 15)},
		{Name: "sprint_target", Value: game.PowerOfTwo(&s.SprintTarget, 8, twenty48.MaxTarget), Role: sprint},
		{Name: "sprint_seconds", Value: game.Number(&s.SprintSeconds, 0, 600), Role: sprint, Absent: "0"},
	}, s.Board.Settings(undo)...)
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	if err := s.Board.Check(); err != nil {
		return err
	}
	return s.Board.CheckTarget("sprint_target", s.SprintTarget)
}

// SprintGoal returns the sprint's target with auto worked out.
func (s *Settings) SprintGoal() int { return cmp.Or(s.SprintTarget, s.Board.AutoTarget()/4) }

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat { return []game.Seat{game.Human, s.Opponent.Seat()} }

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	if s.Mode != Classic {
		return game.Steering()
	}
	controls := game.Steering(game.Control{Action: Hold, Solo: "1", Left: "1", Right: "6"})
	if s.Board.Undo > 0 {
		controls = append(controls, twenty48.UndoControl)
	}
	return append(controls,
		game.Control{Action: game.Save, Solo: "3", Left: "3", Right: "8"},
		game.Control{Action: game.Load, Solo: "4", Left: "4", Right: "9"},
		game.Control{Action: Finish},
	)
}

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64, _ int) game.State {
	state := &State{Settings: *s, seeds: game.NewRNG(seed, 0)}
	state.Rounds = game.Rounds{Limit: s.Rounds, Countdown: s.Mode != Classic && s.revision >= fairRevision}
	state.dealRound()
	return state
}
