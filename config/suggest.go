package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"cellcade/game"
)

// Nearest returns a clause that suggests the closest name, or nothing if none is close.
func Nearest(word string, names []string) string { return didYouMean(closest(word, names)) }

func didYouMean(suggestion string) string {
	if suggestion == "" {
		return ""
	}
	return "; did you mean " + suggestion + "?"
}

// closest returns the name with the least edit distance from a word, or nothing if none is close.
func closest(word string, names []string) (best string) {
	word = fmt.Sprintf("%.60s", word)
	limit := 2 + len(word)/8
	for _, name := range names {
		distance := levenshtein.ComputeDistance(word, name)
		if distance == 2 && slices.Equal(sortedLetters(word), sortedLetters(name)) {
			distance = 1 // two letters swapped
		}
		if distance <= limit && 2*distance < len(name) {
			best = name
			limit = distance - 1
		}
	}
	return best
}

func sortedLetters(word string) []string { return slices.Sorted(strings.SplitSeq(word, "")) }

// explainUnknown says that a name is no setting, and what may have been meant.
func (c *Config) explainUnknown(name string) string {
	section, key := splitName(name)
	message := fmt.Sprintf("there is no setting %.60q", name)
	var siblings []string
	for _, s := range c.settingsOf(section) {
		siblings = append(siblings, s.Name)
	}
	if len(siblings) > 0 {
		sibling := closest(key, siblings)
		if sibling != "" {
			message += didYouMean(section + "." + sibling)
		}
		return fmt.Sprintf("%s\n  [%s] takes %s", message, section, game.JoinOr(siblings))
	}
	suggestion := closest(name, c.Names())
	if suggestion != "" {
		return message + didYouMean(suggestion)
	}
	namesakes := slices.DeleteFunc(c.Names(), func(full string) bool { return !strings.HasSuffix(full, "."+key) })
	return message + didYouMean(game.JoinOr(namesakes))
}

// suggestValue returns a clause that corrects the first misspelt word of a value.
// It tries the correction on a spare copy of the setting, so it suggests only what would be accepted.
func (c *Config) suggestValue(name string, texts []string) string {
	spare, _ := c.defaults().Find(name)
	known := spare.Value.Domain().Words
	words := game.Items(strings.Join(texts, " "))
	for i, word := range words {
		isWord := len(word) > 2 && word[0] >= 'a' // and not a number, a sign or the name of a short key
		if !isWord || slices.Contains(known, word) {
			continue
		}
		words[i] = closest(word, known)
		if set(spare.Value, words, true) {
			return didYouMean(words[i])
		}
		break
	}
	return ""
}
