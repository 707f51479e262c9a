package view

import (
	"image"
	"math"

	"cellcade/ui/canvas"
)

// Between returns the point that is an amount of the way from one to another.
func Between(from, to image.Point, amount float64) image.Point {
	return from.Add(Rounded(float64(to.X-from.X)*amount, float64(to.Y-from.Y)*amount))
}

// Rounded returns the nearest point.
func Rounded(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }

// CellOf returns the cell that a point in eighths is in.
func CellOf(at image.Point) image.Point { return canvas.CellsTouched(canvas.Box(at.X, at.Y, 1, 1)).Min }

// MiddleOf returns the centre of a rectangle.
func MiddleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// CellsInside returns the cells that a rectangle in eighths covers wholly.
func CellsInside(r image.Rectangle) image.Rectangle {
	const almostACell = canvas.Eighths - 1
	return image.Rectangle{Min: CellOf(r.Min.Add(image.Pt(almostACell, almostACell))), Max: CellOf(r.Max)}
}

// InEighths converts a rectangle of cells.
func InEighths(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(canvas.Eighths), Max: cells.Max.Mul(canvas.Eighths)}
}
