package store

import (
	"errors"
	"maps"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"cellcade/game"
)

// Scores is all that is worked out from the records.
type Scores struct {
	Boards  map[*game.Game]*Scoreboard
	Skipped error // names the records that could not be read
}

// Scores reads the records and clears up after any crash. It waits for the disk. The scores are those of
// all that could be read even if there is an error, which is about a file other than a record.
func (s *Store) Scores() (Scores, error) { return (&scan{store: s}).run() }

// scan is one reading of the data folder. While it runs, others may use only its atomics.
type scan struct {
	store *Store
	cache map[File]cached // from the scan before, or nil; afterwards, for the next

	unwritten []*summary // the games that the disk has refused
	outdated  []File     // their saves, which are passed over

	total, done atomic.Int64 // how many files there are, and how many have been dealt with
	played      atomic.Int64 // how many of those the cache lacked
	stopped     atomic.Bool
}

func (sc *scan) run() (Scores, error) {
	s := sc.store
	if sc.cache == nil {
		var clearing sync.WaitGroup
		clearing.Go(s.clearDrafts)
		sc.cache = s.readCache()
		clearing.Wait()
	}
	// A record is missed if it is renamed between being listed and being read.
	const retries = 2
	records, isComplete, skipped := sc.readRecords()
	for retry := 0; retry < retries && !isComplete; retry++ {
		records, isComplete, skipped = sc.readRecords()
	}
	if sc.stopped.Load() {
		return Scores{}, nil
	}
	isOutdated := func(record *summary) bool { return slices.Contains(sc.outdated, record.File) }
	records = slices.DeleteFunc(records, isOutdated)
	records = append(records, sc.unwritten...)
	allPasts, pastErr := s.readPasts(records, isComplete)
	deleted, deletedErr := s.readDeleted()

	scores := Scores{Boards: map[*game.Game]*Scoreboard{}, Skipped: skipped}
	for _, g := range s.Games {
		pasts := pastsOf(g, allPasts)
		games := gather(ofGame(g, records), ofGame(g, deleted), pasts)
		s.tidy(games)
		scores.Boards[g] = newScoreboard(games, pasts)
	}
	s.clearLocks()
	return scores, errors.Join(pastErr, deletedErr)
}

// readRecords summarises every save and replay. The list is complete unless a file went missing meanwhile.
func (sc *scan) readRecords() (records []*summary, isComplete bool, skipped error) {
	s := sc.store
	// The saves are listed first, so that a game that another copy is just finishing is in at least one list.
	files := slices.Concat(s.list(savesDir, recordExt), s.list(replaysDir, ""))
	found, errs := make([]cached, len(files)), make([]error, len(files))
	sc.total.Store(int64(len(files)))
	sc.done.Store(0)
	var workers sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for core := range cores {
		workers.Go(func() {
			for i := core; i < len(files); i += cores {
				found[i], errs[i] = sc.readRecord(files[i])
				sc.done.Add(1)
			}
		})
	}
	workers.Wait()
	isComplete = true
	cache := make(map[File]cached, len(files))
	for i, file := range files {
		if found[i].Summary != nil {
			cache[file] = found[i]
			records = append(records, found[i].Summary)
		} else if _, err := os.Lstat(s.Path(file)); err != nil {
			isComplete = false
		} else if strings.HasSuffix(string(file), recordExt) {
			skipped = errors.Join(skipped, errs[i])
		}
	}
	if !maps.Equal(cache, sc.cache) {
		sc.cache = cache
		s.writeCache(cache)
	}
	return records, isComplete, skipped
}

// readRecord plays through a file, unless the cache has it or the scan has been stopped.
func (sc *scan) readRecord(file File) (cached, error) {
	current := stampAt(sc.store.Path(file))
	if known, ok := sc.cache[file]; ok && known.Stamp == current {
		return known, nil
	}
	if sc.stopped.Load() {
		return cached{}, nil
	}
	runtime.Gosched() // the loop may be waiting for a core
	const renameTime = 10 * time.Millisecond
	match, err := sc.store.Replay(file)
	if err != nil && file.isSave() {
		time.Sleep(renameTime) // Windows cannot open a file while another copy is renaming it
		match, err = sc.store.Replay(file)
	}
	if err != nil {
		return cached{}, err
	}
	sc.played.Add(1)
	return cached{current, summarise(file, match)}, nil
}
