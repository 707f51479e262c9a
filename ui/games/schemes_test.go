package games

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

// builtIn names the built-in themes that have RGB colours.
var builtIn = []string{"dark", "light", "contrast"}

// plainSchemes are made-up schemes of the kinds that are published: base00, base05, and base08 to base0E.
var plainSchemes = map[string][9]uint32{
	"grey":  {0x141414, 0xb4b4b4, 0x808080, 0x949494, 0xa8a8a8, 0x8a8a8a, 0x787878, 0x6c6c6c, 0x707070},
	"green": {0x000e00, 0x00b400, 0x007200, 0x009600, 0x007a00, 0x00c000, 0x005800, 0x009c00, 0x00b000},
	"faded": {0xf4efe2, 0x8d9088, 0xd9726a, 0xdc9a5e, 0xcdb04a, 0x9ab060, 0x68b3a8, 0x6aa5d4, 0xc48ac0},
}

// inEachScheme runs a check on the built-in RGB themes, on a few plain base16 schemes and on many random ones.
// If CELLCADE_SCHEMES is a pattern such as /schemes/*.yaml, it runs on those files too.
func inEachScheme(t *testing.T, check func(*testing.T, *theme.Theme)) {
	const randomSchemes = 120
	themes := plainThemes(t)
	random := rand.New(rand.NewPCG(16, 256))
	for i := range randomSchemes {
		themes = append(themes, writeScheme(t, fmt.Sprint("random", i), randomScheme(random)))
	}
	files, err := filepath.Glob(os.Getenv("CELLCADE_SCHEMES"))
	if err != nil {
		t.Fatal(err)
	}
	runOn(t, append(themes, files...), term.Abilities{Colour: term.Colours256}, check)
}

// plainThemes returns the names of the built-in RGB themes and the paths of the plain schemes.
func plainThemes(t *testing.T) []string {
	themes := slices.Clone(builtIn)
	for name, colours := range plainSchemes {
		themes = append(themes, writeScheme(t, name, colours))
	}
	return themes
}

func runOn(t *testing.T, themes []string, terminal term.Abilities, check func(*testing.T, *theme.Theme)) {
	for _, name := range themes {
		t.Run(filepath.Base(name), func(t *testing.T) {
			loaded, err := theme.Load(name, "auto", terminal)
			if err != nil {
				t.Fatal(err)
			}
			check(t, loaded)
		})
	}
}

// randomScheme draws colours that are spread out, huddled together or all the same, and sometimes all grey.
func randomScheme(random *rand.Rand) (colours [9]uint32) {
	isGrey := random.IntN(4) == 0
	anyColour := func() canvas.Colour {
		if isGrey {
			return canvas.RGB(random.Uint32N(256) * 0x010101)
		}
		return canvas.RGB(random.Uint32())
	}
	centre := anyColour()
	spread := []float64{0, 0.1, 0.4, 1, 1}[random.IntN(5)]
	for i := range colours {
		colour := centre.Blend(anyColour(), spread)
		if i == 0 {
			// Most pages are dark or light, but not all.
			colour = colour.Blend([]canvas.Colour{colour, theme.Black, theme.White}[random.IntN(3)], 0.85)
		}
		colours[i] = uint32(colour) & 0xffffff
	}
	return colours
}

// writeScheme returns the path of a new base16 file. The colours that themes do not use repeat the others.
func writeScheme(t *testing.T, name string, colours [9]uint32) string {
	var file strings.Builder
	for base, index := range [16]int{0, 0, 0, 0, 1, 1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 8} {
		fmt.Fprintf(&file, "base%02X: '%06x'\n", base, colours[index])
	}
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(file.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
