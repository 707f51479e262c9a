package store

import (
	"cmp"
	"errors"
	"slices"

	"cellcade/game"
)

// knownGame is one game, with everything in the folder that speaks of it.
type knownGame struct {
	key     string     // see keys
	best    *summary   // the ending that counts
	records []*summary // its saves and replays
	others  []*summary // what pasts and tombstones say of it
	deleted bool
	// counted has the game as each past has counted it. Where a past has not kept the result, that is nil.
	counted []*summary
}

// gather sorts the records of one kind of game into games, in the order that they began.
func gather(g *game.Game, records, deleted []*summary, pasts []*past) []*knownGame {
	isOther := func(s *summary) bool { return s.Game != g.Name }
	records = slices.DeleteFunc(slices.Clone(records), isOther)
	deleted = slices.DeleteFunc(slices.Clone(deleted), isOther)
	keys := newKeys(pasts, slices.Concat(records, deleted))

	var games []*knownGame
	byKey := make(map[string]*knownGame, len(records))
	gameOf := func(s *summary) *knownGame {
		key := keys.of(s)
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
		known.others = append(known.others, tombstone)
		known.deleted = true
	}
	for _, p := range pasts {
		for _, result := range p.Games {
			known := gameOf(result)
			known.others = append(known.others, result)
		}
	}
	for _, known := range games {
		known.chooseBest()
	}
	slices.SortFunc(games, func(a, b *knownGame) int {
		if order := a.best.Started.Compare(b.best.Started); order != 0 {
			return order
		}
		return cmp.Compare(a.key, b.key)
	})
	noteCounted(pasts, keys, byKey, games)
	return games
}

// chooseBest prefers a record, which can be watched, to a result that only equals it.
func (k *knownGame) chooseBest() {
	k.best = slices.MaxFunc(slices.Concat(k.records, k.others), compareEndings)
	if len(k.records) == 0 {
		return
	}
	record := slices.MaxFunc(k.records, compareEndings)
	if record.points() == k.best.points() {
		k.best = record
	}
}

// drop forgets a save that another record has overtaken.
func (k *knownGame) drop(save *summary) {
	k.records = slices.DeleteFunc(k.records, func(s *summary) bool { return s == save })
	k.chooseBest()
}

// addTo makes counts, which start from those of the pasts, hold the game's best ending once, or none if it is deleted.
func (k *knownGame) addTo(counts *Counts) {
	isCounted := k.deleted
	for _, result := range k.counted {
		if result == nil || result.ScoreOnly {
			result = k.best
		}
		if !isCounted && result.points() == k.best.points() && result.Over == k.best.Over {
			isCounted = true
			continue
		}
		counts.add(result.counts(), countOut)
	}
	if !isCounted {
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
