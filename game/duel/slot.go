package duel

import (
	"fmt"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
)

// A slot holds a board's seed, a colon, a letter for each key and a full stop, as in "7:ldrz.".
// The full stop shows that nothing was cut off.
const (
	directionKeys = "uldr" // in the order of grid.Directions
	undoKey       = 'z'
)

// maxLoadedKeys limits the keys that all the loads of one match may replay. A key takes one byte
// in a slot and ten in a record, so without it a small record could take long to open.
// It allows a thousand loads of a game that has reached 2048.
const maxLoadedKeys = 1 << 20

// keyOf returns the letter of a direction, which is its initial.
func keyOf(direction game.Action) byte { return direction[0] }

// Slot implements [game.SlotSaver]. Save and load work only on a paused board,
// because their keys are next to the moves, where a slip must not cost a board.
func (s *State) Slot(seat int) (slot, data string) {
	side := &s.Sides[seat]
	if !side.Paused {
		return "", ""
	}
	b := side.Settings
	slot = fmt.Sprintf("duel-%d-%dx%d-%d-%d-%d", seat+1, b.Width, b.Height, b.StartTiles, b.FourPercent, b.Undo)
	return slot, fmt.Sprintf("%d:%s.", side.seed, side.keys)
}

// save only answers the key. Whoever runs the match writes the slot.
func (s *State) save(seat int) game.Effect {
	side := &s.Sides[seat]
	side.Note = PauseFirst
	if side.Paused {
		side.Note = Saved
	}
	return game.Played
}

func (s *State) load(seat int, data string) game.Effect {
	side := &s.Sides[seat]
	overLimit := s.loadedKeys+len(data) > maxLoadedKeys
	switch {
	case !side.Paused:
		side.Note = PauseFirst
	case data == "":
		side.Note = NoSave
	case overLimit && s.Settings.revision < fairRevision:
		// The first release had no limit. Refusing its record is better than playing it differently.
		return game.Ignored
	case overLimit:
		side.Note = TooManyLoads
	default:
		return s.replaceSide(seat, data)
	}
	return game.Played
}

func (s *State) replaceSide(seat int, data string) game.Effect {
	loaded, ok := replaySlot(s.Sides[seat].Settings, data)
	if !ok {
		return game.Ignored
	}
	loaded.Paused = true
	loaded.Note = Loaded
	s.Sides[seat] = loaded
	s.loadedKeys += len(data)
	s.Report(twenty48.Replaced{By: game.By{Seat: seat}})
	return game.Helped
}

// replaySlot plays a slot's keys on a new board, and reports whether the data was sound.
func replaySlot(settings twenty48.Settings, data string) (Side, bool) {
	data, whole := strings.CutSuffix(data, ".")
	seedText, keys, _ := strings.Cut(data, ":")
	seed, err := strconv.ParseUint(seedText, 10, 64)
	if !whole || err != nil {
		return Side{}, false
	}
	side := newSide(settings, seed)
	for _, key := range keys {
		direction := strings.IndexRune(directionKeys, key)
		switch {
		case direction >= 0:
			side.move(grid.Directions[direction])
		case key == undoKey && side.Undos() > 0:
			side.undo()
		default:
			return Side{}, false
		}
	}
	return side, true
}
