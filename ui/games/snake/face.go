package snake

import (
	"image"

	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

// snakeEyes has an eye that looks each way.
var snakeEyes = map[image.Point]string{grid.Up: "◓", grid.Left: "◐", grid.Down: "◒", grid.Right: "◑"}

// paintFace draws the eyes, which look the way of the next step as soon as its key is pressed.
func (f snakeField) paintFace(p canvas.Painter, s *snake.Snake, head snakeLink, ink canvas.Ink) {
	if !f.holdsText() {
		// There is no room for eyes, so the head is marked by its colour.
		head.start = head.end
		f.sweep(p.Fine(), head, image.Rectangle{Max: f.square}, ink.Bg.Blend(f.Flash.Bg, 0.7))
		return
	}
	eye := snakeEyes[s.Facing()]
	if !s.Alive() {
		eye = "×"
	}
	ink.Bold = false
	face := f.faceCells(head)
	if f.fine() && ink.Bg != f.Field[0] {
		f.paintSkull(p.Fine(), head, face, ink.Bg)
	}
	if f.columns() <= 2 {
		p.Fill(face, eye, ink)
		return
	}
	// One eye to each side, at the front.
	last := face.Max.Sub(image.Pt(1, 1))
	inset := (f.columns() - 4) / 2
	first := image.Pt(face.Min.X+inset, face.Min.Y)
	last.X -= inset
	switch s.Heading {
	case grid.Up:
		last.Y = first.Y
	case grid.Down:
		first.Y = last.Y
	case grid.Left:
		first.X, last.X = face.Min.X+1, face.Min.X+1
	case grid.Right:
		first.X, last.X = face.Max.X-2, face.Max.X-2
	}
	p.Text(first.X, first.Y, eye, ink)
	p.Text(last.X, last.Y, eye, ink)
}

// faceCells returns a square's worth of whole cells at the front of the head. Text cannot
// stand between cells, so the face follows the nose a cell at a time.
func (f snakeField) faceCells(head snakeLink) image.Rectangle {
	face := canvas.CellsTouched(f.box(head.from))
	switch {
	case head.end == 1:
		face = canvas.CellsTouched(f.box(head.to))
	case head.to == head.from.Add(head.heading):
		face = face.Add(f.across(head.heading, head.end).Div(canvas.Eighths))
	}
	if f.roomy() {
		face.Max.X-- // the last column is the gap between coils
	}
	return face
}

// paintSkull makes the head a little wider than the body, with its sides on the edges of cells.
func (f snakeField) paintSkull(r canvas.Raster, head snakeLink, face image.Rectangle, colour canvas.Colour) {
	r.Rect(view.InEighths(face), colour)
	head.start = head.end
	f.sweep(r, head, image.Rectangle{Max: face.Size().Mul(canvas.Eighths)}, colour)
}
