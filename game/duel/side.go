package duel

import (
	"cellcade/game"
	"cellcade/game/twenty48"
)

// Note answers a player's last action, until their next.
type Note int

// The notes.
const (
	NoNote Note = iota
	Undone
	NoUndo
	Saved
	Loaded
	NoSave
	PauseFirst
	TooManyLoads
)

// Side is one player's half of a round.
type Side struct {
	twenty48.Play
	battleSide
	Paused bool
	Note   Note

	// The seed and the keys are all that it takes to play this board again, so they are what a slot stores.
	seed uint64
	keys []byte
}

func newSide(settings twenty48.Settings, seed uint64) Side {
	side := Side{Play: twenty48.NewPlay(settings, seed), seed: seed}
	side.hazards = game.NewRNG(seed, 1)
	return side
}

// Rating returns effective moves ÷ attempted moves × best tile, in tenths, rounded.
func (s *Side) Rating() int {
	attempts := int64(max(s.Attempts, 1))
	tenths := 10 * int64(s.Moves) * int64(s.Board.Best())
	return int((tenths + attempts/2) / attempts)
}

// move is [twenty48.Play.Move], except that a blocked move counts as an attempt.
func (s *Side) move(direction game.Action) (slid twenty48.Slid, moved bool) {
	s.keys = append(s.keys, keyOf(direction))
	s.Note = NoNote
	slid, moved = s.Move(direction)
	if !moved {
		s.Attempts++
	}
	return slid, moved
}

// undo reports whether there was a move to take back.
func (s *Side) undo() bool {
	undone := s.Undo()
	if undone {
		s.keys = append(s.keys, undoKey)
		s.Note = Undone
	}
	return undone
}

func (s *Side) togglePause() {
	s.Paused = !s.Paused
	s.Note = NoNote
}
