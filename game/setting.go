package game

import (
	"fmt"
	"strings"
)

// Setting declares one setting. The config file, --set, the form, records and
// the manual are all made from it.
type Setting struct {
	Name  string
	Help  string
	Value Value
	Role  Role
}

// Role is what a setting bears on.
type Role int

// The roles of a setting.
const (
	Difficulty Role = iota // each value has its own score table
	Size                   // as Difficulty, and lowering it needs a smaller window
	Comfort                // all values share a score table
)

// Value reads and writes the field behind a setting.
type Value interface {
	// Set takes text as a person would type it, and reports whether it is allowed.
	// The items of a list are separated by commas.
	Set(text string) bool
	// String returns the one spelling that records use.
	String() string
	// TOML returns the value as the config file has it.
	TOML() string
	// Allowed says what Set takes, to follow "must be".
	Allowed() string
	// Dials returns the value's rows in the set-up form.
	Dials() []Dial
}

// Dial is one row of the set-up form.
type Dial struct {
	Label string // empty for the setting's name
	Text  string
	Turn  func(by int) // by is 1 or -1
}

// SettingError blames one or more settings, the likeliest cause first.
type SettingError struct {
	Names  []string
	Reason string
}

func (e *SettingError) Error() string { return e.Names[0] + " " + e.Reason }

// Conflict returns the error for settings, separated by spaces, that are
// impossible together. The reason follows the first name to make a sentence.
func Conflict(names, format string, args ...any) error {
	return &SettingError{strings.Fields(names), fmt.Sprintf(format, args...)}
}

// Choices is a game's settings in the form that records store.
type Choices map[string]string

// Chosen returns the current value of each of the rules' settings.
func Chosen(rules Rules) Choices {
	choices := Choices{}
	for _, s := range rules.Settings() {
		choices[s.Name] = s.Value.String()
	}
	return choices
}

// With returns the game's rules with the choices laid over the defaults.
func (g *Game) With(choices Choices) (Rules, error) {
	rules := g.New()
	for _, s := range rules.Settings() {
		if text, ok := choices[s.Name]; ok && !s.Value.Set(text) {
			return nil, Conflict(s.Name, "must be %s", s.Value.Allowed())
		}
	}
	return rules, rules.Check()
}
