package duel

import (
	"cmp"
	"math"

	"cellcade/game"
	"cellcade/game/twenty48"
)

// State is a match of one or more rounds.
type State struct {
	game.Reporter
	Settings Settings
	Sides    [2]Side
	Round    int // from 1
	Ticks    int // of this round, in a battle

	started  bool
	finished bool        // by choice, from the pause menu
	banked   game.Status // the earlier rounds; this one can still be undone
	seeds    game.RNG
}

func (s *State) deal() {
	seed := uint64(s.seeds.Below(math.MaxInt32))
	board := s.Settings.Board
	if s.Settings.Mode != Classic {
		board.Undo = 0
	}
	s.Sides = [2]Side{newSide(board, seed), newSide(board, seed)}
	s.Round++
	s.Ticks, s.started, s.finished = 0, false, false
}

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect {
	side, status := &s.Sides[in.Seat], s.Status()
	decided := status.Phase.Decided()
	switch {
	case in.Action == game.Continue && status.Phase == game.Break:
		s.banked = status
		s.deal()
		return game.Played
	case in.Action.IsDirection() && !decided && !side.Paused && !side.Board.Stuck():
		s.started = true
		if !side.move(in.Action) {
			return game.Played
		}
		s.Report(twenty48.Slid{By: game.By{Seat: in.Seat}, Slide: side.Last, Before: side.Before})
		if s.Settings.Mode == Battle {
			side.strike(&s.Sides[1-in.Seat])
		}
		return game.Played
	case s.Settings.Mode != Classic:
		return game.Ignored
	case in.Action == game.Undo && side.undo():
		s.finished = false
		s.Report(twenty48.Replaced{By: game.By{Seat: in.Seat}})
		return game.Helped
	case decided:
		return game.Ignored
	case in.Action == Finish:
		s.finished = true
		return game.Played
	}
	return side.manage(in)
}

// Status implements [game.State].
func (s *State) Status() game.Status {
	status := s.banked
	status.Scores[0] += s.Sides[0].Score
	status.Scores[1] += s.Sides[1].Score
	lead, decided := s.Verdict()
	switch {
	case !decided && !s.started:
		status.Phase = game.Ready
	case !decided:
		status.Phase = game.Playing
	default:
		status.Wins[0] += max(lead, 0)
		status.Wins[1] += max(-lead, 0)
		status.Phase = game.Break
		if margin := status.Wins[0] - status.Wins[1]; s.Round == s.Settings.Rounds || max(margin, -margin) > s.Settings.Rounds-s.Round {
			status.Phase = game.Over
		}
	}
	return status
}

// Verdict says whether this round is decided, and if so for whom: 1 for the
// left board, -1 for the right and 0 for a draw.
func (s *State) Verdict() (lead int, decided bool) {
	left, right := &s.Sides[0], &s.Sides[1]
	leftStuck, rightStuck := left.Board.Stuck(), right.Board.Stuck()
	byScore := cmp.Compare(left.Score, right.Score)
	switch s.Settings.Mode {
	case Battle:
		leftOut, rightOut := leftStuck || left.Buried, rightStuck || right.Buried
		return cmp.Or(compare(rightOut, leftOut), byScore), leftOut || rightOut
	case Sprint:
		goal := s.Settings.SprintGoal()
		if first := compare(left.Board.Best() >= goal, right.Board.Best() >= goal); first != 0 {
			return first, true
		}
		return byScore, leftStuck && (rightStuck || byScore < 0) || rightStuck && byScore > 0
	}
	if !s.finished && !leftStuck {
		return 0, false
	}
	byRating := compareRatings(left, right)
	// A computer stops once it is ahead, so that nobody has to sit out its long game.
	passed := s.Settings.Opponent != Human && byRating < 0
	return cmp.Or(byRating, byScore), s.finished || rightStuck || passed
}

// compare orders true before false, as a lead for the left board.
func compare(left, right bool) int {
	switch {
	case left == right:
		return 0
	case left:
		return 1
	}
	return -1
}

// compareRatings cross-multiplies, so that rounding never decides a duel.
func compareRatings(a, b *Side) int {
	weigh := func(side, other *Side) int64 {
		return int64(side.Moves) * int64(side.Board.Best()) * int64(max(other.Attempts, 1))
	}
	return cmp.Compare(weigh(a, b), weigh(b, a))
}

// Slot implements [game.SlotSaver].
func (s *State) Slot(seat int) (slot, data string) { return s.Sides[seat].keep(seat) }

// PlayAt implements [twenty48.Table].
func (s *State) PlayAt(seat int) *twenty48.Play { return &s.Sides[seat].Play }
