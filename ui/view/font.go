package view

import (
	"image"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// FontHeight is in pixels. The font is 3 wide.
const FontHeight = 5

// font has the digits and the letters of the logo, with an octal digit for each row of pixels, from the top.
var font = map[rune]uint16{
	'0': 0o75557, '1': 0o62227, '2': 0o71747, '3': 0o71717, '4': 0o55711,
	'5': 0o74717, '6': 0o74757, '7': 0o71111, '8': 0o75757, '9': 0o75717, 'k': 0o45655, 'M': 0o57755,
	'C': 0o74447, 'E': 0o74647, 'L': 0o44447, 'A': 0o75755, 'D': 0o65556,
}

// LargeSize returns the pixels that text takes in the font.
func LargeSize(text string, scale image.Point) image.Point {
	return image.Pt((4*len(text)-1)*scale.X, FontHeight*scale.Y)
}

// Large writes text in the font, with its corner at a pixel. Its letters take the colours in turn.
func Large(p canvas.Painter, at image.Point, text string, scale image.Point, colours ...canvas.Colour) {
	for i, letter := range text {
		shape, colour := font[letter], colours[i%len(colours)]
		for bit := range 3 * FontHeight {
			if shape>>bit&1 == 1 {
				x, y := 4*i+2-bit%3, FontHeight-1-bit/3 // the lowest bit is the bottom right
				p.Pixels(canvas.Box(at.X+x*scale.X, at.Y+y*scale.Y, scale.X, scale.Y), colour)
			}
		}
	}
}

// LargeText returns text in the large font. Its letters take the colours in turn.
func LargeText(words string, scale image.Point, colours ...canvas.Colour) widget.Block {
	size := LargeSize(words, scale)
	return widget.Picture(image.Pt(size.X, (size.Y+1)/2), func(p canvas.Painter) {
		Large(p, image.Point{}, words, scale, colours...)
	})
}

// Logo returns the name of the arcade in the colours of the tiles, as large as fits.
func Logo(t *theme.Theme, room image.Point) widget.Block {
	const name = "CELLCADE"
	logos := []widget.Block{}
	for _, scale := range []image.Point{{4, 4}, {3, 3}, {2, 2}, {2, 1}, {1, 1}} {
		if scale.Y%t.Grain.PixelHeight() == 0 {
			logos = append(logos, LargeText(name, scale, t.Logo...))
		}
	}
	return widget.FirstFit(room, append(logos, widget.Text(t.Accent, "C E L L C A D E"))...)
}
