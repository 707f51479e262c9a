package race

import (
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

type colours struct {
	Track                          [2]canvas.Ink // plain squares, in turn
	Mine, Rest, Frisbee, Goal, Die canvas.Ink
}

var coloursOf = theme.Cached(func(t *theme.Theme) colours {
	if !t.Colour.IsRGB() {
		return flatColours(t)
	}
	s := t.Scheme
	c := colours{Die: s.Solid(s.Text).Ink, Goal: s.Solid(s.Text).Ink}
	squares := s.Distinct(theme.SubtleGap, t.Board)
	for i, amount := range [2]float64{0.24, 0.31} {
		if s.IsLight() {
			amount -= 0.22
		}
		c.Track[i] = s.TextOn(squares.Add(s.Surface(amount)), s.Text)
	}
	// Special squares are darker than the players' tokens, which stand on them.
	squares.Gap = theme.LabelledGap
	special := func(hue canvas.Colour) canvas.Ink { return s.Solid(squares.Add(hue.Blend(s.Darkest, 0.3))).Ink }
	c.Mine = special(s.Red)
	c.Rest = special(s.Blue.Blend(s.Violet, 0.5))
	c.Frisbee = special(s.Green.Blend(theme.Black, 0.25))
	return c
})

func flatColours(t *theme.Theme) colours {
	s := t.Scheme
	die := s.Solid(t.Well.Fg).Ink
	if t.Colour == term.Mono {
		return colours{Track: [2]canvas.Ink{t.Text, t.Text}, Mine: t.Accent, Rest: t.Accent, Frisbee: t.Accent, Goal: die, Die: die}
	}
	track := canvas.Ink{Fg: s.Lightest, Bg: s.Blue}
	return colours{
		Track: [2]canvas.Ink{track, track}, Goal: die, Die: die,
		Mine: s.Solid(s.Red).Ink, Rest: s.Solid(s.Lightest).Ink, Frisbee: s.Solid(t.Good.Fg).Ink,
	}
}

// consolePalette gives the special squares the backgrounds of the third and the fourth player, if there are none.
func (r *raceScene) consolePalette() canvas.ConsolePalette {
	third, fourth := r.Tokens[2].Bg, r.Tokens[3].Bg
	if r.state.Seats() == 2 {
		third, fourth = r.Rest.Bg, r.Frisbee.Bg
	}
	return canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{
			r.Page, r.StrongText, r.Track[0].Bg, r.Mine.Bg, r.Tokens[0].Bg, r.Tokens[1].Bg, third, fourth,
		},
		Foregrounds: [8]canvas.Colour{
			r.Faint.Fg, r.Board, r.Track[1].Bg, r.Rest.Bg, r.Frisbee.Bg, r.Border, r.Accent.Fg, r.Alert.Fg,
		},
	}
}
