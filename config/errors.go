package config

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/width"
)

// Place is where a setting was written.
type Place struct {
	Source string // a file, or the name of a flag or a command
	Line   int    // 0 unless the source is a file
}

func (p Place) String() string {
	if p.Line == 0 {
		return p.Source
	}
	return fmt.Sprintf("%s:%d", p.Source, p.Line)
}

// Mistake is something wrong in the file or on the command line.
// Its message is for the command line, so it is English. A screen shows only its place.
type Mistake struct {
	Place
	Message string
}

func (m *Mistake) Error() string { return fmt.Sprintf("%s: %s", m.Place, m.Message) }

func mistake(at Place, format string, args ...any) error {
	return &Mistake{at, fmt.Sprintf(format, args...)}
}

// KeyClash is a key that the user has given to two actions on one screen.
type KeyClash struct {
	Key           string
	First, Second KeySetting
}

func (e *KeyClash) Error() string {
	return fmt.Sprintf("%s cannot have the key %q, which %s has", e.Second, e.Key, e.First)
}

// LastKeyError refuses a change that would leave the player unable to get about the menus, and so to undo it.
type LastKeyError struct {
	Key    string
	Action KeySetting
}

func (e *LastKeyError) Error() string {
	return fmt.Sprintf("that would take %q from %s and leave it with no key, and menus need one", e.Key, e.Action)
}

// SaveError says why changes were not written to the file. The cause is a [*Mistake]
// that the file already has, one of the errors below, or an error of the system.
type SaveError struct {
	Path  string
	Cause error
}

func (e *SaveError) Error() string { return fmt.Sprintf("%s was not changed: %v", e.Path, e.Cause) }
func (e *SaveError) Unwrap() error { return e.Cause }

// Causes of a [SaveError].
var (
	ErrConflict = errors.New("the change does not go with the rest of the file")
	ErrReadOnly = errors.New("it is read-only")
	ErrNotAFile = errors.New("it is not an ordinary file")
	ErrTooLarge = fmt.Errorf("it is over the limit of %d MB", maxBytes>>20)
)

// syntaxMessage explains a parser's complaint about the character at an offset in the text as it was typed.
func syntaxMessage(text string, offset int, complaint string) string {
	// The parser quotes one byte as if it were a character, which is wrong outside ASCII.
	complaint, _, _ = strings.Cut(complaint, " U+")
	complaint = strings.TrimSuffix(complaint, " but got")
	culprit, size := utf8.DecodeRuneInString(text[offset:])
	advice := "write name = value, with lists in [ ] and anything but a single word in straight quotes"
	narrow := width.Fold.String(string(culprit))
	switch {
	case culprit == utf8.RuneError && size == 1:
		advice = "save the file as UTF-8"
	case narrow != string(culprit) && len(narrow) == 1:
		advice = fmt.Sprintf(`"%c" is a full-width character; type %q in its place`, culprit, narrow)
	case strings.Contains(complaint, "escape"):
		advice = `a backslash starts an escape; put a path in single quotes, as in 'C:\themes\nord.yaml'`
	}
	return fmt.Sprintf("this is not TOML (%s)\n%s\n  %s", complaint, pointAt(text, offset), advice)
}

// pointAt returns the line around an offset, and under it a line with a caret at that offset.
func pointAt(text string, offset int) string {
	const context = 50 // characters on each side
	before := visible(text[lineStart(text, offset):offset])
	after := visible(text[offset:lineEnd(text, offset)])
	if len(before) > context {
		before = append([]rune("..."), before[len(before)-context:]...)
	}
	if len(after) > context {
		after = append(after[:context], []rune("...")...)
	}
	indent := strings.Repeat(" ", uniseg.StringWidth(string(before)))
	return "  " + string(before) + string(after) + "\n  " + indent + "^"
}

// visible gives every character a known width, so that a caret lines up.
func visible(text string) []rune {
	return []rune(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case !unicode.IsGraphic(r):
			return utf8.RuneError
		}
		return r
	}, text))
}
