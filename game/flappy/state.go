package flappy

import (
	"time"

	"cellcade/game"
)

// The limits of a bird's Y.
const (
	halfBird = Unit / 2
	ceiling  = halfBird
	ground   = Height*Unit - halfBird
)

// Bird is one player's bird.
type Bird struct {
	Y      int // its centre, in Units from the top
	Fall   int // in Units a tick, and negative on the way up
	Score  int
	Alive  bool
	Flown  int64 // the Scroll that it has reached, which stops when it dies
	Flying bool  // until its own first flap, a bird holds level for up to a second
}

func (b *Bird) fly(gravity int) {
	if b.Flying {
		b.Y, b.Fall = min(b.Y+b.Fall, ground), b.Fall+gravity
	}
	if b.Y < ceiling {
		b.Y, b.Fall = ceiling, 0
	}
}

func (b *Bird) hits(p Pipe) bool {
	return p.Column < birdFront && (b.Y-halfBird < p.Top*Unit || b.Y+halfBird > p.Bottom*Unit)
}

// State is a game of Flappy.
type State struct {
	game.Reporter
	Birds  []Bird // by seat
	Scroll int64  // Units flown; pipes move by its whole columns

	settings Settings
	course   course
	phase    game.Phase
}

// Pipes returns the pipes on screen from left to right. It is valid until the next tick.
func (s *State) Pipes() []Pipe { return s.course.pipes[:len(s.course.pipes)-1] }

// nextPipe returns the first pipe on screen that is yet to be passed, or else the last one.
func (s *State) nextPipe() (pipe Pipe, ok bool) {
	for _, pipe = range s.Pipes() {
		if !pipe.passed() {
			return pipe, true
		}
	}
	return pipe, false
}

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect {
	bird, lift := &s.Birds[in.Seat], -s.settings.Flap*tickRate
	if in.Action != Flap || !bird.Alive || bird.Fall == lift {
		return game.Ignored
	}
	bird.Fall, bird.Flying, s.phase = lift, true, game.Playing
	return game.Played
}

// Status implements [game.State].
func (s *State) Status() game.Status {
	status := game.Status{Phase: s.phase}
	for seat := range s.Birds {
		status.Scores[seat] = s.Birds[seat].Score
		if s.phase == game.Over && s.Birds[seat].Flown > s.Birds[len(s.Birds)-1-seat].Flown {
			status.Wins[seat] = 1
		}
	}
	return status
}

// Period implements [game.Ticker].
func (s *State) Period() time.Duration {
	if s.phase != game.Playing {
		return 0
	}
	return time.Second / tickRate
}

// Tick implements [game.Ticker].
func (s *State) Tick() {
	before := s.Scroll
	s.Scroll += int64(s.settings.Speed * tickRate)
	columns := int(s.Scroll/Unit - before/Unit)
	passed := columns > 0 && s.course.scroll(columns)
	pipe, ahead := s.nextPipe()
	s.phase = game.Over
	for seat := range s.Birds {
		bird := &s.Birds[seat]
		if !bird.Alive {
			continue
		}
		bird.Flying = bird.Flying || s.Scroll > int64(s.settings.Speed)*Unit
		bird.fly(s.settings.Gravity)
		bird.Flown = s.Scroll
		if passed {
			bird.Score++
		}
		if bird.Y == ground || ahead && bird.hits(pipe) {
			bird.Alive = false
		} else {
			s.phase = game.Playing
		}
	}
}
