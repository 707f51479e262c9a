package theme

import "cellcade/ui/term"

// The eight colours that the Linux console has for backgrounds. Mapped from the
// rich palettes, text and tiles would come out the same grey, so these are chosen.
// Bold brightens, but not with every font, so no pair depends on it, and black is never bold.
const (
	black term.Colour = iota
	red
	green
	brown
	blue
	magenta
	cyan
	grey
)

// flat returns a shape with black or bright text, whichever its colour needs.
func flat(colour term.Colour) Shaded {
	if colour == red || colour == blue || colour == black {
		return Shaded{bold(grey, colour), colour}
	}
	return Shaded{plain(black, colour), colour}
}

func basicDark() Palette {
	p := Palette{
		Flat: true, Logo: []term.Colour{cyan, green, brown, red},
		Border: cyan, Selected: flat(cyan).Ink, Notice: flat(red).Ink,
		Tokens: [4]Shaded{flat(brown), flat(cyan), flat(magenta), flat(green)},

		Board: black, Well: plain(grey, black),
		Tiles: []Shaded{flat(grey), flat(cyan), flat(green), flat(brown), flat(red), flat(blue)},
		Stone: flat(black), Flash: flat(grey),

		Field: [2]term.Colour{black, black}, Wall: blue, Apple: flat(red).Ink,

		Sky: blue, Cloud: grey, Hills: black, Beak: red, Eye: grey,
		Pipe: Shaded{plain(black, green), black}, Grass: grey, Soil: brown,

		Track: [2]term.Ink{plain(grey, blue), plain(grey, blue)},
		Mine:  flat(red).Ink, Rest: flat(grey).Ink, Frisbee: flat(green).Ink, Die: flat(grey).Ink,
		Marker: plain(grey, black),
	}
	p.onPage(black, grey, cyan, brown, green, magenta, [4]term.Colour{brown, cyan, magenta, green})
	return p
}

func basicLight() Palette {
	p := basicDark()
	p.onPage(grey, black, blue, blue, blue, red, [4]term.Colour{red, blue, black, black})
	// Brightened, these would fade into the page.
	for _, ink := range []*term.Ink{&p.Accent, &p.Good, &p.Alert, &p.Names[0], &p.Names[1], &p.Names[2], &p.Names[3]} {
		ink.Bold = false
	}
	p.Border, p.Selected, p.Die = blue, flat(blue).Ink, flat(black).Ink
	return p
}

// basicContrast does without the pair of red and green.
func basicContrast() Palette {
	p := basicDark()
	p.onPage(black, grey, grey, brown, cyan, brown, [4]term.Colour{brown, cyan, grey, grey})
	p.Logo = []term.Colour{grey}
	p.Text.Bold, p.Border, p.Selected = true, grey, flat(grey).Ink
	p.Tokens = [4]Shaded{flat(brown), flat(cyan), flat(grey), flat(grey)}
	p.Tiles = []Shaded{flat(grey), flat(blue), flat(cyan), flat(red)}
	p.Apple, p.Sky, p.Cloud, p.Hills, p.Pipe = flat(grey).Ink, black, black, black, flat(grey)
	p.Rest, p.Frisbee = flat(black).Ink, flat(cyan).Ink
	return p
}

// mono uses only the default colours, since tcell turns any other into reverse video.
func mono() Palette {
	const paper, pen = term.Paper, term.Pen
	open, solid := plain(pen, paper), Shaded{plain(paper, pen), pen}
	p := Palette{
		Flat: true, Logo: []term.Colour{pen},
		Border: pen, Selected: solid.Ink, Notice: solid.Ink,
		Tokens: [4]Shaded{solid, solid, solid, solid},

		Board: paper, Well: open, Tiles: []Shaded{solid},
		Stone: Shaded{open, paper}, Flash: Shaded{bold(pen, paper), paper},

		Field: [2]term.Colour{paper, paper}, Wall: pen, Apple: solid.Ink,

		Sky: paper, Cloud: paper, Hills: paper, Beak: pen, Eye: paper,
		Pipe: solid, Grass: paper, Soil: pen,

		Track: [2]term.Ink{open, open},
		Mine:  bold(pen, paper), Rest: bold(pen, paper), Frisbee: bold(pen, paper), Die: solid.Ink,
		Marker: open,
	}
	p.onPage(paper, pen, pen, pen, pen, pen, [4]term.Colour{pen, pen, pen, pen})
	return p
}
