package config

import (
	"fmt"
	"strings"
)

const preamble = `# cellcade settings, shown at their defaults. Delete any line to keep its default.
# "cellcade config path" says where this file goes, and "cellcade config check" checks it.
`

const keysPreamble = `
# Each action below takes a list of keys. A key is one character, f1 to f12, or one of
# ` + namedKeys + `.
# A list that you change takes its keys away from the lists that you leave alone.
`

// TOML returns the settings as a file.
func (c *Config) TOML() string { return c.write(false) }

// Example returns the settings as a file that explains each one.
func (c *Config) Example() string { return c.write(true) }

func (c *Config) write(explain bool) string {
	var text strings.Builder
	comment := func(format string, args ...any) {
		if explain {
			fmt.Fprintf(&text, format, args...)
		}
	}
	comment("%s", preamble)
	for _, section := range c.sections {
		if section.Name == string(soloKeys) {
			comment("%s", keysPreamble)
		}
		text.WriteString("\n")
		comment("# %s\n", c.glossary.SectionHelp(section.Name))
		fmt.Fprintf(&text, "[%s]\n", section.Name)
		for _, s := range section.Settings {
			help := c.glossary.SettingHelp(section.Name, s.Name)
			if help != "" {
				comment("# %s (%s)\n", help, c.glossary.Allowed(s.Value.Domain()))
			}
			fmt.Fprintf(&text, "%s = %s\n", s.Name, s.Value.TOML())
		}
	}
	return strings.TrimPrefix(text.String(), "\n")
}
