package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"slices"

	"cellcade/game"
)

const (
	indexVersion = 2
	// recentReplays is how many of the games that ended last keep their replays, whatever they scored.
	recentReplays = 20
)

// index is a game's scores file. It summarises the records on disk, and counts those that have been pruned.
type index struct {
	versioned
	Counts             // of the finished games only
	Games    []summary `json:"games"`    // the saves, and the finished games that are worth keeping
	Finished []string  `json:"finished"` // the counted games that are not yet in the ledger, oldest first

	ledger  map[string]bool // nil until the index is reconciled
	changed bool            // whether the file is behind
}

func (s *Store) indexPath(g *game.Game) string { return s.path(scoresDir, g.Name+jsonExt) }

// readIndex returns the file as it is, in the current format. With an error, it returns an empty index.
func (s *Store) readIndex(g *game.Game) (*index, error) {
	var ix index
	if err := readJSON(s.indexPath(g), &ix, indexVersion); err != nil {
		return &index{}, err
	}
	if ix.Version == 1 {
		return s.upgradeIndex(g)
	}
	return &ix, nil
}

// Scoreboard returns a game's scores as they were last written, which takes one read. If the file is missing
// or unusable, it works them out from the records, and [Store.Refresh] is left to say what was wrong.
func (s *Store) Scoreboard(g *game.Game) *Scoreboard {
	ix, err := s.readIndex(g)
	if err != nil {
		s.reconcile(g, ix)
	}
	return newScoreboard(g, ix)
}

// Refresh brings a game's index up to date with its records, and prunes the replays that better games have
// pushed out. The scoreboard is right even if there is an error. It waits for the disk.
func (s *Store) Refresh(g *game.Game) (*Scoreboard, error) {
	ix, err := s.updateIndex(g, "")
	return newScoreboard(g, ix), err
}

// Delete takes a game out of the tables and removes its record. The totals still count it. It waits for the disk.
func (s *Store) Delete(g *game.Game, id string) error {
	if exists(s.savePath(id)) {
		if err := s.GiveUp(id); err != nil {
			return err
		}
	}
	_, err := s.updateIndex(g, originalID(id))
	return err
}

// updateIndex is [Store.Refresh], and also drops the finished game with an ID, if one is given.
func (s *Store) updateIndex(g *game.Game, deleted string) (*index, error) {
	if !s.hasFiles(g) {
		return &index{}, nil
	}
	lock, lockErr := s.lockIndex(g)
	if lockErr == nil {
		defer lock.Close()
	}
	ix, readErr := s.readIndex(g)
	s.reconcile(g, ix)
	dropped := ix.prune(deleted)

	var notice error
	switch {
	case readErr == nil && !ix.changed:
		return ix, nil
	case lockErr != nil:
		return ix, lockErr
	case errors.Is(readErr, ErrDamaged):
		aside, err := setAside(s.indexPath(g), "damaged")
		if err != nil {
			return ix, err
		}
		notice = &RebuiltError{aside}
	case readErr != nil && !errors.Is(readErr, fs.ErrNotExist):
		return ix, readErr
	}
	ix.Version = indexVersion
	if err := s.writeJSON(s.indexPath(g), ix); err != nil {
		return ix, errors.Join(notice, &UnsavedError{s.indexPath(g), Cause(err)})
	}
	// Replays go only once the index has counted them. One that a crash leaves behind is pruned next time.
	for _, id := range dropped {
		_ = os.Remove(s.replayPath(id))
	}
	_ = s.extendLedger(g, ix) // until this works, the IDs stay in the index
	return ix, notice
}

func (s *Store) hasFiles(g *game.Game) bool {
	prefix := g.Name + "-"
	return exists(s.indexPath(g)) || s.list(savesDir, prefix, recordExt) != nil ||
		s.list(replaysDir, prefix, recordExt) != nil
}

// recordFile is a save or a replay, as far as its folder tells.
type recordFile struct {
	id string
	stamp
}

// files lists the records in a folder whose IDs start with a prefix, in the order that they were last written.
func (s *Store) files(dir, prefix string) (files []recordFile) {
	for _, id := range s.list(dir, prefix, recordExt) {
		if info, err := os.Stat(s.path(dir, id+recordExt)); err == nil {
			files = append(files, recordFile{id, stampOf(info)})
		}
	}
	slices.SortStableFunc(files, func(a, b recordFile) int { return cmp.Compare(a.Modified, b.Modified) })
	return files
}

// reconcile makes an index agree with the records. It plays through only those that are new or have changed.
// A finished game whose replay has gone missing keeps its score.
func (s *Store) reconcile(g *game.Game, ix *index) {
	ix.ledger = setOf(readLines(s.ledgerPath(g)))
	ix.Finished = slices.DeleteFunc(ix.Finished, func(id string) bool { return ix.ledger[id] })
	// The saves are listed first, so that a game that another copy is just finishing is in at least one list.
	saves := s.files(savesDir, g.Name+"-")
	unfinished := map[string]summary{}
	ix.Games = slices.DeleteFunc(ix.Games, func(known summary) bool {
		if !known.isFinished() {
			unfinished[known.ID] = known
		}
		return !known.isFinished()
	})
	s.addReplays(g, ix)

	for _, file := range saves {
		original := originalID(file.id)
		if ix.hasCounted(original) || original != file.id && exists(s.savePath(original)) {
			continue // a copy is not counted twice
		}
		if known, ok := unfinished[file.id]; ok && known.Save == file.stamp {
			ix.Games = append(ix.Games, known)
			delete(unfinished, file.id)
			continue
		}
		match, err := s.Read(s.savePath(file.id))
		if err == nil && match.Game == g {
			ix.Games = append(ix.Games, summarise(file.id, match, file.stamp))
			ix.changed = true
		}
	}
	ix.changed = ix.changed || len(unfinished) > 0
}

// addReplays adds the replays that the index lacks, and counts those that it has never counted.
func (s *Store) addReplays(g *game.Game, ix *index) {
	listed := map[string]bool{}
	for _, known := range ix.Games {
		listed[known.ID] = true
	}
	for _, file := range s.files(replaysDir, g.Name+"-") {
		if listed[file.id] || originalID(file.id) != file.id {
			continue
		}
		match, err := s.Read(s.replayPath(file.id))
		if err == nil && match.Game == g {
			ix.addFinished(summarise(file.id, match, stamp{}))
		}
	}
}

func (ix *index) addFinished(s summary) {
	ix.Games = append(ix.Games, s)
	ix.changed = true
	if !ix.hasCounted(s.ID) {
		ix.Finished = append(ix.Finished, s.ID)
		ix.add(&s)
	}
}

// prune drops the finished games that are not worth keeping, and a deleted one, and returns their IDs.
// Unfinished games take no part in the ranking, so a score that may yet fall cannot push out one that is final.
func (ix *index) prune(deleted string) (dropped []string) {
	var finished []summary
	for _, s := range ix.Games {
		if s.isFinished() && s.ID != deleted {
			finished = append(finished, s)
		}
	}
	keep := setOf(last(ix.Finished, recentReplays))
	for _, table := range rank(finished) {
		for _, entry := range table.Entries {
			keep[entry.Replay] = true
		}
	}
	if len(ix.Days) > 0 {
		// Retries are played against it.
		first := firstTry(finished, slices.Max(ix.Days))
		if first != nil {
			keep[first.ID] = true
		}
	}
	ix.Games = slices.DeleteFunc(ix.Games, func(s summary) bool {
		// A file that someone has named and put there is theirs to remove.
		ours := idPattern.MatchString(s.ID)
		drop := s.isFinished() && (s.ID == deleted || ours && !keep[s.ID])
		if drop {
			dropped = append(dropped, s.ID)
		}
		return drop
	})
	ix.changed = ix.changed || len(dropped) > 0
	return dropped
}
