// Package config turns a TOML file and --set flags into validated settings and key bindings.
package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/width"

	"cellcade/game"
)

// Config is every setting in force.
type Config struct {
	UI    UI
	Rules map[*game.Game]game.Rules

	games    game.Library
	glossary Glossary
	sections []Section
	bindings map[keyTable][]*binding
	sources  map[string]source // where each setting that is not a default was last set
	assigned int
}

// Glossary words what the example file and the error messages say about settings.
type Glossary interface {
	// SectionHelp describes a table, such as "snake" or "keys.menu".
	SectionHelp(section string) string
	// SettingHelp describes a setting. It is empty for a key binding.
	SettingHelp(section, setting string) string
	// Allowed says what a domain holds, to follow "must be".
	Allowed(game.Domain) string
	// Conflict explains an error, starting with the name of the setting that it blames.
	Conflict(*game.SettingError) string
}

// Section is one table of the file.
type Section struct {
	Name     string
	Settings []game.Setting
}

// Default returns the configuration of a fresh install.
func Default(games game.Library, glossary Glossary) *Config {
	c := &Config{UI: defaultUI(), Rules: map[*game.Game]game.Rules{}, games: games, glossary: glossary, sources: map[string]source{}}
	c.sections = []Section{{"ui", c.UI.settings()}}
	for _, g := range games {
		c.Rules[g] = g.New()
		c.sections = append(c.sections, Section{g.Name, c.Rules[g].Settings()})
	}
	c.declareKeys()
	return c
}

// Sections returns every table, in the order of the example file.
func (c *Config) Sections() []Section { return c.sections }

// Names returns the full name of every setting, such as snake.width.
func (c *Config) Names() (names []string) {
	for _, section := range c.sections {
		for _, s := range section.Settings {
			names = append(names, section.Name+"."+s.Name)
		}
	}
	return names
}

// Find returns the setting with that full name.
func (c *Config) Find(name string) (game.Setting, bool) {
	for _, section := range c.sections {
		if rest, ok := strings.CutPrefix(name, section.Name+"."); ok {
			if i := slices.IndexFunc(section.Settings, func(s game.Setting) bool { return s.Name == rest }); i >= 0 {
				return section.Settings[i], true
			}
		}
	}
	return game.Setting{}, false
}

// source is where a setting came from: a file and line, or a flag.
type source struct {
	place string
	order int
}

// assignment is one key and value from a file or a flag.
type assignment struct {
	place, name string
	items       []string // one, unless the value is a list
	isList      bool
}

// lister is a [game.Value] whose items may themselves hold commas or spaces.
type lister interface{ SetList(items []string) bool }

func (c *Config) assign(a assignment) error {
	setting, ok := c.Find(a.name)
	if !ok {
		return fmt.Errorf("%s: %s", a.place, c.unknown(a.name))
	}
	text := strings.Join(a.items, ", ")
	switch list, takesList := setting.Value.(lister); {
	case takesList && a.isList:
		ok = list.SetList(a.items)
	case takesList:
		ok = setting.Value.Set(text)
	default:
		ok = setting.Value.Set(width.Fold.String(text)) // an input method may have typed it
	}
	if !ok {
		return fmt.Errorf("%s: %s must be %s, not %.60q%s", a.place, a.name, c.glossary.Allowed(setting.Value.Domain()), text, misspelt(a.items, setting.Value))
	}
	c.assigned++
	c.sources[a.name] = source{a.place, c.assigned}
	return nil
}

// unknown explains a name that is no setting, with the nearest that is.
func (c *Config) unknown(name string) string {
	table, key := "", name
	if dot := strings.LastIndexByte(name, '.'); dot >= 0 {
		table, key = name[:dot], name[dot+1:]
	}
	var siblings, namesakes []string
	for _, full := range c.Names() {
		if rest, ok := strings.CutPrefix(full, table+"."); ok && !strings.Contains(rest, ".") {
			siblings = append(siblings, rest)
		}
		if strings.HasSuffix(full, "."+key) {
			namesakes = append(namesakes, full)
		}
	}
	message := fmt.Sprintf("there is no setting %.60q", name)
	if hint := Nearest(name, c.Names()); hint != "" && (len(siblings) == 0 || Nearest(key, siblings) != "") {
		message += hint
	} else if len(namesakes) > 0 && len(siblings) == 0 {
		message += "; did you mean " + game.JoinOr(namesakes) + "?"
	}
	if len(siblings) > 0 {
		message += fmt.Sprintf("\n  [%s] takes %s", table, game.JoinOr(siblings))
	}
	return message
}

// misspelt looks for the user's words among those that say what is allowed.
func misspelt(items []string, value game.Value) string {
	allowed := value.Domain().Words
	for _, item := range items {
		if word := game.Word(item); len(word) > 2 && word[0] >= 'a' && !slices.Contains(allowed, word) {
			return Nearest(word, allowed)
		}
	}
	return ""
}

// Nearest returns a clause that suggests the closest name, or nothing if none is close.
func Nearest(word string, names []string) string {
	best, limit := "", 2+len(word)/8
	for _, name := range names {
		distance := levenshtein.ComputeDistance(fmt.Sprintf("%.60s", word), name)
		if distance == 2 && slices.Equal(slices.Sorted(strings.SplitSeq(word, "")), slices.Sorted(strings.SplitSeq(name, ""))) {
			distance = 1 // two letters swapped
		}
		if distance <= limit && 2*distance < len(name) {
			best, limit = name, distance-1
		}
	}
	if best == "" {
		return ""
	}
	return "; did you mean " + best + "?"
}

// check finds settings that are impossible together, and blames the one set last.
func (c *Config) check() (problems error) {
	for _, g := range c.games {
		if !slices.ContainsFunc(c.Rules[g].Settings(), func(s game.Setting) bool { return c.sources[g.Name+"."+s.Name].order > 0 }) {
			continue
		}
		conflict, ok := errors.AsType[*game.SettingError](c.Rules[g].Check())
		if !ok {
			continue
		}
		var last source
		for _, name := range conflict.Names {
			if from := c.sources[g.Name+"."+name]; from.order > last.order {
				last = from
			}
		}
		problems = errors.Join(problems, fmt.Errorf("%s: %s.%s", last.place, g.Name, c.glossary.Conflict(conflict)))
	}
	return errors.Join(problems, c.checkKeys())
}
