package game

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Auto is the value of a [PowerOfTwo] that is left to the game.
const Auto = 0

// Whole reads a whole number from least to most, however it is spelled: 12, +12 or 12.0.
func Whole(text string, least, most int) (int, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || n != math.Trunc(n) || n < float64(least) || n > float64(most) {
		return 0, false
	}
	return int(n), true
}

// Word returns text without the case and padding that never matter.
func Word(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// Items splits a list at commas and spaces.
func Items(text string) []string {
	return strings.Fields(strings.ReplaceAll(Word(text), ",", " "))
}

// JoinOr lists words as "a, b or c".
func JoinOr(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// Cycle returns the option that is by places from current, wrapping around.
// A current value that is not among them counts as the first.
func Cycle[T comparable](options []T, current T, by int) T {
	from := max(slices.Index(options, current), 0)
	return options[(from+by+len(options))%len(options)]
}

// Number binds a whole number in a range.
func Number(field *int, least, most int) Value { return number{field, least, most} }

type number struct {
	field       *int
	least, most int
}

func (v number) Set(text string) bool {
	n, ok := Whole(text, v.least, v.most)
	if ok {
		*v.field = n
	}
	return ok
}

func (v number) String() string { return strconv.Itoa(*v.field) }
func (v number) TOML() string   { return v.String() }

func (v number) Domain() Domain { return Domain{Kind: NumberKind, Least: v.least, Most: v.most} }

func (v number) Dials() []Dial {
	turn := func(by int) { v.Set(strconv.Itoa(*v.field + by)) } // at either end of the range it is refused
	return []Dial{{Text: v.String(), Turn: turn}}
}

// PowerOfTwo binds a power of two in a range, or [Auto].
func PowerOfTwo(field *int, least, most int) Value { return powerOfTwo{field, least, most} }

type powerOfTwo number

func (v powerOfTwo) Set(text string) bool {
	if Word(text) == "auto" {
		*v.field = Auto
		return true
	}
	n, inRange := Whole(text, v.least, v.most)
	ok := inRange && bits.OnesCount(uint(n)) == 1
	if ok {
		*v.field = n
	}
	return ok
}

func (v powerOfTwo) String() string {
	if *v.field == Auto {
		return "auto"
	}
	return strconv.Itoa(*v.field)
}

func (v powerOfTwo) TOML() string { return strings.Replace(v.String(), "auto", `"auto"`, 1) }

func (v powerOfTwo) Domain() Domain {
	return Domain{Kind: PowerOfTwoKind, Least: v.least, Most: v.most, Words: []string{"auto"}}
}

func (v powerOfTwo) Dials() []Dial {
	options := []int{Auto}
	for n := v.least; n <= v.most; n *= 2 {
		options = append(options, n)
	}
	return []Dial{{Text: v.String(), Turn: func(by int) { *v.field = Cycle(options, *v.field, by) }}}
}

// Switch binds a yes-or-no setting.
func Switch(field *bool) Value { return toggle{field} }

type toggle struct{ field *bool }

func (v toggle) Set(text string) bool {
	switch Word(text) {
	case "true", "yes", "on", "1":
		*v.field = true
	case "false", "no", "off", "0":
		*v.field = false
	default:
		return false
	}
	return true
}

func (v toggle) String() string { return strconv.FormatBool(*v.field) }
func (v toggle) TOML() string   { return v.String() }
func (v toggle) Domain() Domain { return Domain{Kind: SwitchKind, Words: []string{"true", "false"}} }

func (v toggle) Dials() []Dial {
	return []Dial{{Text: v.String(), Turn: func(int) { *v.field = !*v.field }}}
}

// Choice binds one of a few words.
func Choice[T ~string](field *T, options ...T) Value { return choice[T]{field, options} }

type choice[T ~string] struct {
	field   *T
	options []T
}

func (v choice[T]) Set(text string) bool {
	ok := slices.Contains(v.options, T(Word(text)))
	if ok {
		*v.field = T(Word(text))
	}
	return ok
}

func (v choice[T]) String() string { return string(*v.field) }
func (v choice[T]) TOML() string   { return strconv.Quote(v.String()) }

func (v choice[T]) Domain() Domain {
	domain := Domain{Kind: ChoiceKind}
	for _, option := range v.options {
		domain.Words = append(domain.Words, string(option))
	}
	return domain
}

func (v choice[T]) Dials() []Dial {
	return []Dial{{Text: v.String(), Turn: func(by int) { *v.field = Cycle(v.options, *v.field, by) }}}
}
