// Package theme is the palettes and the glyph sets.
package theme

import (
	"os"
	"strings"

	"cellcade/ui/term"
)

// Theme is a palette and a glyph set that suit a terminal.
type Theme struct {
	Palette
	Glyphs Glyphs
}

// Palette has an ink for everything that is drawn.
type Palette struct {
	Flat bool // it has no shades, so textures stand in for them

	Page                             term.Colour
	Text, Faint, Accent, Good, Alert term.Ink // on the page
	Border                           term.Colour
	Logo                             []term.Colour // letter by letter, repeating
	Selected, Notice                 term.Ink
	Tokens                           [4]Shaded // tokens, snakes and birds
	Names                            [4]term.Ink

	Board        term.Colour
	Well         term.Ink // a cell with no tile, and its dot
	Tiles        []Shaded // from 2 upwards, repeating
	Stone, Flash Shaded

	Field [2]term.Colour // a chequer
	Wall  term.Colour
	Apple term.Ink

	Sky, Cloud, Hills, Grass, Soil, Beak, Eye term.Colour
	Pipe                                      Shaded

	Track                    [2]term.Ink
	Mine, Rest, Frisbee, Die term.Ink
	Marker                   term.Ink // square numbers, on the board
}

// Shaded is a filled shape: its face, and a darker colour for its edge.
type Shaded struct {
	term.Ink
	Shade term.Colour
}

// Choose works out "auto" for the names in the config.
func Choose(palette, glyphs string, terminal term.Abilities) *Theme {
	theme := &Theme{Glyphs: chooseGlyphs(glyphs, terminal)}
	if palette == "auto" {
		// Either palette paints its own page, so this guess is a courtesy, not a need.
		palette = "dark"
		if hint := os.Getenv("COLORFGBG"); strings.HasSuffix(hint, ";15") || strings.HasSuffix(hint, ";7") {
			palette = "light"
		}
	}
	choices, ok := map[string][2]func() Palette{
		"dark":     {dark, basicDark},
		"light":    {light, basicLight},
		"contrast": {contrast, basicContrast},
	}[palette]
	switch {
	case !ok || terminal.Colours < 8:
		theme.Palette = mono()
	case terminal.Colours < 256:
		theme.Palette = choices[1]()
	default:
		theme.Palette = choices[0]()
	}
	return theme
}

// Grain returns the height in pixels of the smallest thing that can be drawn:
// 1 with half blocks, else a whole cell of 2.
func (t *Theme) Grain() int {
	if t.Glyphs == Unicode {
		return 1
	}
	return 2
}

// Mono reports whether there are only the terminal's two default colours.
func (t *Theme) Mono() bool { return t.Page == term.Paper }

// Tile returns the look of the tile with that exponent.
func (t *Theme) Tile(exponent int) Shaded { return t.Tiles[(exponent-1)%len(t.Tiles)] }
