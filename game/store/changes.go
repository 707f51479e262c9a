package store

import (
	"errors"
	"os"
	"slices"
)

// A Background makes each change at once, on the loop, and leaves only the wait for the drive to another goroutine.

// leftGame is a game that is yet to be put away. Its journal still holds the lock.
type leftGame struct {
	*Journal
	to File
}

// findLeft returns the index of the waiting game that a file holds a part of or is to hold, or -1.
func (b *Background) findLeft(file File) int {
	return slices.IndexFunc(b.left, func(left leftGame) bool { return file == left.to || file == left.save })
}

// claim is [Store.resume], but takes a game back from those that are waiting if it is there.
func (b *Background) claim(file File) (*Journal, error) {
	i := b.findLeft(file)
	if i < 0 {
		return b.store.resume(file)
	}
	j := b.left[i].Journal
	b.left = slices.Delete(b.left, i, i+1)
	b.saves = nil
	return j, nil
}

func (b *Background) isBehind() bool { return len(b.left) > 0 || len(b.slots) > 0 }

// writeWaiting tries each waiting game and slot once. Those that the disk refuses go on waiting.
func (b *Background) writeWaiting() (lost error) {
	count := len(b.left)
	b.left = slices.DeleteFunc(b.left, func(left leftGame) bool {
		err := left.putAway(left.to)
		if err == nil {
			b.sync(left.to)
		}
		lost = errors.Join(lost, err)
		return err == nil
	})
	if len(b.left) < count {
		b.Refresh()
	}
	for name, data := range b.slots {
		if err := b.store.setSlot(name, data); err != nil {
			lost = errors.Join(lost, unsaved(slotFile(name), err))
			continue
		}
		b.sync(slotFile(name))
		delete(b.slots, name)
	}
	return lost
}

// sync waits for the drive off the loop.
func (b *Background) sync(file File) {
	var err error
	b.syncs.Add(1)
	b.run(func() {
		defer b.syncs.Done()
		if _, err = b.store.sync(file); err != nil {
			b.syncErr.Store(&err)
		}
	}, func() { b.report(err) })
}

// Close makes a game safe and lets go of it. If it is over, autoplayed or given up,
// its save becomes a replay. The journal must not be used again.
func (b *Background) Close(j *Journal, givenUp bool) {
	if !j.Touched() {
		return
	}
	b.left = append(b.left, leftGame{j, j.destination(givenUp)})
	if err := b.writeWaiting(); err != nil {
		b.reportOnce(err)
		b.Refresh() // so that the scores show the game meanwhile
	}
}

// GiveUp finishes a save, whose score still counts, or removes one that cannot be read.
func (b *Background) GiveUp(file File) {
	j, err := b.claim(file)
	if err == nil {
		b.Close(j, true)
	} else if _, isUnreadable := errors.AsType[*FileError](err); isUnreadable {
		err = os.Remove(b.store.Path(file))
		b.saves = nil
	}
	b.report(err)
}

// Delete takes an entry's game out of every figure, and removes its records.
func (b *Background) Delete(entry Entry) {
	if b.findLeft(entry.File) >= 0 {
		j, _ := b.claim(entry.File) // which cannot fail for a waiting game
		j.release()
	}
	tombstone, err := b.store.delete(entry.game)
	if err == nil {
		b.sync(tombstone)
	}
	b.report(err)
	b.Refresh()
}
