package store

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lock keeps other windows off an unfinished game. Its file, left behind unlocked, is the sign of a crash.
type lock struct{ *flock.Flock }

func lockFile(id string) File { return fileIn(savesDir, id+lockExt) }

// tryLock fails only with [ErrBusy]. Where the disk has no locks, or cannot be written, play goes on unlocked.
func (s *Store) tryLock(file File) (*lock, error) {
	l := &lock{flock.New(s.Path(file))}
	_ = makeFolder(filepath.Dir(l.Path())) // writing the save reports this
	locked, err := l.TryLock()
	if err == nil && !locked {
		return nil, ErrBusy
	}
	return l, nil
}

// release unlocks the game and removes the lock's file. It does nothing to a nil lock.
func (l *lock) release() {
	if l == nil {
		return
	}
	err := os.Remove(l.Path())
	_ = l.Unlock() // closing the file unlocks it in any case
	if err != nil {
		_ = os.Remove(l.Path()) // Windows removes only closed files
	}
}
