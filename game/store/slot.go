package store

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"cellcade/game"
)

// slot is one player's side of a game, put away by a [game.Keeper].
type slot struct {
	versioned
	Data string `json:"data"`
}

// SlotPath returns the file that holds a slot.
func (s *Store) SlotPath(name string) string { return s.path(slotsDir, name+jsonExt) }

// Slot returns what a slot holds, or nothing if it was never written.
func (s *Store) Slot(name string) (string, error) {
	var kept slot
	err := readJSON(s.SlotPath(name), &kept)
	return strings.TrimSpace(kept.Data), err
}

// SetSlot replaces what a slot holds. It waits for the disk.
func (s *Store) SetSlot(name, data string) error {
	_, err := s.Slot(name)
	if errors.Is(err, errDamaged) {
		_, err = setAside(s.SlotPath(name))
	}
	if err != nil {
		return err
	}
	return writeJSON(s.SlotPath(name), &slot{versioned{game.Version}, data})
}

// setAside keeps a damaged file under another name, to make way for a new one.
func setAside(path string) (string, error) {
	aside := fmt.Sprintf("%s.damaged-%d", path, time.Now().UnixMilli())
	return aside, os.Rename(path, aside)
}
