package config_test

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the example file from the settings")

func TestTheExampleFileIsTheDefaults(t *testing.T) {
	const path = "../config.example.toml"
	example := defaults().Example()
	if *update {
		check(t, os.WriteFile(path, []byte(example), 0o644))
	}
	if diff := cmp.Diff(example, read(t, path)); diff != "" {
		t.Errorf("%s is out of date; run this test with -update:\n%s", path, diff)
	}
	if diff := cmp.Diff(defaults().TOML(), mustLoad(t, example).TOML()); diff != "" {
		t.Error(diff)
	}
}
