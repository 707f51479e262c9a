package duel

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
)

// Note confirms a player's last action, under their board.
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
)

// Side is one player's half of the screen.
type Side struct {
	twenty48.Play
	siege
	Paused bool
	Note   Note

	// The seed and a letter for each key are the board's own record.
	seed    uint64
	letters []byte
}

// The letters of a board's record: the directions, then undo.
const (
	moveLetters = "uldr"
	undoLetter  = 'z'
)

func newSide(settings twenty48.Settings, seed uint64) Side {
	return Side{Play: twenty48.NewPlay(settings, seed), siege: siege{hazards: game.NewRNG(seed, 1)}, seed: seed}
}

// Rating returns effective moves ÷ attempted moves × best tile, in tenths.
func (s *Side) Rating() int {
	attempts := int64(max(s.Attempts, 1))
	return int((10*int64(s.Moves)*int64(s.Board.Best()) + attempts/2) / attempts)
}

func (s *Side) move(direction game.Action) bool {
	s.letters = append(s.letters, moveLetters[slices.Index(grid.Directions[:], direction)])
	s.Note = NoNote
	if s.Move(direction) {
		return true
	}
	s.Attempts++
	s.Last = grid.Slide{}
	return false
}

func (s *Side) undo() bool {
	if !s.Undo() {
		return false
	}
	s.letters, s.Note = append(s.letters, undoLetter), Undone
	return true
}

// manage handles the keys that answer with a note instead of a move.
func (s *Side) manage(in game.Input) game.Effect {
	effect := game.Played
	switch {
	case in.Action == Hold:
		s.Paused, s.Note = !s.Paused, NoNote
	case in.Action == game.Undo:
		s.Note = NoUndo
	case in.Action != game.Save && in.Action != game.Load:
		return game.Ignored
	case !s.Paused:
		// The digits sit next to the moves, where a slip must not cost a board.
		s.Note = PauseFirst
	case in.Action == game.Save:
		s.Note = Saved
	case in.Data == "":
		s.Note = NoSave
	case s.load(in.Data):
		s.Paused, s.Note, effect = true, Loaded, game.Helped
	default:
		return game.Ignored
	}
	s.Last = grid.Slide{}
	return effect
}

// keep ends the record with a full stop, so that one cut short is refused.
func (s *Side) keep(seat int) (slot, data string) {
	if !s.Paused {
		return "", ""
	}
	b := s.Settings
	slot = fmt.Sprintf("duel-%d-%dx%d-%d-%d-%d", seat+1, b.Width, b.Height, b.StartTiles, b.FourPercent, b.Undo)
	return slot, fmt.Sprintf("%d:%s.", s.seed, s.letters)
}

func (s *Side) load(data string) bool {
	data, whole := strings.CutSuffix(data, ".")
	seedText, letters, _ := strings.Cut(data, ":")
	seed, err := strconv.ParseUint(seedText, 10, 64)
	if !whole || err != nil {
		return false
	}
	loaded := newSide(s.Settings, seed)
	for _, letter := range letters {
		if i := strings.IndexRune(moveLetters, letter); i >= 0 {
			loaded.move(grid.Directions[i])
		} else if letter != undoLetter || !loaded.undo() {
			return false
		}
	}
	*s = loaded
	return true
}
