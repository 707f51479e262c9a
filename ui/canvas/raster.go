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
// or a third colour is blended in, or, if the colours cannot be mixed, gives way to the commoner colour.
// A shape erases the text of any cell that it touches.
type Raster struct{ painter Painter }

// Fine returns the raster over the painter's area.
func (p Painter) Fine() Raster { return Raster{p} }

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
func (r Raster) Disc(box image.Rectangle, colour Colour) {
	across, down := float64(box.Dx())/2, float64(box.Dy())/2
	curvedRows := max(int(down), 0)
	for row := range curvedRows {
		height := (down - float64(row) - 0.5) / down
		inset := int(math.Round(across * (1 - math.Sqrt(1-height*height))))
		line := Box(box.Min.X+inset, box.Min.Y+row, box.Dx()-2*inset, 1)
		r.Rect(line, colour)
		r.Rect(line.Add(image.Pt(0, box.Dy()-1-2*row)), colour)
	}
	r.Rect(Box(box.Min.X, box.Min.Y+curvedRows, box.Dx(), box.Dy()-2*curvedRows), colour)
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
