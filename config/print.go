package config

import (
	"fmt"
	"strconv"
	"strings"
)

const preamble = `# cellcade settings, shown at their defaults. Delete any line to keep its default.
# "cellcade config path" says where this file goes, and "cellcade config check" checks it.
`

const keysPreamble = `
# Each action below takes a list of keys. A key is one character, f1 to f12, or one of
# %s.
# A list that you change takes its keys away from the lists that you leave alone.
`

// TOML returns the settings as a file.
func (c *Config) TOML() string {
	var text strings.Builder
	for _, section := range c.Sections() {
		fmt.Fprintf(&text, "\n[%s]\n", section.Name)
		for _, s := range section.Settings {
			fmt.Fprintf(&text, "%s = %s\n", s.Name, s.Value.TOML())
		}
	}
	return strings.TrimPrefix(text.String(), "\n")
}

// Example returns the settings as a file that explains each one.
func (c *Config) Example() string {
	var text strings.Builder
	text.WriteString(preamble)
	for _, section := range c.Sections() {
		if section.Name == string(KeyTables[0]) {
			fmt.Fprintf(&text, keysPreamble, strings.Join(namedKeys, ", "))
		}
		fmt.Fprintf(&text, "\n# %s\n[%s]\n", c.glossary.SectionHelp(section.Name), section.Name)
		for _, s := range section.Settings {
			help := c.glossary.SettingHelp(section.Name, s.Name)
			if help != "" {
				fmt.Fprintf(&text, "# %s (%s)\n", help, c.glossary.Allowed(s.Value.Domain()))
			}
			fmt.Fprintf(&text, "%s = %s\n", s.Name, s.Value.TOML())
		}
	}
	return text.String()
}

// tomlList relies on printable text, which Go and TOML quote alike.
func tomlList(items []string) string {
	quoted := make([]string, len(items))
	for i, item := range items {
		quoted[i] = strconv.QuoteToGraphic(item)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
