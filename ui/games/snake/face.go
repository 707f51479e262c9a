package snake

import (
	"image"

	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// eyes has an eye that looks each way.
var eyes = map[image.Point]string{grid.Up: "◓", grid.Left: "◐", grid.Down: "◒", grid.Right: "◑"}

// eye returns an eye that looks the way of the next step as soon as its key is pressed. Many
// fonts lack those, so it looks straight out at rest, and in the glyph set that is for such fonts.
func (f field) eye(s *snake.Snake) string {
	switch {
	case !s.Alive():
		return "×"
	case f.Glyphs == theme.Blocks, f.Glyphs == theme.Unicode && f.AtRest(f.state):
		return "●"
	}
	return eyes[s.Facing()]
}

func (f field) paintFace(p canvas.Painter, s *snake.Snake, head link, ink canvas.Ink) {
	head.start = head.end
	if !f.holdsText() {
		// There is no room for eyes, so the head is nearly the colour of text, which is clear in any theme.
		f.sweep(p, head, f.bodyShape(), head.colour.Blend(f.Text.Fg, 0.9))
		return
	}
	eye := f.eye(s)
	ink.Bg = head.colour
	face := f.faceCells(head)
	if f.columns() <= 2 {
		p.Fill(face, eye, ink)
		return
	}
	// The head fills whole cells, so that the eyes can be written on it: one to each side, at the front.
	p.Clear(face, head.colour)
	f.sweep(p, head, image.Rectangle{Max: face.Size().Mul(canvas.Eighths)}, head.colour)
	inset := image.Pt((f.columns()-4)/2, 0)
	first, last := face.Min.Add(inset), face.Max.Sub(inset).Sub(image.Pt(1, 1))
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
func (f field) faceCells(head link) image.Rectangle {
	face := f.cells(head.from)
	switch {
	case head.end == 1:
		face = f.cells(head.to)
	case head.to == head.from.Add(head.heading):
		face = face.Add(f.across(head.heading, head.end).Div(canvas.Eighths))
	}
	face.Max.X = face.Min.X + f.bodyShape().Dx()/canvas.Eighths
	return face
}
