package config_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/ui/text"
)

var update = flag.Bool("update", false, "rewrite the files that are made from the settings")

// keep checks that a file ends with want, from the line after a heading on.
func keep(t *testing.T, path, heading, want string) {
	start, got, _ := strings.Cut(read(t, path), heading)
	if *update {
		check(t, os.WriteFile(path, []byte(start+heading+want), 0o644))
	} else if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s is out of date; run this test with -update:\n%s", path, diff)
	}
}

func TestTheExampleFileIsTheDefaults(t *testing.T) {
	keep(t, "../config.example.toml", "", defaults().Example())
	diff := cmp.Diff(defaults().TOML(), mustLoad(t, defaults().Example()).TOML())
	if diff != "" {
		t.Error(diff)
	}
}

func TestTheManualHasEverySetting(t *testing.T) {
	var want strings.Builder
	described := map[string]bool{}
	for _, section := range defaults().Sections() {
		if strings.HasPrefix(section.Name, "keys.") {
			continue
		}
		fmt.Fprintf(&want, "\n### `[%s]`\n\n", section.Name)
		want.WriteString("| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n")
		var shared []string
		for _, s := range section.Settings {
			allowed := strings.TrimPrefix(text.Glossary{}.Allowed(s.Value.Domain()), "a whole number from ")
			meaning := text.Glossary{}.SettingHelp(section.Name, s.Name)
			row := fmt.Sprintf("| `%s` | `%s` | %s | %s |\n", s.Name, s.Value.TOML(), allowed, meaning)
			if section.Name == duel.Game.Name && described[row] {
				shared = append(shared, "`"+s.Name+"`")
				continue
			}
			described[row] = true
			want.WriteString(row)
		}
		if shared != nil {
			fmt.Fprintf(&want, "\nIt also has its own %s, as in `[2048]`.\n", strings.Join(shared, ", "))
		}
	}
	want.WriteString(keyTables())
	keep(t, "../docs/configuration.md", "## Every setting\n", want.String())
}

// keyTables returns the default keys, with a row for each action and a column for each table.
func keyTables() string {
	var tables strings.Builder
	tables.WriteString("\n### `[keys.*]`\n\n")
	var actions []game.Action
	keys := map[config.KeySetting]string{}
	header := "| Action |"
	for _, table := range config.KeyTables {
		fmt.Fprintf(&tables, "- `[%s]`: %s.\n", table, text.Glossary{}.SectionHelp(string(table)))
		header += fmt.Sprintf(" `%s` |", table)
		for _, row := range defaults().KeysOf(table) {
			keys[row.KeySetting] = " " + strings.Join(row.Keys, " ") + " "
			if !slices.Contains(actions, row.Action) {
				actions = append(actions, row.Action)
			}
		}
	}
	fmt.Fprintf(&tables, "\n%s\n|---|%s\n", header, strings.Repeat("---|", len(config.KeyTables)))
	for _, action := range actions {
		fmt.Fprintf(&tables, "| `%s` |", action)
		for _, table := range config.KeyTables {
			tables.WriteString(keys[config.KeySetting{Table: table, Action: action}] + "|")
		}
		tables.WriteString("\n")
	}
	return tables.String()
}
