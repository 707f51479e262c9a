package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"cellcade/game"
)

// MaxName is the most characters that a player's name can have.
const MaxName = 40

// NamesKind is the kind of a list of names. The Most of its domain is the characters in one.
const NamesKind game.Kind = "names"

// defaultNames are stored in records and scores, so they are the same in every language.
func defaultNames() []string { return []string{"Player 1", "Player 2", "Player 3", "Player 4"} }

// OwnName returns the name that the nth person at the keyboard has chosen, counting from 0, or nothing.
func (u *UI) OwnName(person int) string { return ownName(u.Players, person) }

func ownName(names []string, person int) string {
	if person >= len(names) || slices.Contains(defaultNames(), names[person]) {
		return ""
	}
	return names[person]
}

// SetName names the nth person, and reports whether the name is allowed. An empty one brings back the default.
func (u *UI) SetName(person int, name string) bool {
	return namesValue{&u.Players}.SetList(withName(u.Players, person, strings.TrimSpace(name)))
}

// withName returns a copy of a list with one name changed. A list that is too short is filled with default names.
func withName(names []string, person int, name string) []string {
	names = slices.Clone(names)
	for len(names) <= person {
		names = append(names, defaultNames()[len(names)])
	}
	if name == "" {
		name = defaultNames()[person]
	}
	names[person] = name
	return names
}

// mergeNames returns the stored names with only those changed that differ between before and after.
// The others may have come from --set, or have been edited in the file since.
func mergeNames(stored, before, after []string) []string {
	for person := range game.MaxSeats {
		name := ownName(after, person)
		if name != ownName(before, person) {
			stored = withName(stored, person, name)
		}
	}
	return stored
}

// Names returns a name for each seat. People take the listed names in order;
// anyone without a name of their own is numbered by their seat.
func (u *UI) Names(seats []game.Seat) []string {
	names := make([]string, len(seats))
	person := 0
	for i, seat := range seats {
		switch {
		case seat == game.Computer && slices.Equal(seats, []game.Seat{game.Human, game.Computer}):
			names[i] = "Computer"
		case seat == game.Computer:
			names[i] = fmt.Sprint("Computer ", i+1)
		case u.OwnName(person) != "":
			names[i] = u.OwnName(person)
		default:
			names[i] = defaultNames()[i]
		}
		if seat == game.Human {
			person++
		}
	}
	return names
}

// namesValue is the [game.Value] of the players.
type namesValue struct{ field *[]string }

func (v namesValue) Set(text string) bool {
	return v.SetList(strings.Split(strings.ReplaceAll(text, ", ", ","), ","))
}

func (v namesValue) SetList(names []string) bool {
	isBad := func(name string) bool { return name != game.Printable(name) || utf8.RuneCountInString(name) > MaxName }
	ok := len(names) <= game.MaxSeats && !slices.ContainsFunc(names, isBad)
	if ok {
		*v.field = names
	}
	return ok
}

func (v namesValue) String() string      { return strings.Join(*v.field, ",") }
func (v namesValue) TOML() string        { return tomlList(*v.field) }
func (v namesValue) Domain() game.Domain { return game.Domain{Kind: NamesKind, Most: MaxName} }
func (v namesValue) Dials() []game.Dial  { return nil }
