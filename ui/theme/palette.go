package theme

import (
	"cellcade/ui/canvas"
)

// Palette has a colour for everything that is drawn. Views make any others from these with [canvas.Colour.Blend].
// The text of every ink is readable on its background.
type Palette struct {
	// Flat is set if the colours are the terminal's own, which cannot be blended. Roles may then
	// share a colour, and a view tells them apart with a glyph or a texture.
	Flat bool

	Page                             canvas.Colour
	Text, Faint, Accent, Good, Alert canvas.Ink // on the page
	Selected, Notice                 canvas.Ink
	Border                           canvas.Colour
	Logo, Confetti                   []canvas.Colour // to be used in turn, repeating
	Danger                           canvas.Colour   // a crash, an explosion or a threat
	Tokens                           [4]Shaded       // each player's token, snake or bird
	Names                            [4]canvas.Ink   // each player's name, on the page
	Grades                           [3]canvas.Ink   // an inaccuracy, a mistake and a blunder, on the page

	// 2048 and the duel.
	Board        canvas.Colour
	Well         canvas.Ink // a cell with no tile, and its dot
	Tiles        []Shaded   // see [Theme.Tile]
	Stone, Flash Shaded

	// Snake.
	Field              [2]canvas.Colour // a chequer
	Wall, Leaf         canvas.Colour
	Apple, Bonus, Exit Shaded
	Portals            [2]Shaded

	// Flappy.
	Day, Dusk, Night       Sky
	Pipe                   Shaded
	Grass, Soil, Beak, Eye canvas.Colour

	// The race.
	Track                          [2]canvas.Ink // plain squares, in turn
	Mine, Rest, Frisbee, Goal, Die canvas.Ink

	// Console has what each game passes to [canvas.Painter.UsePalette].
	Console ConsolePalettes
}

// Shaded is a solid thing. Bg is its body, and Fg is for text or an eye on it.
type Shaded struct {
	canvas.Ink
	Light, Shade canvas.Colour // its lit edge and its shadowed edge
}

// Sky is all that is behind flappy's pipes, from back to front.
type Sky struct{ Top, Horizon, Cloud, Far, Near canvas.Colour }

// Blend returns the sky that is an amount of the way to another, from 0 to 1.
func (s Sky) Blend(to Sky, amount float64) Sky {
	return Sky{
		Top:     s.Top.Blend(to.Top, amount),
		Horizon: s.Horizon.Blend(to.Horizon, amount),
		Cloud:   s.Cloud.Blend(to.Cloud, amount),
		Far:     s.Far.Blend(to.Far, amount),
		Near:    s.Near.Blend(to.Near, amount),
	}
}

func plain(fg, bg canvas.Colour) canvas.Ink { return canvas.Ink{Fg: fg, Bg: bg} }
func bold(fg, bg canvas.Colour) canvas.Ink  { return canvas.Ink{Fg: fg, Bg: bg, Bold: true} }
