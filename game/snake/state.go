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
		return []game.Figure{{Measure: game.TourLevel, Value: s.Tour.Number}}
	}
	return []game.Figure{{Measure: game.Length, Value: len(s.Snakes[seat].Body)}}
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
