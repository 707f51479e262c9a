package theme

import (
	"cellcade/ui/canvas"
)

// scheme is the few colours that a whole palette is derived from.
type scheme struct {
	page, text                                      canvas.Colour
	red, orange, yellow, green, cyan, blue, magenta canvas.Colour

	contrast float64 // the least WCAG ratio of text to its background
	plainSky bool    // flappy's sky stays close to the page, so that shapes stand out by lightness alone
}

// readable is the contrast that WCAG asks of ordinary text.
const readable = 4.5

var schemes = map[string]scheme{
	"dark": {
		page: canvas.RGB(0x191724), text: canvas.RGB(0xede7e3),
		red: canvas.RGB(0xf0435a), orange: canvas.RGB(0xfb8f45), yellow: canvas.RGB(0xffd23f), green: canvas.RGB(0x6fd05c),
		cyan: canvas.RGB(0x35cfc9), blue: canvas.RGB(0x4a90f5), magenta: canvas.RGB(0xf078d2),
		contrast: readable,
	},
	"light": {
		page: canvas.RGB(0xfcf9f2), text: canvas.RGB(0x38322e),
		red: canvas.RGB(0xe5384f), orange: canvas.RGB(0xf5853b), yellow: canvas.RGB(0xf5b915), green: canvas.RGB(0x4cb648),
		cyan: canvas.RGB(0x1cb5b5), blue: canvas.RGB(0x3a86ec), magenta: canvas.RGB(0xdf5bbd),
		contrast: readable,
	},
	// This one does not rely on red against green: its red is an orange and its green a white.
	"contrast": {
		page: canvas.RGB(0x000000), text: canvas.RGB(0xffffff),
		red: canvas.RGB(0xff7a29), orange: canvas.RGB(0xffaf00), yellow: canvas.RGB(0xffff00), green: canvas.RGB(0xe4f4ff),
		cyan: canvas.RGB(0x4fd7ff), blue: canvas.RGB(0x2447e0), magenta: canvas.RGB(0xe08cff),
		contrast: 7, plainSky: true,
	},
}

func (s scheme) isLight() bool { return s.page.Contrast(black) > s.page.Contrast(white) }

// hasOneHue reports whether the scheme is all greys, or all shades of one colour.
func (s scheme) hasOneHue() bool {
	const (
		greyChroma = 0.03
		sameHue    = 0.95 // the cosine of the angle between two hues
	)
	first := s.red.Oklab()
	for _, colour := range []canvas.Colour{s.yellow, s.green, s.blue, s.magenta} {
		other := colour.Oklab()
		differs := first.A*other.A+first.B*other.B <= sameHue*chroma(first)*chroma(other)
		if chroma(other) > greyChroma && differs {
			return false
		}
	}
	return true
}
