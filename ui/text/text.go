// Package text is the [Phrase] type, and the phrases of the shared screens. Each game keeps its own beside its view.
//
// A phrase is a variable, so the compiler finds a misspelt one, and it holds its translations side by side.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// Phrase is a whole sentence or label in English and then in Chinese, as a format for [message.Printer].
// That writes %d with separators, as in 2,048, so pass a tile, a seed or a year as a string.
type Phrase [2]string

// The places of the languages in a phrase.
const (
	english = iota
	chinese
)

var (
	current = language.English
	printer = message.NewPrinter(current)
)

// Use sets the language of every phrase, to English or Simplified Chinese. It is
// English until then. Only the goroutine of the screens may use this package.
func Use(tag language.Tag) {
	current = tag
	printer = message.NewPrinter(tag)
}

// Language returns the one that is in use.
func Language() language.Tag { return current }

// String returns a phrase that takes no arguments.
func (p Phrase) String() string {
	if current == language.SimplifiedChinese {
		return p[chinese]
	}
	return p[english]
}

// With returns the phrase with its arguments filled in. Chinese sets a Latin name or a number off with spaces,
// so a space in a phrase is left out where it turns out to part two Chinese characters. Those in arguments stay.
func (p Phrase) With(args ...any) string {
	const ownSpace = "\x1f"
	format := strings.ReplaceAll(p.String(), " ", ownSpace)
	words := strings.Split(printer.Sprintf(format, args...), ownSpace)
	filled := words[0]
	for _, word := range words[1:] {
		before, _ := utf8.DecodeLastRuneInString(filled)
		after, _ := utf8.DecodeRuneInString(word)
		if !unicode.Is(unicode.Han, before) || !unicode.Is(unicode.Han, after) {
			filled += " "
		}
		filled += word
	}
	return filled
}

// Number returns n with separators between its thousands.
func Number(n int) string { return printer.Sprint(n) }

// JoinNumbers lists numbers with a separator between them.
func JoinNumbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = Number(n)
	}
	return strings.Join(texts, separator)
}

var (
	listSeparator = Phrase{", ", "、"}
	alternatives  = Phrase{"%s or %s", "%s 或 %s"}
)

// List lists words as "a, b, c".
func List(words []string) string { return strings.Join(words, listSeparator.String()) }

// JoinOr lists words as "a, b or c".
func JoinOr(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return alternatives.With(strings.Join(words[:last], listSeparator.String()), words[last])
}
