package term

import "github.com/gdamore/tcell/v2"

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
	for i, drawn := range c.frame {
		if drawn == c.previous[i] {
			continue
		}
		c.previous[i] = drawn
		next := c.fit(drawn)
		if next == c.shown[i] {
			continue
		}
		// Each change of style costs a reset, so a blank takes any ink with its background.
		if next.ink != ink && (next.glyph != blank || next.ink.Bg != ink.Bg || ink.Fg == Paper) {
			ink = c.inkAhead(i, next)
			style = ink.onScreen()
		}
		c.put(i, next, style)
		changed++
	}
	return changed
}

// inkAhead returns the ink of a fitted cell or, for a blank, of the text that it pads.
func (c *Canvas) inkAhead(i int, fitted cell) Ink {
	const padding = 4
	if fitted.glyph != blank {
		return fitted.ink
	}
	for _, ahead := range c.frame[i:min(i+padding, len(c.frame))] {
		if ahead.glyph == blank {
			continue
		}
		ink := c.fit(ahead).ink
		if ink.Bg == fitted.ink.Bg && ink.Fg != Paper {
			return ink
		}
		break
	}
	return fitted.ink
}

func (c *Canvas) put(i int, next cell, style tcell.Style) {
	x, y := i%c.bounds.Dx(), i/c.bounds.Dx()
	if c.shown[i] == (cell{}) && !c.needsSync {
		c.Put(x, y, "?", style) // or tcell would not send a cell that it has sent before
	}
	// In xterm a lower block spills a pixel into the next cell, and leaves it there when it goes.
	old := c.shown[i].glyph
	if old >= lowerEighth && old < leftEighth && next.glyph != old && x+1 < c.bounds.Dx() {
		c.previous[i+1] = cell{}
		c.shown[i+1] = cell{}
	}
	c.Put(x, y, c.table.glyphs[next.glyph].text, style)
	c.shown[i] = next
}
