package store

import (
	"errors"
	"maps"
	"slices"
	"time"

	"cellcade/game"
)

// RetryEvery is the time between two tries at a write that has failed.
const RetryEvery = time.Second

// job is one piece of a [Background]'s work. Its results may be read once done is closed.
type job struct {
	done chan struct{}

	errs    []error // news for the player
	lasting []error // troubles that each retry will meet again
	boards  map[*game.Game]*Scoreboard

	waiting    []Save   // the games in the backlog that can be resumed
	waitingIDs []string // all the games in it
	retry      bool     // whether anything is left to write
}

// enqueue runs work after all earlier work. Then it writes the backlog, and refreshes some games' scores.
func (b *Background) enqueue(games []*game.Game, work func() error) {
	earlier := slices.Clone(b.jobs)
	this := &job{done: make(chan struct{}), boards: map[*game.Game]*Scoreboard{}}
	b.jobs = append(b.jobs, this)
	b.run(func() {
		defer close(this.done)
		for _, j := range earlier {
			<-j.done
		}
		b.perform(this, games, work)
	}, func() { b.deliverUpTo(this) })
}

// perform is the half of a job that runs off the loop.
func (b *Background) perform(j *job, games []*game.Game, work func() error) {
	workErr := work()
	games = slices.Concat(games, b.behind)
	for _, left := range b.backlog.games {
		games = append(games, left.journal.Game)
	}
	j.lasting, j.errs = b.backlog.write(b.store)
	j.errs = append(j.errs, workErr)
	b.behind = nil
	for _, g := range games {
		if j.boards[g] != nil {
			continue
		}
		ix, err := b.store.updateIndex(g, "")
		if isUnsaved(err) {
			b.behind = append(b.behind, g)
		}
		j.lasting = append(j.lasting, err)
		b.backlog.addTo(g, ix)
		j.boards[g] = newScoreboard(g, ix)
	}
	j.waiting, j.waitingIDs = b.backlog.saves(b.store)
	j.retry = !b.backlog.isEmpty() || len(b.behind) > 0
}

// deliverUpTo is the half that runs on the loop. It takes in the results of a job and of those before it.
func (b *Background) deliverUpTo(newest *job) {
	for slices.Contains(b.jobs, newest) {
		j := b.jobs[0]
		b.jobs = b.jobs[1:]
		maps.Copy(b.boards, j.boards)
		b.latest = j
		b.saves = nil
		b.retryAt = time.Time{}
		for _, err := range j.lasting {
			b.reportOnce(err)
		}
		b.report(errors.Join(j.errs...))
	}
}

// settle waits briefly for the work so far, after which the loop may use the backlog and the locks are free.
func (b *Background) settle() error {
	if len(b.jobs) == 0 {
		return nil
	}
	newest := b.jobs[len(b.jobs)-1]
	select {
	case <-newest.done:
		b.deliverUpTo(newest)
		return nil
	case <-time.After(time.Second):
		return ErrStillSaving
	}
}

// reportOnce reports a lasting trouble once, however often it is met.
func (b *Background) reportOnce(err error) {
	if err != nil && !b.reported[err.Error()] {
		b.reported[err.Error()] = true
		b.report(err)
	}
}

// Update tries again what could not be written. It returns when to be called next, or the zero time.
func (b *Background) Update(now time.Time) (wake time.Time) {
	switch {
	case !b.latest.retry || len(b.jobs) > 0:
		return time.Time{} // a job that ends wakes the loop
	case b.retryAt.IsZero():
		b.retryAt = now.Add(RetryEvery)
	case !now.Before(b.retryAt):
		b.enqueue(nil, func() error { return nil })
		return time.Time{}
	}
	return b.retryAt
}

// isOldNews reports whether an error has been shown, or will be met again by the last try if it still holds.
func (b *Background) isOldNews(err error) bool {
	return err == nil || isUnsaved(err) || b.reported[err.Error()]
}

// Finish waits for all the work and tries the backlog one last time.
// It returns what is lost, and the errors that nobody has seen.
func (b *Background) Finish() error {
	var errs []error
	for _, j := range b.jobs {
		<-j.done
		errs = append(errs, j.errs...)
		errs = append(errs, slices.DeleteFunc(j.lasting, b.isOldNews)...)
	}
	b.jobs = nil
	final := &job{boards: map[*game.Game]*Scoreboard{}}
	b.perform(final, nil, func() error { return nil })
	for _, left := range b.backlog.games {
		left.journal.abandon()
	}
	return errors.Join(slices.Concat(errs, final.errs, final.lasting)...)
}
