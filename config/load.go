package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"cellcade/game"
	"cellcade/game/store"
)

const (
	maxMistakes = 10
	setFlag     = "--set"
	setCommand  = "config set"
)

// source is where a setting was set, and how many assignments there had been by then.
type source struct {
	Place
	order int
}

// ReadFile lays a file over the settings so far, and makes it the one that changes are saved to.
// Call [Config.Finish] next.
func (c *Config) ReadFile(path string) error {
	c.Path = path
	text, err := readFile(path)
	if err != nil {
		return fmt.Errorf("%s: %w", path, store.Cause(err))
	}
	return c.readText(text)
}

// readText reports several mistakes at once, in the order of their lines.
func (c *Config) readText(text string) error {
	d, fatal := parse(text, c.Path)
	end := len(text)
	for _, t := range d.tables[1:] {
		if err := c.checkTable(t.name, d.place(t.start)); err != nil {
			// Every setting in that table would be another report of the same mistake.
			fatal = err
			end = t.start
			break
		}
	}
	var mistakes []error
	for _, e := range d.entries {
		if e.start >= end || len(mistakes) == maxMistakes {
			break
		}
		at := d.place(e.start)
		if first, twice := c.sources[e.name]; twice {
			mistakes = append(mistakes, mistake(at, "%s is already set at %s", e.name, first.Place))
		} else if err := c.assign(e.name, e.value, at); err != nil {
			mistakes = append(mistakes, err)
		}
	}
	return errors.Join(append(mistakes, fatal)...)
}

func (c *Config) checkTable(name string, at Place) error {
	tables := append(c.sectionNames(), "keys")
	if slices.Contains(tables, name) {
		return nil
	}
	if setting, ok := c.Find(name); ok {
		return mistake(at, "%s must be %s, not a table", name, c.glossary.Allowed(setting.Value.Domain()))
	}
	return mistake(at, "there is no table [%.60s]%s\n  a table is one of %s",
		name, Nearest(name, tables), game.JoinOr(tables))
}

// Finish applies --set flags, each KEY=VALUE, and checks the settings together.
func (c *Config) Finish(flags []string) error {
	for _, flag := range flags {
		name, text, ok := strings.Cut(flag, "=")
		if !ok {
			return fmt.Errorf("--set takes KEY=VALUE, such as snake.width=20, not %.60q", flag)
		}
		if err := c.assignArgument(canonical(name), text, setFlag); err != nil {
			return err
		}
	}
	return c.check()
}

// assignArgument sets a value from the command line. The shell eats
// quotes, so a value that is not TOML is plain text, unless it is clearly meant as a list.
func (c *Config) assignArgument(name, text, origin string) error {
	v, err := parseValue(text, origin)
	if err != nil {
		inBrackets := strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]")
		if inBrackets && strings.ContainsAny(text, `"“`) {
			return err
		}
		v = value{items: []item{{text: text}}}
	}
	if err := c.assign(name, v, Place{Source: origin}); err != nil {
		return err
	}
	if name == themeSetting {
		c.UI.Theme = fromWorkingFolder(c.UI.Theme)
	}
	return nil
}

func (c *Config) assign(name string, v value, at Place) error {
	setting, ok := c.Find(name)
	if !ok {
		return &Mistake{at, c.explainUnknown(name)}
	}
	texts := v.texts()
	if !set(setting.Value, texts, v.isList) {
		return mistake(at, "%s must be %s, not %.60q%s", name, c.glossary.Allowed(setting.Value.Domain()),
			strings.Join(texts, ", "), c.suggestValue(name, texts))
	}
	c.assigned++
	c.sources[name] = source{at, c.assigned}
	return nil
}

// verbatim is a [game.Value] whose text has to reach it exactly as typed: a name, a key or a path.
type verbatim interface {
	// SetList takes items that may themselves hold commas or spaces.
	SetList(items []string) bool
}

func set(target game.Value, texts []string, isList bool) bool {
	exact, isVerbatim := target.(verbatim)
	switch {
	case isVerbatim && isList:
		return exact.SetList(texts)
	case isVerbatim:
		return target.Set(texts[0])
	}
	// Folding turns the full-width letters of an input method into ASCII.
	return target.Set(width.Fold.String(strings.Join(texts, "\n")))
}

// check finds settings that are impossible together.
func (c *Config) check() error {
	var mistakes []error
	for _, g := range c.games {
		// The defaults are known to be good, and some checks are slow enough to delay the start.
		isSet := func(s game.Setting) bool { return c.sources[g.Name+"."+s.Name] != source{} }
		if slices.ContainsFunc(c.Rules[g].Settings(), isSet) {
			mistakes = append(mistakes, c.blame(g, c.Rules[g].Check()))
		}
	}
	clash := c.findClash()
	if clash != nil {
		first, second := c.sources[clash.First.String()], c.sources[clash.Second.String()]
		mistakes = append(mistakes, mistake(second.Place, "%v at %s", clash, first.Place))
	}
	return errors.Join(mistakes...)
}

// blame turns a conflict among a game's settings into a mistake at the one that was set last.
func (c *Config) blame(g *game.Game, err error) error {
	conflict, ok := errors.AsType[*game.SettingError](err)
	if !ok {
		return err
	}
	last := source{Place: Place{Source: c.Path}}
	for _, name := range conflict.Names {
		from := c.sources[g.Name+"."+name]
		if from.order > last.order {
			last = from
		}
	}
	return mistake(last.Place, "%s.%s", g.Name, c.glossary.Conflict(conflict))
}

// InMode returns a game's rules for a mode named on the command line. The
// mode goes over the file's settings and under --set. The configuration does not change.
func (c *Config) InMode(g *game.Game, mode game.Mode) (game.Rules, error) {
	choices := game.Chosen(c.Rules[g])
	for name, text := range mode.Over(c.Rules[g]) {
		if c.sources[g.Name+"."+name].Place != (Place{Source: setFlag}) {
			choices[name] = text
		}
	}
	rules, err := g.With(choices)
	if err != nil {
		return nil, fmt.Errorf("%w, in the mode %s", c.blame(g, err), mode.Name)
	}
	return rules, nil
}
