package flappy

import (
	"slices"
	"time"

	"cellcade/game"
)

// State is a game of Flappy.
type State struct {
	game.Reporter
	Settings Settings
	Birds    []Bird // by seat
	Rounds   game.Rounds
	Scroll   int64 // Units flown this round
	Cleared  int   // pipes that have gone past, in all rounds

	seed   uint64
	course course

	clearedEarlier int // pipes that went past before this round
}

func (s *State) beginRound() {
	s.course = newCourse(s.Settings, s.Cleared+1, game.NewRNG(s.seed, uint64(s.Rounds.Number)))
	s.Rounds.Begin()
	s.Scroll = 0
	s.clearedEarlier = s.Cleared
	// The first flap is not a choice, so its arc is centred on the sky.
	y := (Height*Unit + s.Settings.rise()) / 2
	for seat, old := range s.Birds {
		s.Birds[seat] = Bird{Y: y, Hovering: true, Flaps: old.Flaps, Score: old.Score}
	}
}

// Pipes returns the pipes on screen from left to right. It is valid until the next tick.
func (s *State) Pipes() []Pipe {
	pipes := s.course.visible()
	finish := slices.IndexFunc(pipes, s.IsFinish)
	if finish >= 0 {
		return pipes[:finish+1]
	}
	return pipes
}

// IsFinish reports whether a pipe is the last of a match.
func (s *State) IsFinish(pipe Pipe) bool { return s.Settings.HasRounds() && pipe.Number == MatchPipes }

// ReachedFinish reports whether the last pipe of a match has gone past.
func (s *State) ReachedFinish() bool { return s.Settings.HasRounds() && s.Cleared == MatchPipes }

// StormStrength returns how far a storm has built up, from 0 to 1. It grows a little every tick, for drawing.
func (s *State) StormStrength() float64 {
	if !s.Settings.Storm {
		return 0
	}
	spacing := int64(s.Settings.pipeSpacing() * Unit)
	flown := int64(s.clearedEarlier)*spacing + s.Scroll
	return min(float64(flown)/float64(StormPeak*spacing), 1)
}

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect { return s.Rounds.Apply(in, s.beginRound, s.flap) }

func (s *State) flap(in game.Input) game.Effect {
	if in.Action != Flap || !s.canFlap(in.Seat) {
		return game.Ignored
	}
	bird := &s.Birds[in.Seat]
	bird.Velocity = -s.Settings.lift()
	bird.Hovering = false
	bird.SinceFlap = 0
	bird.Flaps++
	s.Rounds.Phase = game.Playing
	s.Report(Flapped{game.By{Seat: in.Seat}, bird.Y, bird.Flown})
	return game.Played
}

func (s *State) canFlap(seat int) bool {
	bird := &s.Birds[seat]
	flappedThisTick := bird.Velocity == -s.Settings.lift()
	return bird.Alive() && !flappedThisTick
}

// Status implements [game.State].
func (s *State) Status() game.Status {
	var scores [game.MaxSeats]int
	for seat := range s.Birds {
		scores[seat] = s.Birds[seat].Score
	}
	return s.Rounds.Status(scores)
}

// Figures implements [game.State].
func (s *State) Figures(seat int) []game.Figure {
	return []game.Figure{{Measure: Flaps, Value: s.Birds[seat].Flaps}}
}

// Period implements [game.Ticker].
func (s *State) Period() time.Duration {
	if s.Rounds.Phase != game.Playing {
		return 0
	}
	return time.Second / TickRate
}

// Tick implements [game.Ticker].
func (s *State) Tick() {
	before := s.Scroll
	s.Scroll += int64(s.Settings.Speed * TickRate)
	passed := s.course.scroll(before, s.Scroll)
	if passed {
		s.Cleared++
	}
	for seat := range s.Birds {
		if !s.Birds[seat].Alive() {
			continue
		}
		if passed {
			s.score(seat)
		}
		s.fly(seat)
	}
	if s.roundIsOver() {
		s.endRound()
	}
}

func (s *State) score(seat int) {
	bird := &s.Birds[seat]
	bird.Score++
	event := Passed{By: game.By{Seat: seat}}
	if MedalFor(bird.Score) != MedalFor(bird.Score-1) && !s.Settings.HasRounds() {
		event.Medal = MedalFor(bird.Score)
	}
	s.Report(event)
}

func (s *State) fly(seat int) {
	bird := &s.Birds[seat]
	firstSecond := s.Scroll <= int64(s.Settings.Speed)*Unit
	bird.Hovering = bird.Hovering && firstSecond
	bird.move(s.Settings.Gravity)
	bird.Flown = s.Scroll
	bird.Hit = bird.touching(s.course.next())
	if !bird.Alive() {
		s.Report(Crashed{game.By{Seat: seat}})
	}
}

// roundIsOver reports whether there is nothing left to fly for. In a single
// round, a person whose rival has crashed flies on for their score.
func (s *State) roundIsOver() bool {
	first, last := &s.Birds[0], &s.Birds[len(s.Birds)-1]
	switch {
	case s.Settings.HasRounds():
		return !first.Alive() || !last.Alive() || s.ReachedFinish()
	case s.Settings.Opponent != game.Friend:
		return !first.Alive()
	}
	return !first.Alive() && !last.Alive()
}

func (s *State) endRound() {
	s.Report(RoundEnded{})
	s.Rounds.End(s.RoundWinner())
	if s.ReachedFinish() {
		s.Rounds.Phase = game.Over
	}
}

// RoundWinner returns the seat whose bird outlasted the other this round, if one has. Two birds
// often strike the face of one pipe at once. In a match of several rounds, the one nearer to its gap then wins.
func (s *State) RoundWinner() (seat int, ok bool) {
	if len(s.Birds) == 1 {
		return 0, false
	}
	for seat := range s.Birds {
		bird, rival := &s.Birds[seat], &s.Birds[1-seat]
		outlasted := bird.Alive() || bird.Flown > rival.Flown
		nearer := s.Settings.HasRounds() && s.missedBy(bird) < s.missedBy(rival)
		if !rival.Alive() && (outlasted || nearer) {
			return seat, true
		}
	}
	return 0, false
}

// missedBy returns the Units from a bird to the middle of the next gap.
func (s *State) missedBy(bird *Bird) int {
	pipe := s.course.next()
	offset := bird.Y - (pipe.Top+pipe.Bottom)/2
	return max(offset, -offset)
}
