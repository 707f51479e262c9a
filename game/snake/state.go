package snake

import (
	"slices"
	"sync/atomic"
	"time"

	"cellcade/game"
	"cellcade/game/snake/autopilot"
	"cellcade/game/snake/grid"
)

const applesPerSpeedUp = 10

// steering is the action for each of [grid.Headings].
var steering = [4]game.Action{game.Up, game.Left, game.Down, game.Right}

// Ending is why a round, or a try at a level, came to an end.
type Ending int

// The endings.
const (
	NotEnded Ending = iota
	Crash           // each [Snake] says what it hit, if anything
	FullBoard
	TimeUp
	Exit
)

// State is a game of Snake. It is played in rounds, each on a fresh board: one in the classic
// game, as many as are set for two snakes, and one for each try at a level in the tour.
type State struct {
	game.Reporter
	grid.Board
	Snakes []Snake // by seat
	Rounds game.Rounds
	Ending Ending // of this round
	Tour   *Tour  // nil in the other modes

	settings Settings
	scores   [game.MaxSeats]int
	rng      game.RNG
	steps    int // in the whole game

	// These start again with each round.
	room    int // squares that are not walls
	eaten   int
	hunger  int // steps since anything was eaten
	elapsed time.Duration

	plan atomic.Pointer[autopilot.Plan] // the computer's note to itself, which no rule reads
}

func newState(settings Settings, seed uint64) *State {
	s := &State{settings: settings, rng: game.NewRNG(seed, 0)}
	s.Rounds = settings.rounds()
	if settings.Tour {
		s.Tour = &Tour{Number: settings.StartLevel, Lives: Lives}
	}
	s.startRound()
	return s
}

// Speed returns the steps a second just now.
func (s *State) Speed() int {
	speed := s.settings.Speed
	switch {
	case !s.settings.SpeedUp:
	case s.Tour != nil:
		speed += (s.Tour.Number - 1) / levelsPerSpeedUp
	default:
		speed += s.eaten / applesPerSpeedUp
	}
	return min(speed, maxSpeed)
}

// Status implements [game.State].
func (s *State) Status() game.Status { return s.Rounds.Status(s.scores) }

// Figures implements [game.State].
func (s *State) Figures(seat int) []game.Figure {
	if s.Tour != nil {
		return []game.Figure{{Measure: TourLevel, Value: s.Tour.Number}}
	}
	return []game.Figure{{Measure: Length, Value: len(s.Snakes[seat].Body)}}
}

// Period implements [game.Ticker].
func (s *State) Period() time.Duration {
	if s.Rounds.Phase != game.Playing {
		return 0
	}
	return time.Second / time.Duration(s.Speed())
}

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect { return s.Rounds.Apply(in, s.startRound, s.steer) }

// steer queues a turn. Any direction starts a round that is ready, even one that is no turn.
func (s *State) steer(in game.Input) game.Effect {
	if !in.Action.IsDirection() {
		return game.Ignored
	}
	heading := grid.Headings[slices.Index(steering[:], in.Action)]
	queued := s.Snakes[in.Seat].queueTurn(heading)
	if !queued && s.Rounds.Phase != game.Ready {
		return game.Ignored
	}
	s.Rounds.Phase = game.Playing
	return game.Played
}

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

// Filled is reported when the snakes cover the whole board.
type Filled struct{ game.By }

// TimeRanOut is reported when a round reaches its time limit.
type TimeRanOut struct{ game.By }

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
