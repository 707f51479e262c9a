package theme

import (
	"math"

	"cellcade/ui/canvas"
)

// Black and White are the ends of the RGB range, for darkening and lightening.
var Black, White = canvas.RGB(0x000000), canvas.RGB(0xffffff)

// adjustSteps is how many steps a colour takes on its way to black or white.
const adjustSteps = 20

func chroma(c canvas.Oklab) float64 { return math.Hypot(c.A, c.B) }

// Opposite returns black or white, whichever contrasts more with a colour.
func Opposite(c canvas.Colour) canvas.Colour {
	if c.Contrast(Black) > c.Contrast(White) {
		return Black
	}
	return White
}

// WithContrast lightens or darkens a colour until it has a contrast ratio with a background,
// both in true colour and in 256. If it never has, the result is black or white.
func WithContrast(c, background canvas.Colour, ratio float64) canvas.Colour {
	limit := Opposite(background)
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
	Gap   float64 // the distance wanted between any two, in Oklab
	looks []canvas.Oklab
	in256 map[canvas.Colour]bool
}

// NewDistinctSet returns a set whose first members are taken as they are.
func NewDistinctSet(gap float64, members ...canvas.Colour) *DistinctSet {
	set := &DistinctSet{Gap: gap, in256: map[canvas.Colour]bool{}}
	for _, member := range members {
		set.insert(member)
	}
	return set
}

func (s *DistinctSet) insert(c canvas.Colour) {
	s.looks = append(s.looks, c.Oklab())
	s.in256[c.In256()] = true
}

// Add lightens or darkens a colour as little as sets it apart from the members, and makes it one.
// If the gap cannot be had, it takes the widest that can. No two members are ever the same in 256 colours.
func (s *DistinctSet) Add(c canvas.Colour) canvas.Colour {
	best, widest := c, 0.0
	for try := 1; try < 2*adjustSteps && widest < s.Gap; try++ {
		limit := [2]canvas.Colour{White, Black}[try%2]
		candidate := c.Blend(limit, float64(try/2)/adjustSteps)
		gap := s.distanceTo(candidate.Oklab())
		if gap > widest && !s.in256[candidate.In256()] {
			best, widest = candidate, gap
		}
	}
	s.insert(best)
	return best
}

func (s *DistinctSet) distanceTo(look canvas.Oklab) float64 {
	least := math.Inf(1)
	for _, member := range s.looks {
		least = min(least, member.Distance(look))
	}
	return least
}
