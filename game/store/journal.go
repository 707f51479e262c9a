package store

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"time"

	"cellcade/game"
)

// markEvery bounds what a crash can cost a real-time game.
const markEvery = 500 * time.Millisecond

// Journal saves one match as it is played.
type Journal struct {
	*game.Match
	ID string // the same for every record of this game
	// Rival is the game whose ghost this one is played against, or nil.
	// Set it before the first input. A copy is kept beside the save.
	Rival *game.Match

	store *Store
	lock  *lock    // nil until the game is claimed
	save  File     // where the game was last written; empty until it is
	stamp stamp    // of the save, as this journal last saw it
	out   *os.File // nil unless the save is this journal's own, and open

	inputs  int       // how many are written or in pending
	ticks   int       // likewise
	pending []byte    // the lines that the disk has not taken yet
	flushed time.Time // when a mark of the clock, or a retry, was last due
	failure error     // of the latest write
}

// newJournal makes a match a game of its own, with no file before the next input.
func (s *Store) newJournal(match *game.Match) *Journal {
	match.Nonce = fmt.Sprintf("%016x", rand.Uint64())
	match.Inherited = 0
	if match.Origin == game.Branched {
		match.Inherited = len(match.Inputs)
	}
	j := &Journal{Match: match, ID: gameID(match), store: s}
	j.checkRehearsal()
	return j
}

// newFile returns a name for a record of a game that no other file has, on any machine.
func newFile(dir, gameName string, started time.Time) File {
	const limit = 1 << 16
	name := fmt.Sprintf("%s-%04x-%04x", namePrefix(gameName, started), rand.N(limit), rand.N(limit))
	return fileIn(dir, name+recordExt)
}

// namePrefix returns how every release has begun the names of a game's files.
func namePrefix(gameName string, started time.Time) string {
	return gameName + started.Format("-20060102-150405")
}

func ghostFile(id string) File { return fileIn(savesDir, id+ghostExt) }

// Touched reports whether anything has been played, so that there is something to save.
func (j *Journal) Touched() bool { return len(j.Inputs) > j.Inherited || j.save != "" }

// Flush appends what is new in one unsynced write, or writes a new save if this one has been deleted or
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
	j.failure = j.write()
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

// write brings the save up to date.
func (j *Journal) write() error {
	if j.save == "" || stampAt(j.store.Path(j.save)) != j.stamp {
		return j.writeNewSave()
	}
	if len(j.pending) == 0 {
		return nil
	}
	if j.out == nil {
		if err := j.takeOver(); err != nil {
			return j.writeNewSave()
		}
	}
	return j.appendPending()
}

// takeOver opens a resumed save under a name that no other machine has for it.
func (j *Journal) takeOver() error {
	text, _ := os.ReadFile(j.store.Path(j.save))
	if !bytes.HasPrefix(text, []byte("{")) || !bytes.HasSuffix(text, []byte("\n")) {
		return ErrDamaged // lines can be added only to plain UTF-8 that ends with a whole line
	}
	name := newFile(savesDir, j.Game.Name, j.Started)
	if err := j.store.move(j.save, name); err != nil {
		return err
	}
	return j.open(name)
}

func (j *Journal) open(name File) (err error) {
	path := j.store.Path(name)
	j.save, j.stamp = name, stampAt(path)
	j.out, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	return err
}

func (j *Journal) appendPending() error {
	count, writeErr := j.store.disk().write(j.out, j.pending)
	j.pending = slices.Delete(j.pending, 0, count)
	info, statErr := j.out.Stat()
	if statErr == nil {
		j.stamp = stampOf(info)
	}
	return errors.Join(writeErr, statErr)
}

// writeNewSave writes the whole game under a new name, with the files that go with it.
// Any earlier save is left for tidying.
func (j *Journal) writeNewSave() error {
	j.closeFile()
	if j.lock == nil {
		j.lock, _ = j.store.tryLock(lockFile(j.ID)) // no other window can have a game that is new
	}
	if err := j.store.MarkSeen(j.Match); err != nil {
		return err
	}
	if j.Rival != nil {
		if err := j.store.writeFile(j.store.Path(ghostFile(j.ID)), j.Rival.Text()); err != nil {
			return err
		}
	}
	name := newFile(savesDir, j.Game.Name, j.Started)
	if err := j.store.writeFile(j.store.Path(name), j.Text()); err != nil {
		return err
	}
	j.pending = nil
	j.ticks = j.Ticks
	_ = j.open(name) // the game is saved even if another copy has the file just now, and the next write tries again
	return nil
}

func (j *Journal) closeFile() {
	if j.out != nil {
		_ = j.out.Close() // write errors are reported by the write, or by the sync
		j.out = nil
	}
}

// destination returns where the game is to be kept once it is left. The name is a new one, so that
// a copy of the save that was made during play can never be copied back over it.
func (j *Journal) destination(givenUp bool) File {
	if givenUp || j.Status().Phase == game.Over || j.Origin == game.Autoplay {
		return newFile(replaysDir, j.Game.Name, j.Started)
	}
	return newFile(savesDir, j.Game.Name, j.Started)
}

// putAway moves the record and releases it. After an error the journal can be put away again, or played on.
func (j *Journal) putAway(to File) error {
	if err := j.Flush(false); err != nil {
		return unsaved(to, err)
	}
	if j.out == nil && to.isSave() {
		j.release() // it was only looked at
		return nil
	}
	j.closeFile()
	if err := j.store.move(j.save, to); err != nil {
		// Windows cannot rename a file that another program is reading, so the save is left for tidying.
		if err := j.store.writeFile(j.store.Path(to), j.Text()); err != nil {
			return unsaved(to, err)
		}
	}
	if !to.isSave() {
		j.store.discard(ghostFile(j.ID))
	}
	j.release()
	return nil
}

// release lets go of the game, whether or not the disk has all of it.
func (j *Journal) release() {
	j.closeFile()
	j.lock.release()
	j.lock = nil
}
