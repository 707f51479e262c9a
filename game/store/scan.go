package store

import (
	"errors"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"cellcade/game"
)

// Scores is all that is worked out from the records.
type Scores struct {
	Boards  map[*game.Game]*Scoreboard
	Skipped error // names the records that could not be read
}

// Scores reads the records and clears up after any crash. It waits for the disk. The scores are those of
// all that could be read even if there is an error, which is about a file other than a record.
func (s *Store) Scores() (Scores, error) { return (&scanner{store: s}).scores(nil) }

// scanner reads the data folder, again and again. Meanwhile only its atomics and its mutex may be used.
type scanner struct {
	store *Store
	cache map[File]cached // nil before the first scan

	total, done atomic.Int64 // how many files the latest scan has, and has dealt with
	played      atomic.Int64 // how many of those the cache lacked
	tidying     sync.Mutex   // held while saves are renamed and locks tried
	stopped     atomic.Bool
}

// scores is [Store.Scores]. For games that the disk has refused, held has
// what some files ought to hold, or nil if they ought to be gone.
func (sc *scanner) scores(held map[File]*summary) (Scores, error) {
	s := sc.store
	if sc.cache == nil {
		var clearing sync.WaitGroup
		clearing.Go(s.clearAllDrafts)
		sc.cache = s.readCache()
		clearing.Wait()
	}
	// A file that is renamed meanwhile, by tidying or by another window, is missed or has the wrong name.
	const tries = 3
	for try := 1; ; try++ {
		records, moved, skipped := sc.readRecords()
		if sc.stopped.Load() {
			return Scores{}, nil
		}
		for file, result := range held {
			records = slices.DeleteFunc(records, func(record *summary) bool { return record.File == file })
			if result != nil {
				records = append(records, result)
			}
		}
		pasts, pastErr := s.readPasts(records)
		deleted, deletedErr := s.readDeleted()

		scores := Scores{Boards: map[*game.Game]*Scoreboard{}, Skipped: skipped}
		for _, g := range s.Games {
			own := pastsOf(g, pasts)
			games := gather(g, records, deleted, own)
			sc.tidying.Lock()
			moved = s.tidy(games) || moved
			sc.tidying.Unlock()
			scores.Boards[g] = newScoreboard(g, games, own)
		}
		if !moved || try == tries {
			sc.tidying.Lock()
			s.clearLocks()
			sc.tidying.Unlock()
			return scores, errors.Join(pastErr, deletedErr)
		}
	}
}

// readRecords summarises every save and replay, and reports whether any went missing meanwhile.
func (sc *scanner) readRecords() (records []*summary, moved bool, skipped error) {
	s := sc.store
	// The saves are listed first, so that a game that another copy is just finishing is in at least one list.
	files := slices.Concat(s.list(savesDir, recordExt), s.list(replaysDir, ""))
	found, errs := make([]cached, len(files)), make([]error, len(files))
	sc.total.Store(int64(len(files)))
	sc.done.Store(0)
	sc.played.Store(0)
	onEveryCore(len(files), func(i int) {
		found[i], errs[i] = sc.readRecord(files[i])
		sc.done.Add(1)
	})
	cache := make(map[File]cached, len(files))
	for i, file := range files {
		switch {
		case found[i].Summary != nil:
			cache[file] = found[i]
			records = append(records, found[i].Summary)
		case !exists(s.Path(file)):
			moved = true
		case strings.HasSuffix(string(file), recordExt):
			skipped = errors.Join(skipped, errs[i])
		}
	}
	if !maps.Equal(cache, sc.cache) {
		sc.cache = cache
		s.writeCache(cache)
	}
	return records, moved, skipped
}

// readRecord plays through a file, unless the cache has it or the scanner has been stopped.
func (sc *scanner) readRecord(file File) (cached, error) {
	current := stampAt(sc.store.Path(file))
	if known, ok := sc.cache[file]; ok && known.Stamp == current {
		return known, nil
	}
	if sc.stopped.Load() {
		return cached{}, nil
	}
	runtime.Gosched() // the loop may be waiting for a core
	match, err := sc.store.Replay(file)
	if err != nil {
		return cached{}, err
	}
	sc.played.Add(1)
	return cached{current, summarise(file, match)}, nil
}

// onEveryCore calls work for each number below count, and waits for it.
func onEveryCore(count int, work func(int)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() {
			for next := taken.Add(1); next <= int64(count); next = taken.Add(1) {
				work(int(next - 1))
			}
		})
	}
	workers.Wait()
}
