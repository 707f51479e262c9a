package store

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"

	"cellcade/game"
)

// claim locks a file beside the save, unless the journal still holds it. Left behind unlocked, it is the
// sign of a crash.
func (j *Journal) claim() error {
	if j.lock != nil && isStillNamed(j.lock) {
		return nil
	}
	j.unlock()
	path := j.path(lockExt)
	if err := makeFolderFor(path); err != nil {
		return err
	}
	lock := flock.New(path)
	locked, err := lock.TryLock()
	if err != nil {
		return err
	}
	// The last holder may have removed the file between our opening and locking it.
	if !locked || !isStillNamed(lock) {
		_ = lock.Unlock()
		return ErrBusy
	}
	j.lock = lock
	return nil
}

// isStillNamed reports whether a lock's path leads to the file that it has open.
func isStillNamed(lock *flock.Flock) bool {
	held, _ := lock.Stat()
	named, _ := os.Stat(lock.Path())
	return os.SameFile(held, named)
}

// unlock leaves the lock's file behind, as a crash would.
func (j *Journal) unlock() {
	if j.lock != nil {
		_ = j.lock.Unlock() // closing the file unlocks it in any case
		j.lock = nil
	}
}

// release unlocks the save and removes the lock's file.
func (j *Journal) release() {
	if j.lock == nil || !isStillNamed(j.lock) {
		j.unlock()
		return
	}
	err := os.Remove(j.path(lockExt))
	j.unlock()
	if err != nil {
		_ = os.Remove(j.path(lockExt)) // Windows removes only closed files
	}
}

// lockIndex waits for other running copies to finish with a game's index.
func (s *Store) lockIndex(g *game.Game) (*flock.Flock, error) {
	// The holder may have been suspended, and must not hang this copy too.
	const timeout, interval = 3 * time.Second, 2 * time.Millisecond
	lock := flock.New(s.path(scoresDir, g.Name+lockExt))
	if err := makeFolderFor(lock.Path()); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	if _, err := lock.TryLockContext(ctx, interval); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	return lock, nil
}
