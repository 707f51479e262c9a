package duel

import (
	"time"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/search"
)

// Level is who plays the right board.
type Level string

// The opponents.
const (
	Human  Level = "human"
	Easy   Level = "easy"
	Normal Level = "normal"
	Expert Level = "expert"
)

// hurry is the pace of any computer while its rival can only wait.
const hurry = 80 * time.Millisecond

// skill is how well and how fast a computer plays.
type skill struct {
	effort      search.Effort
	slipPercent int // moves made without looking
	pace        time.Duration
}

func (l Level) skill() skill {
	switch l {
	case Easy:
		return skill{search.OnePly, 70, time.Second}
	case Expert:
		return skill{search.Full, 0, 330 * time.Millisecond}
	}
	return skill{search.TwoPly, 6, 550 * time.Millisecond}
}

// Advise implements [game.Adviser]. A person's board is played as Normal would.
func (s *State) Advise(seat int) game.PendingMove {
	if s.Status().Phase == game.Break {
		return game.PendingMove{Decide: func() game.Action { return game.Continue }, Pace: 3 * time.Second}
	}
	k := [2]Level{Human, s.Settings.Opponent}[seat].skill()
	if s.Sides[1-seat].Board.Stuck() {
		k.pace = hurry
	}
	return k.think(&s.Sides[seat], seat)
}

func (k skill) think(side *Side, seat int) game.PendingMove {
	if side.Board.Stuck() {
		return game.PendingMove{}
	}
	// Whims come from the visible counters, and differ by seat, or else two
	// computers with the same luck would mirror each other.
	whim := game.NewRNG(uint64(side.Score), uint64(side.Attempts*2+seat))
	pace := k.pace * time.Duration(75+whim.Below(51)) / 100
	board, fourPercent := side.Board, side.Settings.FourPercent
	return game.PendingMove{Pace: pace, Decide: func() game.Action {
		slip := grid.Directions[whim.Below(len(grid.Directions))]
		if trial := board; whim.Below(100) < k.slipPercent && trial.Slide(slip).Moved {
			return slip
		}
		return search.Best(board, fourPercent, k.effort)
	}}
}
