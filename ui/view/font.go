package view

import (
	"image"
	"strings"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// The font is 3 pixels by 5: an octal digit for each row, from the top.
const (
	fontLetters = "0123456789kMCELAD"
	FontHeight  = 5
)

// FontShape is the pixels of one character.
type FontShape uint16

var fontShapes = [...]FontShape{
	0o75557, 0o62227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717,
	0o45655, 0o57755, 0o74447, 0o74647, 0o44447, 0o75755, 0o65556,
}

// ShapeOf returns the shape of a digit, or of a letter of the logo.
func ShapeOf(letter rune) FontShape { return fontShapes[strings.IndexRune(fontLetters, letter)] }

// Has reports whether a pixel is set. Those outside the shape are not.
func (f FontShape) Has(x, y int) bool {
	return image.Pt(x, y).In(image.Rect(0, 0, 3, FontHeight)) && f>>(3*(FontHeight-1-y)+2-x)&1 == 1
}

// LargeSize returns the pixels that text takes in the font.
func LargeSize(text string, scale image.Point) image.Point {
	return image.Pt((4*len(text)-1)*scale.X, FontHeight*scale.Y)
}

// Large writes text in the font, with its corner at a pixel.
func Large(p canvas.Painter, at image.Point, text string, scale image.Point, colour canvas.Colour) {
	for i, letter := range text {
		for bit := range 3 * FontHeight {
			if ShapeOf(letter).Has(bit%3, bit/3) {
				p.Pixels(canvas.Box(at.X+(4*i+bit%3)*scale.X, at.Y+bit/3*scale.Y, scale.X, scale.Y), colour)
			}
		}
	}
}

// LargeText returns text in the large font, with square pixels of some size.
func LargeText(words string, scale int, colour canvas.Colour) widget.Block {
	size := LargeSize(words, image.Pt(scale, scale))
	return widget.Picture(image.Pt(size.X, (size.Y+1)/2), func(p canvas.Painter) {
		Large(p, image.Point{}, words, image.Pt(scale, scale), colour)
	})
}

// Logo returns the name of the arcade in the colours of the tiles, as large as fits.
func Logo(t *theme.Theme, room image.Point) widget.Block {
	const name = "CELLCADE"
	logos := []widget.Block{}
	for _, scale := range []image.Point{{4, 4}, {3, 3}, {2, 2}, {2, 1}, {1, 1}} {
		if scale.Y%t.Grain.PixelHeight() != 0 {
			continue
		}
		size := LargeSize(name, scale)
		logos = append(logos, widget.Picture(image.Pt(size.X, (size.Y+1)/2), func(p canvas.Painter) {
			for i := range name {
				Large(p, image.Pt(4*i*scale.X, 0), name[i:i+1], scale, t.Logo[i%len(t.Logo)])
			}
		}))
	}
	return widget.FirstFit(room, append(logos, widget.Text(t.Accent, "C E L L C A D E"))...)
}
