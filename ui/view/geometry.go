package view

import (
	"image"
	"math"

	"cellcade/ui/canvas"
)

// between returns the point that is an amount of the way from one to another.
func between(from, to image.Point, amount float64) image.Point {
	return from.Add(rounded(float64(to.X-from.X)*amount, float64(to.Y-from.Y)*amount))
}

func rounded(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }

// cellOf returns the cell that a point in eighths is in.
func cellOf(at image.Point) image.Point { return canvas.CellsTouched(canvas.Box(at.X, at.Y, 1, 1)).Min }

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// cellsInside returns the cells that a rectangle in eighths covers wholly.
func cellsInside(r image.Rectangle) image.Rectangle {
	const almostACell = canvas.Eighths - 1
	return image.Rectangle{Min: cellOf(r.Min.Add(image.Pt(almostACell, almostACell))), Max: cellOf(r.Max)}
}

// inEighths converts a rectangle of cells.
func inEighths(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(canvas.Eighths), Max: cells.Max.Mul(canvas.Eighths)}
}
