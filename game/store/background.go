package store

import (
	"slices"
	"time"

	"cellcade/game"
)

// Background is the store as screens use it. It does the slow work off the loop and in order, remembers what it
// has read, and keeps what the disk would not take until it does. Its methods are for the loop's goroutine only.
type Background struct {
	store  *Store
	run    func(work, done func())
	report func(error)

	jobs     []*job // those not yet delivered, oldest first
	latest   *job   // the last to be delivered
	retryAt  time.Time
	boards   map[*game.Game]*Scoreboard
	saves    []Save // nil until read
	reported map[string]bool

	// These belong to the running job, and to the loop only while there is none.
	backlog backlog
	behind  []*game.Game // those whose index could not be written
}

// NewBackground takes a function that runs work on another goroutine, and then done on the loop.
func NewBackground(s *Store, run func(work, done func()), report func(error)) *Background {
	return &Background{
		store: s, run: run, report: report, latest: &job{},
		boards: map[*game.Game]*Scoreboard{}, reported: map[string]bool{},
		backlog: backlog{slots: map[string]string{}},
	}
}

// Scoreboard returns a game's scores.
func (b *Background) Scoreboard(g *game.Game) *Scoreboard {
	if b.boards[g] == nil {
		b.boards[g] = b.store.Scoreboard(g)
	}
	return b.boards[g]
}

// Saves lists the unfinished games, latest first.
func (b *Background) Saves() []Save {
	if b.saves != nil {
		return b.saves
	}
	b.saves = append([]Save{}, b.latest.waiting...)
	for save := range b.store.Saves("") {
		if !slices.Contains(b.latest.waitingIDs, save.ID) {
			b.saves = append(b.saves, save)
			b.reportOnce(save.Err)
		}
	}
	return b.saves
}

// Begin is [Store.Begin]. It also gives a retry of a daily game the first try as its rival.
func (b *Background) Begin(match *game.Match) *Journal {
	j := b.store.Begin(match)
	if !j.Origin.IsDaily() {
		return j
	}
	b.report(b.settle())
	board := b.Scoreboard(match.Game)
	if board.hasSeed(match.Seed) {
		j.markRehearsed()
	}
	if first, ok := board.FirstTry(match.Seed); ok {
		j.Rival, _ = b.Replay(first.Replay) // a retry is still worth playing without its ghost
	}
	return j
}

// Replay is [Store.Replay].
func (b *Background) Replay(id string) (*game.Match, error) {
	if err := b.settle(); err != nil {
		return nil, err
	}
	i := b.backlog.find(id)
	if i >= 0 {
		j := b.backlog.games[i].journal
		return j.Game.Replay(&j.Record, j.Steps())
	}
	return b.store.Replay(id)
}

// Latest is [Store.Latest].
func (b *Background) Latest(want game.Header) (*Journal, error) {
	if err := b.settle(); err != nil {
		return nil, err
	}
	waiting, _ := b.backlog.saves(b.store)
	for _, save := range waiting {
		if save.Continues(want) {
			return b.Resume(save.ID)
		}
	}
	return b.store.Latest(want)
}

// Resume is [Store.Resume].
func (b *Background) Resume(id string) (*Journal, error) {
	if err := b.settle(); err != nil {
		return nil, err
	}
	j := b.backlog.take(id)
	if j != nil {
		return j, nil
	}
	b.saves = nil // a save that turns out to be a copy is removed
	return b.store.Resume(id)
}

// BadSlot is [Store.BadSlot].
func (b *Background) BadSlot(name string) error { return b.store.BadSlot(name) }

// Slot is [Store.Slot].
func (b *Background) Slot(name string) (string, error) {
	if err := b.settle(); err != nil {
		return "", err
	}
	if data, ok := b.backlog.slots[name]; ok {
		return data, nil
	}
	return b.store.Slot(name)
}

// SetSlot queues [Store.SetSlot].
func (b *Background) SetSlot(name, data string) {
	b.enqueue(nil, func() error {
		b.backlog.slots[name] = data
		return nil
	})
}

// Close queues [Journal.Close]. The journal must not be used again.
func (b *Background) Close(j *Journal, givenUp bool) {
	left := leftGame{j, givenUp, time.Now()}
	b.enqueue(nil, func() error {
		b.backlog.games = append(b.backlog.games, left)
		return nil
	})
}

// Refresh queues [Store.Refresh].
func (b *Background) Refresh(g *game.Game) { b.enqueue([]*game.Game{g}, func() error { return nil }) }

// GiveUp queues [Store.GiveUp].
func (b *Background) GiveUp(id string) {
	b.enqueue(b.store.Games, func() error {
		i := b.backlog.find(id)
		if i >= 0 {
			b.backlog.games[i].givenUp = true
			return nil
		}
		return b.store.GiveUp(id)
	})
}

// Delete queues [Store.Delete].
func (b *Background) Delete(g *game.Game, id string) {
	b.enqueue([]*game.Game{g}, func() error {
		j := b.backlog.take(id)
		if j != nil {
			j.closeFile()
			j.release()
		}
		return b.store.Delete(g, id)
	})
}

// Recover queues [Store.Recover], and a refresh of every game's scores.
func (b *Background) Recover() { b.enqueue(b.store.Games, b.store.Recover) }
