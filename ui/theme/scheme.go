package theme

import "cellcade/ui/term"

// scheme is the few colours that a whole palette is derived from.
type scheme struct {
	page, text                                      term.Colour
	red, orange, yellow, green, cyan, blue, magenta term.Colour

	contrast float64 // the least WCAG ratio of text to its background
	plainSky bool    // flappy's sky stays close to the page, so that shapes stand out by lightness alone
}

// readable is the contrast that WCAG asks of ordinary text.
const readable = 4.5

var schemes = map[string]scheme{
	"dark": {
		page: term.RGB(0x191724), text: term.RGB(0xede7e3),
		red: term.RGB(0xf0435a), orange: term.RGB(0xfb8f45), yellow: term.RGB(0xffd23f), green: term.RGB(0x6fd05c),
		cyan: term.RGB(0x35cfc9), blue: term.RGB(0x4a90f5), magenta: term.RGB(0xf078d2),
		contrast: readable,
	},
	"light": {
		page: term.RGB(0xfcf9f2), text: term.RGB(0x38322e),
		red: term.RGB(0xe5384f), orange: term.RGB(0xf5853b), yellow: term.RGB(0xf5b915), green: term.RGB(0x4cb648),
		cyan: term.RGB(0x1cb5b5), blue: term.RGB(0x3a86ec), magenta: term.RGB(0xdf5bbd),
		contrast: readable,
	},
	// This one does not rely on red against green: its red is an orange and its green a white.
	"contrast": {
		page: term.RGB(0x000000), text: term.RGB(0xffffff),
		red: term.RGB(0xff7a29), orange: term.RGB(0xffaf00), yellow: term.RGB(0xffff00), green: term.RGB(0xe4f4ff),
		cyan: term.RGB(0x4fd7ff), blue: term.RGB(0x2447e0), magenta: term.RGB(0xe08cff),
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
	for _, colour := range []term.Colour{s.yellow, s.green, s.blue, s.magenta} {
		other := colour.Oklab()
		differs := first.A*other.A+first.B*other.B <= sameHue*chroma(first)*chroma(other)
		if chroma(other) > greyChroma && differs {
			return false
		}
	}
	return true
}
