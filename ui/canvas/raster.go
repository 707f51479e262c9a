package canvas

import (
	"image"
	"math"
)

// Eighths is the size of a cell in a [Raster], both across and down.
const Eighths = 8

// Raster draws shapes in eighths of a cell, over what the canvas already has. A cell is about
// twice as tall as it is wide, so a square is twice as many eighths across as down.
//
// Shapes and text can be drawn in any order, and there is nothing to finish. In the end each cell
// becomes the block character and two colours that are most like it. A straight edge is exact. A corner
// or a third colour is blended in, or, without true colour, gives way to the commoner colour.
// A shape erases the text of any cell that it touches.
type Raster struct {
	painter Painter
	step    image.Point // every edge is moved to the nearest multiple
}

// Fine returns the raster for things that move. Common fonts draw its finest edges with gaps, which show at rest.
func (p Painter) Fine() Raster { return Raster{p, image.Pt(1, 1)} }

// Coarse returns the raster for things that stand still. It puts edges on whole columns and half rows,
// or whole rows if there are no half blocks, so it is clean in any font and never blends a corner.
func (p Painter) Coarse() Raster {
	return Raster{p, image.Pt(Eighths, max(int(p.canvas.look.Grain), Eighths/2))}
}

// Step returns the eighths between the places where an edge can be, across and down.
func (r Raster) Step() image.Point { return r.step }

// Snap returns the nearest point whose coordinates are multiples of a step.
func Snap(at, step image.Point) image.Point {
	nearest := func(n, step int) int { return step * int(math.Round(float64(n)/float64(step))) }
	return image.Pt(nearest(at.X, step.X), nearest(at.Y, step.Y))
}

// Bounds returns the whole area, in eighths.
func (r Raster) Bounds() image.Rectangle {
	return image.Rectangle{Max: r.painter.area.Size().Mul(Eighths)}
}

// CellsTouched returns the cells that a rectangle in eighths covers, wholly or in part.
func CellsTouched(fine image.Rectangle) image.Rectangle {
	// Unlike a division, a shift rounds negative numbers down too.
	return image.Rectangle{
		Min: image.Pt(fine.Min.X>>3, fine.Min.Y>>3),
		Max: image.Pt((fine.Max.X+7)>>3, (fine.Max.Y+7)>>3),
	}
}

// Rect fills a rectangle.
func (r Raster) Rect(box image.Rectangle, colour Colour) {
	if r.step != image.Pt(1, 1) {
		box = image.Rectangle{Snap(box.Min, r.step), Snap(box.Max, r.step)}
	}
	if box.Empty() {
		return
	}
	canvas := r.painter.canvas
	cells := r.painter.visible(CellsTouched(box))
	box = box.Add(r.painter.area.Min.Mul(Eighths))
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		rows := rowMask(box.Min.Y-y*Eighths, box.Max.Y-y*Eighths)
		targets := canvas.overwrite(cells.Min.X, cells.Max.X, y)
		for x := cells.Min.X; x < cells.Max.X; x++ {
			covered := rows & columnMask(box.Min.X-x*Eighths, box.Max.X-x*Eighths)
			if covered == wholeCell {
				targets[x-cells.Min.X] = blankCell(colour)
			} else {
				canvas.patchAt(x, y).paint(covered, colour)
			}
		}
	}
}

// Disc fills the ellipse that fits a rectangle. It is a circle if that is twice as many eighths across as down.
// It is made of an upright strip in each column of cells, which block characters show without blending.
func (r Raster) Disc(box image.Rectangle, colour Colour) {
	columns := image.Pt(Eighths, 1)
	box = image.Rectangle{Snap(box.Min, columns), Snap(box.Max, columns)}
	for x := box.Min.X; x < box.Max.X; x += Eighths {
		fromMiddle := float64(2*(x-box.Min.X)+Eighths-box.Dx()) / float64(box.Dx())
		shortfall := float64(box.Dy()) / 2 * (1 - math.Sqrt(1-fromMiddle*fromMiddle))
		inset := Snap(image.Pt(0, int(math.Ceil(shortfall))), r.step).Y
		r.Rect(Box(x, box.Min.Y+inset, Eighths, box.Dy()-2*inset), colour)
	}
}

// Sprite is a small picture, as rows of equal length. The digit n stands for the nth colour
// that it is drawn with, counting from 0, and any other character is transparent.
type Sprite []string

// Sprite draws a sprite, stretched to fill a rectangle.
func (r Raster) Sprite(box image.Rectangle, sprite Sprite, colours ...Colour) {
	for y, row := range sprite {
		top := box.Min.Y + y*box.Dy()/len(sprite)
		bottom := box.Min.Y + (y+1)*box.Dy()/len(sprite)
		for x := range len(row) {
			if row[x] < '0' || row[x] > '9' {
				continue
			}
			left := box.Min.X + x*box.Dx()/len(row)
			right := box.Min.X + (x+1)*box.Dx()/len(row)
			r.Rect(Box(left, top, right-left, bottom-top), colours[row[x]-'0'])
		}
	}
}
