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

var coloursOf = theme.Cached(func(t *theme.Theme) colours {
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

func (s *scene) consolePalette() canvas.ConsolePalette {
	first, second := s.Tokens[0], s.Tokens[1]
	return canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{
			s.Page, s.StrongText, s.Field[0], s.Wall, first.Bg, second.Bg, s.Apple.Bg, s.Exit.Bg,
		},
		Foregrounds: [8]canvas.Colour{
			s.Faint.Fg, s.Field[1], first.Shade, second.Shade,
			s.Bonus.Bg, s.Portals[0].Bg, s.Portals[1].Bg, s.Accent.Fg,
		},
	}
}
