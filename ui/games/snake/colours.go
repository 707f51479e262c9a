package snake

import (
	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

type colours struct {
	Leaf               canvas.Colour
	Apple, Bonus, Exit theme.Shaded
	Portals            [2]theme.Shaded
}

// ColoursOf returns the colours for a theme.
var ColoursOf = theme.Cached(func(t *theme.Theme) colours {
	s := t.Scheme
	if !t.Colour.IsRGB() {
		return colours{
			Leaf: s.Green, Apple: s.Solid(s.Red), Bonus: s.Solid(s.Lightest), Exit: s.Solid(s.Green),
			Portals: [2]theme.Shaded{s.Solid(s.Cyan), s.Solid(s.Lightest)},
		}
	}
	pieces := s.Distinct(theme.PieceGap, t.Field[0], t.Field[1], t.Wall, t.Tokens[0].Bg, t.Tokens[1].Bg)
	piece := func(colour canvas.Colour) theme.Shaded {
		return s.Solid(pieces.Add(theme.WithContrast(colour, t.Field[1], 1.6)))
	}
	return colours{
		Leaf:    theme.WithContrast(s.Green, t.Field[1], 2),
		Apple:   piece(t.Danger),
		Exit:    piece(s.Green),
		Bonus:   piece(s.Violet),
		Portals: [2]theme.Shaded{piece(s.Cyan), piece(s.Orange)},
	}
})

func (f field) consolePalette() canvas.ConsolePalette {
	first, second := f.Tokens[0], f.Tokens[1]
	return canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{
			f.Page, f.StrongText, f.Field[0], f.Wall, first.Bg, second.Bg, f.Apple.Bg, f.Exit.Bg,
		},
		Foregrounds: [8]canvas.Colour{
			f.Faint.Fg, f.Field[1], first.Shade, second.Shade,
			f.Bonus.Bg, f.Portals[0].Bg, f.Portals[1].Bg, f.Accent.Fg,
		},
	}
}
