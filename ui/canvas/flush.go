package canvas

import (
	"github.com/gdamore/tcell/v2"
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
