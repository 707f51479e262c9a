package cli

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cellcade/ui/games"
)

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheManPageHasEveryCommandAndFlag(t *testing.T) {
	page := strings.ReplaceAll(read(t, "../../docs/cellcade.6"), `\-`, "-")
	want := func(word string) {
		if !strings.Contains(page, word) {
			t.Errorf("%s is missing", word)
		}
	}
	var visit func(*cobra.Command)
	visit = func(cmd *cobra.Command) {
		want(cmd.Name())
		g := games.Library().Find(cmd.Name())
		if g != nil {
			for _, mode := range g.ModeNames() {
				want(mode)
			}
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if flag.Name != "no-descriptions" {
				want("--" + flag.Name)
			}
		})
		for _, child := range cmd.Commands() {
			visit(child)
		}
	}
	visit(newRoot(io.Discard))
}

func TestTheVersionIsTheChangelogsFirst(t *testing.T) {
	if _, entries, _ := strings.Cut(read(t, "../../CHANGELOG.md"), "\n## "); !strings.HasPrefix(entries, version+" ") {
		t.Errorf("the first entry is not for %s", version)
	}
}
