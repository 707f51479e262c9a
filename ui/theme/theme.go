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

// Theme is a palette and a glyph set that suit a terminal.
type Theme struct {
	Palette
	Glyphs   Glyphs
	Blocks   term.Blocks // how finely a [term.Raster] can draw
	Terminal term.Abilities
}

// Load is [Read] and then [Source.Fit].
func Load(nameOrPath, glyphs string, terminal term.Abilities) (*Theme, error) {
	source, err := Read(nameOrPath)
	if err != nil {
		return nil, err
	}
	return source.Fit(glyphs, terminal), nil
}

// Source is a theme that has been read, and has still to be fitted to a terminal.
type Source struct {
	rgb  *scheme        // nil if the theme uses only the terminal's own colours
	flat func() Palette // for that case, and for a terminal that cannot show RGB
}

// Read returns a built-in theme, or else the one in the base16 file at that path. Any error is a [*FileError].
func Read(nameOrPath string) (Source, error) {
	switch nameOrPath {
	case "mono":
		return Source{flat: monoPalette}, nil
	case "terminal":
		return Source{flat: terminalPalette}, nil
	case "auto":
		nameOrPath = guessDarkOrLight()
	}
	if builtIn, ok := schemes[nameOrPath]; ok {
		return Source{rgb: &builtIn, flat: flatSchemes[nameOrPath].palette}, nil
	}
	fromFile, err := readBase16(nameOrPath)
	if err != nil {
		return Source{}, err
	}
	standIn := flatSchemes["dark"]
	if fromFile.isLight() {
		standIn = flatSchemes["light"]
	}
	return Source{rgb: &fromFile, flat: standIn.palette}, nil
}

// Fit returns the theme as a terminal can show it. The glyphs are "auto" or the name of a set.
func (s Source) Fit(glyphs string, terminal term.Abilities) *Theme {
	set := chooseGlyphs(glyphs, terminal)
	return &Theme{Palette: s.palette(terminal), Glyphs: set, Blocks: set.blocks(terminal), Terminal: terminal}
}

func (s Source) palette(terminal term.Abilities) Palette {
	switch {
	case terminal.Colours < 8:
		return monoPalette()
	case s.rgb != nil && (terminal.Colours >= 256 || terminal.Font != nil):
		return derive(*s.rgb)
	}
	return s.flat()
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
	return term.Look{Abilities: t.Terminal, Blocks: t.Blocks, Substitute: t.Glyphs.Substitute, Palette: t.Console.Menus}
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
func (t *Theme) Smooth() bool { return !t.Flat && t.Terminal.Colours >= 256 }

// TrueColour reports whether even slight shades show as they are. In 256 colours they would vanish or turn to stripes.
func (t *Theme) TrueColour() bool { return t.Smooth() && t.Terminal.Colours == term.TrueColour }

// Mono reports whether there are only the terminal's two default colours.
func (t *Theme) Mono() bool { return t.Danger == term.Pen }

// Tile returns the look of the tile with that exponent: 1 for a 2, and 11 for a 2048.
func (t *Theme) Tile(exponent int) Shaded { return t.Tiles[(exponent-1)%len(t.Tiles)] }
