package canvas

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"cellcade/ui/term"
)

// ConsolePalette is the RGB colours that a Linux console shows exactly. It shows any
// other as the nearest of them or, in a plain fill, as a mixture of two.
type ConsolePalette struct {
	Backgrounds [8]Colour // these serve as foregrounds too
	Foregrounds [8]Colour // for text and plain fills; if the font forbids them, each gets its own mixture
}

// UsePalette names the colours that matter most in this frame. It has no effect except on a Linux console.
// The whole screen is sent again when the palette changes, so it should not change with every frame.
func (p Painter) UsePalette(palette ConsolePalette) { p.canvas.palette = palette }

// updateConsolePalette gives the console the palette that the frame asks for.
func (c *Canvas) updateConsolePalette() {
	if c.look.Font == nil || c.look.Palette == (ConsolePalette{}) {
		c.restoreConsolePalette()
		return
	}
	if c.console != nil && c.console.palette == c.palette {
		return
	}
	c.console = newConsoleFitter(c.palette, *c.look.Font, &c.table)
	for slot, colour := range c.console.colours {
		c.sendRaw(fmt.Sprintf("\x1b]P%x%06x", slot, uint32(colour&^rgbFlag)))
	}
	// A framebuffer keeps its old colours until each cell is drawn again.
	clear(c.previous)
	clear(c.shown)
}

// restoreConsolePalette goes back to the system's palette, if that was changed.
// On a framebuffer it must come before the screen is cleared.
func (c *Canvas) restoreConsolePalette() {
	if c.console != nil {
		c.console = nil
		c.sendRaw("\x1b]R")
	}
}

func (c *Canvas) sendRaw(sequence string) {
	if tty, ok := c.Tty(); ok {
		_, _ = io.WriteString(tty, sequence) // a dead terminal shows up as a failed read
	}
}

// consoleFitter fits RGB cells to one palette. Slots 0 to 7 are its backgrounds, and any others its foregrounds.
type consoleFitter struct {
	palette ConsolePalette
	colours []Colour // by slot
	looks   []Oklab  // by slot
	fills   []consoleFill
	mixed   map[Colour]cell // the fill of each of the palette's foregrounds, if they have no slots
	fitted  map[cell]cell
}

// consoleFill is one way to fill a cell: a blank, a full block or a shade.
type consoleFill struct {
	cell    cell
	look    Oklab
	penalty float64 // for a grainy look, in the units of [Oklab.Distance]
}

const backgroundSlots = 8

func newConsoleFitter(palette ConsolePalette, font term.ConsoleFont, table *glyphTable) *consoleFitter {
	f := &consoleFitter{palette: palette, mixed: map[Colour]cell{}, fitted: map[cell]cell{}}
	// A killed program cannot restore the palette, so the shell's slots 0 and 7 get the darkest and the lightest.
	f.colours = slices.SortedFunc(slices.Values(palette.Backgrounds[:]), func(a, b Colour) int {
		return cmp.Compare(a.Oklab().L, b.Oklab().L)
	})
	if font.Bright {
		f.colours = append(f.colours, palette.Foregrounds[:]...)
	}
	for slot, colour := range f.colours {
		f.looks = append(f.looks, colour.Oklab())
		if slot < backgroundSlots {
			f.fills = append(f.fills, consoleFill{cell: blankCell(Colour(slot)), look: f.looks[slot]})
		}
	}
	if table.has(fullBlock) {
		f.addMixtures(fullBlock, 1)
	}
	if table.has(lightShade) && table.has(mediumShade) {
		f.addMixtures(lightShade, 0.25)
		f.addMixtures(mediumShade, 0.5)
		if !font.Bright {
			f.mixForegrounds()
		}
	}
	return f
}

// mixForegrounds gives each of the palette's foregrounds a mixture that looks unlike its other colours.
func (f *consoleFitter) mixForegrounds() {
	const visibleGap = 0.025
	free := slices.Clone(f.fills)
	take := func(look Oklab) {
		free = slices.DeleteFunc(free, func(fill consoleFill) bool { return fill.look.Distance(look) < visibleGap })
	}
	for _, look := range f.looks {
		take(look)
	}
	for _, colour := range f.palette.Foregrounds {
		_, isMixed := f.mixed[colour]
		if isMixed || slices.Contains(f.colours, colour) || len(free) == 0 {
			continue
		}
		fill := bestFill(free, colour)
		f.mixed[colour] = fill.cell
		take(fill.look)
	}
}

// addMixtures adds a fill for each pair of colours in a glyph whose foreground covers a share of the cell.
func (f *consoleFitter) addMixtures(id glyphID, share float64) {
	const graininess = 0.5
	for bg := range backgroundSlots {
		for fg := range f.colours {
			look := f.colours[bg].Blend(f.colours[fg], share).Oklab()
			// Any texture shows a little, and one of very different colours shows a lot. Even a full
			// block lets a trace of its background through in some fonts.
			apart := f.looks[bg].Distance(f.looks[fg])
			penalty := graininess*share*(1-share)*apart + apart/1000
			f.fills = append(f.fills, consoleFill{slotCell(id, fg, bg), look, penalty})
		}
	}
}

func slotCell(id glyphID, fg, bg int) cell {
	return newCell(id, withoutBright(Ink{Fg: Colour(fg), Bg: Colour(bg)}))
}

func (f *consoleFitter) fit(drawn cell) cell {
	switch {
	case drawn.glyph == blank:
		return f.fitFill(drawn.ink.Bg)
	case drawn.glyph == fullBlock:
		return f.fitFill(drawn.ink.Fg)
	case drawn.glyph.isBlock():
		return f.fitBlock(drawn)
	}
	return f.fitText(drawn)
}

func (f *consoleFitter) fitFill(colour Colour) cell {
	if mixture, ok := f.mixed[colour]; ok {
		return mixture
	}
	return bestFill(f.fills, colour).cell
}

func bestFill(fills []consoleFill, colour Colour) consoleFill {
	look := colour.Oklab()
	return slices.MinFunc(fills, func(a, b consoleFill) int {
		return cmp.Compare(a.look.Distance(look)+a.penalty, b.look.Distance(look)+b.penalty)
	})
}

// fitBlock turns a half block over if that brings a colour to the foreground, where there are more to choose from.
func (f *consoleFitter) fitBlock(drawn cell) cell {
	front, back := drawn.ink.Fg.Oklab(), drawn.ink.Bg.Oklab()
	fitted, loss := f.fitPair(drawn.glyph, front, back)
	opposite, canTurn := map[glyphID]glyphID{upperHalf: lowerHalf, leftHalf: rightHalf}[drawn.glyph]
	turned, turnedLoss := f.fitPair(opposite, back, front)
	if canTurn && turnedLoss < loss {
		return turned
	}
	return fitted
}

func (f *consoleFitter) fitPair(id glyphID, front, back Oklab) (fitted cell, loss float64) {
	fg := nearest(f.looks, front)
	bg := nearest(f.looks[:backgroundSlots], back)
	return slotCell(id, fg, bg), f.looks[fg].Distance(front) + f.looks[bg].Distance(back)
}

// fitText gives a glyph the nearest foreground that stays about as readable as it was drawn.
func (f *consoleFitter) fitText(drawn cell) cell {
	const readable = 4
	bg := nearest(f.looks[:backgroundSlots], drawn.ink.Bg.Oklab())
	needed := min(readable, 0.8*drawn.ink.Fg.Contrast(drawn.ink.Bg))
	wanted := drawn.ink.Fg.Oklab()
	best, least := 0, math.Inf(1)
	for slot, colour := range f.colours {
		shortfall := max(needed-colour.Contrast(f.colours[bg]), 0)
		// A thin line hides a wrong lightness well, and a wrong hue badly.
		hueError := math.Hypot(f.looks[slot].A-wanted.A, f.looks[slot].B-wanted.B)
		loss := f.looks[slot].Distance(wanted) + hueError + shortfall
		if slot != bg && loss < least {
			best, least = slot, loss
		}
	}
	return slotCell(drawn.glyph, best, bg)
}
