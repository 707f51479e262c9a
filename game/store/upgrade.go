package store

import (
	"slices"

	"cellcade/game"
)

// indexV1 is a scores file of format 1, which stored its tables and mixed unfinished games into them.
type indexV1 struct {
	versioned
	Totals  Totals         `json:"totals"`
	Tables  []Table        `json:"tables"`
	Tallies []Tally        `json:"tallies"`
	Recent  []string       `json:"recent"` // the games that ended last
	Open    map[string]int `json:"open"`   // the points counted so far for each unfinished game
}

// upgradeIndex builds an index from the records, and takes from a file of format 1 what they cannot tell.
func (s *Store) upgradeIndex(g *game.Game) (*index, error) {
	var old indexV1
	if err := readJSON(s.indexPath(g), &old, 1); err != nil {
		return &index{}, err
	}
	ix := &index{changed: true}
	s.reconcile(g, ix)
	ix.Totals = old.Totals
	ix.Tallies = old.Tallies

	mentioned := setOf(old.Recent)
	for _, table := range old.Tables {
		for _, entry := range table.Entries {
			mentioned[entry.Replay] = true
		}
	}
	hasRecord := map[string]bool{}
	for _, known := range ix.Games {
		hasRecord[known.ID] = true
		points, wasOpen := old.Open[known.ID]
		if wasOpen {
			ix.Totals.Played--
			ix.Totals.Points -= points
		}
		// A game that was finished after the old file was last written is not in its totals.
		if known.isFinished() && (wasOpen || !mentioned[known.ID]) {
			ix.addToTotals(&known)
		}
	}
	for _, table := range old.Tables {
		for _, entry := range table.Entries {
			if !hasRecord[entry.Replay] {
				ix.keepScore(table.Class, entry)
			}
		}
	}
	return ix, nil
}

// keepScore adds an entry whose record is missing or unreadable.
func (ix *index) keepScore(class Class, entry Entry) {
	players := []player{{Name: entry.Name, Final: outcome{Score: entry.Score}}}
	ix.Games = append(ix.Games, summary{Class: class, ID: entry.Replay, Started: entry.Date, Players: players})
	if !slices.Contains(ix.Finished, entry.Replay) {
		ix.Finished = slices.Insert(ix.Finished, 0, entry.Replay)
	}
}
