package config_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cellcade/config"
	"cellcade/ui/text"
	"cellcade/ui/view"
)

var update = flag.Bool("update", false, "rewrite the files that are made from the settings")

// keep checks that a file ends with want, from the line after a heading on.
func keep(t *testing.T, path, heading, want string) {
	text, _ := os.ReadFile(path)
	start, got, _ := strings.Cut(string(text), heading)
	if *update {
		_ = os.WriteFile(path, []byte(start+heading+want), 0o644)
	} else if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s is out of date; run this test with -update:\n%s", path, diff)
	}
}

func TestTheExampleFileIsTheDefaults(t *testing.T) {
	defaults := config.Default(view.Library(), text.Glossary{})
	keep(t, "../config.example.toml", "", defaults.Example())
	if diff := cmp.Diff(defaults.TOML(), mustLoad(t, defaults.Example()).TOML()); diff != "" {
		t.Error(diff)
	}
}

func TestTheManualHasEverySetting(t *testing.T) {
	var want strings.Builder
	for _, section := range config.Default(view.Library(), text.Glossary{}).Sections() {
		fmt.Fprintf(&want, "\n### `[%s]`\n\n", section.Name)
		isKeys := strings.HasPrefix(section.Name, "keys.")
		if isKeys {
			fmt.Fprintf(&want, "%s.\n\n| Action | Default |\n|---|---|\n", text.Glossary{}.SectionHelp(section.Name))
		} else {
			want.WriteString("| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n")
		}
		for _, s := range section.Settings {
			if fmt.Fprintf(&want, "| `%s` | `%s` |", s.Name, s.Value.TOML()); !isKeys {
				fmt.Fprintf(&want, " %s | %s |", text.Allowed(s.Value.Domain()), text.Glossary{}.SettingHelp(section.Name, s.Name))
			}
			want.WriteString("\n")
		}
	}
	keep(t, "../docs/configuration.md", "## Every setting\n", want.String())
}
