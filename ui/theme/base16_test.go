package theme

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
)

func greenScheme(t testing.TB) string {
	data, err := os.ReadFile("testdata/green.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func loadText(t *testing.T, text string) (*Theme, error) {
	path := filepath.Join(t.TempDir(), "theme.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path, "auto", term.Abilities{Colour: term.TrueColour})
}

func TestBase00IsThePageHoweverItIsWritten(t *testing.T) {
	green := greenScheme(t)
	variants := map[string]string{
		"as it is":          green,
		"without quotes":    strings.ReplaceAll(green, `"`, ""),
		"with hashes":       strings.ReplaceAll(green, `"00`, `"#00`),
		"in lower case":     strings.ToLower(green),
		"from Windows":      "\ufeff" + strings.ReplaceAll(green, "\n", "\r\n"),
		"under a palette":   strings.NewReplacer("base00", "palette:\n  base00", "base", "  base").Replace(green),
		"in upper case":     strings.ToUpper(green),
		"with tabs":         strings.NewReplacer("base00", "palette:\n\tbase00", "base", "\tbase").Replace(green),
		"from a web page":   strings.ReplaceAll(green, " ", "\u00a0"),
		"in Latin-1":        green + "author: Ren\xe9",
		"with base24 added": green + `base10: "123456"`,
	}
	for name, text := range variants {
		theme, err := loadText(t, text)
		if err != nil || theme.Page != canvas.RGB(0x000e00) {
			t.Errorf("%s: the page is wrong, or there is an error: %v", name, err)
		}
	}
}

func TestABadFileSaysWhatIsWrong(t *testing.T) {
	green := greenScheme(t)
	cases := []struct {
		text string
		want FileError
	}{
		{"", FileError{Problem: NotAScheme}},
		{"# for kitty\nbackground #2e3440\ncolor0 #3b4252 # base00\n", FileError{Problem: NotAScheme}},
		{"# for Alacritty\n[colors.primary]\nbackground = '#2e3440'\n", FileError{Problem: NotAScheme}},
		{"colors:\n  primary:\n    background: '#2e3440'\n", FileError{Problem: NotAScheme}},
		{"just words", FileError{Problem: NotAScheme}},
		{"base00: [", FileError{Problem: BadYAML, Line: 1}},
		{strings.Replace(green, "base02", "base01", 1), FileError{Problem: BadYAML, Line: 5}},
		{strings.Replace(green, "base0A", "other", 1), FileError{Problem: MissingColour, Key: "base0A"}},
		{strings.Replace(green, "002c00", "2c0", 1), FileError{Problem: BadColour, Key: "base01", Line: 4}},
		{strings.Replace(green, `"002c00"`, "#002c00", 1), FileError{Problem: BadColour, Key: "base01", Line: 4}},
		{green + strings.Repeat("#", MaxFileSize), FileError{Problem: TooLarge}},
	}
	for _, c := range cases {
		_, err := loadText(t, c.text)
		got, ok := errors.AsType[*FileError](err)
		if !ok || got.Problem != c.want.Problem || got.Key != c.want.Key || got.Line != c.want.Line {
			t.Errorf("got %#v, want %#v", err, c.want)
		}
	}
}

func TestAPathThatIsNoFileIsRefusedEvenWithoutColours(t *testing.T) {
	for path, want := range map[string]Problem{"testdata": NotAScheme, "testdata/none.yaml": NotFound} {
		_, err := Load(path, "auto", term.Abilities{})
		got, ok := errors.AsType[*FileError](err)
		if !ok || got.Problem != want {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

// FuzzBase16 checks that any file gives an error, or a theme whose text can be read.
func FuzzBase16(f *testing.F) {
	f.Add(greenScheme(f))
	f.Fuzz(func(t *testing.T, text string) {
		theme, err := loadText(t, text)
		if err == nil && theme.Text.Fg.Contrast(theme.Page) < 4.5 {
			t.Errorf("the text is %x on %x", theme.Text.Fg, theme.Page)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for _, name := range []string{"dark", "testdata/green.yaml"} {
		b.Run(filepath.Base(name), func(b *testing.B) {
			for b.Loop() {
				if _, err := Load(name, "auto", term.Abilities{Colour: term.Colours256}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
