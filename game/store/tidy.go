package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cellcade/game"
)

// Tidying clears up after crashes and merges. Whatever it fails to do is tried again at the next scan.

// tidy drops the saves that another record has overtaken, and closes those that a crash left open.
func (s *Store) tidy(games []*knownGame) {
	s.tidying.Lock()
	defer s.tidying.Unlock()
	for _, known := range games {
		for _, record := range slices.Clone(known.records) {
			if later := s.findOvertaker(record, known.records); later != nil {
				known.records = slices.DeleteFunc(known.records, func(other *summary) bool { return other == record })
				s.removeOvertaken(record, later.File)
			}
		}
		for i, record := range known.records {
			if record.File.isSave() {
				known.records[i] = s.closeIfLeftOpen(record, known.deleted)
			}
		}
	}
}

// findOvertaker returns another record that has all the moves of one, or nil. A replay is never overtaken.
func (s *Store) findOvertaker(record *summary, all []*summary) *summary {
	for _, other := range all {
		if record.File.isSave() && other != record && s.overtakes(other.File, record.File) {
			return other
		}
	}
	return nil
}

// overtakes reports whether a record makes a save needless. Of two equal saves, every machine keeps the same one.
func (s *Store) overtakes(record, save File) bool {
	late, lateErr := s.Replay(record)
	early, earlyErr := s.Replay(save)
	if lateErr != nil || earlyErr != nil || !leadsTo(&early.Record, &late.Record) {
		return false
	}
	return late.Steps() > early.Steps() || !record.isSave() || record < save
}

// leadsTo reports whether the late record passes through the state in which the early one ends.
func leadsTo(early, late *game.Record) bool {
	count := len(early.Inputs)
	if count > len(late.Inputs) || !slices.Equal(early.Inputs, late.Inputs[:count]) {
		return false
	}
	// The early record may have gone on with no input, and then so must the late one.
	if count < len(late.Inputs) {
		return early.Ticks <= late.Inputs[count].Tick
	}
	return early.Ticks <= late.Ticks
}

// removeOvertaken removes a save, provided that the drive has the later record.
func (s *Store) removeOvertaken(save *summary, later File) {
	if isSynced, _ := s.sync(later); !isSynced {
		return
	}
	s.discard(save.File)
	if !later.isSave() {
		s.discard(ghostFile(save.ID))
	}
}

// closeIfLeftOpen gives a save the name that leaving it would have, and returns it under the name that it then has.
// A save of a deleted game, which a merge has brought back, becomes a replay that nothing shows.
func (s *Store) closeIfLeftOpen(save *summary, isDeleted bool) *summary {
	dir := savesDir
	if save.Over || save.Autoplay || isDeleted {
		dir = replaysDir
	} else if !exists(s.Path(lockFile(save.ID))) {
		return save
	}
	held, err := s.tryLock(lockFile(save.ID))
	if err != nil || !held.Locked() { // on a disk without locks, the game may be open
		return save
	}
	defer held.Close() // which leaves the lock's file to clearLocks, since the game may have another save
	closed := save.under(newFile(dir, save.Game, save.Started))
	if err := s.move(save.File, closed.File); err != nil {
		return save
	}
	return closed
}

// clearLocks removes the locks that no running copy holds.
func (s *Store) clearLocks() {
	s.tidying.Lock()
	defer s.tidying.Unlock()
	for _, file := range s.list(savesDir, lockExt) {
		held, _ := s.tryLock(file) // which is nil if the game is open
		held.release()
	}
}

// draftLifetime is far longer than a write takes. A newer draft may be one that another copy is still writing.
const draftLifetime = time.Minute

// clearDrafts removes the drafts that crashes have left.
func (s *Store) clearDrafts() {
	dirs := []string{s.CacheDir}
	for _, dir := range []string{savesDir, replaysDir, deletedDir, pastDir, slotsDir, oldScoresDir} {
		dirs = append(dirs, filepath.Join(s.Dir, dir))
	}
	for _, dir := range dirs {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if isAbandonedDraft(entry) {
				_ = os.Remove(filepath.Join(dir, entry.Name())) // or else the next start does
			}
		}
	}
}

func isAbandonedDraft(entry os.DirEntry) bool {
	if !strings.HasPrefix(entry.Name(), draftPrefix) {
		return false
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > draftLifetime
}
