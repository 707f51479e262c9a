package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"cellcade/game"
)

// markEvery bounds what a crash can cost a real-time game.
const markEvery = 500 * time.Millisecond

// ErrBusy marks a save that another running copy is playing.
var ErrBusy = errors.New("that game is open in another window")

// Journal saves one match as it is played.
type Journal struct {
	*game.Match
	ID string

	store   *Store
	lock    *flock.Flock // nil until the save is claimed
	file    *os.File     // nil until the save is on disk and can be appended to
	inputs  int          // how many are written or in pending
	ticks   int          // likewise
	marked  time.Time
	pending []byte // what the disk has not taken yet
}

// Begin returns the journal of a new match. It has no file before its first input.
func (s *Store) Begin(match *game.Match) *Journal {
	id := fmt.Sprintf("%s-%s-%08x", match.Game.Name, match.Started.Format("20060102-150405"), rand.Uint32())
	return &Journal{Match: match, ID: id, store: s}
}

// Resume claims a save and plays through it.
func (s *Store) Resume(id string) (*Journal, error) {
	j := &Journal{ID: id, store: s}
	// On a read-only disk the game can still go on; Flush will say what is wrong.
	if err := j.claim(); errors.Is(err, ErrBusy) {
		return nil, err
	}
	match, clean, err := s.read(j.path(recordExt))
	if err != nil {
		j.release()
		return nil, err
	}
	j.Match, j.inputs, j.ticks = match, len(match.Inputs), match.Ticks
	if clean && j.lock != nil {
		_ = j.open() // likewise
	}
	return j, nil
}

func (j *Journal) path(ext string) string { return j.store.path(savesDir, j.ID+ext) }

// claim locks a file beside the save. Left behind unlocked, it is the sign of a crash.
func (j *Journal) claim() error {
	if err := os.MkdirAll(filepath.Dir(j.path(lockExt)), 0o700); err != nil {
		return err
	}
	lock := flock.New(j.path(lockExt))
	locked, err := lock.TryLock()
	if err != nil {
		return err
	}
	// The last holder may have removed the file between our opening and locking it.
	held, _ := lock.Stat()
	if named, _ := os.Stat(lock.Path()); !locked || !os.SameFile(held, named) {
		_ = lock.Unlock()
		return ErrBusy
	}
	j.lock = lock
	return nil
}

func (j *Journal) release() {
	if j.lock == nil {
		return
	}
	err := os.Remove(j.lock.Path())
	_ = j.lock.Unlock()
	if err != nil {
		_ = os.Remove(j.lock.Path()) // Windows removes only closed files
	}
}

func (j *Journal) open() (err error) {
	j.file, err = os.OpenFile(j.path(recordExt), os.O_WRONLY|os.O_APPEND, 0)
	return err
}

// Flush appends what is new in one unsynced write. While the clock is running
// it marks the time only now and then. After an error, the next call tries again.
func (j *Journal) Flush(running bool) error {
	if len(j.Inputs) == 0 {
		return nil
	}
	if j.file == nil {
		return j.create()
	}
	for _, in := range j.Inputs[j.inputs:] {
		j.pending, j.ticks = in.Append(j.pending), in.Tick
	}
	j.inputs = len(j.Inputs)
	if j.Ticks > j.ticks && (!running || time.Since(j.marked) >= markEvery) {
		j.pending, j.ticks, j.marked = game.Input{Tick: j.Ticks}.Append(j.pending), j.Ticks, time.Now()
	}
	if len(j.pending) == 0 {
		return nil
	}
	written, err := j.file.Write(j.pending)
	j.pending = j.pending[:copy(j.pending, j.pending[written:])]
	return err
}

// create writes the whole record under another name first, so that nobody ever sees half a header.
func (j *Journal) create() error {
	if j.lock == nil {
		if err := j.claim(); err != nil {
			return err
		}
	}
	if err := os.WriteFile(j.path(draftExt), j.Text(), 0o600); err != nil {
		_ = os.Remove(j.path(draftExt))
		return err
	}
	if err := os.Rename(j.path(draftExt), j.path(recordExt)); err != nil {
		return err
	}
	j.inputs, j.ticks = len(j.Inputs), j.Ticks
	return j.open()
}

// Close enters the scores reached and gives up the save. If the game is over,
// autoplayed or given up, the save becomes a replay. It waits for the disk.
func (j *Journal) Close(givenUp bool) error {
	if len(j.Inputs) == 0 && j.lock == nil {
		return nil
	}
	result := j.Result()
	result.final = givenUp || result.status.Phase == game.Over || j.Origin == game.Autoplay
	err := j.Flush(false)
	if j.file != nil {
		err = errors.Join(err, j.file.Sync(), j.file.Close())
	}
	// A score is worth keeping even if its game could not be.
	if err = errors.Join(err, j.store.Post(result)); err != nil && j.lock != nil {
		// The lock file stays, so that the next start tries again.
		return errors.Join(err, j.lock.Unlock())
	}
	j.release()
	return err
}
