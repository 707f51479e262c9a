package flappy

import "cellcade/game"

// Advise implements [game.Adviser]. The computer flaps at the last moment that
// keeps it above the floor of the next gap. That is enough, since every gap
// has room for a whole flap and is within reach of the one before.
func (s *State) Advise(seat int) game.PendingMove {
	bird := s.Birds[seat]
	if !bird.Alive {
		return game.PendingMove{}
	}
	pipe, _ := s.nextPipe()
	return game.PendingMove{Decide: func() game.Action {
		if !bird.Flying || bird.Y+bird.Fall+halfBird > pipe.Bottom*Unit {
			return Flap
		}
		return ""
	}}
}
