package ui

import (
	"slices"

	"cellcade/game"
	"cellcade/game/store"
)

// disk does the store's slow work off the loop, in order, and remembers what it has read.
type disk struct {
	*store.Store
	workers Workers
	report  func(error)

	last     *job
	books    map[*game.Game]*store.Book
	saves    []store.Save // nil until read
	reported map[string]bool
}

type job struct {
	done chan struct{}
	err  error // until it has been shown
}

func newDisk(files *store.Store, workers Workers, report func(error)) *disk {
	return &disk{Store: files, workers: workers, report: report, books: map[*game.Game]*store.Book{}, reported: map[string]bool{}}
}

func (d *disk) later(work func() error) {
	previous, this := d.last, &job{done: make(chan struct{})}
	d.last = this
	d.workers.Go(func() {
		defer close(this.done)
		if previous != nil {
			<-previous.done
		}
		this.err = work()
	}, func() {
		clear(d.books)
		d.saves = nil
		d.report(this.err)
		this.err = nil
	})
}

// wait returns once all the work so far is done, with the last error if nobody has seen it.
func (d *disk) wait() error {
	if d.last == nil {
		return nil
	}
	<-d.last.done
	return d.last.err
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
