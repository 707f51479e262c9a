package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"cellcade/game"
)

const (
	tableLength  = 10
	recentLength = 20
)

// Book is all the scores of one game.
type Book struct {
	versioned
	Game    string         `json:"game"`
	Totals  Totals         `json:"totals"`
	Tables  []Table        `json:"tables"`
	Tallies []Tally        `json:"tallies"`
	Recent  []string       `json:"recent"` // the replays that ended last, oldest first
	Open    map[string]int `json:"open"`   // the points counted so far for each unfinished game
}

// Totals count the games that people have played.
type Totals struct {
	Played   int `json:"played"`
	Finished int `json:"finished"`
	Won      int `json:"won"`
	Points   int `json:"points"`
}

// Class is what the games in one table have in common.
type Class struct {
	Settings string `json:"settings"` // those that affect difficulty, as name=value
	Daily    bool   `json:"daily"`
	Assisted bool   `json:"assisted"`
	Autoplay bool   `json:"autoplay"` // apart again, or it would push out every game with an undo
}

// Table is a top ten.
type Table struct {
	Class
	Entries []Entry `json:"entries"`
}

// Entry is one player's score in one game.
type Entry struct {
	Name   string    `json:"name"`
	Score  int       `json:"score"`
	Date   time.Time `json:"date"`
	Replay string    `json:"replay"`
}

// Tally counts the wins among one set of players.
type Tally struct {
	Settings string             `json:"settings"`
	Players  []string           `json:"players"`
	Wins     [game.MaxSeats]int `json:"wins"`
	Draws    int                `json:"draws"`
}

// Difficulty returns the settings that give rules their own tables.
func Difficulty(rules game.Rules) string {
	return difficulty(rules, func(s game.Setting) string { return s.Value.String() })
}

func difficulty(rules game.Rules, value func(game.Setting) string) string {
	var pairs []string
	for _, s := range rules.Settings() {
		if s.Role != game.Comfort {
			pairs = append(pairs, s.Name+"="+value(s))
		}
	}
	return strings.Join(pairs, " ")
}

// Sorted returns the tables with those for some settings first, and assisted ones after their own kind.
func (b *Book) Sorted(first string) []Table {
	key := func(t Table) string {
		return fmt.Sprint(t.Settings != first, t.Settings, t.Daily, t.Autoplay, t.Assisted)
	}
	return slices.SortedFunc(slices.Values(b.Tables), func(x, y Table) int { return strings.Compare(key(x), key(y)) })
}

// Best returns the top score of a class, leaving out the game with that ID.
func (b *Book) Best(class Class, except string) int {
	for _, table := range b.Tables {
		for _, entry := range table.Entries {
			if table.Class == class && entry.Replay != except {
				return entry.Score
			}
		}
	}
	return 0
}

// Result is a snapshot of a match, safe to hand to another goroutine.
type Result struct {
	Class
	id      string
	game    *game.Game
	header  game.Header
	seats   []game.Seat
	status  game.Status
	unaided [game.MaxSeats]int
	final   bool // the game will never go on
}

// Result returns how the match stands.
func (j *Journal) Result() Result {
	return Result{
		Class: Class{Difficulty(j.Rules), j.Origin == game.Daily, j.Assisted, j.Origin == game.Autoplay},
		id:    j.ID, game: j.Game, header: j.Header, seats: j.Seats, status: j.Status(), unaided: j.Unaided,
	}
}

// add can be repeated as a game goes on, or after a crash, and counts it once.
func (b *Book) add(r Result) {
	for i := range b.Tables {
		b.Tables[i].Entries = slices.DeleteFunc(b.Tables[i].Entries, func(e Entry) bool { return e.Replay == r.id })
	}
	b.rank(r, r.Class, r.status.Scores)
	if r.Assisted {
		b.rank(r, Class{Settings: r.Settings, Daily: r.Daily}, r.unaided)
	}
	b.Tables = slices.DeleteFunc(b.Tables, func(t Table) bool { return len(t.Entries) == 0 })
	if slices.Contains(b.Recent, r.id) {
		return
	}
	if !r.Autoplay {
		b.count(r)
	}
	if r.final {
		b.Recent = append(b.Recent[max(len(b.Recent)-recentLength+1, 0):], r.id)
		delete(b.Open, r.id)
	}
}

func (b *Book) rank(r Result, class Class, scores [game.MaxSeats]int) {
	table := findOrAdd(&b.Tables, Table{Class: class}, func(t Table) bool { return t.Class == class })
	for seat, kind := range r.seats {
		if scores[seat] > 0 && (kind == game.Human || r.Autoplay) {
			table.Entries = append(table.Entries, Entry{r.header.Players[seat], scores[seat], r.header.Started, r.id})
		}
	}
	slices.SortStableFunc(table.Entries, func(a, b Entry) int { return cmp.Or(b.Score-a.Score, a.Date.Compare(b.Date)) })
	table.Entries = table.Entries[:min(len(table.Entries), tableLength)]
}

func (b *Book) count(r Result) {
	before, known := b.Open[r.id]
	if !known {
		b.Totals.Played++
	}
	b.Open[r.id] = 0
	for seat, kind := range r.seats {
		if kind == game.Human {
			b.Open[r.id] += r.status.Scores[seat]
		}
	}
	b.Totals.Points += b.Open[r.id] - before
	// A lone player's win stands even if they then give the game up.
	over, alone := r.status.Phase == game.Over, len(r.seats) == 1
	if !r.final || !over && !alone {
		return
	}
	if over {
		b.Totals.Finished++
	}
	winner, won := r.status.Winner()
	if won && r.seats[winner] == game.Human {
		b.Totals.Won++
	}
	if alone {
		return
	}
	tally := findOrAdd(&b.Tallies, Tally{Settings: r.Settings, Players: r.header.Players}, func(t Tally) bool {
		return t.Settings == r.Settings && slices.Equal(t.Players, r.header.Players)
	})
	if won {
		tally.Wins[winner]++
	} else {
		tally.Draws++
	}
}

func findOrAdd[T Table | Tally](list *[]T, fresh T, matches func(T) bool) *T {
	i := slices.IndexFunc(*list, matches)
	if i < 0 {
		i, *list = len(*list), append(*list, fresh)
	}
	return &(*list)[i]
}

// replays lists the games that are worth keeping.
func (b *Book) replays() map[string]bool {
	ids := map[string]bool{}
	for _, id := range b.Recent {
		ids[id] = true
	}
	for _, table := range b.Tables {
		for _, entry := range table.Entries {
			ids[entry.Replay] = true
		}
	}
	return ids
}
