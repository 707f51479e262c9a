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

	games []summary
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
	Replay     string        `json:"replay"`        // the game's ID
	Unfinished bool          `json:"unfinished,omitempty"`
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

func newScoreboard(g *game.Game, ix *index) *Scoreboard {
	board := &Scoreboard{Counts: ix.clone(), games: ix.Games}
	for i := range ix.Games {
		if !ix.Games[i].isFinished() {
			board.add(&ix.Games[i])
		}
	}
	// A newer version's tables stay in the index, but this one could neither name nor replay them.
	board.Tables = slices.DeleteFunc(rank(ix.Games), func(table Table) bool {
		_, known := table.Choices(g)
		return !known
	})
	return board
}

// rank returns the ten best scores of each class among some games. Of equal scores, the earlier ranks higher.
func rank(games []summary) (tables []Table) {
	var entries []Entry
	for i := range games {
		entries = append(entries, games[i].entries()...)
	}
	slices.SortStableFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), a.Date.Compare(b.Date), strings.Compare(a.Replay, b.Replay))
	})
	for _, entry := range entries {
		if entry.Score <= 0 {
			break
		}
		table := findOrAdd(&tables, Table{Class: entry.Class}, func(t Table) bool { return t.Class == entry.Class })
		if len(table.Entries) < TableLength {
			table.Entries = append(table.Entries, entry)
		}
	}
	return tables
}

// Sorted returns the tables with those for some settings first, and assisted ones after their own kind.
func (b *Scoreboard) Sorted(first string) []Table {
	key := func(t Table) string {
		return fmt.Sprint(t.Settings != first, t.Settings, t.Daily, t.Autoplay, t.Assisted)
	}
	return slices.SortedFunc(slices.Values(b.Tables), func(x, y Table) int { return strings.Compare(key(x), key(y)) })
}

// Best returns the top score of a class, leaving out the game with that ID.
func (b *Scoreboard) Best(class Class, except string) int {
	for _, table := range b.Tables {
		if table.Class != class {
			continue
		}
		for _, entry := range table.Entries {
			if entry.Replay != except {
				return entry.Score
			}
		}
	}
	return 0
}
