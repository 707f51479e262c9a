package config_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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
	for _, section := range defaults().Sections() {
		fmt.Fprintf(&want, "\n### `[%s]`\n\n", section.Name)
		isKeys := strings.HasPrefix(section.Name, "keys.")
		if isKeys {
			fmt.Fprintf(&want, "%s.\n\n| Action | Default |\n|---|---|\n", text.Glossary{}.SectionHelp(section.Name))
		} else {
			want.WriteString("| Key | Default | Allowed | Meaning |\n|---|---|---|---|\n")
		}
		for _, s := range section.Settings {
			fmt.Fprintf(&want, "| `%s` | `%s` |", s.Name, s.Value.TOML())
			if !isKeys {
				meaning := text.Glossary{}.SettingHelp(section.Name, s.Name)
				fmt.Fprintf(&want, " %s | %s |", text.Glossary{}.Allowed(s.Value.Domain()), meaning)
			}
			want.WriteString("\n")
		}
	}
	keep(t, "../docs/configuration.md", "## Every setting\n", want.String())
}
