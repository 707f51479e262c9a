package store

import (
	"errors"
	"maps"
	"slices"
	"time"

	"cellcade/game"
)

// backlog is what the player has left behind and the disk has not taken yet.
type backlog struct {
	games []leftGame
	slots map[string]string // the data for each name
}

// leftGame is a game that is waiting to be put away. Its journal still holds the lock on its save.
type leftGame struct {
	journal *Journal
	givenUp bool
	when    time.Time
}

func (b *backlog) isEmpty() bool { return len(b.games) == 0 && len(b.slots) == 0 }

// write tries everything once. What fails stays in the backlog, and is an [*UnsavedError] in unsaved.
func (b *backlog) write(s *Store) (unsaved, others []error) {
	b.games = slices.DeleteFunc(b.games, func(left leftGame) bool {
		err := left.journal.putAway(left.givenUp)
		if isUnsaved(err) {
			unsaved = append(unsaved, err)
			return false
		}
		others = append(others, err)
		return true
	})
	for _, name := range slices.Sorted(maps.Keys(b.slots)) {
		err := s.SetSlot(name, b.slots[name])
		if err != nil && !errors.Is(err, game.ErrNewer) {
			unsaved = append(unsaved, &UnsavedError{name, Cause(err)})
			continue
		}
		others = append(others, err)
		delete(b.slots, name)
	}
	return unsaved, others
}

func (b *backlog) find(id string) int {
	return slices.IndexFunc(b.games, func(left leftGame) bool { return left.journal.ID == id })
}

// take removes a game from the backlog so that it can be played on, or returns nil if it is not there.
func (b *backlog) take(id string) *Journal {
	i := b.find(id)
	if i < 0 {
		return nil
	}
	journal := b.games[i].journal
	b.games = slices.Delete(b.games, i, i+1)
	return journal
}

// saves lists the games that can be resumed, latest first, and the IDs of all the games.
func (b *backlog) saves(s *Store) (saves []Save, ids []string) {
	for _, left := range slices.Backward(b.games) {
		ids = append(ids, left.journal.ID)
		if !left.journal.ends(left.givenUp) {
			save := s.describe(left.journal.ID, left.journal.Header)
			save.Played = left.when
			saves = append(saves, save)
		}
	}
	return saves, ids
}

// addTo puts the backlog's games in an index that will not be written, in place of whatever part reached the disk.
func (b *backlog) addTo(g *game.Game, ix *index) {
	for _, left := range b.games {
		j := left.journal
		if j.Game != g || ix.hasCounted(originalID(j.ID)) {
			continue
		}
		ix.Games = slices.DeleteFunc(ix.Games, func(s summary) bool { return s.ID == j.ID })
		if j.ends(left.givenUp) {
			ix.addFinished(summarise(j.ID, j.Match, stamp{}))
		} else {
			ix.Games = append(ix.Games, summarise(j.ID, j.Match, stamp{Modified: left.when.UnixNano()}))
		}
	}
}
