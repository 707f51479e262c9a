// Package theme is the palettes and the glyph sets.
//
// A scheme is nine RGB colours, built in or read from a base16 file, and one derivation builds
// every game's colours from it. Terminals that cannot show RGB get a flat palette instead.
package theme

import (
	"os"
	"strings"

	"cellcade/ui/term"
)

// Theme is a palette and a glyph set that suit a terminal. It does not change once loaded.
type Theme struct {
	Palette
	Glyphs Glyphs
	Blocks term.Blocks // how finely a [term.Raster] can draw

	terminal term.Abilities
}

// Names returns the names of the built-in themes.
func Names() []string { return []string{"auto", "dark", "light", "contrast", "terminal", "mono"} }

// Load returns a built-in theme, or else the one in the base16 file at that path. The glyphs are
// "auto" or the name of a set. Any error is a [*FileError].
func Load(nameOrPath, glyphs string, terminal term.Abilities) (*Theme, error) {
	palette, err := loadPalette(nameOrPath, terminal)
	if err != nil {
		return nil, err
	}
	if terminal.Colours < 8 {
		palette = monoPalette()
	}
	set := chooseGlyphs(glyphs, terminal)
	return &Theme{Palette: palette, Glyphs: set, Blocks: set.blocks(terminal), terminal: terminal}, nil
}

func loadPalette(name string, terminal term.Abilities) (Palette, error) {
	switch name {
	case "mono":
		return monoPalette(), nil
	case "terminal":
		return terminalPalette(), nil
	case "auto":
		name = guessDarkOrLight()
	}
	showsRGB := terminal.Colours >= 256 || terminal.Font != nil
	chosen, builtIn := schemes[name]
	if !builtIn {
		var err error
		chosen, err = readBase16(name)
		if err != nil {
			return Palette{}, err
		}
	}
	switch {
	case showsRGB:
		return derive(chosen), nil
	case builtIn:
		return flatSchemes[name].palette(), nil
	case chosen.isLight():
		return flatSchemes["light"].palette(), nil
	}
	return flatSchemes["dark"].palette(), nil
}

// guessDarkOrLight goes by a variable that some terminals set. Either theme paints its own page, so a miss is harmless.
func guessDarkOrLight() string {
	hint := os.Getenv("COLORFGBG")
	if strings.HasSuffix(hint, ";15") || strings.HasSuffix(hint, ";7") {
		return "light"
	}
	return "dark"
}

// Look returns what a canvas needs to show the theme. Pass it to [term.Canvas.SetLook], at the start or on a change.
func (t *Theme) Look() term.Look {
	return term.Look{Abilities: t.terminal, Blocks: t.Blocks, Substitute: t.Glyphs.Substitute, Palette: t.Console.Menus}
}

// Grain returns the height of the smallest thing that [term.Painter.Pixels] can draw: 1 with half blocks, else 2.
func (t *Theme) Grain() int {
	if t.Blocks == term.WholeCells {
		return 2
	}
	return 1
}

// Smooth reports whether blended colours show as they are, so that gradients and fades look well.
// It is false for a flat palette, and on the Linux console, which has sixteen colours at a time.
func (t *Theme) Smooth() bool { return !t.Flat && t.terminal.Colours >= 256 }

// Mono reports whether there are only the terminal's two default colours.
func (t *Theme) Mono() bool { return t.Danger == term.Pen }

// Tile returns the look of the tile with that exponent: 1 for a 2, and 11 for a 2048.
func (t *Theme) Tile(exponent int) Shaded { return t.Tiles[(exponent-1)%len(t.Tiles)] }
