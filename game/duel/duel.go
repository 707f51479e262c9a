// Package duel is the rules of two-player 2048.
package duel

import (
	"cmp"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// Game is 2048 on two boards, side by side.
var Game = &game.Game{
	Name:    "duel",
	Title:   "Duel",
	Tagline: "2048 for two, at once",
	About: "Two boards, the same luck, both at once. " +
		"Classic: when both are stuck the higher rating wins, which is your best tile times the share of your keys that moved something. " +
		"Sprint: first to the target tile. " +
		"Battle: merge 64 or more to drop stones on your rival, keep up with the rising pace, and be the last able to move.",
	New: func() game.Rules {
		return &Settings{Board: twenty48.Defaults, Mode: Classic, Opponent: Human, Rounds: 1, SprintTarget: game.Auto}
	},
}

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
	Hold   game.Action = "hold" // pauses one board
	Finish game.Action = "finish"
)

// Settings are the rules of a duel.
type Settings struct {
	Board        twenty48.Settings
	Mode         Mode
	Opponent     Level
	Rounds       int
	SprintTarget int
}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	return append([]game.Setting{
		{Name: "mode", Help: "Best rating, first to a tile, or last able to move", Value: game.Choice(&s.Mode, Classic, Sprint, Battle)},
		{Name: "opponent", Help: "Who plays the right board", Value: game.Choice(&s.Opponent, Human, Easy, Normal, Expert)},
		{Name: "rounds", Help: "A match is the best of this many", Value: game.Number(&s.Rounds, 1, 15)},
		{Name: "sprint_target", Help: "The tile that wins a sprint; auto is 512, or less on a small board", Value: game.PowerOfTwo(&s.SprintTarget, 8, twenty48.MaxTarget)},
	}, s.Board.Settings()...)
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
func (s *Settings) Seats() []game.Seat {
	if s.Opponent == Human {
		return []game.Seat{game.Human, game.Human}
	}
	return []game.Seat{game.Human, game.Computer}
}

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control {
	if s.Mode != Classic {
		return game.Steering()
	}
	controls := game.Steering(game.Control{Action: Hold, Help: "pause", Solo: "1", Left: "1", Right: "6"})
	if s.Board.Undo > 0 {
		controls = append(controls, twenty48.UndoControl)
	}
	return append(controls,
		game.Control{Action: game.Save, Help: "save", Solo: "3", Left: "3", Right: "8"},
		game.Control{Action: game.Load, Help: "load", Solo: "4", Left: "4", Right: "9"},
		game.Control{Action: Finish, Help: "Finish now"},
	)
}

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64) game.State {
	state := &State{Settings: *s, seeds: game.NewRNG(seed, 0)}
	state.deal()
	return state
}
