package view

import (
	"image"
	"math"

	"cellcade/ui/canvas"
	"cellcade/ui/widget"
)

// Pixel is a column by half a row, in eighths. It is about square, and any font with half blocks can show it.
var Pixel = image.Pt(canvas.Eighths, canvas.Eighths/2)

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

// CloseUp returns as much of a picture as fits in some room, around one of its cells.
func CloseUp(size, room, middle image.Point, paint func(canvas.Painter)) widget.Block {
	shown := image.Pt(min(size.X, room.X), min(size.Y, room.Y))
	corner, spare := middle.Sub(shown.Div(2)), size.Sub(shown)
	corner.X = min(max(corner.X, 0), spare.X)
	corner.Y = min(max(corner.Y, 0), spare.Y)
	whole := image.Rectangle{Max: size}.Sub(corner)
	return widget.Picture(shown, func(p canvas.Painter) { paint(p.Cropped().Within(whole)) })
}
