package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cellcade/game/store"
)

// Snapshot is the settings at one moment, apart from the keys. A screen takes one as it
// opens, so that only what is changed there is saved, and never a value that came from --set.
type Snapshot struct {
	values  map[string]string // in TOML, by full name
	players []string
}

// Snapshot returns the settings as they are now.
func (c *Config) Snapshot() *Snapshot {
	values := c.values()
	maps.DeleteFunc(values, func(name, _ string) bool { return strings.HasPrefix(name, "keys.") })
	return &Snapshot{values, slices.Clone(c.UI.Players)}
}

// values returns every setting in TOML, by its full name.
func (c *Config) values() map[string]string {
	values := map[string]string{}
	for _, section := range c.Sections() {
		for _, s := range section.Settings {
			values[section.Name+"."+s.Name] = s.Value.TOML()
		}
	}
	return values
}

// Forget makes some settings of a section count as changed, whatever their values.
// Going back to the defaults needs this, because a --set flag may hide another value in the file.
func (s *Snapshot) Forget(section string, keys ...string) {
	for _, key := range keys {
		delete(s.values, section+"."+key)
	}
}

// SaveChanges writes the settings that differ from a snapshot, and each [KeyChange] since the last call, into the file
// as it is on disk by now. It never leaves a file that would be refused at the next start. Any error is a [*SaveError].
func (c *Config) SaveChanges(before *Snapshot) error {
	changed := c.Snapshot().values
	maps.DeleteFunc(changed, func(name, value string) bool { return value == before.values[name] })
	keyChanges := c.unsavedKeys
	c.unsavedKeys = nil
	if len(changed)+len(keyChanges) == 0 || c.Path == "" {
		return nil
	}
	return c.rewrite(func(text string) (string, error) {
		stored, err := c.load(text)
		if err != nil {
			return "", err
		}
		inFile := stored.values()
		for _, change := range keyChanges {
			change(stored)
		}
		wanted := stored.values()
		maps.Copy(wanted, changed)
		if _, remembered := before.values[playersSetting]; remembered {
			wanted[playersSetting] = tomlList(mergeNames(stored.UI.Players, before.players, c.UI.Players))
		}
		maps.DeleteFunc(wanted, func(name, value string) bool { return value == inFile[name] })
		edited, err := c.edit(text, wanted)
		if err != nil || c.checkEdit(text, edited) != nil {
			return "", ErrConflict
		}
		return edited, nil
	})
}

// Set takes one setting as it is typed on the command line, and returns its name as it is declared.
func (c *Config) Set(name, text string) (string, error) {
	name = canonical(name)
	return name, c.assignArgument(name, text, setCommand)
}

// Save writes one setting into the file, where it may correct a mistake. Any error is a [*SaveError].
func (c *Config) Save(name string) error {
	return c.rewrite(func(text string) (string, error) {
		edited, err := c.edit(text, map[string]string{name: c.values()[name]})
		if err != nil {
			return "", err
		}
		return edited, c.checkEdit(text, edited)
	})
}

// checkEdit says why a file's text may not be replaced by another, if it may not.
func (c *Config) checkEdit(text, edited string) error {
	before, oldMistake := c.load(text)
	after, newMistake := c.load(edited)
	switch {
	case newMistake != nil && oldMistake != nil:
		return oldMistake
	case newMistake != nil:
		return fmt.Errorf("%w:\n  %w", ErrConflict, newMistake)
	case oldMistake != nil:
		before = c.defaults()
	}
	if refusal := lostLastKey(before, after); refusal != nil {
		return &Mistake{Place{Source: setCommand}, refusal.Error()}
	}
	return nil
}

// load returns the settings that a file with some text would give at the next start.
func (c *Config) load(text string) (*Config, error) {
	loaded := c.defaults()
	loaded.Path = c.Path
	if err := loaded.readText(text); err != nil {
		return nil, err
	}
	return loaded, loaded.check()
}

// edit returns a file's text with some settings, by full name, given values that are in TOML.
func (c *Config) edit(text string, values map[string]string) (string, error) {
	for _, name := range c.Names() {
		value, changed := values[name]
		if !changed {
			continue
		}
		d, err := parse(text, c.Path)
		if err != nil {
			return "", err
		}
		text = d.with(name, value)
	}
	return text, nil
}

// rewrite replaces the file's text with what change makes of it.
func (c *Config) rewrite(change func(text string) (string, error)) error {
	if err := rewriteFile(c.Path, change); err != nil {
		return &SaveError{c.Path, store.Cause(err)}
	}
	return nil
}
