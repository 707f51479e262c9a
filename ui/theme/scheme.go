package theme

import (
	"math"

	"cellcade/ui/canvas"
)

// Scheme is the few colours that all others are derived from, here and in each game's folder.
// On a terminal that cannot show RGB they are its own colours, and without colour every hue is [canvas.Pen].
// Its methods suit all of these, so that s.Solid(s.Orange) is all that a game needs for an orange thing.
type Scheme struct {
	Page, Text                                              canvas.Colour
	Red, Orange, Yellow, Green, Cyan, Blue, Violet, Magenta canvas.Colour
	Lightest, Darkest                                       canvas.Colour // of the page and the text

	HighContrast bool // shapes should stand out by lightness alone
}

// strongContrast is the WCAG ratio for enhanced contrast.
const strongContrast = 7

// contrast returns the least WCAG ratio of text to its background.
func (s Scheme) contrast() float64 {
	if s.HighContrast {
		return strongContrast
	}
	return 4.5
}

var schemes = map[string]Scheme{
	"dark": {
		Page: canvas.RGB(0x191724), Text: canvas.RGB(0xede7e3),
		Red: canvas.RGB(0xf0435a), Orange: canvas.RGB(0xfb8f45), Yellow: canvas.RGB(0xffd23f), Green: canvas.RGB(0x6fd05c),
		Cyan: canvas.RGB(0x35cfc9), Blue: canvas.RGB(0x4a90f5), Violet: canvas.RGB(0x9274c8), Magenta: canvas.RGB(0xf078d2),
	},
	"light": {
		Page: canvas.RGB(0xfcf9f2), Text: canvas.RGB(0x38322e),
		Red: canvas.RGB(0xe5384f), Orange: canvas.RGB(0xf5853b), Yellow: canvas.RGB(0xf5b915), Green: canvas.RGB(0x4cb648),
		Cyan: canvas.RGB(0x1cb5b5), Blue: canvas.RGB(0x3a86ec), Violet: canvas.RGB(0x8461b9), Magenta: canvas.RGB(0xdf5bbd),
	},
	// This one does not rely on red against green: its red is an orange and its green a white.
	"contrast": {
		Page: canvas.RGB(0x000000), Text: canvas.RGB(0xffffff),
		Red: canvas.RGB(0xff7a29), Orange: canvas.RGB(0xffaf00), Yellow: canvas.RGB(0xffff00), Green: canvas.RGB(0xe4f4ff),
		Cyan: canvas.RGB(0x4fd7ff), Blue: canvas.RGB(0x2447e0), Violet: canvas.RGB(0x7c60d5), Magenta: canvas.RGB(0xe08cff),
		HighContrast: true,
	},
}

// IsLight reports whether the page is.
func (s Scheme) IsLight() bool { return Opposite(s.Page) == Black || s.Page == canvas.White }

// HasOneHue reports whether the scheme is all greys, or all shades of one colour.
func (s Scheme) HasOneHue() bool {
	const (
		greyChroma = 0.03
		sameHue    = 0.95 // the cosine of the angle between two hues
	)
	if !s.Red.IsRGB() {
		return s.Red == s.Blue
	}
	chroma := func(c canvas.Oklab) float64 { return math.Hypot(c.A, c.B) }
	first := s.Red.Oklab()
	for _, colour := range []canvas.Colour{s.Yellow, s.Green, s.Blue, s.Magenta} {
		other := colour.Oklab()
		differs := first.A*other.A+first.B*other.B <= sameHue*chroma(first)*chroma(other)
		if chroma(other) > greyChroma && differs {
			return false
		}
	}
	return true
}
