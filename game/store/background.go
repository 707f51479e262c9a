package store

import (
	"errors"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"cellcade/game"
)

// RetryEvery is the time between two tries at a write that has failed.
const RetryEvery = time.Second

// Background is the store as screens use it. It scans and syncs off the loop, and keeps what the disk
// would not take until it does. Its methods are for the loop's goroutine only.
type Background struct {
	store    *Store
	run      func(work, done func())
	report   func(error)
	reported map[string]bool

	scan    *scanJob // the one under way, or nil
	isStale bool     // whether the folder has changed since that began
	cache   map[File]cached
	boards  map[*game.Game]*Scoreboard // nil until the first scan ends
	saves   []Save                     // nil until listed

	left    []leftGame        // the games that the disk has refused, oldest first
	slots   map[string]string // likewise the slots, with their data
	retryAt time.Time

	syncs   sync.WaitGroup
	syncErr atomic.Pointer[error] // the latest, for Finish
}

// NewBackground takes a function that runs work on another goroutine, and then done on the loop.
func NewBackground(s *Store, run func(work, done func()), report func(error)) *Background {
	b := &Background{store: s, run: run, report: report, reported: map[string]bool{}, slots: map[string]string{}}
	// The loop takes in a job only after its first picture, which the scan then cannot delay.
	run(func() {}, b.startFirstScan)
	return b
}

func (b *Background) startFirstScan() {
	if b.boards == nil && b.scan == nil {
		b.Refresh()
	}
}

// reportOnce reports a lasting trouble once, however often it is met.
func (b *Background) reportOnce(err error) {
	if err != nil && !b.reported[err.Error()] {
		b.reported[err.Error()] = true
		b.report(err)
	}
}

// scanJob is a scan off the loop. Its results may be read once ended is closed.
type scanJob struct {
	scan
	ended  chan struct{}
	scores Scores
	err    error
}

// Refresh works out the scores again, off the loop.
func (b *Background) Refresh() {
	b.saves = nil
	b.isStale = b.scan != nil
	if b.isStale {
		return
	}
	job := &scanJob{scan: scan{store: b.store, cache: b.cache}, ended: make(chan struct{})}
	for _, left := range b.left {
		job.unwritten = append(job.unwritten, summarise(left.to, left.Match))
		job.outdated = append(job.outdated, left.save)
	}
	b.scan = job
	b.run(func() {
		defer close(job.ended)
		job.scores, job.err = job.run()
	}, func() { b.deliver(job) })
}

// deliver takes in the results of a scan, unless catchUp has done so.
func (b *Background) deliver(ended *scanJob) {
	if b.scan != ended {
		return
	}
	b.scan = nil
	b.saves = nil
	b.cache = ended.cache
	b.boards = ended.scores.Boards
	b.reportOnce(errors.Join(ended.err, ended.scores.Skipped))
	if b.isStale {
		b.Refresh()
	}
}

// catchUp waits for the scores, but not for so long that a rebuild keeps anyone from playing.
func (b *Background) catchUp() {
	timeout := time.After(300 * time.Millisecond)
	b.startFirstScan()
	for b.scan != nil {
		select {
		case <-b.scan.ended:
			b.deliver(b.scan)
		case <-timeout:
			return
		}
	}
}

// Progress returns how many of the records a rebuild of the cache has read. The total is 0 unless one is under way.
func (b *Background) Progress() (done, total int) {
	const fewest = 200 // which take a moment
	if b.scan == nil || b.scan.played.Load() < fewest {
		return 0, 0
	}
	return int(b.scan.done.Load()), int(b.scan.total.Load())
}

// Scoreboard returns a game's scores as of the latest scan. It never waits, and reads nothing.
func (b *Background) Scoreboard(g *game.Game) *Scoreboard {
	if b.boards[g] == nil {
		return &Scoreboard{Pending: true}
	}
	return b.boards[g]
}

// Saves lists the unfinished games, latest first.
func (b *Background) Saves() []Save {
	if b.saves != nil {
		return b.saves
	}
	b.saves = []Save{}
	for _, left := range slices.Backward(b.left) {
		if left.to.isSave() {
			b.saves = append(b.saves, b.store.describe(left.to, left.Header, left.flushed))
		}
	}
	for _, save := range b.store.Saves() {
		if b.findLeft(save.File) < 0 {
			b.saves = append(b.saves, save)
		}
	}
	return b.saves
}

// Begin returns the journal of a new match. It has no file before the next input.
// A daily game whose seed has been seen before becomes a retry, with the first try as its rival.
func (b *Background) Begin(match *game.Match) *Journal {
	j := b.store.newJournal(match)
	if !j.Origin.IsDaily() {
		return j
	}
	b.catchUp()
	board := b.Scoreboard(match.Game)
	if board.hasSeed(match.Seed) {
		j.markRehearsed()
	}
	if first, ok := board.FirstTry(match.Seed); ok {
		j.Rival, _ = b.Replay(first.File) // a retry is still worth playing without its ghost
	}
	return j
}

// Replay plays through a game, finished or not.
func (b *Background) Replay(file File) (*game.Match, error) {
	if i := b.findLeft(file); i >= 0 {
		return b.left[i].Game.Replay(&b.left[i].Record, b.left[i].Steps())
	}
	match, err := b.store.Replay(file)
	b.refreshIfGone(err)
	return match, err
}

// refreshIfGone catches up with a record that another window has renamed.
func (b *Background) refreshIfGone(err error) {
	if errors.Is(err, fs.ErrNotExist) {
		b.Refresh()
	}
}

// Latest resumes the latest save that continues the wanted game, or returns nil.
// The error is for the saves that it had to pass over.
func (b *Background) Latest(want game.Header) (j *Journal, problems error) {
	b.saves = nil
	if slices.ContainsFunc(b.Saves(), func(save Save) bool { return save.Continues(want) }) {
		b.catchUp() // which clears away any save that is only a stale copy
	}
	// A save that was being tidied would be missed, or seem to be open in another window.
	b.store.tidying.Lock()
	defer b.store.tidying.Unlock()
	b.saves = nil
	for _, save := range b.Saves() {
		if !save.Continues(want) {
			continue
		}
		j, err := b.claim(save.File)
		switch {
		case err == nil && j.Status().Phase == game.Over:
			j.release() // a crash left it here, and tidying will finish it
		case err == nil:
			j.checkRehearsal()
			return j, problems
		case !errors.Is(err, ErrBusy):
			problems = errors.Join(problems, err)
		}
	}
	return nil, problems
}

// Resume claims a save and plays through it. A game whose luck has been seen meanwhile goes on as assisted.
func (b *Background) Resume(file File) (*Journal, error) {
	j, err := b.claim(file)
	if err == nil {
		j.checkRehearsal()
	}
	b.refreshIfGone(err)
	return j, err
}

// Update tries again what could not be written. It returns when to be called next, or the zero time.
func (b *Background) Update(now time.Time) (wake time.Time) {
	const progressEvery = 200 * time.Millisecond
	if b.isBehind() && !now.Before(b.retryAt) {
		b.reportOnce(b.writeWaiting())
		b.retryAt = now.Add(RetryEvery)
	}
	switch {
	case b.scan != nil:
		return now.Add(progressEvery)
	case b.isBehind():
		return b.retryAt
	}
	return time.Time{}
}

// Finish tries the waiting writes one last time, and waits for the disk. It returns what is lost.
func (b *Background) Finish() error {
	lost := b.writeWaiting()
	for _, left := range b.left {
		left.release()
	}
	if b.scan != nil {
		b.scan.stopped.Store(true)
		<-b.scan.ended // having kept in the cache what it has read
	}
	b.syncs.Wait()
	if err := b.syncErr.Load(); err != nil {
		return errors.Join(lost, *err)
	}
	return lost
}
