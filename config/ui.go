package config

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cellcade/game"
)

// UI is the [ui] table.
type UI struct {
	Theme       string
	Glyphs      string
	AnimationMS int
	Mouse       bool
	Players     []string
}

const maxName = 40

func defaultUI() UI {
	return UI{Theme: "auto", Glyphs: "auto", AnimationMS: 64, Mouse: true, Players: []string{"Player 1", "Player 2", "Player 3", "Player 4"}}
}

func (u *UI) settings() []game.Setting {
	return []game.Setting{
		{Name: "theme", Value: game.Choice(&u.Theme, "auto", "dark", "light", "contrast", "mono")},
		{Name: "glyphs", Value: game.Choice(&u.Glyphs, "auto", "unicode", "console", "ascii")},
		{Name: "animation_ms", Value: game.Number(&u.AnimationMS, 0, 1000)},
		{Name: "mouse", Value: game.Switch(&u.Mouse)},
		{Name: "players", Value: names{&u.Players}},
	}
}

// Names returns a name for each seat. People take the listed names in order;
// anyone without a name of their own is numbered by their seat.
func (u *UI) Names(seats []game.Seat) []string {
	listed, result := u.Players, make([]string, len(seats))
	for i, seat := range seats {
		switch {
		case seat == game.Computer && slices.Equal(seats, []game.Seat{game.Human, game.Computer}):
			result[i] = "Computer"
		case seat == game.Computer:
			result[i] = fmt.Sprint("Computer ", i+1)
		case len(listed) > 0 && listed[0] != "" && !slices.Contains(defaultUI().Players, listed[0]):
			result[i] = listed[0]
		default:
			result[i] = defaultUI().Players[i]
		}
		if seat == game.Human {
			listed = listed[min(len(listed), 1):]
		}
	}
	return result
}

// names is the [game.Value] of the players.
type names struct{ field *[]string }

func (v names) Set(text string) bool {
	return v.SetList(strings.Split(strings.ReplaceAll(text, ", ", ","), ","))
}

func (v names) SetList(items []string) bool {
	ok := len(items) <= game.MaxSeats && !slices.ContainsFunc(items, func(name string) bool {
		return name != game.Printable(name) || utf8.RuneCountInString(name) > maxName
	})
	if ok {
		*v.field = items
	}
	return ok
}

func (v names) String() string     { return strings.Join(*v.field, ",") }
func (v names) TOML() string       { return tomlList(*v.field) }
func (v names) Dials() []game.Dial { return nil }

// NamesKind is the kind of a list of names. The Most of its domain is the characters in one.
const NamesKind game.Kind = "names"

func (v names) Domain() game.Domain { return game.Domain{Kind: NamesKind, Most: maxName} }

// tomlList relies on printable text, which Go and TOML quote alike.
func tomlList(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = strconv.QuoteToGraphic(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
