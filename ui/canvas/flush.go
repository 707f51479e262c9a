package canvas

import (
	"math"
	"sync"

	"github.com/gdamore/tcell/v2"

	"cellcade/ui/term"
)

// Flush shows the frame and returns how many cells changed. If none did, it writes nothing.
func (c *Canvas) Flush() (changed int) {
	for _, patch := range c.patches {
		c.frame[patch.cell] = c.resolved(c.frame[patch.cell])
	}
	c.updateConsolePalette()
	changed = c.putChanges()
	if c.needsSync {
		c.needsSync = false
		c.Sync()
	} else if changed > 0 {
		c.Show()
	}
	return changed
}

// putChanges gives tcell each cell that, once fitted, differs from what the terminal shows.
func (c *Canvas) putChanges() (changed int) {
	ink := Ink{Fg: Pen, Bg: Paper}
	style := ink.onScreen()
	stained := false // whether the cell before has left a mark in this one
	for i, drawn := range c.frame {
		if drawn == c.previous[i] && !stained {
			continue
		}
		c.previous[i] = drawn
		old, next := c.shown[i], c.fit(drawn)
		if next == old && !stained {
			continue
		}
		if !next.looksRightIn(ink) {
			ink = next.ink
			style = ink.onScreen()
		}
		c.put(i, next, style)
		changed++
		// In xterm a block as wide as its cell spills a pixel into the next cell, and leaves it there when it goes.
		stained = old.glyph.isWideBlock() && next.glyph != old.glyph
	}
	return changed
}

// looksRightIn reports whether a cell can be sent in an ink. Each change of ink costs about
// 20 bytes, or 40 in true colour, so a blank takes any that has its background and is not reversed.
func (c cell) looksRightIn(ink Ink) bool {
	return c.ink == ink || (c.glyph == blank && c.ink.Bg == ink.Bg && ink.Fg != Paper)
}

// put has tcell send a cell, even one that it has sent before.
func (c *Canvas) put(i int, next cell, style tcell.Style) {
	x, y := i%c.bounds.Dx(), i/c.bounds.Dx()
	c.LockRegion(x, y, 1, 1, false) // unlocking is the public way to mark a cell as changed
	c.Put(x, y, c.table.glyphs[next.glyph].text, style)
	c.shown[i] = next
}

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
	if ink.Fg.isBright() {
		ink.Fg -= Bright
		ink.Bold = true
	}
	if ink.Bg.isBright() {
		ink.Bg -= Bright
	}
	return ink
}
