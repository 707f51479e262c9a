package theme

import "cellcade/ui/term"

// flatScheme is a choice among the terminal's own colours. Their looks are unknown, and the nearest
// of eight colours would make text and tiles the same grey, so these are chosen and not derived.
// Bold brightens, but not with every font, so no pair depends on it.
type flatScheme struct {
	page, text, faint, accent, good, alert term.Colour
	names, players                         [4]term.Colour
	tiles                                  []term.Colour
	sky, pipe                              term.Colour
}

var flatPlayers = [4]term.Colour{term.Yellow, term.Magenta, term.Cyan, term.Green}

var flatTiles = []term.Colour{term.White, term.Yellow, term.Red, term.Magenta, term.Blue, term.Cyan, term.Green}

// flatSchemes has the form of each built-in theme for a terminal of eight colours.
var flatSchemes = map[string]flatScheme{
	"dark": {
		page: term.Black, text: term.White, faint: term.Cyan, accent: term.Yellow, good: term.Green,
		alert: term.Magenta, names: flatPlayers, players: flatPlayers, tiles: flatTiles,
		sky: term.Blue, pipe: term.Green,
	},
	"light": {
		page: term.White, text: term.Black, faint: term.Blue, accent: term.Blue, good: term.Blue, alert: term.Red,
		names: [4]term.Colour{term.Red, term.Blue, term.Black, term.Black}, players: flatPlayers, tiles: flatTiles,
		sky: term.Blue, pipe: term.Green,
	},
	"contrast": {
		page: term.Black, text: term.White, faint: term.White, accent: term.Yellow, good: term.Cyan,
		alert:   term.Yellow,
		names:   [4]term.Colour{term.Yellow, term.Cyan, term.White, term.White},
		players: [4]term.Colour{term.Yellow, term.Cyan, term.White, term.Blue},
		tiles:   []term.Colour{term.White, term.Blue, term.Cyan, term.Red},
		sky:     term.Black, pipe: term.White,
	},
}

// flatSolid returns a shape with black or bright text, whichever its colour needs.
func flatSolid(colour term.Colour) Shaded {
	ink := plain(term.Black, colour)
	switch colour {
	case term.Black, term.Red, term.Blue:
		ink = bold(term.White, colour)
	case term.Paper:
		ink = bold(term.Pen, colour)
	case term.Pen:
		ink = plain(term.Paper, colour)
	}
	return Shaded{Ink: ink, Light: colour, Shade: colour}
}

// palette returns the scheme's palette. Boards are black, or the terminal's background if the page is.
func (s flatScheme) palette() Palette {
	board := plain(term.White, term.Black)
	if s.page == term.Paper {
		board = plain(term.Pen, term.Paper)
	}
	// Brightened, text would fade into a light page.
	heading := func(colour term.Colour) term.Ink { return term.Ink{Fg: colour, Bg: s.page, Bold: s.page != term.White} }
	hues := []term.Colour{s.accent, s.alert, s.faint, s.good}
	track := plain(term.White, term.Blue)
	p := Palette{
		Flat: true, Page: s.page, Text: plain(s.text, s.page), Faint: plain(s.faint, s.page),
		Accent: heading(s.accent), Good: heading(s.good), Alert: heading(s.alert),
		Grades:   [3]term.Ink{heading(s.faint), heading(s.accent), heading(s.alert)},
		Selected: flatSolid(s.accent).Ink, Notice: flatSolid(term.Red).Ink,
		Border: s.faint, Logo: hues, Confetti: hues, Danger: term.Red,

		Board: board.Bg, Well: board, Stone: flatSolid(board.Bg), Flash: flatSolid(board.Fg),

		Field: [2]term.Colour{board.Bg, board.Bg}, Wall: term.Blue, Leaf: s.pipe,
		Apple: flatSolid(term.Red), Bonus: flatSolid(term.White), Exit: flatSolid(s.pipe),
		Portals: [2]Shaded{flatSolid(term.Cyan), flatSolid(term.White)},

		Day:   Sky{Top: s.sky, Horizon: s.sky, Cloud: board.Fg, Far: s.sky, Near: board.Bg},
		Dusk:  Sky{Top: s.sky, Horizon: s.sky, Cloud: s.sky, Far: s.sky, Near: board.Bg},
		Night: Sky{Top: board.Bg, Horizon: board.Bg, Cloud: board.Bg, Far: board.Bg, Near: term.Blue},
		Pipe:  flatSolid(s.pipe), Grass: s.pipe, Soil: term.Yellow, Beak: term.Red, Eye: term.White,

		Track: [2]term.Ink{track, track},
		Mine:  flatSolid(term.Red).Ink, Rest: flatSolid(term.White).Ink, Frisbee: flatSolid(s.good).Ink,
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
	s.page, s.sky, s.text = term.Paper, term.Paper, term.Pen
	// The background may be light or dark, and only the terminal's own text colour is sure to show on it.
	s.faint = term.Pen
	s.alert = term.Red
	p := s.palette()
	p.Accent = bold(term.Pen, term.Paper)
	p.Eye = term.Pen
	p.Border = term.Cyan
	for _, colour := range flatTiles[1:] {
		p.Tiles = append(p.Tiles, flatSolid(term.Bright+colour))
	}
	p.Day = Sky{Top: term.Paper, Horizon: term.Paper, Cloud: term.Paper, Far: term.Paper, Near: term.Paper}
	p.Dusk, p.Night = p.Day, p.Day
	return p
}

// monoPalette uses only the terminal's two default colours.
func monoPalette() Palette {
	const paper, pen = term.Paper, term.Pen
	text, heading, solid := plain(pen, paper), bold(pen, paper), flatSolid(pen)
	sky := Sky{Top: paper, Horizon: paper, Cloud: paper, Far: paper, Near: paper}
	return Palette{
		Flat: true, Page: paper, Text: text, Faint: text, Accent: heading, Good: heading, Alert: heading,
		Selected: solid.Ink, Notice: solid.Ink, Border: pen, Danger: pen,
		Logo: []term.Colour{pen}, Confetti: []term.Colour{pen},
		Tokens: [4]Shaded{solid, solid, solid, solid},
		Names:  [4]term.Ink{heading, heading, heading, heading},
		Grades: [3]term.Ink{heading, heading, heading},

		Board: paper, Well: text, Tiles: []Shaded{solid}, Stone: flatSolid(paper), Flash: flatSolid(paper),

		Field: [2]term.Colour{paper, paper}, Wall: pen, Leaf: pen,
		Apple: solid, Bonus: solid, Exit: solid, Portals: [2]Shaded{solid, solid},

		Day: sky, Dusk: sky, Night: sky, Pipe: solid, Grass: paper, Soil: pen, Beak: pen, Eye: paper,

		Track: [2]term.Ink{text, text},
		Mine:  heading, Rest: heading, Frisbee: heading, Goal: solid.Ink, Die: solid.Ink,
	}
}
