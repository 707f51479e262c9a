package theme

import "cellcade/ui/term"

// Palette has a colour for everything that is drawn. Views make any others from these with [term.Colour.Blend].
// The text of every ink is readable on its background.
type Palette struct {
	// Flat is set if the colours are the terminal's own, which cannot be blended. Roles may then
	// share a colour, and a view tells them apart with a glyph or a texture.
	Flat bool

	Page                             term.Colour
	Text, Faint, Accent, Good, Alert term.Ink // on the page
	Selected, Notice                 term.Ink
	Border                           term.Colour
	Logo, Confetti                   []term.Colour // to be used in turn, repeating
	Danger                           term.Colour   // a crash, an explosion or a threat
	Tokens                           [4]Shaded     // each player's token, snake or bird
	Names                            [4]term.Ink   // each player's name, on the page
	Grades                           [3]term.Ink   // an inaccuracy, a mistake and a blunder, on the page

	// 2048 and the duel.
	Board        term.Colour
	Well         term.Ink // a cell with no tile, and its dot
	Tiles        []Shaded // see [Theme.Tile]
	Stone, Flash Shaded

	// Snake.
	Field              [2]term.Colour // a chequer
	Wall, Leaf         term.Colour
	Apple, Bonus, Exit Shaded
	Portals            [2]Shaded

	// Flappy.
	Day, Dusk, Night       Sky
	Pipe                   Shaded
	Grass, Soil, Beak, Eye term.Colour

	// The race.
	Track                          [2]term.Ink // plain squares, in turn
	Mine, Rest, Frisbee, Goal, Die term.Ink

	// Console has what each game passes to [term.Painter.UsePalette].
	Console ConsolePalettes
}

// Shaded is a solid thing. Bg is its body, and Fg is for text or an eye on it.
type Shaded struct {
	term.Ink
	Light, Shade term.Colour // its lit edge and its shadowed edge
}

// Sky is all that is behind flappy's pipes, from back to front.
type Sky struct{ Top, Horizon, Cloud, Far, Near term.Colour }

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

func plain(fg, bg term.Colour) term.Ink { return term.Ink{Fg: fg, Bg: bg} }
func bold(fg, bg term.Colour) term.Ink  { return term.Ink{Fg: fg, Bg: bg, Bold: true} }
