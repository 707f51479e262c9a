package store

import (
	"path/filepath"
	"slices"

	"cellcade/game"
)

// Tidying clears up after crashes and merges. Whatever it fails to do is tried again at the next scan.

// tidy drops the saves that another record has overtaken, and closes those that a crash left open.
// It reports whether it has renamed any.
func (s *Store) tidy(games []*knownGame) (moved bool) {
	for _, known := range games {
		for _, record := range slices.Clone(known.records) {
			if !record.File.isSave() {
				continue
			}
			if s.removeIfOvertaken(record, known.records) {
				known.drop(record)
			} else if s.closeIfLeftOpen(record, known.deleted) {
				moved = true
			}
		}
	}
	return moved
}

// removeIfOvertaken reports whether one of the other records of a save's game has all of its moves.
func (s *Store) removeIfOvertaken(save *summary, records []*summary) bool {
	for _, other := range records {
		if other == save || !s.overtakes(other.File, save.File) {
			continue
		}
		needless := []File{save.File}
		if !other.File.isSave() {
			needless = append(needless, ghostFile(save.ID))
		}
		_ = s.commit(other.File, needless)
		return true
	}
	return false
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

// leadsTo reports whether the moves of one record are those of another, or the beginning of them.
func leadsTo(early, late *game.Record) bool {
	count := len(early.Inputs)
	return early.Ticks <= late.Ticks && count <= len(late.Inputs) && slices.Equal(early.Inputs, late.Inputs[:count])
}

// closeIfLeftOpen gives a save the name that leaving it would have, and reports whether it did.
// A save of a deleted game, which a merge has brought back, becomes a replay that nothing shows.
func (s *Store) closeIfLeftOpen(save *summary, isDeleted bool) bool {
	dir := savesDir
	if save.Over || save.Autoplay || isDeleted {
		dir = replaysDir
	} else if !exists(s.Path(lockFile(save.ID))) {
		return false
	}
	held, err := s.tryLock(lockFile(save.ID))
	if err != nil {
		return false
	}
	defer held.release()
	// On a disk without locks, the game may be open.
	return held.Locked() && s.move(save.File, newFile(dir, save.Game, save.Started)) == nil
}

// clearLocks removes the locks that no running copy holds.
func (s *Store) clearLocks() {
	for _, file := range s.list(savesDir, lockExt) {
		held, _ := s.tryLock(file) // which is nil if the game is open
		held.release()
	}
}

func (s *Store) clearAllDrafts() {
	for _, dir := range []string{savesDir, replaysDir, deletedDir, pastDir, slotsDir, oldScoresDir} {
		clearDrafts(filepath.Join(s.Dir, dir))
	}
	clearDrafts(s.CacheDir)
}
