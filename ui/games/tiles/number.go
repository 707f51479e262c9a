package tiles

import (
	"image"
	"strconv"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// hasLargeDigits reports whether the board's numbers are in the large font, or else in plain text.
// A board that must save bytes has plain text, unless that would be lost on its tiles.
func (b *board) hasLargeDigits() bool {
	const vast = 19 // columns
	tile := inPixels(b.box(0))
	fits := tile.X >= threeDigitsWide && tile.Y >= (view.FontHeight+2)*b.Grain.PixelHeight()
	return fits && (b.Motion > term.NoMotion || tile.X >= vast)
}

// numberRows returns the most rows that a tile's number takes.
func (b *board) numberRows() int {
	if !b.hasLargeDigits() {
		return 1
	}
	return (view.FontHeight*b.digitScale(b.box(0), 1).Y + 1) / 2
}

func inPixels(box image.Rectangle) image.Point { return image.Pt(box.Dx()/pixel.X, box.Dy()/pixel.Y) }

// digitScale returns the scale at which so many digits take two thirds of a box's height, or all of its width
// but a margin. It is 0 across if they do not fit.
func (s *scene) digitScale(box image.Rectangle, digits int) image.Point {
	room, step := inPixels(box), s.Grain.PixelHeight()
	across := (room.X - 2) / (4*digits - 1)
	down := min(across, 2*room.Y/(3*view.FontHeight))
	down = (down + step - 1) / step * step
	return image.Pt(min(across, down), down)
}

// paintLarge writes digits in the middle of a box, as large as fit.
func (s *scene) paintLarge(p canvas.Painter, box image.Rectangle, digits string, ink canvas.Ink) {
	scale := s.digitScale(box, len(digits))
	if scale.X <= 0 {
		s.caption(p, box, digits, ink)
		return
	}
	size := view.LargeSize(digits, scale)
	corner := view.MiddleOf(box).Sub(image.Pt(size.X*pixel.X, size.Y*pixel.Y).Div(2))
	corner.Y-- // so that a tie is rounded up the screen, away from the lip
	// Many fonts show a hairline above a stroke that starts half way down a row.
	corner = canvas.Snap(corner, image.Pt(canvas.Eighths, canvas.Eighths))
	view.Large(p, image.Pt(corner.X/pixel.X, corner.Y/pixel.Y), digits, scale, ink.Fg)
}

// caption writes one line of plain text in the middle of a box that is already painted in the ink's background.
func (s *scene) caption(p canvas.Painter, box image.Rectangle, words string, ink canvas.Ink) {
	at := view.CellOf(view.MiddleOf(box).Add(image.Pt((1-canvas.Width(words))*canvas.Eighths/2, 0)))
	if s.Colour.CanBlend() {
		p.Overlay(at.X, at.Y, words, ink.Fg) // which keeps the shading
	} else {
		p.Text(at.X, at.Y, words, ink)
	}
}

// tileLabel shortens a value that has too many digits to 128k or 1M, which still tell values apart.
func tileLabel(value, digits int) string {
	label := strconv.Itoa(value)
	for _, unit := range []string{"k", "M"} {
		if len(label) > digits && value >= 1024 {
			value /= 1024
			label = strconv.Itoa(value) + unit
		}
	}
	return label
}
