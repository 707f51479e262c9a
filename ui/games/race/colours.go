package race

import (
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

type colours struct {
	Track               [2]canvas.Ink // plain squares, in turn
	Mine, Rest, Frisbee canvas.Ink
	Die                 canvas.Ink // also the last square, and the marks of a choice
	Ghostly             canvas.Ink
}

// ColoursOf returns the colours for a theme.
var ColoursOf = theme.Cached(func(t *theme.Theme) colours {
	if !t.Colour.IsRGB() {
		return flatColours(t)
	}
	s := t.Scheme
	c := colours{Ghostly: t.Text}
	const trackGap = 0.03
	track := s.Distinct(trackGap, t.Page, t.Tokens[0].Bg, t.Tokens[1].Bg, t.Tokens[2].Bg, t.Tokens[3].Bg)
	for i, amount := range [2]float64{0.2, 0.27} {
		if s.IsLight() {
			amount -= 0.08
		}
		c.Track[i] = s.TextOn(track.Add(s.Surface(amount)), s.Text)
	}
	// Special squares are darker than the planes, which should catch the eye first.
	squares := s.Distinct(theme.LabelledGap, t.Page, c.Track[0].Bg, c.Track[1].Bg)
	special := func(hue canvas.Colour) canvas.Ink { return s.Solid(squares.Add(hue.Blend(s.Darkest, 0.3))).Ink }
	c.Mine = special(s.Red)
	c.Rest = special(s.Blue.Blend(s.Violet, 0.5))
	c.Frisbee = special(s.Green.Blend(theme.Black, 0.25))
	c.Die = s.Solid(squares.Add(s.Text)).Ink
	return c
})

func flatColours(t *theme.Theme) colours {
	s := t.Scheme
	die := s.Solid(t.Well.Fg).Ink
	if t.Colour == term.Mono {
		return colours{
			Track: [2]canvas.Ink{t.Text, t.Text}, Mine: die, Rest: die, Frisbee: die, Die: die, Ghostly: t.Accent,
		}
	}
	track := canvas.Ink{Fg: s.Lightest, Bg: s.Blue}
	return colours{
		Track: [2]canvas.Ink{track, track}, Die: die, Ghostly: t.Text,
		Mine: s.Solid(s.Red).Ink, Rest: s.Solid(s.Lightest).Ink, Frisbee: s.Solid(t.Good.Fg).Ink,
	}
}

func (s *scene) consolePalette() canvas.ConsolePalette {
	return canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{
			s.Page, s.StrongText, s.Track[0].Bg, s.Mine.Bg, s.Rest.Bg, s.Frisbee.Bg, s.Tokens[0].Bg, s.Tokens[1].Bg,
		},
		Foregrounds: [8]canvas.Colour{
			s.Faint.Fg, s.Board, s.Good.Fg, s.Names[0].Fg, s.Names[1].Fg, s.Border, s.Accent.Fg, s.Alert.Fg,
		},
	}
}
