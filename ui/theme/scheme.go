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

// contrast returns the least WCAG ratio of text to its background.
func (s Scheme) contrast() float64 {
	if s.HighContrast {
		return 7
	}
	return 4.5
}

var schemes = map[string]Scheme{
	"dark": {
		Page: canvas.RGB(0x191724), Text: canvas.RGB(0xede7e3),
		Red: canvas.RGB(0xf0435a), Orange: canvas.RGB(0xfb8f45), Yellow: canvas.RGB(0xffd23f),
		Green: canvas.RGB(0x6fd05c), Cyan: canvas.RGB(0x35cfc9), Blue: canvas.RGB(0x4a90f5),
		Violet: canvas.RGB(0x9274c8), Magenta: canvas.RGB(0xf078d2),
	},
	"light": {
		Page: canvas.RGB(0xfcf9f2), Text: canvas.RGB(0x38322e),
		Red: canvas.RGB(0xe5384f), Orange: canvas.RGB(0xf5853b), Yellow: canvas.RGB(0xf5b915),
		Green: canvas.RGB(0x4cb648), Cyan: canvas.RGB(0x1cb5b5), Blue: canvas.RGB(0x3a86ec),
		Violet: canvas.RGB(0x8461b9), Magenta: canvas.RGB(0xdf5bbd),
	},
	// This one does not rely on red against green: its red is an orange and its green a white.
	"contrast": {
		Page: canvas.RGB(0x000000), Text: canvas.RGB(0xffffff),
		Red: canvas.RGB(0xff7a29), Orange: canvas.RGB(0xffaf00), Yellow: canvas.RGB(0xffff00),
		Green: canvas.RGB(0xe4f4ff), Cyan: canvas.RGB(0x4fd7ff), Blue: canvas.RGB(0x2447e0),
		Violet: canvas.RGB(0x7c60d5), Magenta: canvas.RGB(0xe08cff),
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

// Solid returns the look of a thing in a colour, with the ink for text on it.
func (s Scheme) Solid(body canvas.Colour) Shaded {
	if !body.IsRGB() {
		text := Opposite(body)
		// Bold brightens, which helps only light text.
		ink := canvas.Ink{Fg: text, Bg: body, Bold: text == canvas.White || text == canvas.Pen}
		return Shaded{Ink: ink, Light: body, Shade: body}
	}
	text := s.Darkest
	if Opposite(body) == White {
		text = s.Lightest
	}
	ink := s.TextOn(body, text)
	ink.Bold = true
	// Shadows lean towards the scheme's red, which keeps a yellow from turning olive.
	shadow := s.Red.Blend(Black, 0.65)
	return Shaded{Ink: ink, Light: ink.Bg.Blend(White, 0.35), Shade: ink.Bg.Blend(shadow, 0.3)}
}

// TextOn returns the ink for text on a background, in a colour that is moved until it can be read there.
func (s Scheme) TextOn(background, colour canvas.Colour) canvas.Ink {
	return plain(WithContrast(colour, background, s.contrast()), s.asBackground(background))
}

// asBackground moves a middling colour, on which no text could be read, and leaves any other as it is.
func (s Scheme) asBackground(c canvas.Colour) canvas.Colour {
	return WithContrast(c, Opposite(c), s.contrast())
}

// Heading returns the ink for bold text in a colour, on the page.
func (s Scheme) Heading(colour canvas.Colour) canvas.Ink {
	// The terminal's own colours are brightened by bold, and would fade into a white page.
	return canvas.Ink{Fg: WithContrast(colour, s.Page, s.contrast()), Bg: s.Page, Bold: s.Page != canvas.White}
}

// Surface returns a colour that stands out from the page by an amount from 0 to 1, with a trace of its accents.
func (s Scheme) Surface(amount float64) canvas.Colour {
	tint := s.Violet
	if s.IsLight() {
		tint = s.Orange
	}
	return s.Page.Blend(s.Text.Blend(tint, 0.25), amount)
}

// The ends of the RGB range, for darkening and lightening.
var (
	Black = canvas.RGB(0x000000)
	White = canvas.RGB(0xffffff)
)

// adjustSteps is how many steps a colour takes on its way to black or white.
const adjustSteps = 20

// Distances in Oklab between colours that must be told apart.
const (
	SubtleGap   = 0.02 // the squares of a chequer
	LabelledGap = 0.05 // things that also have a number or a mark on them
	PieceGap    = 0.11 // things that are known by colour alone
)

// Opposite returns black or white, whichever contrasts more with a colour.
// For one of the terminal's own colours it returns another of those.
func Opposite(c canvas.Colour) canvas.Colour {
	switch {
	case c == canvas.Paper:
		return canvas.Pen
	case c == canvas.Pen:
		return canvas.Paper
	case c == canvas.Black || c == canvas.Red || c == canvas.Blue:
		return canvas.White
	case !c.IsRGB():
		return canvas.Black
	case c.Contrast(Black) > c.Contrast(White):
		return Black
	}
	return White
}

// WithContrast lightens or darkens a colour until it has a contrast ratio with a background,
// both in true colour and in 256. If it never has, the result is the background's [Opposite].
func WithContrast(c, background canvas.Colour, ratio float64) canvas.Colour {
	limit := Opposite(background)
	if !c.IsRGB() {
		// The terminal's own colours cannot be measured, but a dark one shows on a light one.
		if Opposite(c) == limit {
			return limit
		}
		return c
	}
	background256 := background.In256()
	for step := range adjustSteps {
		candidate := c.Blend(limit, float64(step)/adjustSteps)
		if candidate.Contrast(background) >= ratio && candidate.In256().Contrast(background256) >= ratio {
			return candidate
		}
	}
	return limit
}

// DistinctSet is a group of colours that must be told apart, such as the tiles or the players.
type DistinctSet struct {
	gap     float64 // the distance wanted between any two, in Oklab
	scheme  Scheme
	members []look
}

// look is how a colour looks in true colour and in 256.
type look struct{ exact, in256 canvas.Oklab }

func lookOf(c canvas.Colour) look { return look{c.Oklab(), c.In256().Oklab()} }

// Distinct returns a set whose first members are taken as they are.
func (s Scheme) Distinct(gap float64, members ...canvas.Colour) *DistinctSet {
	set := &DistinctSet{gap: gap, scheme: s}
	for _, member := range members {
		set.members = append(set.members, lookOf(member))
	}
	return set
}

// Add lightens or darkens a colour as little as sets it apart from the members, and makes it one.
// If the gap cannot be had, it takes the widest that can. The terminal's own colours stay as they are.
func (set *DistinctSet) Add(c canvas.Colour) canvas.Colour {
	if !c.IsRGB() {
		return c
	}
	// Only colours that can carry text are measured, since [Scheme.Solid] would move any other afterwards.
	best := set.moveApart(set.scheme.asBackground(c))
	set.members = append(set.members, lookOf(best))
	return best
}

// moveApart tries ever darker and lighter forms of a colour in turn, until one is far enough from the members.
func (set *DistinctSet) moveApart(c canvas.Colour) canvas.Colour {
	best, widest := c, set.Distance(c)
	for step := 1; step <= adjustSteps; step++ {
		for _, limit := range []canvas.Colour{Black, White} {
			if widest >= set.gap {
				return best
			}
			candidate := set.scheme.asBackground(c.Blend(limit, float64(step)/adjustSteps))
			if gap := set.Distance(candidate); gap > widest {
				best, widest = candidate, gap
			}
		}
	}
	return best
}

// Distance returns how far an RGB colour is from the nearest member. With so few
// colours to choose from, half of a gap counts as the whole of it in 256.
func (set *DistinctSet) Distance(c canvas.Colour) float64 {
	look := lookOf(c)
	least := math.Inf(1)
	for _, member := range set.members {
		least = min(least, member.exact.Distance(look.exact), 2*member.in256.Distance(look.in256))
	}
	return least
}
