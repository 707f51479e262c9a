package store

import (
	"errors"
	"os"

	"cellcade/game"
)

// Close gives up the save and brings the scores up to date. If the game is over,
// autoplayed or given up, the save becomes a replay. It waits for the disk.
func (j *Journal) Close(givenUp bool) error {
	err := j.putAway(givenUp)
	if isUnsaved(err) {
		j.abandon()
	}
	_, refreshErr := j.store.Refresh(j.Game)
	return errors.Join(err, refreshErr)
}

func isUnsaved(err error) bool {
	_, ok := errors.AsType[*UnsavedError](err)
	return ok
}

// ends reports whether leaving the game now finishes it for good.
func (j *Journal) ends(givenUp bool) bool {
	return givenUp || j.Status().Phase == game.Over || j.Origin == game.Autoplay
}

// putAway makes the record safe and releases it. After an [*UnsavedError]
// the journal is still open, and can be put away again or played on.
func (j *Journal) putAway(givenUp bool) error {
	if !j.Touched() && j.written == nil {
		return nil
	}
	err := j.Flush(false)
	if err == nil && j.file != nil {
		err = j.store.disk().sync(j.file)
	}
	if err != nil {
		return &UnsavedError{j.ID, Cause(err)}
	}
	j.closeFile()
	if j.store.isFinished(j.Game, j.ID) {
		return j.discardCopy()
	}
	if j.ends(givenUp) {
		if err := j.finish(); err != nil {
			return &UnsavedError{j.ID, Cause(err)}
		}
	}
	j.release()
	return nil
}

// finish turns the save into a replay. That is one rename, so a crash cannot leave it half done.
func (j *Journal) finish() error {
	replay := j.store.replayPath(originalID(j.ID))
	if err := makeFolderFor(replay); err != nil {
		return err
	}
	if err := os.Rename(j.path(recordExt), replay); err != nil {
		return err
	}
	_ = os.Remove(j.path(ghostExt)) // most games have none
	return nil
}

// abandon lets go of a save that could not be put away. The next start closes whatever reached the disk.
func (j *Journal) abandon() {
	j.closeFile()
	j.unlock()
}

// isFinished reports whether a save's game has ended before, so that the save is only a copy.
func (s *Store) isFinished(g *game.Game, id string) bool { return s.finishedIDs(g)[originalID(id)] }

// discardCopy removes the save of a finished game if the replay has all of its
// moves. Otherwise it sets the save aside, and returns a [*CopyError].
func (j *Journal) discardCopy() error {
	defer j.release()
	_ = os.Remove(j.path(ghostExt)) // most games have none
	finished, err := j.store.Read(j.store.replayPath(originalID(j.ID)))
	if err == nil && leadsTo(&j.Record, &finished.Record) {
		return os.Remove(j.path(recordExt))
	}
	aside, err := setAside(j.path(recordExt), "copy")
	if err != nil {
		return err
	}
	return &CopyError{aside}
}
