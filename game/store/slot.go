package store

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"cellcade/game"
)

const slotVersion = 1

// slot is one player's side of a game, put away by a [game.SlotSaver].
type slot struct {
	versioned
	Data string `json:"data"`
}

func slotFile(name string) File { return fileIn(slotsDir, name+jsonExt) }

// BadSlot returns the error for a slot whose data the rules have refused.
func (b *Background) BadSlot(name string) error {
	return unreadable(b.store.Path(slotFile(name)), ErrDamaged)
}

// Slot returns what a slot holds, or nothing if it was never written.
func (b *Background) Slot(name string) (string, error) {
	if data, isWaiting := b.slots[name]; isWaiting {
		return data, nil
	}
	var kept slot
	err := b.store.readJSON(slotFile(name), &kept, slotVersion)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return strings.TrimSpace(kept.Data), err
}

// SetSlot replaces what a slot holds, unless a newer version wrote that.
func (b *Background) SetSlot(name, data string) {
	if _, err := b.Slot(name); errors.Is(err, game.ErrNewer) {
		b.report(err)
		return
	}
	b.slots[name] = data
	b.reportOnce(b.writeWaiting())
}

// setSlot keeps a damaged file under a name that nothing reads.
func (s *Store) setSlot(name, data string) error {
	file := slotFile(name)
	if errors.Is(s.readJSON(file, &slot{}, slotVersion), ErrDamaged) {
		if err := s.move(file, File(fmt.Sprint(file, ".damaged-", time.Now().UnixMicro()))); err != nil {
			return err
		}
	}
	return s.writeFile(s.Path(file), encodeJSON(&slot{versioned{slotVersion}, data}))
}
