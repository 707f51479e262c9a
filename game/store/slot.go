package store

import (
	"errors"
	"io/fs"
	"strings"
)

const slotVersion = 1

// slot is one player's side of a game, put away by a [game.SlotSaver].
type slot struct {
	versioned
	Data string `json:"data"`
}

func (s *Store) slotPath(name string) string { return s.path(slotsDir, name+jsonExt) }

// BadSlot returns the error for a slot whose data the rules have refused.
func (s *Store) BadSlot(name string) error { return unreadable(s.slotPath(name), ErrDamaged) }

// Slot returns what a slot holds, or nothing if it was never written.
func (s *Store) Slot(name string) (string, error) {
	var kept slot
	err := readJSON(s.slotPath(name), &kept, slotVersion)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(kept.Data), err
}

// SetSlot replaces what a slot holds. It waits for the disk.
func (s *Store) SetSlot(name, data string) error {
	_, err := s.Slot(name)
	if errors.Is(err, ErrDamaged) {
		_, err = setAside(s.slotPath(name), "damaged")
	}
	if err != nil {
		return err
	}
	return s.writeJSON(s.slotPath(name), &slot{versioned{slotVersion}, data})
}
