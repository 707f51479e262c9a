package game

import (
	"fmt"
	"maps"
)

// Setting declares one setting. The config file, --set, the form, records and
// the manual are all made from it, with its phrases in ui/text.
type Setting struct {
	Name  string
	Value Value
	Role  Role
	// Absent is the value that a record or a score table means if it does not
	// name this setting. Every setting added since the first release needs one:
	// the value that plays as the game did before. It must never change.
	Absent string
}

// Role is what a setting bears on.
type Role int

// The roles of a setting.
const (
	Difficulty Role = iota // each value has its own score table
	Size                   // as Difficulty, and lowering it needs a smaller window
	Comfort                // all values share a score table
	Unused                 // no effect with the other settings as they are, so any value shares a table and a save
)

// SplitsTables reports whether each value has its own score table.
func (r Role) SplitsTables() bool { return r == Difficulty || r == Size }

// RoleIf returns a role where a setting applies, and otherwise [Unused],
// so that a setting that has no effect on a game does not split its score table.
func RoleIf(applies bool, role Role) Role {
	if applies {
		return role
	}
	return Unused
}

// Value reads and writes the field behind a setting.
type Value interface {
	// Set takes text as a person would type it, and reports whether it is allowed.
	// The items of a list are separated by commas.
	Set(text string) bool
	// String returns the one spelling that records use.
	String() string
	// TOML returns the value as the config file has it.
	TOML() string
	// Domain describes what Set allows.
	Domain() Domain
	// Dials returns the value's rows in the set-up form.
	Dials() []Dial
}

// Domain is the values that a setting allows.
type Domain struct {
	Kind        Kind
	Least, Most int      // the limits, if the kind has any
	Words       []string // every word that is allowed
}

// Kind is a sort of value. A package with a [Value] of its own declares its kind.
type Kind string

// The kinds of the values in this package.
const (
	NumberKind     Kind = "number"
	PowerOfTwoKind Kind = "power of two"
	SwitchKind     Kind = "switch"
	ChoiceKind     Kind = "choice"
)

// Dial is one row of the set-up form.
type Dial struct {
	Item int          // its place in a list, from 1, or 0 if it is the whole value
	Text string       // a number, or a word that ui/text knows
	Turn func(by int) // by is 1 or -1
}

// Fault names a way in which settings can be wrong. Each game declares its own.
type Fault string

// NotAllowed is the fault of a value outside its setting's [Domain].
const NotAllowed Fault = "not allowed"

// SettingError blames one or more settings, the likeliest cause first.
type SettingError struct {
	Names   []string
	Fault   Fault
	Numbers []int  // those that the fault's phrase quotes
	Domain  Domain // of the first setting, if the fault is NotAllowed
}

func (e *SettingError) Error() string { return fmt.Sprintf("%s: %s", e.Names[0], e.Fault) }

// Conflict returns the error for settings that are impossible together.
func Conflict(names []string, fault Fault, numbers ...int) error {
	return &SettingError{Names: names, Fault: fault, Numbers: numbers}
}

// Choices is a game's settings in the form that records store.
type Choices map[string]string

// With returns a copy of the choices with others laid over them.
func (c Choices) With(others Choices) Choices {
	merged := Choices{}
	maps.Copy(merged, c)
	maps.Copy(merged, others)
	return merged
}

// Has reports whether each of some other choices is among these.
func (c Choices) Has(others Choices) bool { return maps.Equal(c, c.With(others)) }

// Chosen returns the current value of each of the rules' settings.
func Chosen(rules Rules) Choices {
	choices := Choices{}
	for _, s := range rules.Settings() {
		choices[s.Name] = s.Value.String()
	}
	return choices
}

// With returns the game's latest rules with the choices laid over the defaults.
func (g *Game) With(choices Choices) (Rules, error) { return choose(g.New(), choices) }

func choose(rules Rules, choices Choices) (Rules, error) {
	for _, s := range rules.Settings() {
		text, chosen := choices[s.Name]
		if chosen && !s.Value.Set(text) {
			return nil, &SettingError{Names: []string{s.Name}, Fault: NotAllowed, Domain: s.Value.Domain()}
		}
	}
	return rules, rules.Check()
}
