package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"cellcade/game"
)

// markEvery bounds what a crash can cost a real-time game.
const markEvery = 500 * time.Millisecond

// Journal saves one match as it is played.
type Journal struct {
	*game.Match
	ID string
	// Rival is the game whose ghost this one is played against, or nil.
	// Set it before the first input. A copy is kept beside the save.
	Rival *game.Match

	store   *Store
	lock    *flock.Flock // nil until the save is claimed
	file    *os.File     // nil unless the save can be appended to
	written os.FileInfo  // the save as this journal last left it; nil until there is one

	inherited int       // how many inputs the match was begun with
	inputs    int       // how many are written or in pending
	ticks     int       // likewise
	pending   []byte    // the lines that the disk has not taken yet
	flushed   time.Time // when a mark of the clock, or a retry, was last due
	failure   error     // of the latest write
}

// Begin returns the journal of a new match. It has no file before the next input.
// A daily game whose seed has been seen before becomes a retry.
func (s *Store) Begin(match *game.Match) *Journal {
	j := &Journal{Match: match, ID: newID(match), store: s}
	if match.Origin == game.Branched {
		j.inherited = len(match.Inputs)
	}
	j.checkRehearsal()
	return j
}

func newID(match *game.Match) string {
	return fmt.Sprintf("%s-%s-%08x", match.Game.Name, match.Started.Format("20060102-150405"), rand.Uint32())
}

func (j *Journal) path(ext string) string { return j.store.path(savesDir, j.ID+ext) }

// Touched reports whether anything has been played, so that there is something to save.
func (j *Journal) Touched() bool { return len(j.Inputs) > j.inherited }

// Flush appends what is new in one unsynced write, or writes the save afresh if it has been deleted or
// replaced. While the clock is running it marks the time, or tries again after an error, only now and then.
func (j *Journal) Flush(running bool) error {
	if !j.Touched() {
		return nil
	}
	due := !running || time.Since(j.flushed) >= markEvery
	if j.failure != nil && !due {
		return j.failure
	}
	j.queue(due)
	switch {
	case !j.isIntact(), len(j.pending) > 0 && j.file == nil:
		j.failure = j.rewrite()
	case len(j.pending) > 0:
		j.failure = j.appendPending()
	}
	if due {
		j.flushed = time.Now()
	}
	return j.failure
}

// queue turns the new inputs, and the clock if it is to be marked, into pending lines.
func (j *Journal) queue(mark bool) {
	if len(j.Inputs) > j.inputs {
		j.checkRehearsal()
	}
	for _, in := range j.Inputs[j.inputs:] {
		j.pending = in.Append(j.pending)
		j.ticks = in.Tick
	}
	j.inputs = len(j.Inputs)
	if mark && j.Ticks > j.ticks {
		j.pending = game.Input{Tick: j.Ticks}.Append(j.pending)
		j.ticks = j.Ticks
	}
}

// isIntact reports whether the save is as this journal left it.
func (j *Journal) isIntact() bool {
	current, err := os.Stat(j.path(recordExt))
	return err == nil && os.SameFile(current, j.written) && stampOf(current) == stampOf(j.written)
}

func (j *Journal) appendPending() error {
	count, writeErr := j.store.disk().write(j.file, j.pending)
	j.pending = slices.Delete(j.pending, 0, count)
	var statErr error
	j.written, statErr = j.file.Stat()
	return errors.Join(writeErr, statErr)
}

// rewrite writes the whole save, and the files that go with it.
func (j *Journal) rewrite() error {
	j.closeFile()
	err := j.claim()
	if errors.Is(err, ErrBusy) {
		// The lock's file was deleted and another window has opened this game, so there are now two games.
		j.ID = newID(j.Match)
		err = j.claim()
	}
	if err != nil {
		return err
	}
	if err := j.keepReplacement(); err != nil {
		return err
	}
	if err := j.store.noteSeed(j.Match, j.ID); err != nil {
		return err
	}
	if j.Rival != nil {
		if err := j.store.replaceUnsynced(j.path(ghostExt), j.Rival.Text()); err != nil {
			return err
		}
	}
	if err := j.store.replaceUnsynced(j.path(recordExt), j.Text()); err != nil {
		return err
	}
	j.pending = nil
	j.ticks = j.Ticks
	return j.openFile()
}

// keepReplacement sets aside a file that was put in the save's place, unless it is an earlier state of this game.
func (j *Journal) keepReplacement() error {
	path := j.path(recordExt)
	if !exists(path) || j.isIntact() {
		return nil
	}
	other, err := j.store.Read(path)
	if err == nil && leadsTo(&other.Record, &j.Record) {
		return nil
	}
	_, err = setAside(path, "replaced")
	return err
}

// leadsTo reports whether one record is the other, or the beginning of it.
func leadsTo(early, late *game.Record) bool {
	sameGame := early.Game == late.Game && early.Seed == late.Seed && early.Started.Equal(late.Started)
	count := len(early.Inputs)
	return sameGame && count <= len(late.Inputs) && slices.Equal(early.Inputs, late.Inputs[:count])
}

func (j *Journal) openFile() error {
	file, err := os.OpenFile(j.path(recordExt), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	j.file = file
	j.written, err = file.Stat()
	return err
}

func (j *Journal) closeFile() {
	if j.file != nil {
		_ = j.file.Close() // write errors are reported by the write, or by the sync before this
		j.file = nil
	}
}
