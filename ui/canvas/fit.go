package canvas

import (
	"math"
	"sync"

	"github.com/gdamore/tcell/v2"

	"cellcade/ui/term"
)

// firstFixedColour is the first of xterm's 256 colours that looks the same everywhere.
// Users choose the first 16, and base16 and Tokyo Night set-ups also redefine 16 to 21.
const firstFixedColour = 22

// maxCached bounds a cache of fitted colours, which fades would otherwise grow without end.
const maxCached = 8192

var fixedColours = sync.OnceValue(func() []Oklab {
	var colours []Oklab
	for index := Colour(firstFixedColour); index < 256; index++ {
		colours = append(colours, xtermRGB(index).Oklab())
	}
	return colours
})

func xtermRGB(index Colour) Colour { return RGB(uint32(tcell.PaletteColor(int(index)).Hex())) }

// nearest returns the position of the candidate that looks most like a colour.
func nearest(candidates []Oklab, colour Oklab) int {
	best, least := 0, math.Inf(1)
	for i, candidate := range candidates {
		l := candidate.L - colour.L
		if l*l >= least {
			continue // most are ruled out by lightness alone, which saves time
		}
		// A wrong hue is more jarring than a wrong lightness, so its square counts double.
		a, b := candidate.A-colour.A, candidate.B-colour.B
		distance := l*l + 2*(a*a+b*b)
		if distance < least {
			best, least = i, distance
		}
	}
	return best
}

func nearestOf256(c Colour) Colour {
	return firstFixedColour + Colour(nearest(fixedColours(), c.Oklab()))
}

// In256 returns the RGB colour that a terminal of 256 colours shows for an RGB colour.
func (c Colour) In256() Colour { return xtermRGB(nearestOf256(c)) }

// cached returns compute(key), and remembers it in the cache.
func cached[K comparable, V any](cache map[K]V, key K, compute func(K) V) V {
	value, known := cache[key]
	if !known {
		if len(cache) >= maxCached {
			clear(cache)
		}
		value = compute(key)
		cache[key] = value
	}
	return value
}

// fit returns a cell as the terminal can show it.
func (c *Canvas) fit(drawn cell) cell {
	ink := drawn.ink
	switch {
	case c.console != nil:
		return cached(c.console.fitted, drawn, c.console.fit)
	case c.look.Colour == term.Colours256:
		ink.Fg = c.fitTo256(ink.Fg)
		ink.Bg = c.fitTo256(ink.Bg)
	case !c.look.HasBright:
		ink = withoutBright(ink)
	}
	return newCell(drawn.glyph, ink)
}

func (c *Canvas) fitTo256(colour Colour) Colour {
	if !colour.IsRGB() {
		return colour
	}
	return cached(c.nearestOf256, colour, nearestOf256)
}

// withoutBright fits the terminal's sixteen colours to eight. Bold brightens text on most such terminals.
func withoutBright(ink Ink) Ink {
	if ink.Fg&^White == Bright {
		ink.Fg -= Bright
		ink.Bold = true
	}
	if ink.Bg&^White == Bright {
		ink.Bg -= Bright
	}
	return ink
}
