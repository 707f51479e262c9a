package tiles

import (
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

type colours struct {
	Tiles  []theme.Shaded // from the 2 upwards
	Faded  []theme.Shaded // the same on a board that is out of play; none in flat colours
	Stone  theme.Shaded
	Grades [3]canvas.Ink // an inaccuracy, a mistake and a blunder, on the page
}

// Tile returns the look of the tile with that exponent: 1 for a 2, and 11 for a 2048.
func (c *colours) Tile(exponent int) theme.Shaded { return c.Tiles[(exponent-1)%len(c.Tiles)] }

// ColoursOf returns the colours for a theme.
var ColoursOf = theme.Cached(func(t *theme.Theme) colours {
	if !t.Colour.IsRGB() {
		return flatColours(t)
	}
	s := t.Scheme
	c := colours{Grades: [3]canvas.Ink{t.Accent, s.Heading(s.Orange), t.Alert}}
	tiles := s.Distinct(theme.LabelledGap, t.Board, t.Well.Bg)
	for _, colour := range tileRamp(s, t.Well.Bg) {
		c.Tiles = append(c.Tiles, s.Solid(tiles.Add(colour)))
		faded := s.Solid(colour.Blend(t.Well.Bg, 0.7))
		faded.Light = faded.Bg // light would show as bands on so dull a face
		c.Faded = append(c.Faded, faded)
	}
	stone := s.Surface(0.36).Blend(theme.Black, 0.1)
	if s.IsLight() {
		stone = s.Surface(0.8)
	}
	c.Stone = s.Solid(s.Distinct(theme.LabelledGap, t.Board, t.Well.Bg).Add(stone))
	return c
})

// tileRamp returns the colours of the tiles from 2 upwards: a sunset from cream to deep blue, and gold for 2048.
func tileRamp(s theme.Scheme, well canvas.Colour) []canvas.Colour {
	if s.HasOneHue() {
		return lightnessRamp(s, well)
	}
	cream := s.Lightest.Blend(theme.White, 0.5).Blend(s.Yellow.Blend(s.Orange, 0.5), 0.12)
	return []canvas.Colour{
		cream, cream.Blend(s.Orange, 0.28), cream.Blend(s.Orange, 0.62), s.Orange,
		s.Orange.Blend(s.Red, 0.55), s.Red.Blend(theme.Black, 0.14), s.Red.Blend(s.Violet, 0.5).Blend(theme.Black, 0.2),
		s.Violet.Blend(theme.Black, 0.15), s.Blue, s.Cyan, s.Yellow,
		s.Green, s.Magenta,
		s.Blue.Blend(theme.Black, 0.4), s.Green.Blend(theme.Black, 0.45), s.Red.Blend(theme.Black, 0.5),
	}
}

// lightnessRamp spaces the tiles up to 2048 evenly, from near the well to far from it.
func lightnessRamp(s theme.Scheme, well canvas.Colour) []canvas.Colour {
	const tiles = 11
	limit := theme.Opposite(s.Page)
	middle := theme.WithContrast(s.Green, well, 4)
	var ramp []canvas.Colour
	for i := range tiles {
		way := 2 * float64(i+1) / tiles
		ramp = append(ramp, well.Blend(middle, way).Blend(limit, way-1))
	}
	return ramp
}

func flatColours(t *theme.Theme) colours {
	s := t.Scheme
	ramp := []canvas.Colour{s.Lightest, s.Yellow, s.Red, s.Magenta, s.Blue, s.Cyan, s.Green}
	switch {
	case s.HighContrast:
		ramp = []canvas.Colour{s.Lightest, s.Blue, s.Cyan, s.Red}
	case t.Page == canvas.Paper && t.Colour != term.Mono:
		// The terminal's own theme is for terminals that have sixteen colours.
		for _, colour := range ramp[1:] {
			ramp = append(ramp, canvas.Bright+colour)
		}
	}
	c := colours{Stone: s.Solid(t.Board)}
	c.Grades = [3]canvas.Ink{s.Heading(t.Faint.Fg), s.Heading(t.Selected.Bg), t.Alert}
	for _, colour := range ramp {
		c.Tiles = append(c.Tiles, s.Solid(colour))
	}
	return c
}

// consolePalette has each tile that is not a background lie between two that are, so that a mixture can show it too.
func (s *scene) consolePalette() canvas.ConsolePalette {
	tile := func(exponent int) canvas.Colour { return s.Tile(exponent).Bg }
	// Numbers need a dark colour and a pale one. On a dark page the first tile is the pale one.
	againstPage, spare := tile(1), s.Names[1].Fg
	if s.Scheme.IsLight() {
		againstPage, spare = s.StrongText, tile(1)
	}
	return canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{s.Page, s.Well.Bg, againstPage, tile(4), tile(6), tile(8), tile(10), tile(11)},
		Foregrounds: [8]canvas.Colour{s.Good.Fg, tile(2), tile(3), tile(5), tile(7), tile(9), spare, s.Faint.Fg},
	}
}
