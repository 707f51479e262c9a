package store

import (
	"maps"
	"slices"

	"cellcade/game"
)

// historyLength is how many of a table's latest scores are kept for its plot.
const historyLength = 60

// Counts is what is remembered of games after their replays are gone.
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

// clone returns counts that can be added to without changing these.
func (c *Counts) clone() Counts {
	clone := Counts{c.Totals, slices.Clone(c.Tallies), slices.Clone(c.Histories), slices.Clone(c.Days)}
	for i, history := range clone.Histories {
		clone.Histories[i].Recent = slices.Clone(history.Recent)
		clone.Histories[i].BestTiles = maps.Clone(history.BestTiles)
	}
	return clone
}

// add counts a game. The caller sees to it that each is counted once.
func (c *Counts) add(s *summary) {
	if s.isFinished() || s.Over {
		for _, entry := range s.entries() {
			c.addToHistory(entry)
		}
	}
	if s.Daily && !slices.Contains(c.Days, s.Seed) {
		c.Days = append(c.Days, s.Seed)
	}
	c.addToTotals(s)
}

func (c *Counts) addToTotals(s *summary) {
	if s.Autoplay {
		return
	}
	c.Totals.add(s)
	if s.Over && len(s.Players) > 1 {
		c.addToTally(s)
	}
}

func (t *Totals) add(s *summary) {
	t.Played++
	for _, p := range s.Players {
		if !p.Computer {
			t.Points += p.Final.Score
		}
	}
	if s.Over {
		t.Finished++
	}
	// A lone player's win counts at once, and stands even if they then give the game up.
	winner, won := s.winner()
	if won && !s.Players[winner].Computer && (s.Over || len(s.Players) == 1) {
		t.Won++
	}
}

func (c *Counts) addToTally(s *summary) {
	var names []string
	for _, p := range s.Players {
		names = append(names, p.Name)
	}
	tally := findOrAdd(&c.Tallies, Tally{Settings: s.Settings, Players: names}, func(t Tally) bool {
		return t.Settings == s.Settings && slices.Equal(t.Players, names)
	})
	if winner, won := s.winner(); won {
		tally.Wins[winner]++
	} else {
		tally.Draws++
	}
}

func (c *Counts) addToHistory(entry Entry) {
	history := findOrAdd(&c.Histories, History{Class: entry.Class}, func(h History) bool {
		return h.Class == entry.Class
	})
	history.Count++
	history.Sum += entry.Score
	history.Recent = last(append(history.Recent, entry.Score), historyLength)
	for _, figure := range entry.Figures {
		if figure.Measure != game.BestTile {
			continue
		}
		if history.BestTiles == nil {
			history.BestTiles = map[int]int{}
		}
		history.BestTiles[figure.Value]++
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

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}
