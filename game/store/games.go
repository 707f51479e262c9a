package store

import (
	"errors"
	"slices"
)

// knownGame is one game, with everything in the folder that speaks of it.
type knownGame struct {
	key     string     // see oldGames.keyOf
	records []*summary // its saves and replays
	results []*summary // what pasts and tombstones say of it
	best    *summary   // of all those, the ending that counts
	deleted bool
	wasOpen bool // whether a past has it as unfinished
	// counted has an item for each time that the game is in the counts of a past: the result
	// that was counted, or nil if the past has kept only its name, or a score from a table.
	counted []*summary
}

// gather sorts the records of one kind of game, and what else is known of it, into games.
func gather(records, deleted []*summary, pasts []*past) (games []*knownGame) {
	old := newOldGames(pasts, slices.Concat(records, deleted))
	byKey := make(map[string]*knownGame, len(records))
	gameOf := func(s *summary) *knownGame {
		key := old.keyOf(s)
		if byKey[key] == nil {
			byKey[key] = &knownGame{key: key}
			games = append(games, byKey[key])
		}
		return byKey[key]
	}
	for _, record := range records {
		known := gameOf(record)
		known.records = append(known.records, record)
	}
	for _, tombstone := range deleted {
		known := gameOf(tombstone)
		known.results = append(known.results, tombstone)
		known.deleted = true
	}
	for _, p := range pasts {
		for _, result := range p.Games {
			known := gameOf(result)
			known.results = append(known.results, result)
		}
	}
	for _, p := range pasts {
		if !p.isRepeat {
			p.markCounted(old, byKey)
		}
	}
	return games
}

// addTo makes counts, which start from those of the pasts, hold the game's best ending once, or none if it is deleted.
func (k *knownGame) addTo(counts *Counts) {
	isMissing := !k.deleted
	for _, result := range k.counted {
		if result == nil {
			result = k.best
		}
		// Leaving a right result where it is keeps the order of the past's statistics.
		if isMissing && result.points() == k.best.points() && result.Over == k.best.Over {
			isMissing = false
		} else {
			counts.add(result.counts(), countOut)
		}
	}
	if isMissing {
		counts.add(k.best.counts(), countIn)
	}
}

// tombstone says that a game is deleted, so that a merge cannot bring it back.
// It keeps the result, which may have to be taken out of a past.
type tombstone struct {
	versioned
	summary
}

// readDeleted returns the results of the deleted games.
func (s *Store) readDeleted() (deleted []*summary, problems error) {
	for _, file := range s.list(deletedDir, jsonExt) {
		var t tombstone
		if err := s.readJSON(file, &t, historyVersion); err != nil {
			problems = errors.Join(problems, err)
			continue
		}
		deleted = append(deleted, &t.summary)
	}
	return deleted, problems
}

// delete writes a game's tombstone, which it returns, and removes its records, unless another window has it open.
func (s *Store) delete(known *knownGame) (File, error) {
	held, err := s.tryLock(lockFile(known.best.ID))
	if err != nil {
		return "", err
	}
	defer held.release()
	text := encodeJSON(&tombstone{versioned{historyVersion}, *known.best})
	file := fileIn(deletedDir, known.best.Game+"-"+digest(text)+jsonExt)
	if err := s.writeFile(s.Path(file), text); err != nil {
		return "", err
	}
	s.discard(ghostFile(known.best.ID))
	for _, record := range known.records {
		s.discard(record.File)
	}
	return file, nil
}
