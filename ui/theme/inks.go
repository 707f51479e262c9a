package theme

import (
	"cellcade/ui/canvas"
)

// Surface returns a colour that stands out from the page by an amount from 0 to 1, with a trace of its accents.
func (s Scheme) Surface(amount float64) canvas.Colour {
	tint := s.Violet
	if s.IsLight() {
		tint = s.Orange
	}
	return s.Page.Blend(s.Text.Blend(tint, 0.25), amount)
}

// TextOn returns the ink for text on a background, in a colour that is moved until it can be read there.
func (s Scheme) TextOn(background, colour canvas.Colour) canvas.Ink {
	return plain(WithContrast(colour, background, s.contrast()), background)
}

// Heading returns the ink for bold text in a colour, on the page.
func (s Scheme) Heading(colour canvas.Colour) canvas.Ink {
	if !colour.IsRGB() {
		// Brightened, text would fade into a light page.
		return canvas.Ink{Fg: colour, Bg: s.Page, Bold: s.Page != canvas.White}
	}
	return bold(WithContrast(colour, s.Page, s.contrast()), s.Page)
}

// Label returns the ink for text on a colour. A middling colour, on which no text could be read, is moved too.
func (s Scheme) Label(background canvas.Colour) canvas.Ink {
	text := s.Darkest
	if Opposite(background) == White {
		text = s.Lightest
	}
	text = WithContrast(text, background, s.contrast())
	return bold(text, WithContrast(background, text, s.contrast()))
}

// Solid returns the look of a thing in a colour, on any terminal.
func (s Scheme) Solid(body canvas.Colour) Shaded {
	if !body.IsRGB() {
		return flatSolid(body)
	}
	ink := s.Label(body)
	// Shadows lean towards the scheme's red, which keeps a yellow from turning olive.
	shadow := s.Red.Blend(Black, 0.65)
	return Shaded{Ink: ink, Light: ink.Bg.Blend(White, 0.35), Shade: ink.Bg.Blend(shadow, 0.3)}
}
