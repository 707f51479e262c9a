package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"cellcade/game"
)

// TableLength is how many entries a table has at most.
const TableLength = 10

// Scoreboard is the scores of one game as they stand, with its unfinished games. It is never stored or changed.
type Scoreboard struct {
	Counts
	Tables []Table
	// Pending is set if the records have not been read yet, so that the scoreboard is empty whatever was played.
	Pending bool

	games []*knownGame // in the order that they began, with the deleted ones
}

// Table is a top ten.
type Table struct {
	Class
	Entries []Entry `json:"entries"`
}

// Entry is one player's score in one game.
type Entry struct {
	Class      `json:"-"`
	Name       string        `json:"name"`
	Score      int           `json:"score"`
	Figures    []game.Figure `json:"figures,omitempty"`
	Date       time.Time     `json:"date"`          // when the game was started
	Day        string        `json:"day,omitempty"` // the date whose daily game it was
	Replay     string        `json:"replay"`        // the name of its file, without the ending
	Unfinished bool          `json:"unfinished,omitempty"`
	File       File          `json:"-"`

	game *knownGame
}

// ListedDate returns the date that the entry is listed under, as YYYY-MM-DD.
func (e *Entry) ListedDate() string { return cmp.Or(e.Day, e.Date.Local().Format(time.DateOnly)) }

// Measures lists the figures that any of some entries has, the one that matters most first.
func Measures(entries []Entry) (measures []game.Measure) {
	for _, entry := range entries {
		for _, figure := range entry.Figures {
			if !slices.Contains(measures, figure.Measure) {
				measures = append(measures, figure.Measure)
			}
		}
	}
	return measures
}

// newScoreboard adds up some games, going on from what earlier releases had counted.
func newScoreboard(games []*knownGame, pasts []*past) *Scoreboard {
	for _, known := range games {
		known.best = slices.MaxFunc(slices.Concat(known.records, known.results), compareEndings)
	}
	slices.SortFunc(games, func(a, b *knownGame) int {
		return cmp.Or(a.best.Started.Compare(b.best.Started), strings.Compare(a.key, b.key))
	})
	board := &Scoreboard{games: games}
	for _, p := range pasts {
		if !p.isRepeat {
			p.markUnnamed(games)
			board.add(p.Counts, countIn)
		}
	}
	for _, known := range games {
		known.addTo(&board.Counts)
		if !known.deleted {
			board.rank(known)
		}
	}
	board.trim()
	board.Days = daysPlayed(games, pasts)
	return board
}

// rank puts a game's scores in the tables, below those that they only equal.
func (b *Scoreboard) rank(known *knownGame) {
	for _, entry := range known.best.entries() {
		entry.game = known
		if entry.Score <= 0 {
			continue
		}
		table := findOrAdd(&b.Tables, Table{Class: entry.Class}, func(t Table) bool { return t.Class == entry.Class })
		place := len(table.Entries)
		for place > 0 && table.Entries[place-1].Score < entry.Score {
			place--
		}
		table.Entries = slices.Insert(table.Entries, place, entry)
		table.Entries = table.Entries[:min(len(table.Entries), TableLength)]
	}
}

// Sorted returns the tables with those for some settings first, and assisted ones after their own kind.
func (b *Scoreboard) Sorted(first string) []Table {
	key := func(t Table) string {
		return fmt.Sprint(t.Settings != first, t.Settings, t.Daily, t.Autoplay, t.Assisted)
	}
	return slices.SortedFunc(slices.Values(b.Tables), func(x, y Table) int { return strings.Compare(key(x), key(y)) })
}

// Best returns the top score of a class, leaving out the game with a [Journal.ID], if one is given.
func (b *Scoreboard) Best(class Class, except string) int {
	for _, table := range b.Tables {
		if table.Class != class {
			continue
		}
		for _, entry := range table.Entries {
			if except == "" || entry.game.best.ID != except {
				return entry.Score
			}
		}
	}
	return 0
}
