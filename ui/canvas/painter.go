package canvas

import (
	"image"
	"slices"

	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"cellcade/ui/term"
)

// Painter draws in one area of a canvas, in cells counted from its corner. What falls outside
// the area is cut off, and reported by [Canvas.Overflow]. For finer drawing, see [Painter.Fine].
type Painter struct {
	canvas *Canvas
	// These are in the canvas's coordinates.
	area    image.Rectangle
	clip    image.Rectangle // the part of the area that shows
	allowed image.Rectangle // drawing beyond this is a mistake
}

// Painter returns the painter for an area.
func (c *Canvas) Painter(area image.Rectangle) Painter {
	return c.parent.Within(area.Sub(c.parent.area.Min))
}

// Box returns the rectangle with a corner and a size.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{image.Pt(x, y), image.Pt(x+width, y+height)}
}

// Bounds returns the painter's whole area.
func (p Painter) Bounds() image.Rectangle { return image.Rectangle{Max: p.area.Size()} }

// Within returns the painter for a part of the area.
func (p Painter) Within(part image.Rectangle) Painter {
	part = part.Add(p.area.Min)
	return Painter{canvas: p.canvas, area: part, clip: part.Intersect(p.clip), allowed: part.Intersect(p.allowed)}
}

// Cropped returns a painter for things that are meant to cross the edge, such as a scrolling scene or confetti.
// They are still cut off there, but not reported.
func (p Painter) Cropped() Painter {
	const far = 1 << 24
	p.allowed = image.Rect(-far, -far, far, far)
	return p
}

// visible returns the part of a rectangle that shows, in the canvas's coordinates, and notes any overflow.
func (p Painter) visible(r image.Rectangle) image.Rectangle {
	r = r.Add(p.area.Min)
	if !r.In(p.allowed) {
		p.canvas.overflow = p.canvas.overflow.Union(r)
	}
	return r.Intersect(p.clip)
}

// Place draws a tview primitive in the area, cut off at its edges.
func (p Painter) Place(primitive tview.Primitive) {
	primitive.SetRect(p.area.Min.X, p.area.Min.Y, p.area.Dx(), p.area.Dy())
	outer := p.canvas.parent
	p.canvas.parent = p
	primitive.Draw(p.canvas)
	p.canvas.parent = outer
}

// OnClick has clicks in the area call a function with their place in it, until the next frame.
func (p Painter) OnClick(click func(at image.Point)) {
	p.canvas.hotspots = append(p.canvas.hotspots, hotspot{p, click})
}

// Clear fills a rectangle with a colour.
func (p Painter) Clear(r image.Rectangle, colour Colour) {
	p.canvas.fill(p.visible(r), blankCell(colour))
}

// Fill repeats one narrow glyph over a rectangle.
func (p Painter) Fill(r image.Rectangle, glyph string, ink Ink) {
	p.canvas.fill(p.visible(r), newCell(p.canvas.table.id(glyph), ink))
}

func (c *Canvas) fill(r image.Rectangle, filler cell) {
	if r.Empty() {
		return
	}
	firstRow := c.overwrite(r.Min.X, r.Max.X, r.Min.Y)
	for x := range firstRow {
		firstRow[x] = filler
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(c.overwrite(r.Min.X, r.Max.X, y), firstRow)
	}
}

// Glow fills a rectangle as brightly as the terminal can. With its own eight colours, only text can be bright.
func (p Painter) Glow(r image.Rectangle, colour Colour) {
	p.Clear(r, colour)
	if p.canvas.look.Colour == term.OwnColours && p.canvas.table.has(fullBlock) {
		p.Fill(r, "█", Ink{Fg: colour, Bg: colour, Bold: true})
	}
}

// Pixels fills a rectangle of square pixels, two to a cell, one above the other.
// Where it starts and ends on whole cells it needs no half blocks.
func (p Painter) Pixels(r image.Rectangle, colour Colour) {
	const width, height = Eighths, Eighths / 2
	p.Fine().Rect(Box(r.Min.X*width, r.Min.Y*height, r.Dx()*width, r.Dy()*height), colour)
}

// Tint blends all that is already drawn in a rectangle towards a colour, by an amount from 0 to 1.
// It does nothing to the terminal's own colours, which would have to vanish or stay as they are.
func (p Painter) Tint(r image.Rectangle, colour Colour, amount float64) {
	r = p.visible(r)
	if !colour.IsRGB() {
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			target := p.canvas.cellAt(x, y)
			old := p.canvas.resolved(*target)
			old.ink.Fg = old.ink.Fg.Blend(colour, amount)
			old.ink.Bg = old.ink.Bg.Blend(colour, amount)
			*target = newCell(old.glyph, old.ink)
		}
	}
}

// Text writes one line as it is, and returns the column after it.
func (p Painter) Text(x, y int, text string, ink Ink) int {
	return p.write(x, y, text, func(cell) Ink { return ink })
}

// Overlay writes one line in bold, keeping the background that each cell has, and returns the column after it.
func (p Painter) Overlay(x, y int, text string, colour Colour) int {
	return p.write(x, y, text, func(under cell) Ink {
		return Ink{Fg: colour, Bg: p.canvas.backdrop(under), Bold: true}
	})
}

// ShowCursor puts the terminal's cursor on a cell, for this frame.
func (p Painter) ShowCursor(at image.Point) {
	p.canvas.ShowCursor(p.area.Min.X+at.X, p.area.Min.Y+at.Y)
}

// KeepClear stops any later [Painter.Speck] of this frame from landing in the area.
func (p Painter) KeepClear() { p.canvas.keptClear = append(p.canvas.keptClear, p.clip) }

// Speck draws one glyph over a cell, keeping its background, unless the cell has text or is outside the area.
// It is for decoration, which must hide nothing. The cell after text counts too, since it may part two words.
func (p Painter) Speck(at image.Point, glyph string, colour Colour) {
	onCanvas := at.Add(p.area.Min)
	if !onCanvas.In(p.clip) || slices.ContainsFunc(p.canvas.keptClear, onCanvas.In) ||
		p.canvas.followsWideGlyph(onCanvas.X, onCanvas.Y) {
		return
	}
	under := p.canvas.resolved(*p.canvas.cellAt(onCanvas.X, onCanvas.Y))
	if under.glyph == blank && under.ink.Bg != colour && !p.canvas.hasText(onCanvas.Sub(image.Pt(1, 0))) {
		p.Overlay(at.X, at.Y, glyph, colour)
	}
}

func (c *Canvas) hasText(at image.Point) bool {
	if !at.In(c.bounds) {
		return false
	}
	glyph := c.cellAt(at.X, at.Y).glyph
	return glyph != blank && glyph != unresolved && !glyph.isBlock()
}

func (p Painter) write(x, y int, text string, inkOver func(under cell) Ink) int {
	for text != "" {
		cluster, width := firstCluster(text)
		r := p.visible(Box(x, y, width, 1))
		if width > 0 && r.Dx() == width {
			cells := p.canvas.overwrite(r.Min.X, r.Max.X, r.Min.Y)
			ink := inkOver(cells[0])
			for i := range cells {
				cells[i] = blankCell(ink.Bg)
			}
			cells[0] = newCell(p.canvas.table.id(cluster), ink)
		}
		text = text[len(cluster):]
		x += width
	}
	return x
}

// firstCluster returns the first grapheme cluster of text, and its width.
func firstCluster(text string) (cluster string, width int) {
	// Most text is ASCII, which needs no segmenting unless a combining mark follows.
	if text[0] >= ' ' && text[0] <= '~' && (len(text) == 1 || text[1] <= '~') {
		return text[:1], 1
	}
	cluster, _, width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	return cluster, width
}

// Centre writes one line in the middle of a rectangle.
func (p Painter) Centre(r image.Rectangle, text string, ink Ink) {
	p.Text(r.Min.X+(r.Dx()-Width(text)+1)/2, r.Min.Y+(r.Dy()-1)/2, text, ink)
}

// Width returns the columns that text takes.
func Width(text string) int {
	for i := range len(text) {
		if text[i] >= 0x80 {
			return uniseg.StringWidth(text)
		}
	}
	return len(text)
}
