package duel

import (
	"cmp"

	"cellcade/game"
)

// Nobody is the winner of a drawn round.
const Nobody = -1

// Reason is why a round ended.
type Reason int

// The reasons. Those that tell of one player's fate are the loser's.
const (
	Undecided   Reason = iota
	Rating             // classic: the ratings differ
	Score              // neither can go on and nothing else parts them, so the scores decide
	ReachedGoal        // sprint: the winner made the target tile
	Overtaken          // sprint: stuck, and behind on score
	TimeUp             // sprint: the time ran out, so the scores decide
	Stuck              // battle: no move left
	Buried             // battle: no move left, with a stone on the board
	OutOfPace          // battle: extra tiles filled the board
)

// Verdict is the result of a round.
type Verdict struct {
	Reason Reason
	Winner int // a seat, or [Nobody]
}

// Decided reports whether the round has ended.
func (v Verdict) Decided() bool { return v.Reason != Undecided }

func (v Verdict) winner() (seat int, won bool) { return v.Winner, v.Winner != Nobody }

// Verdict returns the result of this round so far. It is worked out from the
// boards each time, so an undo takes it back.
func (s *State) Verdict() Verdict {
	switch s.Settings.Mode {
	case Battle:
		return s.battleVerdict()
	case Sprint:
		return s.sprintVerdict()
	}
	return s.classicVerdict()
}

func (s *State) classicVerdict() Verdict {
	if !s.Out(0) {
		return Verdict{}
	}
	leader := seatAhead(compareRatings(&s.Sides[0], &s.Sides[1]))
	// A computer stops once it is ahead, so that nobody has to sit out its long game.
	computerLeads := s.Settings.Opponent != game.Friend && leader == 1
	switch {
	case !s.Out(1) && !computerLeads:
		return Verdict{}
	case leader == Nobody:
		return Verdict{Score, s.higherScorer()}
	}
	return Verdict{Rating, leader}
}

func (s *State) sprintVerdict() Verdict {
	goal := s.Settings.SprintGoal()
	for seat := range s.Sides {
		if s.Sides[seat].Board.Best() >= goal {
			return Verdict{ReachedGoal, seat}
		}
	}
	leader := s.higherScorer()
	switch {
	case s.Out(0) && s.Out(1):
		return Verdict{Score, leader}
	case leader != Nobody && s.Out(rivalOf(leader)):
		return Verdict{Overtaken, leader}
	case s.Timed() && s.SecondsLeft() == 0:
		return Verdict{TimeUp, leader}
	}
	return Verdict{}
}

func (s *State) battleVerdict() Verdict {
	switch {
	case s.Out(0) && s.Out(1):
		return Verdict{Score, s.higherScorer()}
	case s.Out(0):
		return Verdict{s.Sides[0].whyOut(), 1}
	case s.Out(1):
		return Verdict{s.Sides[1].whyOut(), 0}
	}
	return Verdict{}
}

func (s *State) higherScorer() int { return seatAhead(cmp.Compare(s.Sides[0].Score, s.Sides[1].Score)) }

// seatAhead turns a comparison of the left side with the right into a seat.
func seatAhead(comparison int) int {
	switch {
	case comparison > 0:
		return 0
	case comparison < 0:
		return 1
	}
	return Nobody
}

func rivalOf(seat int) int { return 1 - seat }

// compareRatings cross-multiplies, so that rounding never decides a duel.
func compareRatings(a, b *Side) int {
	weigh := func(side, other *Side) int64 {
		return int64(side.Moves) * int64(side.Board.Best()) * int64(max(other.Attempts, 1))
	}
	return cmp.Compare(weigh(a, b), weigh(b, a))
}
