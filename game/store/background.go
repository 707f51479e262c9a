package store

import (
	"errors"
	"slices"
	"time"

	"cellcade/game"
)

// ErrStillSaving is returned while earlier work keeps a file from being opened.
var ErrStillSaving = errors.New("still saving; try again in a moment")

// Background does the store's slow work off the loop, in order, and remembers what it has read.
type Background struct {
	store  *Store
	run    func(work, done func())
	report func(error)

	jobs     []*job // those not yet reported, oldest first
	boards   map[*game.Game]*Book
	saves    []Save // nil until read
	reported map[string]bool
}

type job struct {
	done chan struct{}
	err  error
}

// NewBackground takes a function that runs work on another goroutine, and then done on the loop.
func NewBackground(s *Store, run func(work, done func()), report func(error)) *Background {
	return &Background{store: s, run: run, report: report, boards: map[*game.Game]*Book{}, reported: map[string]bool{}}
}

func (b *Background) later(work func() error) {
	earlier, this := slices.Clone(b.jobs), &job{done: make(chan struct{})}
	b.jobs = append(b.jobs, this)
	b.run(func() {
		defer close(this.done)
		for _, j := range earlier {
			<-j.done
		}
		this.err = work()
	}, func() {
		b.jobs = slices.DeleteFunc(b.jobs, func(j *job) bool { return j == this })
		b.saves = nil
		clear(b.boards)
		b.report(this.err)
	})
}

// settle waits briefly for the work so far, since a game that was just left is still locked.
func (b *Background) settle() error {
	timeout := time.After(time.Second)
	for _, j := range b.jobs {
		select {
		case <-j.done:
		case <-timeout:
			return ErrStillSaving
		}
	}
	return nil
}

// Update returns when there is next something to retry.
func (b *Background) Update(time.Time) (wake time.Time) { return wake }

// Finish waits for all the work, and returns the errors that nobody has seen.
func (b *Background) Finish() (unseen error) {
	for _, j := range b.jobs {
		<-j.done
		unseen = errors.Join(unseen, j.err)
	}
	return unseen
}

// mention reports a bad file once, however often it is read.
func (b *Background) mention(err error) {
	if err != nil && !b.reported[err.Error()] {
		b.reported[err.Error()] = true
		b.report(err)
	}
}

// Scoreboard returns a game's scores.
func (b *Background) Scoreboard(g *game.Game) *Book {
	if b.boards[g] == nil {
		board, err := b.store.Book(g)
		b.boards[g] = board
		b.mention(err)
	}
	return b.boards[g]
}

// Saves lists the unfinished games, latest first.
func (b *Background) Saves() []Save {
	if b.saves == nil {
		b.saves = slices.AppendSeq([]Save{}, b.store.Saves(""))
		for _, save := range b.saves {
			b.mention(save.Err)
		}
	}
	return b.saves
}

// Begin is [Store.Begin].
func (b *Background) Begin(match *game.Match) *Journal { return b.store.Begin(match) }

// Replay is [Store.Replay].
func (b *Background) Replay(id string) (*game.Match, error) { return b.store.Replay(id) }

// BadSlot is [Store.BadSlot].
func (b *Background) BadSlot(name string) error { return b.store.BadSlot(name) }

// Latest is [Store.Latest].
func (b *Background) Latest(want game.Header) (*Journal, error) {
	if err := b.settle(); err != nil {
		return nil, err
	}
	return b.store.Latest(want)
}

// Resume is [Store.Resume].
func (b *Background) Resume(id string) (*Journal, error) {
	if err := b.settle(); err != nil {
		return nil, err
	}
	return b.store.Resume(id)
}

// Slot is [Store.Slot].
func (b *Background) Slot(name string) (string, error) {
	if err := b.settle(); err != nil {
		return "", err
	}
	return b.store.Slot(name)
}

// SetSlot queues [Store.SetSlot].
func (b *Background) SetSlot(name, data string) {
	b.later(func() error { return b.store.SetSlot(name, data) })
}

// Post queues [Store.Post].
func (b *Background) Post(j *Journal) {
	result := j.Result()
	b.later(func() error { return b.store.Post(result) })
}

// Close queues [Journal.Close].
func (b *Background) Close(j *Journal, givenUp bool) {
	b.later(func() error { return j.Close(givenUp) })
}

// Delete queues [Store.Delete].
func (b *Background) Delete(id string) { b.later(func() error { return b.store.Delete(id) }) }

// Recover queues [Store.Recover].
func (b *Background) Recover() { b.later(b.store.Recover) }
