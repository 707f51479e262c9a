package theme

import "cellcade/ui/canvas"

// Palette has the colours that screens and games share. A game makes its own from the scheme, with [Cached].
// The text of every ink is readable on its background.
type Palette struct {
	Scheme Scheme

	Page                             canvas.Colour
	Text, Faint, Accent, Good, Alert canvas.Ink // on the page
	Selected, Notice                 canvas.Ink
	Border                           canvas.Colour
	Logo, Confetti                   []canvas.Colour // to be used in turn, repeating
	Danger                           canvas.Colour   // a crash, an explosion or a threat
	Flash                            Shaded          // the brightest thing that there is
	Tokens                           [4]Shaded       // each player's piece
	Names                            [4]canvas.Ink   // each player's name, on the page

	Board canvas.Colour    // a surface that stands out from the page
	Well  canvas.Ink       // a hollow in that surface, and a mark in it
	Field [2]canvas.Colour // a chequered floor, on which the tokens stand out
	Wall  canvas.Colour    // an obstacle on that floor

	// Console is the colours that the menus need most on a Linux console. A game passes its own to
	// [canvas.Painter.UsePalette], with whatever has text on it among the backgrounds.
	Console    canvas.ConsolePalette
	StrongText canvas.Colour // for such a palette: text that can be read on any other background in it
}

// Cached returns a function that makes a game's colours for a theme once, and then remembers them.
func Cached[T any](makeColours func(*Theme) T) func(*Theme) *T {
	made := map[Scheme]*T{}
	return func(t *Theme) *T {
		if made[t.Scheme] == nil {
			made[t.Scheme] = new(makeColours(t))
		}
		return made[t.Scheme]
	}
}

// Shaded is a solid thing. Bg is its body, and Fg is for text or an eye on it.
type Shaded struct {
	canvas.Ink
	Light, Shade canvas.Colour // its lit edge and its shadowed edge
}

func plain(fg, bg canvas.Colour) canvas.Ink { return canvas.Ink{Fg: fg, Bg: bg} }

// derive returns the palette of an RGB scheme. Colours move from the scheme's only
// as far as they must, for text to be readable and for pieces to be told apart.
func derive(s Scheme) Palette {
	s.Text = WithContrast(s.Text, s.Page, s.contrast()+2)
	s.Lightest, s.Darkest = s.Text, s.Page
	if s.IsLight() {
		s.Lightest, s.Darkest = s.Page, s.Text
	}
	p := Palette{Scheme: s, Page: s.Page}
	p.deriveText()
	p.deriveSurfaces()
	p.derivePlayers()
	p.deriveConsole()
	return p
}

func (p *Palette) deriveText() {
	s := p.Scheme
	p.Text = plain(s.Text, s.Page)
	p.Faint = s.TextOn(s.Page, s.Surface(0.6))
	p.Accent = s.Heading(s.Yellow)
	p.Good = s.Heading(s.Green)
	p.Alert = s.Heading(s.Red)
	p.Border = WithContrast(s.Surface(0.3), s.Page, s.contrast()/2.5)
	p.Danger = WithContrast(s.Red, s.Page, 3)
	p.Selected = s.Solid(WithContrast(s.Yellow, s.Page, 1.5)).Ink
	p.Notice = s.Solid(p.Danger).Ink
	for _, hue := range []canvas.Colour{s.Yellow, s.Orange, s.Red, s.Magenta, s.Violet, s.Blue, s.Cyan, s.Green} {
		p.Logo = append(p.Logo, WithContrast(hue, s.Page, 2))
	}
	p.Confetti = p.Logo
}

func (p *Palette) deriveSurfaces() {
	s := p.Scheme
	surfaces := s.Distinct(SubtleGap, s.Page)
	p.Board = surfaces.Add(s.Surface(0.08))
	well := surfaces.Add(s.Surface(0.17))
	if s.IsLight() {
		// The palest pieces need a darker board to stand out from.
		p.Board = surfaces.Add(s.Surface(0.36))
		well = surfaces.Add(s.Surface(0.24))
	}
	p.Well = s.TextOn(well, p.Faint.Fg)
	p.Flash = s.Solid(s.Lightest.Blend(White, 0.7))
	p.Field[0] = s.Surface(0.05)
	p.Field[1] = s.Distinct(SubtleGap, p.Field[0]).Add(s.Surface(0.085))
	p.Wall = s.Surface(0.25).Blend(s.Blue, 0.2)
	for _, floor := range []canvas.Colour{p.Field[1], p.Field[0]} {
		p.Wall = WithContrast(p.Wall, floor, s.contrast()/2.5)
	}
}

func (p *Palette) derivePlayers() {
	s := p.Scheme
	pieces := s.Distinct(PieceGap, p.Field[0], p.Field[1], p.Wall)
	players := [4]canvas.Colour{s.Yellow, s.Magenta, s.Cyan, s.Green}
	if s.HasOneHue() {
		players = [4]canvas.Colour{s.Text.Blend(Opposite(s.Page), 0.8), s.Surface(0.7), s.Text, s.Surface(0.5)}
	}
	for seat, colour := range players {
		p.Tokens[seat] = s.Solid(pieces.Add(WithContrast(colour, p.Field[1], 1.6)))
		p.Names[seat] = s.Heading(p.Tokens[seat].Bg)
	}
}

func (p *Palette) deriveConsole() {
	const strong = 12
	s := p.Scheme
	p.StrongText = WithContrast(s.Text, s.Page, strong)
	p.Console = canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{
			s.Page, p.StrongText, p.Selected.Bg, p.Well.Bg, p.Danger, p.Good.Fg, p.Tokens[1].Bg, p.Tokens[2].Bg,
		},
		Foregrounds: [8]canvas.Colour{
			p.Faint.Fg, p.Border, p.Board, p.Alert.Fg, p.Accent.Fg, s.Orange, s.Violet, s.Blue,
		},
	}
}
