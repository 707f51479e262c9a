// Package config turns a TOML file and --set flags into checked settings and key bindings,
// and writes changed settings back into the file.
//
// Start from [Default], then call [Config.ReadFile] and [Config.Finish].
package config

import (
	"strings"

	"cellcade/game"
)

// Config is every setting in force. Its fields are the only copy, so a screen may change or replace them.
type Config struct {
	UI    UI
	Rules map[*game.Game]game.Rules
	Path  string // the file, which need not exist; with no path, changes are not saved

	games       game.Library
	glossary    Glossary
	bindings    map[KeyTable][]*binding
	unsavedKeys []KeyChange       // those made since the last [Config.SaveChanges]
	sources     map[string]source // where each setting that is not a default was last set
	assigned    int               // how many assignments there have been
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
	c := &Config{
		UI:       DefaultUI(),
		Rules:    map[*game.Game]game.Rules{},
		games:    games,
		glossary: glossary,
		bindings: defaultBindings(games),
		sources:  map[string]source{},
	}
	for _, g := range games {
		c.Rules[g] = g.New()
	}
	return c
}

// Sections returns every table, in the order of the example file.
func (c *Config) Sections() (sections []Section) {
	for _, name := range c.sectionNames() {
		sections = append(sections, Section{name, c.settingsOf(name)})
	}
	return sections
}

func (c *Config) sectionNames() []string {
	names := append([]string{UISection}, c.games.Names()...)
	for _, table := range KeyTables {
		names = append(names, string(table))
	}
	return names
}

// settingsOf returns the settings of a section, or none if there is no such section.
func (c *Config) settingsOf(section string) (settings []game.Setting) {
	if section == UISection {
		return c.UI.Settings()
	}
	g := c.games.Find(section)
	if g != nil {
		return c.Rules[g].Settings()
	}
	for _, b := range c.bindings[KeyTable(section)] {
		settings = append(settings, game.Setting{Name: string(b.control.Action), Value: b})
	}
	return settings
}

// Names returns the full name of every setting, such as snake.width.
func (c *Config) Names() (names []string) {
	for _, section := range c.Sections() {
		for _, s := range section.Settings {
			names = append(names, section.Name+"."+s.Name)
		}
	}
	return names
}

// Find returns the setting with that full name.
func (c *Config) Find(name string) (game.Setting, bool) {
	section, key := splitName(name)
	for _, s := range c.settingsOf(section) {
		if s.Name == key {
			return s, true
		}
	}
	return game.Setting{}, false
}

// splitName cuts a full name at its last dot.
func splitName(name string) (section, key string) {
	dot := strings.LastIndexByte(name, '.')
	return name[:max(dot, 0)], name[dot+1:]
}

// defaults returns a configuration of the same games, with nothing set.
func (c *Config) defaults() *Config { return Default(c.games, c.glossary) }
