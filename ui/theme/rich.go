package theme

import "cellcade/ui/term"

// The rich palettes are indexes into xterm's 256 colours, which every colourful
// terminal shows alike and which take half the bytes of true colour.

const ink, snow = 16, 231

func plain(fg, bg term.Colour) term.Ink { return term.Ink{Fg: fg, Bg: bg} }
func bold(fg, bg term.Colour) term.Ink  { return term.Ink{Fg: fg, Bg: bg, Bold: true} }

func shaded(fg, bg, shade term.Colour) Shaded { return Shaded{bold(fg, bg), shade} }

// onPage sets the page and the colours of the text on it.
func (p *Palette) onPage(page, text, faint, accent, good, alert term.Colour, names [4]term.Colour) {
	p.Page, p.Text, p.Faint = page, plain(text, page), plain(faint, page)
	p.Accent, p.Good, p.Alert = bold(accent, page), bold(good, page), bold(alert, page)
	for seat, colour := range names {
		p.Names[seat] = bold(colour, page)
	}
}

func dark() Palette {
	p := Palette{
		Logo:   []term.Colour{221, 215, 209, 204, 141, 75, 79, 149},
		Border: 240, Selected: bold(ink, 221), Notice: bold(snow, 124),
		Tokens: [4]Shaded{shaded(ink, 221, 214), shaded(ink, 213, 170), shaded(ink, 81, 39), shaded(ink, 120, 41)},

		Board: 236, Well: plain(249, 238),
		Tiles: []Shaded{
			shaded(ink, 254, 247), shaded(ink, 223, 180), shaded(ink, 215, 173), shaded(ink, 209, 131),
			shaded(ink, 204, 125), shaded(snow, 160, 88), shaded(ink, 228, 185), shaded(ink, 149, 107),
			shaded(ink, 79, 36), shaded(ink, 75, 32), shaded(ink, 220, 172), shaded(ink, 141, 97),
			shaded(ink, 212, 169), shaded(snow, 27, 19), shaded(snow, 93, 55), shaded(ink, 48, 29),
		},
		Stone: shaded(snow, 241, 233), Flash: shaded(ink, snow, 252),

		Field: [2]term.Colour{235, 236}, Wall: 60, Apple: bold(snow, 160),

		Sky: 74, Cloud: 195, Hills: 110, Beak: 202, Eye: snow,
		Pipe: shaded(ink, 70, 28), Grass: 113, Soil: 137,

		Track: [2]term.Ink{plain(253, 239), plain(255, 241)},
		Mine:  bold(snow, 160), Rest: bold(snow, 61), Frisbee: bold(snow, 28), Die: plain(ink, 255),
		Marker: plain(247, 236),
	}
	p.onPage(234, 253, 246, 221, 114, 210, [4]term.Colour{221, 213, 81, 120})
	return p
}

func light() Palette {
	p := dark()
	p.onPage(snow, 235, 241, 130, 28, 160, [4]term.Colour{130, 127, 25, 28})
	p.Logo = []term.Colour{214, 208, 202, 161, 98, 32, 36, 70}
	p.Border, p.Board, p.Well, p.Marker = 248, 250, plain(239, 252), plain(238, 250)
	p.Tiles[0], p.Flash = shaded(ink, 230, 187), shaded(ink, snow, 255)
	p.Tokens[0], p.Tokens[2] = shaded(ink, 214, 208), shaded(ink, 39, 33)
	p.Field, p.Wall = [2]term.Colour{255, 254}, 103
	p.Sky, p.Cloud, p.Hills = 153, snow, 152
	p.Track, p.Die = [2]term.Ink{plain(238, snow), plain(238, 254)}, plain(snow, 238)
	return p
}

// contrast keeps to blues, oranges and greys, and makes neighbours differ in lightness.
func contrast() Palette {
	p := dark()
	p.onPage(ink, snow, 251, 226, 117, 214, [4]term.Colour{226, 117, snow, 214})
	p.Logo = []term.Colour{226, 226, 226, 226, 117, 117, 117, 117}
	p.Border, p.Selected, p.Notice = 251, bold(ink, 226), bold(ink, 214)
	p.Tokens = [4]Shaded{shaded(ink, 226, 220), shaded(ink, 117, 39), shaded(ink, snow, 250), shaded(ink, 214, 208)}
	p.Board, p.Well, p.Marker = 233, plain(251, 236), plain(251, 233)
	p.Tiles = []Shaded{
		shaded(ink, 255, 248), shaded(snow, 20, 18), shaded(ink, 214, 166), shaded(snow, 54, 53),
		shaded(ink, 117, 74), shaded(snow, 88, 52), shaded(ink, 226, 178), shaded(snow, 24, 23),
	}
	p.Stone = shaded(snow, 239, ink)
	p.Field, p.Wall, p.Apple = [2]term.Colour{ink, 233}, 250, bold(ink, 208)
	p.Sky, p.Cloud, p.Hills = ink, 235, 233
	p.Pipe, p.Grass, p.Soil = shaded(ink, 255, 248), 250, 244
	p.Track = [2]term.Ink{plain(snow, 237), plain(snow, 239)}
	p.Mine, p.Rest, p.Frisbee = bold(snow, 88), bold(snow, 54), bold(snow, 20)
	return p
}
