package config

import (
	"fmt"
	"maps"
	"slices"

	"cellcade/game/store"
)

// Snapshot is the settings at one moment. A screen takes one as it opens, so
// that only what is changed there is saved, and never a value that came from --set.
type Snapshot struct {
	values  map[string]string // in TOML, by full name
	players []string
}

// Snapshot returns the settings as they are now.
func (c *Config) Snapshot() *Snapshot {
	snapshot := &Snapshot{values: map[string]string{}, players: slices.Clone(c.UI.Players)}
	for _, section := range c.Sections() {
		for _, s := range section.Settings {
			snapshot.values[section.Name+"."+s.Name] = s.Value.TOML()
		}
	}
	return snapshot
}

// Forget makes some settings of a section count as changed, whatever their values.
// Going back to the defaults needs this, because a --set flag may hide another value in the file.
func (s *Snapshot) Forget(section string, keys ...string) {
	maps.DeleteFunc(s.values, func(name, _ string) bool {
		in, key := splitName(name)
		return in == section && slices.Contains(keys, key)
	})
}

// SaveChanges writes the settings that differ from a snapshot into the file, as it is on disk by now.
// It never leaves a file that would be refused at the next start. Any error is a [*SaveError].
func (c *Config) SaveChanges(before *Snapshot) error {
	now := c.Snapshot()
	changed := slices.DeleteFunc(c.Names(), func(name string) bool { return now.values[name] == before.values[name] })
	if len(changed) == 0 || c.Path == "" {
		return nil
	}
	return c.rewrite(func(text string) (string, error) {
		stored, err := c.load(text)
		if err != nil {
			return "", err
		}
		if _, remembered := before.values[playersSetting]; remembered {
			now.values[playersSetting] = tomlList(mergeNames(stored.UI.Players, before.players, now.players))
		}
		inFile := stored.Snapshot()
		for _, name := range changed {
			if now.values[name] == inFile.values[name] {
				continue
			}
			text, err = c.edit(text, name, now.values[name])
			if err != nil {
				return "", err
			}
		}
		if _, err := c.load(text); err != nil {
			return "", ErrConflict
		}
		return text, nil
	})
}

// Set takes one setting as it is typed on the command line, and returns its name as it is declared.
func (c *Config) Set(name, text string) (string, error) {
	name = canonical(name)
	return name, c.assignArgument(name, text, "config set")
}

// Save writes one setting into the file, where it may correct a mistake. Any error is a [*SaveError].
func (c *Config) Save(name string) error {
	return c.rewrite(func(text string) (string, error) {
		edited, err := c.edit(text, name, c.Snapshot().values[name])
		if err != nil {
			return "", err
		}
		_, err = c.load(edited)
		if err == nil {
			return edited, nil
		}
		if _, old := c.load(text); old != nil {
			return "", old
		}
		return "", fmt.Errorf("%w:\n  %w", ErrConflict, err)
	})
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

func (c *Config) edit(text, name, toml string) (string, error) {
	d, err := parse(text, c.Path)
	if err != nil {
		return "", err
	}
	return d.with(name, toml), nil
}

// rewrite replaces the file's text with what change makes of it.
func (c *Config) rewrite(change func(text string) (string, error)) error {
	if err := rewriteFile(c.Path, change); err != nil {
		return &SaveError{c.Path, store.Cause(err)}
	}
	return nil
}
