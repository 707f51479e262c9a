package snake

import (
	"time"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

// rounds returns the rounds of a new game. A tour ignores the limit, and ends when its lives or its levels do.
func (s *Settings) rounds() game.Rounds {
	if s.Opponent == alone {
		return game.Rounds{Limit: 1}
	}
	rounds := game.Rounds{Limit: s.Rounds, Countdown: s.revision >= fairStarts}
	if s.Rounds > 1 {
		rounds.Deciders = 2 // drawn rounds often leave a match level
	}
	return rounds
}

// startRound lays out a fresh board.
func (s *State) startRound() {
	apples := s.settings.Apples
	if s.Tour != nil {
		apples = s.layLevel()
	} else {
		s.layBoard()
	}
	s.room = len(s.All(grid.Empty))
	for seat, snake := range s.Snakes {
		for _, p := range snake.Body {
			s.Set(p, grid.Body(seat))
		}
	}
	for range apples {
		s.dropApple()
	}
	s.Rounds.Begin()
	s.Ending = NotEnded
	s.eaten, s.hunger, s.elapsed = 0, 0, 0
}

// layBoard builds the board and the snakes that the settings ask for.
func (s *State) layBoard() {
	s.Board = s.settings.board()
	s.Snakes = nil
	for _, l := range startingLanes(&s.Board, len(s.settings.Seats())) {
		s.Snakes = append(s.Snakes, newSnake(l, s.settings.StartLength))
	}
}

// TimeLeft returns what is left of the round, if it has a limit.
func (s *State) TimeLeft() (left time.Duration, limited bool) {
	limit := time.Duration(s.settings.RoundSeconds) * time.Second
	return max(limit-s.elapsed, 0), limit > 0 && len(s.Snakes) > 1
}

// RoundWinner returns who won a round that has ended: the only survivor, or else the longer of two.
func (s *State) RoundWinner() (seat int, ok bool) {
	for seat := range s.Snakes {
		snake, rival := &s.Snakes[seat], s.rival(seat)
		if snake.Alive() && (rival == nil || !rival.Alive() || snake.FullLength() > rival.FullLength()) {
			return seat, true
		}
	}
	return 0, false
}

// rival returns the other snake, or nil.
func (s *State) rival(seat int) *Snake {
	if len(s.Snakes) == 1 {
		return nil
	}
	return &s.Snakes[1-seat]
}

// checkEnding ends the round if the latest step has decided it.
func (s *State) checkEnding() {
	covered := 0
	for seat := range s.Snakes {
		covered += len(s.Snakes[seat].Body)
	}
	left, limited := s.TimeLeft()
	switch {
	case s.Ending != NotEnded:
	case covered == s.room:
		s.Ending = FullBoard
		s.Report(Filled{})
	case limited && left == 0:
		s.Ending = TimeUp
		s.Report(TimeRanOut{})
	default:
		return
	}
	if s.Tour != nil {
		s.endTry()
	} else {
		s.Rounds.End(s.RoundWinner())
	}
}
