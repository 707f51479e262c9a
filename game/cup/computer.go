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

// Advise implements [game.State].
func (s *State) Advise(seat int) game.PendingMove {
	switch {
	case s.Stage == Playing && !s.BetweenRounds():
		return s.Match.Advise(seat)
	case s.Stage == Opening && !s.Ready[seat]:
		return game.After(readingPace, s.Match.Rules.Controls()[0].Action)
	case s.Stage != Picking || seat != s.Picker:
		return game.PendingMove{}
	case s.Contest != s.favourite:
		return game.After(cursorPace, game.Down)
	}
	return game.After(2*cursorPace, Pick)
}
