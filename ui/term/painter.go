package term

import (
	"image"

	"github.com/rivo/tview"
	"github.com/rivo/uniseg"
)

// Painter draws in one area of a canvas, counting from its corner, and never outside it.
type Painter struct {
	canvas *Canvas
	area   image.Rectangle
	clip   image.Rectangle
}

// Painter returns the painter for an area.
func (c *Canvas) Painter(area image.Rectangle) Painter {
	return Painter{c, area, area.Intersect(c.clip)}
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
	return Painter{p.canvas, part, part.Intersect(p.clip)}
}

// Place draws a tview primitive in the area, cut off at its edges.
func (p Painter) Place(primitive tview.Primitive) {
	primitive.SetRect(p.area.Min.X, p.area.Min.Y, p.area.Dx(), p.area.Dy())
	outer := p.canvas.clip
	p.canvas.clip = p.clip
	primitive.Draw(p.canvas)
	p.canvas.clip = outer
}

// OnClick has clicks in the area call a function with their place in it, until the next frame.
func (p Painter) OnClick(click func(at image.Point)) {
	p.canvas.hotspots = append(p.canvas.hotspots, hotspot{p, click})
}

// Clear fills a rectangle with a colour.
func (p Painter) Clear(r image.Rectangle, colour Colour) { p.Fill(r, " ", Ink{Bg: colour}) }

// Fill repeats one narrow glyph over a rectangle.
func (p Painter) Fill(r image.Rectangle, glyph string, ink Ink) {
	r = r.Add(p.area.Min).Intersect(p.clip)
	if r.Empty() {
		return
	}
	first, filler := p.canvas.span(r.Min.X, r.Max.X, r.Min.Y), p.canvas.cell(glyph, ink)
	for x := range first {
		first[x] = filler
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		copy(p.canvas.span(r.Min.X, r.Max.X, y), first)
	}
}

// Text writes one line as it is, and returns the column after it.
func (p Painter) Text(x, y int, text string, ink Ink) int {
	for state := -1; text != ""; {
		cluster, width := text[:1], 1
		if text[0] >= blank && text[0] < 0x7f && (len(text) == 1 || text[1] < 0x80) {
			text, state = text[1:], -1 // most text is ASCII, which needs no segmenting
		} else {
			cluster, text, width, state = uniseg.FirstGraphemeClusterInString(text, state)
		}
		if r := Box(x, y, width, 1).Add(p.area.Min); width > 0 && r.In(p.clip) {
			cells := p.canvas.span(r.Min.X, r.Max.X, r.Min.Y)
			cells[width-1] = p.canvas.cell(" ", ink)
			cells[0] = p.canvas.cell(cluster, ink)
		}
		x += width
	}
	return x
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

// Pixels fills a rectangle of square pixels, two to a cell, one above the other.
// Where it starts and ends on whole cells it needs no half blocks.
func (p Painter) Pixels(r image.Rectangle, colour Colour) {
	if r.Empty() {
		return
	}
	p.Clear(image.Rectangle{image.Pt(r.Min.X, (r.Min.Y+1)>>1), image.Pt(r.Max.X, r.Max.Y>>1)}, colour)
	if r.Min.Y&1 == 1 {
		p.halves(r.Min.X, r.Max.X, r.Min.Y, colour)
	}
	if r.Max.Y&1 == 1 {
		p.halves(r.Min.X, r.Max.X, r.Max.Y-1, colour)
	}
}

func (p Painter) halves(x0, x1, pixelRow int, colour Colour) {
	r := Box(x0, pixelRow>>1, x1-x0, 1).Add(p.area.Min).Intersect(p.clip)
	if r.Empty() {
		return
	}
	halfBlock := p.canvas.cell(lowerHalf, Ink{}).glyph
	cells := p.canvas.span(r.Min.X, r.Max.X, r.Min.Y)
	for i, old := range cells {
		halves := [2]Colour{old.ink.Bg, old.ink.Bg}
		if old.glyph == halfBlock {
			halves[1] = old.ink.Fg
		}
		halves[pixelRow&1] = colour
		if cells[i] = (cell{halfBlock, Ink{Fg: halves[1], Bg: halves[0]}}); halves[0] == halves[1] {
			cells[i] = cell{blank, Ink{Fg: Pen, Bg: colour}}
		}
	}
}
