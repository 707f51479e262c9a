package flappy

import (
	"slices"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

type colours struct {
	Day, Dusk, Night       sky
	Pipe                   theme.Shaded
	Grass, Soil, Beak, Eye canvas.Colour
}

// sky is all that is behind flappy's pipes, from back to front.
type sky struct{ Top, Horizon, Cloud, Far, Near canvas.Colour }

// Blend returns the sky that is an amount of the way to another, from 0 to 1.
func (s sky) Blend(to sky, amount float64) sky {
	return sky{
		Top:     s.Top.Blend(to.Top, amount),
		Horizon: s.Horizon.Blend(to.Horizon, amount),
		Cloud:   s.Cloud.Blend(to.Cloud, amount),
		Far:     s.Far.Blend(to.Far, amount),
		Near:    s.Near.Blend(to.Near, amount),
	}
}

// skyGap is how far birds and pipes are from the sky. With so many colours in it, theme.PieceGap is seldom to be had.
const skyGap = 0.08

// ColoursOf returns the colours for a theme.
var ColoursOf = theme.Cached(func(t *theme.Theme) colours {
	if !t.Colour.IsRGB() {
		return flatColours(t)
	}
	s := t.Scheme
	midnight := s.Darkest.Blend(theme.Black, 0.3)
	c := colours{Eye: t.Flash.Bg}
	c.deriveSkies(s, midnight)
	c.fadeSkies(t)
	scenery := s.Distinct(skyGap, append(c.backdrop(), t.Tokens[0].Bg, t.Tokens[1].Bg)...)
	c.Pipe = s.Solid(scenery.Add(s.Green.Blend(theme.Black, 0.14)))
	c.Pipe.Light = c.Pipe.Bg.Blend(s.Yellow.Blend(theme.White, 0.5), 0.4)
	c.Pipe.Shade = c.Pipe.Bg.Blend(midnight, 0.35)
	c.Grass = c.Pipe.Light
	c.Soil = s.Orange.Blend(s.Yellow, 0.3).Blend(s.Surface(0.3), 0.55)
	c.Beak = s.Distinct(theme.PieceGap, t.Tokens[0].Bg, c.Day.Top).Add(s.Orange.Blend(s.Red, 0.4))
	return c
})

func (c *colours) deriveSkies(s theme.Scheme, midnight canvas.Colour) {
	if s.HighContrast || s.HasOneHue() {
		// The sky stays close to the page, so that shapes stand out by lightness alone.
		c.Day = newSky(s, s.Surface(0.04), s.Surface(0.14), 0.14)
		c.Night = newSky(s, s.Page, s.Surface(0.06), 0.08)
		c.Dusk = c.Day.Blend(c.Night, 0.5)
		return
	}
	c.Night = newSky(s, midnight.Blend(s.Blue, 0.08), midnight.Blend(s.Violet, 0.42), 0.14)
	top := s.Blue.Blend(s.Page, 0.22)
	c.Day = newSky(s, top, top.Blend(s.Cyan, 0.4).Blend(s.Lightest, 0.42), 0.7)
	c.Dusk = newSky(s, midnight.Blend(s.Violet, 0.5), s.Orange.Blend(s.Red, 0.25), 0.1)
	c.Dusk.Cloud = c.Dusk.Top.Blend(s.Red.Blend(s.Lightest, 0.4), 0.5)
}

// fadeSkies takes the skies towards the field, on which the players' colours
// are known to stand out, until no bird can be lost in them.
func (c *colours) fadeSkies(t *theme.Theme) {
	const steps = 10
	birds := t.Scheme.Distinct(skyGap, t.Tokens[0].Bg, t.Tokens[1].Bg)
	hidesBird := func(colour canvas.Colour) bool { return birds.Distance(colour) < skyGap }
	field := flatSky(t.Field[0], t.Field[0])
	for left := steps; left > 0 && slices.ContainsFunc(c.backdrop(), hidesBird); left-- {
		for _, s := range []*sky{&c.Day, &c.Dusk, &c.Night} {
			*s = s.Blend(field, 1/float64(left))
		}
	}
}

// backdrop returns the colours of the air and the land, from day to night.
func (c *colours) backdrop() (all []canvas.Colour) {
	for _, s := range []sky{c.Day, c.Day.Blend(c.Dusk, 0.5), c.Dusk, c.Dusk.Blend(c.Night, 0.5), c.Night} {
		all = append(all, s.Top, s.Top.Blend(s.Horizon, 0.6), s.Horizon, s.Far, s.Near)
	}
	return all
}

// newSky fills in the clouds and the backdrop, which fades into the horizon with distance.
func newSky(s theme.Scheme, top, horizon canvas.Colour, cloudiness float64) sky {
	land := top.Blend(s.Darkest, 0.5)
	return sky{
		Top:     top,
		Horizon: horizon,
		Cloud:   top.Blend(horizon, 0.5).Blend(s.Lightest, cloudiness),
		Far:     horizon.Blend(land, 0.3),
		Near:    horizon.Blend(land, 0.62),
	}
}

func flatSky(air, hills canvas.Colour) sky {
	return sky{Top: air, Horizon: air, Cloud: air, Far: air, Near: hills}
}

func flatColours(t *theme.Theme) colours {
	s := t.Scheme
	c := colours{Pipe: s.Solid(s.Green), Grass: s.Green, Soil: s.Yellow, Beak: s.Red, Eye: t.Flash.Bg}
	c.Day = flatSky(s.Blue, t.Board)
	c.Night = flatSky(t.Board, s.Blue)
	if t.Page == canvas.Paper || s.HighContrast {
		c.Day = flatSky(t.Board, t.Board)
	}
	if t.Page == canvas.Paper {
		c.Night = c.Day
	}
	c.Dusk = c.Day
	return c
}

// consolePalette follows the sky from day to night.
func (f *picture) consolePalette() canvas.ConsolePalette {
	return canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{
			f.Page, f.StrongText, f.sky.Top, f.sky.Horizon, f.sky.Near, f.Pipe.Bg, f.Tokens[0].Bg, f.Tokens[1].Bg,
		},
		Foregrounds: [8]canvas.Colour{
			f.Faint.Fg, f.sky.Cloud, f.sky.Far, f.Pipe.Light, f.Pipe.Shade, f.Soil, f.Beak, f.Danger,
		},
	}
}
