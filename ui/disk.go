package ui

import (
	"errors"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/store"
)

// disk does the store's slow work off the loop, in order, and remembers what it has read.
type disk struct {
	*store.Store
	workers Workers
	report  func(error)

	jobs     []*job // those not yet reported, oldest first
	books    map[*game.Game]*store.Book
	saves    []store.Save // nil until read
	reported map[string]bool
}

type job struct {
	done chan struct{}
	err  error
}

func newDisk(files *store.Store, workers Workers, report func(error)) *disk {
	return &disk{Store: files, workers: workers, report: report, books: map[*game.Game]*store.Book{}, reported: map[string]bool{}}
}

func (d *disk) later(work func() error) {
	earlier, this := slices.Clone(d.jobs), &job{done: make(chan struct{})}
	d.jobs = append(d.jobs, this)
	d.workers.Go(func() {
		defer close(this.done)
		for _, j := range earlier {
			<-j.done
		}
		this.err = work()
	}, func() {
		d.jobs, d.saves = slices.DeleteFunc(d.jobs, func(j *job) bool { return j == this }), nil
		clear(d.books)
		d.report(this.err)
	})
}

// settled waits briefly for the work so far, since a game that was just left
// is still locked. If the disk is slower than that, it says so instead.
func (d *disk) settled() bool {
	patience := time.After(time.Second)
	for _, j := range d.jobs {
		select {
		case <-j.done:
		case <-patience:
			d.report(errors.New("still saving; try again in a moment"))
			return false
		}
	}
	return true
}

// finish waits for all the work, and returns the errors that nobody has seen.
func (d *disk) finish() (unseen error) {
	for _, j := range d.jobs {
		<-j.done
		unseen = errors.Join(unseen, j.err)
	}
	return unseen
}

// mention reports a bad file once, however often it is read.
func (d *disk) mention(err error) {
	if err != nil && !d.reported[err.Error()] {
		d.reported[err.Error()] = true
		d.report(err)
	}
}

func (d *disk) book(g *game.Game) *store.Book {
	if d.books[g] == nil {
		book, err := d.Book(g)
		d.books[g] = book
		d.mention(err)
	}
	return d.books[g]
}

func (d *disk) unfinished() []store.Save {
	if d.saves == nil {
		d.saves = slices.AppendSeq([]store.Save{}, d.Saves(""))
		for _, save := range d.saves {
			d.mention(save.Err)
		}
	}
	return d.saves
}
