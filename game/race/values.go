package race

import (
	"fmt"
	"slices"
	"strings"

	"cellcade/game"
)

// The kinds of the race's own values.
const (
	SeatsKind   game.Kind = "seats"
	SquaresKind game.Kind = "squares"
)

const leastSeats = 2

// seats is the [game.Value] of who plays.
type seats struct{ field *[]game.Seat }

func (v seats) Set(text string) bool {
	var list []game.Seat
	for _, item := range game.Items(text) {
		if item != string(game.Human) && item != string(game.Computer) {
			return false
		}
		list = append(list, game.Seat(item))
	}
	ok := len(list) >= leastSeats && len(list) <= game.MaxSeats
	if ok {
		*v.field = list
	}
	return ok
}

func (v seats) String() string { return join("%s", ",", *v.field) }
func (v seats) TOML() string   { return "[" + join("%q", ", ", *v.field) + "]" }

func (v seats) Domain() game.Domain {
	words := []string{string(game.Human), string(game.Computer)}
	return game.Domain{Kind: SeatsKind, Least: leastSeats, Most: game.MaxSeats, Words: words}
}

// Dials has a row for each seat and one for the next. Only the last can be emptied.
func (v seats) Dials() []game.Dial {
	const empty game.Seat = "empty"
	shown := slices.Clone(*v.field)
	if len(shown) < game.MaxSeats {
		shown = append(shown, empty)
	}
	dials := make([]game.Dial, len(shown))
	for i, seat := range shown {
		options := []game.Seat{game.Human, game.Computer}
		if i >= leastSeats && i >= len(*v.field)-1 {
			options = append(options, empty)
		}
		dials[i] = game.Dial{Item: i + 1, Text: string(seat), Turn: func(by int) {
			shown[i] = game.Cycle(options, seat, by)
			*v.field = slices.DeleteFunc(shown, func(s game.Seat) bool { return s == empty })
		}}
	}
	return dials
}

// squares is the [game.Value] of where one kind of square is.
type squares struct{ field *[]int }

func (v squares) Set(text string) bool {
	list := []int{}
	switch game.Word(text) {
	case "auto":
		*v.field = nil
		return true
	case "none":
		*v.field = list
		return true
	}
	for _, item := range game.Items(text) {
		square, ok := game.Whole(item, 1, maxLength-2)
		if !ok {
			return false
		}
		list = append(list, square)
	}
	slices.Sort(list)
	*v.field = slices.Compact(list)
	return true
}

func (v squares) String() string {
	switch {
	case *v.field == nil:
		return "auto"
	case len(*v.field) == 0:
		return "none"
	}
	return join("%d", ",", *v.field)
}

func (v squares) TOML() string {
	if *v.field == nil {
		return `"auto"`
	}
	return "[" + join("%d", ", ", *v.field) + "]"
}

func (v squares) Domain() game.Domain {
	return game.Domain{Kind: SquaresKind, Words: []string{"auto", "none"}}
}

func (v squares) Dials() []game.Dial {
	turn := func(by int) { v.Set(game.Cycle(v.Domain().Words, v.String(), by)) }
	return []game.Dial{{Text: v.String(), Turn: turn}}
}

func join[T int | game.Seat](format, separator string, list []T) string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = fmt.Sprintf(format, item)
	}
	return strings.Join(items, separator)
}
