package theme

import (
	"cellcade/ui/canvas"
)

// Solid returns the look of a thing in a colour, with the ink for text on it.
func (s Scheme) Solid(body canvas.Colour) Shaded {
	if !body.IsRGB() {
		text := Opposite(body)
		// Bold brightens, which helps only light text.
		ink := canvas.Ink{Fg: text, Bg: body, Bold: text == canvas.White || text == canvas.Pen}
		return Shaded{Ink: ink, Light: body, Shade: body}
	}
	text := s.Darkest
	if Opposite(body) == White {
		text = s.Lightest
	}
	ink := s.TextOn(body, text)
	ink.Bold = true
	// Shadows lean towards the scheme's red, which keeps a yellow from turning olive.
	shadow := s.Red.Blend(Black, 0.65)
	return Shaded{Ink: ink, Light: ink.Bg.Blend(White, 0.35), Shade: ink.Bg.Blend(shadow, 0.3)}
}

// TextOn returns the ink for text on a background, in a colour that is moved until it can be read there.
func (s Scheme) TextOn(background, colour canvas.Colour) canvas.Ink {
	return plain(WithContrast(colour, background, s.contrast()), s.asBackground(background))
}

// asBackground moves a middling colour, on which no text could be read, and leaves any other as it is.
func (s Scheme) asBackground(c canvas.Colour) canvas.Colour {
	return WithContrast(c, Opposite(c), s.contrast())
}

// Heading returns the ink for bold text in a colour, on the page.
func (s Scheme) Heading(colour canvas.Colour) canvas.Ink {
	// The terminal's own colours are brightened by bold, and would fade into a white page.
	return canvas.Ink{Fg: WithContrast(colour, s.Page, s.contrast()), Bg: s.Page, Bold: s.Page != canvas.White}
}

// Surface returns a colour that stands out from the page by an amount from 0 to 1, with a trace of its accents.
func (s Scheme) Surface(amount float64) canvas.Colour {
	tint := s.Violet
	if s.IsLight() {
		tint = s.Orange
	}
	return s.Page.Blend(s.Text.Blend(tint, 0.25), amount)
}
