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
	tiles                                  []canvas.Colour
	sky, pipe                              canvas.Colour
}

var flatPlayers = [4]canvas.Colour{canvas.Yellow, canvas.Magenta, canvas.Cyan, canvas.Green}

var flatTiles = []canvas.Colour{canvas.White, canvas.Yellow, canvas.Red, canvas.Magenta, canvas.Blue, canvas.Cyan, canvas.Green}

// flatSchemes has the form of each built-in theme for a terminal of eight colours.
var flatSchemes = map[string]flatScheme{
	"dark": {
		page: canvas.Black, text: canvas.White, faint: canvas.Cyan, accent: canvas.Yellow, good: canvas.Green,
		alert: canvas.Magenta, names: flatPlayers, players: flatPlayers, tiles: flatTiles,
		sky: canvas.Blue, pipe: canvas.Green,
	},
	"light": {
		page: canvas.White, text: canvas.Black, faint: canvas.Blue, accent: canvas.Blue, good: canvas.Blue, alert: canvas.Red,
		names: [4]canvas.Colour{canvas.Red, canvas.Blue, canvas.Black, canvas.Black}, players: flatPlayers, tiles: flatTiles,
		sky: canvas.Blue, pipe: canvas.Green,
	},
	"contrast": {
		page: canvas.Black, text: canvas.White, faint: canvas.White, accent: canvas.Yellow, good: canvas.Cyan,
		alert:   canvas.Yellow,
		names:   [4]canvas.Colour{canvas.Yellow, canvas.Cyan, canvas.White, canvas.White},
		players: [4]canvas.Colour{canvas.Yellow, canvas.Cyan, canvas.White, canvas.Blue},
		tiles:   []canvas.Colour{canvas.White, canvas.Blue, canvas.Cyan, canvas.Red},
		sky:     canvas.Black, pipe: canvas.White,
	},
}

// flatSolid returns a shape with black or bright text, whichever its colour needs.
func flatSolid(colour canvas.Colour) Shaded {
	ink := plain(canvas.Black, colour)
	switch colour {
	case canvas.Black, canvas.Red, canvas.Blue:
		ink = bold(canvas.White, colour)
	case canvas.Paper:
		ink = bold(canvas.Pen, colour)
	case canvas.Pen:
		ink = plain(canvas.Paper, colour)
	}
	return Shaded{Ink: ink, Light: colour, Shade: colour}
}

// palette returns the scheme's palette. Boards are black, or the terminal's background if the page is.
func (s flatScheme) palette() Palette {
	board := plain(canvas.White, canvas.Black)
	if s.page == canvas.Paper {
		board = plain(canvas.Pen, canvas.Paper)
	}
	// Brightened, text would fade into a light page.
	heading := func(colour canvas.Colour) canvas.Ink {
		return canvas.Ink{Fg: colour, Bg: s.page, Bold: s.page != canvas.White}
	}
	hues := []canvas.Colour{s.accent, s.alert, s.faint, s.good}
	track := plain(canvas.White, canvas.Blue)
	p := Palette{
		Flat: true, Page: s.page, Text: plain(s.text, s.page), Faint: plain(s.faint, s.page),
		Accent: heading(s.accent), Good: heading(s.good), Alert: heading(s.alert),
		Grades:   [3]canvas.Ink{heading(s.faint), heading(s.accent), heading(s.alert)},
		Selected: flatSolid(s.accent).Ink, Notice: flatSolid(canvas.Red).Ink,
		Border: s.faint, Logo: hues, Confetti: hues, Danger: canvas.Red,

		Board: board.Bg, Well: board, Stone: flatSolid(board.Bg), Flash: flatSolid(board.Fg),

		Field: [2]canvas.Colour{board.Bg, board.Bg}, Wall: canvas.Blue, Leaf: s.pipe,
		Apple: flatSolid(canvas.Red), Bonus: flatSolid(canvas.White), Exit: flatSolid(s.pipe),
		Portals: [2]Shaded{flatSolid(canvas.Cyan), flatSolid(canvas.White)},

		Day:   Sky{Top: s.sky, Horizon: s.sky, Cloud: board.Fg, Far: s.sky, Near: board.Bg},
		Dusk:  Sky{Top: s.sky, Horizon: s.sky, Cloud: s.sky, Far: s.sky, Near: board.Bg},
		Night: Sky{Top: board.Bg, Horizon: board.Bg, Cloud: board.Bg, Far: board.Bg, Near: canvas.Blue},
		Pipe:  flatSolid(s.pipe), Grass: s.pipe, Soil: canvas.Yellow, Beak: canvas.Red, Eye: canvas.White,

		Track: [2]canvas.Ink{track, track},
		Mine:  flatSolid(canvas.Red).Ink, Rest: flatSolid(canvas.White).Ink, Frisbee: flatSolid(s.good).Ink,
		Goal: flatSolid(board.Fg).Ink, Die: flatSolid(board.Fg).Ink,
	}
	for seat := range p.Tokens {
		p.Tokens[seat] = flatSolid(s.players[seat])
		p.Names[seat] = heading(s.names[seat])
	}
	for _, colour := range s.tiles {
		p.Tiles = append(p.Tiles, flatSolid(colour))
	}
	return p
}

// terminalPalette uses the terminal's own sixteen colours, and leaves its background showing.
func terminalPalette() Palette {
	s := flatSchemes["dark"]
	s.page, s.sky, s.text = canvas.Paper, canvas.Paper, canvas.Pen
	// The background may be light or dark, and only the terminal's own text colour is sure to show on it.
	s.faint = canvas.Pen
	s.alert = canvas.Red
	p := s.palette()
	p.Accent = bold(canvas.Pen, canvas.Paper)
	p.Eye = canvas.Pen
	p.Border = canvas.Cyan
	for _, colour := range flatTiles[1:] {
		p.Tiles = append(p.Tiles, flatSolid(canvas.Bright+colour))
	}
	p.Day = Sky{Top: canvas.Paper, Horizon: canvas.Paper, Cloud: canvas.Paper, Far: canvas.Paper, Near: canvas.Paper}
	p.Dusk, p.Night = p.Day, p.Day
	return p
}

// monoPalette uses only the terminal's two default colours.
func monoPalette() Palette {
	const paper, pen = canvas.Paper, canvas.Pen
	text, heading, solid := plain(pen, paper), bold(pen, paper), flatSolid(pen)
	sky := Sky{Top: paper, Horizon: paper, Cloud: paper, Far: paper, Near: paper}
	return Palette{
		Flat: true, Page: paper, Text: text, Faint: text, Accent: heading, Good: heading, Alert: heading,
		Selected: solid.Ink, Notice: solid.Ink, Border: pen, Danger: pen,
		Logo: []canvas.Colour{pen}, Confetti: []canvas.Colour{pen},
		Tokens: [4]Shaded{solid, solid, solid, solid},
		Names:  [4]canvas.Ink{heading, heading, heading, heading},
		Grades: [3]canvas.Ink{heading, heading, heading},

		Board: paper, Well: text, Tiles: []Shaded{solid}, Stone: flatSolid(paper), Flash: flatSolid(paper),

		Field: [2]canvas.Colour{paper, paper}, Wall: pen, Leaf: pen,
		Apple: solid, Bonus: solid, Exit: solid, Portals: [2]Shaded{solid, solid},

		Day: sky, Dusk: sky, Night: sky, Pipe: solid, Grass: paper, Soil: pen, Beak: pen, Eye: paper,

		Track: [2]canvas.Ink{text, text},
		Mine:  heading, Rest: heading, Frisbee: heading, Goal: solid.Ink, Die: solid.Ink,
	}
}
