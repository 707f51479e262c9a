package store

import (
	"maps"
	"slices"

	"cellcade/game"
)

// historyLength is how many of a table's latest scores are kept for its plot.
const historyLength = 60

// Counts is what is added up over all the games of one kind.
type Counts struct {
	Totals    Totals    `json:"totals"`
	Tallies   []Tally   `json:"tallies"`
	Histories []History `json:"histories"`
	Days      []uint64  `json:"days"` // the seeds of the daily games that people have played
}

// Totals count the games that people have played.
type Totals struct {
	Played   int `json:"played"`
	Finished int `json:"finished"`
	Won      int `json:"won"`
	Points   int `json:"points"`
}

// Tally counts the wins among one set of players.
type Tally struct {
	Settings string             `json:"settings"`
	Players  []string           `json:"players"`
	Wins     [game.MaxSeats]int `json:"wins"`
	Draws    int                `json:"draws"`
}

// History is the scores of one class, from games that have ended.
type History struct {
	Class
	Count     int         `json:"count"`
	Sum       int         `json:"sum"`
	Recent    []int       `json:"recent"`               // oldest first
	BestTiles map[int]int `json:"best_tiles,omitempty"` // how often each tile was the highest
}

// The weights with which a game is added to the counts, or taken out of them.
const (
	countIn  = 1
	countOut = -1
)

// add counts some games in or out. The caller sees to it that each is counted once.
func (c *Counts) add(other Counts, weight int) {
	c.Totals.Played += weight * other.Totals.Played
	c.Totals.Finished += weight * other.Totals.Finished
	c.Totals.Won += weight * other.Totals.Won
	c.Totals.Points += weight * other.Totals.Points
	for _, from := range other.Tallies {
		matches := func(t Tally) bool { return t.Settings == from.Settings && slices.Equal(t.Players, from.Players) }
		tally := findOrAdd(&c.Tallies, Tally{Settings: from.Settings, Players: from.Players}, matches)
		tally.Draws += weight * from.Draws
		for seat, wins := range from.Wins {
			tally.Wins[seat] += weight * wins
		}
	}
	for _, from := range other.Histories {
		matches := func(h History) bool { return h.Class == from.Class }
		findOrAdd(&c.Histories, History{Class: from.Class, BestTiles: map[int]int{}}, matches).add(from, weight)
	}
}

func (h *History) add(other History, weight int) {
	h.Count += weight * other.Count
	h.Sum += weight * other.Sum
	for tile, games := range other.BestTiles {
		h.BestTiles[tile] += weight * games
	}
	for _, score := range other.Recent {
		if weight == countIn {
			h.Recent = append(h.Recent, score)
		} else if i := slices.Index(h.Recent, score); i >= 0 {
			h.Recent = slices.Delete(h.Recent, i, i+1)
		}
	}
}

// historyOf returns the history of one score.
func historyOf(entry Entry) History {
	history := History{Class: entry.Class, Count: 1, Sum: entry.Score, Recent: []int{entry.Score}}
	for _, figure := range entry.Figures {
		if figure.Measure == game.BestTile {
			history.BestTiles = map[int]int{figure.Value: 1}
		}
	}
	return history
}

// trim drops what has been counted out again, and the scores that are too old to plot.
func (c *Counts) trim() {
	c.Tallies = slices.DeleteFunc(c.Tallies, func(t Tally) bool { return t.Draws <= 0 && slices.Max(t.Wins[:]) <= 0 })
	c.Histories = slices.DeleteFunc(c.Histories, func(h History) bool { return h.Count <= 0 })
	for i := range c.Histories {
		history := &c.Histories[i]
		history.Recent = last(history.Recent, historyLength)
		maps.DeleteFunc(history.BestTiles, func(_, games int) bool { return games <= 0 })
	}
}

// TalliesFor returns the tallies that were played under some settings, the newest first.
func (c *Counts) TalliesFor(settings string) (tallies []Tally) {
	for _, tally := range slices.Backward(c.Tallies) {
		if tally.Settings == settings {
			tallies = append(tallies, tally)
		}
	}
	return tallies
}

// History returns the scores of a class, which may be none.
func (c *Counts) History(class Class) History {
	for _, history := range c.Histories {
		if history.Class == class {
			return history
		}
	}
	return History{Class: class}
}

// Mean returns the average of all the scores.
func (h *History) Mean() int { return h.Sum / max(h.Count, 1) }

// RecentMean returns the average of the last few scores.
func (h *History) RecentMean(count int) int {
	recent, sum := last(h.Recent, count), 0
	for _, score := range recent {
		sum += score
	}
	return sum / max(len(recent), 1)
}

// Reached returns how many games got to a tile, or beyond it.
func (h *History) Reached(tile int) (games int) {
	for best, count := range h.BestTiles {
		if best >= tile {
			games += count
		}
	}
	return games
}

func findOrAdd[T any](list *[]T, fresh T, matches func(T) bool) *T {
	i := slices.IndexFunc(*list, matches)
	if i < 0 {
		i = len(*list)
		*list = append(*list, fresh)
	}
	return &(*list)[i]
}

// last returns at most count items from the end of a list.
func last[T any](list []T, count int) []T { return list[max(len(list)-count, 0):] }
