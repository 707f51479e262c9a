package snake

import (
	"image"
	"slices"
	"sync/atomic"
	"time"

	"cellcade/game"
)

const applesPerSpeedUp = 10

// State is a game of Snake.
type State struct {
	game.Reporter
	Board
	Snakes []Snake // by seat

	settings Settings
	phase    game.Phase
	rng      game.RNG
	room     int // squares that are not walls
	empty    int
	eaten    int
	hunger   int // steps since an apple was eaten

	plan atomic.Pointer[plan] // the computer's note to itself, which no rule reads
}

func newState(settings Settings, seed uint64) *State {
	s := &State{Board: settings.board(), settings: settings, rng: game.NewRNG(seed, 0)}
	s.room = len(s.all(Empty))
	s.empty = s.room
	for seat, l := range s.startingLanes(len(settings.Seats())) {
		s.Snakes = append(s.Snakes, newSnake(l, settings.StartLength, s.room))
		for _, p := range s.Snakes[seat].Body {
			s.put(p, Body+Square(seat))
		}
	}
	for range settings.Apples {
		s.dropApple()
	}
	return s
}

// Speed returns the steps a second just now.
func (s *State) Speed() int {
	if !s.settings.SpeedUp {
		return s.settings.Speed
	}
	return min(s.settings.Speed+s.eaten/applesPerSpeedUp, maxSpeed)
}

// Filled reports whether snakes cover every square that they can reach.
func (s *State) Filled() bool {
	left := s.room
	for i := range s.Snakes {
		left -= len(s.Snakes[i].Body)
	}
	return left == 0
}

// Apply implements [game.State]. Any direction starts the game, even one that is no turn.
func (s *State) Apply(in game.Input) game.Effect {
	i := slices.Index(actions[:], in.Action)
	if i < 0 || s.phase == game.Over || !s.Snakes[in.Seat].steer(headings[i]) && s.phase != game.Ready {
		return game.Ignored
	}
	s.phase = game.Playing
	return game.Played
}

// Status implements [game.State].
func (s *State) Status() game.Status {
	status := game.Status{Phase: s.phase}
	for seat := range s.Snakes {
		status.Scores[seat] = s.Snakes[seat].Score
		if s.phase == game.Over && s.won(seat) {
			status.Wins[seat] = 1
		}
	}
	return status
}

// won reports whether a snake outlived any rival, or outscored it on a full board.
func (s *State) won(seat int) bool {
	snake, rival := &s.Snakes[seat], s.rival(seat)
	return snake.Alive && (rival == nil || !rival.Alive || snake.Score > rival.Score)
}

// rival returns the other snake, or nil.
func (s *State) rival(seat int) *Snake {
	if len(s.Snakes) == 1 {
		return nil
	}
	return &s.Snakes[1-seat]
}

// Period implements [game.Ticker].
func (s *State) Period() time.Duration {
	if s.phase != game.Playing {
		return 0
	}
	return time.Second / time.Duration(s.Speed())
}

// Tick implements [game.Ticker]. Each stage is done for both snakes before
// the next begins, so that neither seat has an edge.
func (s *State) Tick() {
	var moves [2]move
	for seat := range s.Snakes {
		snake := &s.Snakes[seat]
		snake.turn()
		to := s.next(snake.Head(), snake.Heading)
		moves[seat] = move{to, snake.growth > 0 || s.At(to) == Apple}
	}
	for seat := range s.Snakes {
		if snake := &s.Snakes[seat]; s.crashes(seat, &moves) {
			snake.Alive, s.phase = false, game.Over
		} else if !moves[seat].grows {
			s.put(snake.Body[0], Empty)
		}
	}
	eatenBefore := s.eaten
	s.hunger++
	for seat := range s.Snakes {
		if s.Snakes[seat].Alive {
			s.advance(seat, moves[seat])
		}
	}
	for range s.eaten - eatenBefore {
		s.dropApple()
	}
	if s.Filled() {
		s.phase = game.Over
	}
}

// move is the step that a snake is about to take.
type move struct {
	to    image.Point
	grows bool
}

func (s *State) crashes(seat int, moves *[2]move) bool {
	to := moves[seat].to
	if rival := s.rival(seat); rival != nil {
		if rivalTo := moves[1-seat].to; to == rivalTo || to == rival.Head() && rivalTo == s.Snakes[seat].Head() {
			return true
		}
	}
	if owner, ok := s.At(to).Seat(); ok {
		return to != s.Snakes[owner].Body[0] || moves[owner].grows
	}
	return s.At(to) == Wall
}

func (s *State) advance(seat int, m move) {
	snake := &s.Snakes[seat]
	switch {
	case s.At(m.to) == Apple:
		snake.Score++
		s.eaten, s.hunger = s.eaten+1, 0
	case m.grows:
		snake.growth--
	default:
		snake.Body = snake.Body[1:]
	}
	snake.extend(m.to)
	s.put(m.to, Body+Square(seat))
}

// put changes a square and keeps count of the empty ones.
func (s *State) put(p image.Point, square Square) {
	old := &s.squares[s.index(p)]
	if *old == Empty {
		s.empty--
	}
	if *old = square; square == Empty {
		s.empty++
	}
}

// dropApple puts an apple on a random empty square, if there is one. Blind
// tries are quick while the board is open, and counting bounds the time when it is not.
func (s *State) dropApple() {
	if s.empty == 0 {
		return
	}
	const blindTries = 32
	for range blindTries {
		if p := image.Pt(s.rng.Below(s.Width), s.rng.Below(s.Height)); s.At(p) == Empty {
			s.put(p, Apple)
			return
		}
	}
	at := -1
	for range s.rng.Below(s.empty) + 1 {
		at += 1 + slices.Index(s.squares[at+1:], Empty)
	}
	s.put(s.point(at), Apple)
}
