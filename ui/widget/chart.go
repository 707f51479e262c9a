package widget

import (
	"image"
	"slices"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// BarChart plots a series as upright bars, with the highest picked out.
type BarChart struct {
	Values []int
	Mean   int              // drawn as a dotted line behind the bars
	Label  func(int) string // writes a value on the axis
}

// barPitch is the least width of a bar and the gap after it.
const barPitch = 2

func (c BarChart) top() int { return max(slices.Max(c.Values), c.Mean, 1) }

// axisWidth has room for the longest label and the line beside it.
func (c BarChart) axisWidth() int { return canvas.Width(c.Label(c.top())) + len(" | ") }

// Block draws as many of the last values as fit. There must be at least one.
func (c BarChart) Block(t *theme.Theme, size image.Point) Block {
	count := max((size.X-c.axisWidth())/barPitch, 1)
	c.Values = c.Values[max(len(c.Values)-count, 0):]
	return Picture(size, func(p canvas.Painter) {
		c.drawAxis(p, t)
		c.drawBars(p.Within(image.Rect(c.axisWidth(), 0, size.X, size.Y)), t)
	})
}

func (c BarChart) drawAxis(p canvas.Painter, t *theme.Theme) {
	size, labelWidth := p.Bounds().Size(), c.axisWidth()-len(" | ")
	line := canvas.Ink{Fg: t.Border, Bg: t.Page}
	meanRow := min(size.Y-1-(size.Y*c.Mean-1)/c.top(), size.Y-1)
	p.Fill(canvas.Box(labelWidth+1, 0, 1, size.Y), "│", line)
	p.Fill(image.Rect(c.axisWidth(), meanRow, size.X, meanRow+1), "·", t.Faint)
	p.Text(0, size.Y-1, PadLeft(c.Label(0), labelWidth), t.Faint)
	p.Text(0, meanRow, PadLeft(c.Label(c.Mean), labelWidth), t.Faint)
	p.Text(0, 0, PadLeft(c.Label(c.top()), labelWidth), t.Faint)
}

func (c BarChart) drawBars(p canvas.Painter, t *theme.Theme) {
	const widestPitch = 4
	raster := p.Fine()
	pitch := min(max(p.Bounds().Dx()/len(c.Values), barPitch), widestPitch) * canvas.Eighths
	floor, highest := raster.Bounds().Dy(), slices.Max(c.Values)
	for i, value := range c.Values {
		// Even a zero gets a sliver, so that every game can be seen.
		height := max(floor*value/c.top(), int(t.Grain))
		colour := t.Good.Fg
		if value == highest {
			colour = t.Selected.Bg
		}
		raster.Rect(image.Rect(i*pitch, floor-height, (i+1)*pitch-canvas.Eighths, floor), colour)
	}
}
