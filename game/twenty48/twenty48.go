// Package twenty48 is the rules of 2048. The board is in package grid, and the computer player in package search.
package twenty48

import (
	"cmp"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/search"
)

// Game is 2048 for one player.
var Game = &game.Game{
	Name:  "2048",
	Modes: modes,
	Rules: func(int) game.Rules { return &Rules{Board: Defaults} },
}

var modes = []game.Mode{
	{Name: "classic", Preset: game.Choices{"coach": "false"}},
	{Name: "coach", Preset: game.Choices{"coach": "true"}},
}

// TargetTooHigh is the fault of a target that no play can reach. It quotes the highest tile, the width and the height.
const TargetTooHigh game.Fault = "target too high"

// Redo repeats the move last taken back.
const Redo game.Action = "redo"

// UndoControl is shared with the duel.
var UndoControl = game.Control{Action: game.Undo, Solo: "z u", Left: "2", Right: "7"}

// Settings are the rules of one board.
type Settings struct {
	Width, Height int
	Target        int
	StartTiles    int
	FourPercent   int
	Undo          int
}

// Defaults are the settings of the original game.
var Defaults = Settings{Width: 4, Height: 4, Target: game.Auto, StartTiles: 2, FourPercent: 10, Undo: 10}

// MaxTarget is the highest tile that fits on a 4x4 board.
const MaxTarget = 131072

// Settings declares the settings of a board. The game gives the role of undo, which not every mode has.
func (s *Settings) Settings(undo game.Role) []game.Setting {
	return []game.Setting{
		{Name: "width", Value: game.Number(&s.Width, 3, grid.MaxSide), Role: game.Size},
		{Name: "height", Value: game.Number(&s.Height, 3, grid.MaxSide), Role: game.Size},
		{Name: "target", Value: game.PowerOfTwo(&s.Target, 8, MaxTarget), Role: game.Comfort},
		{Name: "start_tiles", Value: game.Number(&s.StartTiles, 1, 8)},
		{Name: "four_percent", Value: game.Number(&s.FourPercent, 0, 100)},
		{Name: "undo", Value: game.Number(&s.Undo, 0, 10000), Role: undo},
	}
}

// Check refuses settings that are impossible together.
func (s *Settings) Check() error { return s.CheckTarget("target", s.Target) }

// CheckTarget refuses a setting whose tile can never be made on this board.
func (s *Settings) CheckTarget(name string, target int) error {
	// The last merge needs one of each lower tile, down to two of the highest spawn.
	exponent := s.Width * s.Height
	if s.FourPercent > 0 {
		exponent++
	}
	highest := 1 << min(exponent, 30) // that is far above any target, and fits in an int
	if target > highest {
		return game.Conflict([]string{name, "width", "height"}, TargetTooHigh, highest, s.Width, s.Height)
	}
	return nil
}

// AutoTarget is 256 on 3x3, 1024 on 3x4, and 2048 on anything larger.
func (s *Settings) AutoTarget() int { return 1 << min(s.Width*s.Height*2/3+2, 11) }

// Goal returns the target with auto worked out.
func (s *Settings) Goal() int { return cmp.Or(s.Target, s.AutoTarget()) }

// Rules are the settings of a game for one.
type Rules struct {
	Board Settings
	Coach bool // whether each move is judged as it is made, which makes the game an assisted one
}

// Settings implements [game.Rules].
func (r *Rules) Settings() []game.Setting {
	coach := game.Setting{Name: "coach", Value: game.Switch(&r.Coach), Absent: "false"}
	return append(r.Board.Settings(game.Comfort), coach)
}

// Check implements [game.Rules].
func (r *Rules) Check() error { return r.Board.Check() }

// Seats implements [game.Rules].
func (r *Rules) Seats() []game.Seat { return []game.Seat{game.Human} }

// Controls implements [game.Rules].
func (r *Rules) Controls() []game.Control {
	tip := game.Control{Action: game.Tip, Solo: "t"}
	if r.Board.Undo == 0 {
		return game.Steering(tip)
	}
	return game.Steering(UndoControl, game.Control{Action: Redo, Solo: "y"}, tip)
}

// Start implements [game.Rules].
func (r *Rules) Start(seed uint64, _ int) game.State {
	return &State{Play: NewPlay(r.Board, seed), Coach: r.Coach}
}

// State is a game of 2048.
type State struct {
	game.Reporter
	Play
	Coach bool
}

// Slid is the event of a move that changed a board.
type Slid struct {
	game.By
	grid.Slide
	Before grid.Board
}

// Replaced is the event of a board changing without a move, as by undo.
type Replaced struct{ game.By }

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect {
	switch in.Action {
	case game.Up, game.Left, game.Down, game.Right:
		return s.move(in.Action)
	case game.Undo:
		return s.replace(s.Undo)
	case Redo:
		return s.replace(s.Redo)
	case game.Tip:
		if !s.Board.Stuck() {
			return game.Helped
		}
	}
	return game.Ignored
}

func (s *State) move(direction game.Action) game.Effect {
	slid, moved := s.Move(direction)
	if !moved {
		return game.Ignored
	}
	s.Report(slid)
	if s.Coach {
		return game.Helped
	}
	return game.Played
}

func (s *State) replace(undoOrRedo func() bool) game.Effect {
	replaced := undoOrRedo()
	if !replaced {
		return game.Ignored
	}
	s.Report(Replaced{})
	return game.Helped
}

// PlayAt implements [Table].
func (s *State) PlayAt(int) *Play { return &s.Play }

// Figures implements [game.State].
func (s *State) Figures(int) []game.Figure { return s.Play.Figures() }

// Status implements [game.State].
func (s *State) Status() game.Status {
	status := game.Status{Phase: game.Playing, Scores: [game.MaxSeats]int{s.Score}}
	if s.Board.Stuck() {
		status.Phase = game.Over
	}
	if s.Won() {
		status.Wins[0] = 1
	}
	return status
}

// Advise implements [game.State].
func (s *State) Advise(int) game.PendingMove {
	board := s.Board
	fourPercent := s.Settings.FourPercent
	return game.PendingMove{
		Decide: func() game.Action { return search.Best(board, fourPercent, search.Full) },
		Pace:   80 * time.Millisecond,
	}
}
