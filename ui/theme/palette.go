package theme

import (
	"cellcade/ui/canvas"
)

// Palette has the colours that screens and games share. A game makes its own from the scheme, with [Cached].
// The text of every ink is readable on its background.
type Palette struct {
	Scheme Scheme

	Page                             canvas.Colour
	Text, Faint, Accent, Good, Alert canvas.Ink // on the page
	Selected, Notice                 canvas.Ink
	Border                           canvas.Colour
	Logo, Confetti                   []canvas.Colour // to be used in turn, repeating
	Danger                           canvas.Colour   // a crash, an explosion or a threat
	Flash                            Shaded          // the brightest thing that there is
	Tokens                           [4]Shaded       // each player's piece
	Names                            [4]canvas.Ink   // each player's name, on the page

	Board canvas.Colour    // a surface that stands out from the page
	Well  canvas.Ink       // a hollow in that surface, and a mark in it
	Field [2]canvas.Colour // a chequered floor, on which the tokens stand out
	Wall  canvas.Colour    // an obstacle on that floor

	// Console is the colours that the menus need most on a Linux console. A game passes its own to
	// [canvas.Painter.UsePalette], with whatever has text on it among the backgrounds.
	Console    canvas.ConsolePalette
	StrongText canvas.Colour // for such a palette: text that can be read on any other background in it
}

// Cached returns a function that makes a game's colours for a theme once, and then remembers them.
func Cached[T any](makeColours func(*Theme) T) func(*Theme) *T {
	made := map[Scheme]*T{}
	return func(t *Theme) *T {
		if made[t.Scheme] == nil {
			made[t.Scheme] = new(makeColours(t))
		}
		return made[t.Scheme]
	}
}

// Shaded is a solid thing. Bg is its body, and Fg is for text or an eye on it.
type Shaded struct {
	canvas.Ink
	Light, Shade canvas.Colour // its lit edge and its shadowed edge
}

func plain(fg, bg canvas.Colour) canvas.Ink { return canvas.Ink{Fg: fg, Bg: bg} }
