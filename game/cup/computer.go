package cup

import (
	"time"

	"cellcade/game"
)

// The times that a computer leaves for people to read the screen.
const (
	cursorPace  = 700 * time.Millisecond
	readingPace = 3 * time.Second
)

// Advise implements [game.Adviser].
func (s *State) Advise(seat int) game.PendingMove {
	switch {
	case s.Stage == Playing && !s.BetweenRounds():
		return s.Match.Advise(seat)
	case s.Stage == Opening && !s.Ready[seat]:
		return after(readingPace, s.Match.Rules.Controls()[0].Action)
	case s.Stage == Finished && seat == 0:
		return after(readingPace, game.Continue)
	case s.Stage != Picking || seat != s.Picker:
		return game.PendingMove{}
	case s.Contest != s.favourite:
		return after(cursorPace, game.Down)
	}
	return after(2*cursorPace, Pick)
}

func after(pace time.Duration, action game.Action) game.PendingMove {
	return game.PendingMove{Decide: func() game.Action { return action }, Pace: pace}
}
