package theme

import (
	"math"

	"cellcade/ui/canvas"
)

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
	c = set.scheme.asBackground(c)
	best, widest := c, set.Distance(c)
	for try := 2; try < 2*adjustSteps+2 && widest < set.gap; try++ {
		limit := [2]canvas.Colour{Black, White}[try%2]
		candidate := set.scheme.asBackground(c.Blend(limit, float64(try/2)/adjustSteps))
		if gap := set.Distance(candidate); gap > widest {
			best, widest = candidate, gap
		}
	}
	set.members = append(set.members, lookOf(best))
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
