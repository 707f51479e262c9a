package store

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"cellcade/game"
)

// slot is one player's side of a game, put away by a [game.SlotSaver].
type slot struct {
	versioned
	Data string `json:"data"`
}

func (s *Store) slotPath(name string) string { return s.path(slotsDir, name+jsonExt) }

// BadSlot returns the error for a slot whose data the rules have refused.
func (s *Store) BadSlot(name string) error { return unreadable(s.slotPath(name), errDamaged) }

// Slot returns what a slot holds, or nothing if it was never written.
func (s *Store) Slot(name string) (string, error) {
	var kept slot
	err := readJSON(s.slotPath(name), &kept)
	return strings.TrimSpace(kept.Data), err
}

// SetSlot replaces what a slot holds. It waits for the disk.
func (s *Store) SetSlot(name, data string) error {
	_, err := s.Slot(name)
	if errors.Is(err, errDamaged) {
		_, err = setAside(s.slotPath(name))
	}
	if err != nil {
		return err
	}
	return writeJSON(s.slotPath(name), &slot{versioned{game.Version}, data})
}

// setAside keeps a damaged file under another name, to make way for a new one.
func setAside(path string) (string, error) {
	aside := fmt.Sprintf("%s.damaged-%d", path, time.Now().UnixMilli())
	return aside, os.Rename(path, aside)
}
