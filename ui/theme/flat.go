package theme

import (
	"cellcade/ui/canvas"
)

// flatScheme is a choice among the terminal's own colours. Their looks are unknown, and the nearest
// of eight colours would make text and tiles the same grey, so these are chosen and not derived.
// Bold brightens, but not with every font, so no pair depends on it.
type flatScheme struct {
	page, text, faint, accent, good, alert canvas.Colour
	names, players                         [4]canvas.Colour
	highContrast                           bool
}

var flatPlayers = [4]canvas.Colour{canvas.Yellow, canvas.Magenta, canvas.Cyan, canvas.Green}

// flatSchemes has the form of each built-in theme for a terminal of eight colours.
var flatSchemes = map[string]flatScheme{
	"dark": {
		page: canvas.Black, text: canvas.White, faint: canvas.Cyan, accent: canvas.Yellow, good: canvas.Green,
		alert: canvas.Magenta, names: flatPlayers, players: flatPlayers,
	},
	"light": {
		page: canvas.White, text: canvas.Black, faint: canvas.Blue, accent: canvas.Blue, good: canvas.Blue,
		alert: canvas.Red, names: [4]canvas.Colour{canvas.Red, canvas.Blue, canvas.Black, canvas.Black},
		players: flatPlayers,
	},
	"contrast": {
		page: canvas.Black, text: canvas.White, faint: canvas.White, accent: canvas.Yellow, good: canvas.Cyan,
		alert:        canvas.Yellow,
		names:        [4]canvas.Colour{canvas.Yellow, canvas.Cyan, canvas.White, canvas.White},
		players:      [4]canvas.Colour{canvas.Yellow, canvas.Cyan, canvas.White, canvas.Blue},
		highContrast: true,
	},
	// The terminal's background may be light or dark, and only its own text colour is sure to show on it.
	"terminal": {
		page: canvas.Paper, text: canvas.Pen, faint: canvas.Pen, accent: canvas.Yellow, good: canvas.Green,
		alert: canvas.Red, names: flatPlayers, players: flatPlayers,
	},
}

// palette returns the scheme's palette. Boards are black, or the terminal's background if the page is.
func (f flatScheme) palette() Palette {
	s := Scheme{
		Page: f.page, Text: f.text, Lightest: canvas.White, Darkest: canvas.Black, HighContrast: f.highContrast,
		Red: canvas.Red, Orange: canvas.Yellow, Yellow: canvas.Yellow, Green: canvas.Green,
		Cyan: canvas.Cyan, Blue: canvas.Blue, Violet: canvas.Magenta, Magenta: canvas.Magenta,
	}
	if f.highContrast {
		s.Green = canvas.White
	}
	heading, border := f.accent, f.faint
	board := plain(canvas.White, canvas.Black)
	if f.page == canvas.Paper {
		board = plain(canvas.Pen, canvas.Paper)
		heading, border = canvas.Pen, canvas.Cyan
	}
	hues := []canvas.Colour{f.accent, f.alert, f.faint, f.good}
	p := Palette{
		Scheme: s, Page: f.page, Text: plain(f.text, f.page), Faint: plain(f.faint, f.page),
		Accent: s.Heading(heading), Good: s.Heading(f.good), Alert: s.Heading(f.alert),
		Selected: s.Solid(f.accent).Ink, Notice: s.Solid(s.Red).Ink,
		Border: border, Logo: hues, Confetti: hues, Danger: s.Red, Flash: s.Solid(board.Fg),
		Board: board.Bg, Well: board, Field: [2]canvas.Colour{board.Bg, board.Bg}, Wall: s.Blue, StrongText: f.text,
	}
	for seat := range p.Tokens {
		p.Tokens[seat] = s.Solid(f.players[seat])
		p.Names[seat] = s.Heading(f.names[seat])
	}
	return p
}

// monoPalette uses only the terminal's two default colours.
func monoPalette() Palette {
	const paper, pen = canvas.Paper, canvas.Pen
	s := Scheme{
		Page: paper, Text: pen, Lightest: pen, Darkest: paper,
		Red: pen, Orange: pen, Yellow: pen, Green: pen, Cyan: pen, Blue: pen, Violet: pen, Magenta: pen,
	}
	text, heading, solid := plain(pen, paper), s.Heading(pen), s.Solid(pen)
	return Palette{
		Scheme: s, Page: paper, Text: text, Faint: text, Accent: heading, Good: heading, Alert: heading,
		StrongText: pen, Selected: solid.Ink, Notice: solid.Ink, Border: pen, Danger: pen,
		Logo: []canvas.Colour{pen}, Confetti: []canvas.Colour{pen},
		Tokens: [4]Shaded{solid, solid, solid, solid},
		Names:  [4]canvas.Ink{heading, heading, heading, heading},
		Flash:  s.Solid(paper), Board: paper, Well: text, Field: [2]canvas.Colour{paper, paper}, Wall: pen,
	}
}
