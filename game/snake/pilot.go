package snake

import (
	"image"
	"slices"

	"cellcade/game"
)

// sight is the computer's own copy of what is on the screen.
type sight struct {
	Board
	self, rival Snake // a missing rival has no Body
	room        int
	hunger      int
}

// Advise implements [game.Adviser].
func (s *State) Advise(seat int) game.PendingMove {
	if s.phase == game.Over || s.Snakes[seat].queued > 0 {
		return game.PendingMove{}
	}
	v := &sight{Board: s.Board, self: s.Snakes[seat].seen(), room: s.room, hunger: s.hunger}
	v.squares = slices.Clone(s.squares)
	if rival := s.rival(seat); rival != nil {
		v.rival = rival.seen()
	}
	started, last := s.phase == game.Playing, s.plan.Load()
	return game.PendingMove{Decide: func() game.Action {
		var heading image.Point
		next := v.replan(last)
		if s.plan.CompareAndSwap(last, next); next.route != nil {
			heading = v.towards(next.route[1])
		} else {
			heading = v.forage()
		}
		if started && heading == v.self.Heading {
			return ""
		}
		return actions[slices.Index(headings[:], heading)]
	}}
}

// seen returns a copy of the snake without the turns that it has queued.
func (s *Snake) seen() Snake {
	return Snake{Body: slices.Clone(s.Body), Heading: s.Heading, growth: s.growth}
}

// choices returns the three ways that a snake can go, straight on first.
func (s *Snake) choices() [3]image.Point {
	h := s.Heading
	return [3]image.Point{h, {h.Y, -h.X}, {-h.Y, h.X}}
}
