package widget

import (
	"strings"
	"testing"

	"cellcade/ui/term"
)

func TestEditingALine(t *testing.T) {
	for keys, want := range map[string]string{
		"a b left c":                        "acb",
		"a b home c end d":                  "cabd",
		"a 李 backspace backspace backspace": "",
		"a b left delete delete":            "a",
		"a b c left ctrl-u right right d":   "cd",
		"a left . home delete ctrl-w":       "a",
		"李 space b c ctrl-w":                "李 ",
		"a b left ctrl-k":                   "a",
		"a b c d e f g":                     "abcde",
		"a tab ctrl-x \x7f":                 "a",
	} {
		in := input{limit: 5}
		for name := range strings.FieldsSeq(keys) {
			key := term.Key{Name: name}
			if letters := []rune(strings.Replace(name, "space", " ", 1)); len(letters) == 1 {
				key.Typed = letters[0]
			}
			in.press(key)
		}
		if got := string(in.text); got != want {
			t.Errorf("%s gave %q, want %q", keys, got, want)
		}
	}
}

// A terminal passes on a paste of any length, so this is its only limit.
func TestAFieldTakesTextOfBoundedLength(t *testing.T) {
	for isNumeric, want := range map[bool]int{false: 200, true: 6} {
		var got string
		set := func(typed string) (problem string) {
			got = typed
			return ""
		}
		form := NewForm(nil, 10, func() []Field { return []Field{{Label: "Name", Set: set, Numeric: isNumeric}} })
		form.StartTyping("")
		for range 5000 {
			form.Type(term.Key{Typed: '7'})
		}
		form.Accept()
		if len(got) != want {
			t.Errorf("with Numeric %v, it took %d characters, want %d", isNumeric, len(got), want)
		}
	}
}
