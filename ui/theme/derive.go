package theme

import (
	"cellcade/ui/canvas"
)

// Distances in Oklab between colours that must be told apart.
const (
	subtleGap = 0.02 // the squares of a chequer
	tileGap   = 0.05 // tiles, which also have numbers
	pieceGap  = 0.11 // things that are known by colour alone
)

// deriver builds a palette from a scheme.
type deriver struct {
	scheme
	Palette
	lightest, darkest canvas.Colour // of the page and the text
	violet            canvas.Colour
}

// derive returns the palette of a scheme. Colours move from the scheme's only
// as far as they must, for text to be readable and for pieces to be told apart.
func derive(s scheme) Palette {
	s.text = withContrast(s.text, s.page, s.contrast+2)
	d := deriver{scheme: s, lightest: s.text, darkest: s.page}
	if s.isLight() {
		d.lightest, d.darkest = s.page, s.text
	}
	d.violet = s.magenta.Blend(s.blue, 0.45).Blend(black, 0.12)
	d.deriveText()
	d.deriveTiles()
	d.deriveSnake()
	d.deriveFlappy()
	d.deriveRace()
	d.Console = d.consolePalettes()
	return d.Palette
}

// surface returns a colour that stands out from the page by an amount from 0 to 1, with a trace of its accents.
func (d *deriver) surface(amount float64) canvas.Colour {
	tint := d.violet
	if d.isLight() {
		tint = d.orange
	}
	return d.page.Blend(d.text.Blend(tint, 0.25), amount)
}

func (d *deriver) textOn(background, colour canvas.Colour) canvas.Ink {
	return plain(withContrast(colour, background, d.contrast), background)
}

func (d *deriver) heading(colour canvas.Colour) canvas.Ink {
	return bold(withContrast(colour, d.page, d.contrast), d.page)
}

// label returns the ink for text on a colour. A middling colour, on which no text could be read, is moved too.
func (d *deriver) label(background canvas.Colour) canvas.Ink {
	text := d.darkest
	if opposite(background) == white {
		text = d.lightest
	}
	text = withContrast(text, background, d.contrast)
	return bold(text, withContrast(background, text, d.contrast))
}

func (d *deriver) solid(body canvas.Colour) Shaded {
	ink := d.label(body)
	// Shadows lean towards the scheme's red, which keeps a yellow from turning olive.
	shadow := d.red.Blend(black, 0.65)
	return Shaded{Ink: ink, Light: ink.Bg.Blend(white, 0.35), Shade: ink.Bg.Blend(shadow, 0.3)}
}

func (d *deriver) deriveText() {
	d.Page = d.page
	d.Text = plain(d.text, d.page)
	d.Faint = d.textOn(d.page, d.surface(0.6))
	d.Accent = d.heading(d.yellow)
	d.Good = d.heading(d.green)
	d.Alert = d.heading(d.red)
	d.Grades = [3]canvas.Ink{d.Accent, d.heading(d.orange), d.Alert}
	d.Border = withContrast(d.surface(0.3), d.page, d.contrast/2.5)
	d.Danger = withContrast(d.red, d.page, 3)
	d.Selected = d.label(withContrast(d.yellow, d.page, 1.5))
	d.Notice = d.label(d.Danger)
	for _, hue := range []canvas.Colour{d.yellow, d.orange, d.red, d.magenta, d.violet, d.blue, d.cyan, d.green} {
		d.Logo = append(d.Logo, withContrast(hue, d.page, 2))
	}
	d.Confetti = d.Logo
}

func (d *deriver) deriveTiles() {
	surfaces := newDistinctSet(subtleGap, d.page)
	d.Board = surfaces.add(d.surface(0.08))
	well := surfaces.add(d.surface(0.17))
	if d.isLight() {
		// The palest tiles need a darker board to stand out from.
		d.Board = surfaces.add(d.surface(0.36))
		well = surfaces.add(d.surface(0.24))
	}
	d.Well = d.textOn(well, d.Faint.Fg)
	tiles := newDistinctSet(tileGap, d.Board, well)
	for _, colour := range d.tileRamp(well) {
		d.Tiles = append(d.Tiles, d.solid(tiles.add(d.label(colour).Bg)))
	}
	d.Stone = d.solid(d.surface(0.36).Blend(black, 0.1))
	if d.isLight() {
		d.Stone = d.solid(d.surface(0.8))
	}
	d.Flash = d.solid(d.lightest.Blend(white, 0.7))
}

// tileRamp returns the colours of the tiles from 2 upwards: a sunset from cream to deep blue, and gold for 2048.
func (d *deriver) tileRamp(well canvas.Colour) []canvas.Colour {
	if d.hasOneHue() {
		return d.lightnessRamp(well)
	}
	cream := d.lightest.Blend(white, 0.5).Blend(d.yellow.Blend(d.orange, 0.5), 0.12)
	return []canvas.Colour{
		cream, cream.Blend(d.orange, 0.28), cream.Blend(d.orange, 0.62), d.orange,
		d.orange.Blend(d.red, 0.55), d.red.Blend(black, 0.14), d.red.Blend(d.violet, 0.5).Blend(black, 0.2),
		d.violet.Blend(black, 0.15), d.blue, d.cyan, d.yellow,
		d.green, d.magenta, d.blue.Blend(black, 0.4), d.green.Blend(black, 0.45), d.red.Blend(black, 0.5),
	}
}

// lightnessRamp spaces the tiles up to 2048 evenly, from near the well to far from it.
func (d *deriver) lightnessRamp(well canvas.Colour) []canvas.Colour {
	const tiles = 11
	limit := opposite(d.page)
	middle := withContrast(d.green, well, 4)
	var ramp []canvas.Colour
	for i := range tiles {
		way := 2 * float64(i+1) / tiles
		ramp = append(ramp, well.Blend(middle, way).Blend(limit, way-1))
	}
	return ramp
}

func (d *deriver) deriveSnake() {
	d.Field[0] = d.surface(0.05)
	d.Field[1] = newDistinctSet(subtleGap, d.Field[0]).add(d.surface(0.085))
	d.Wall = withContrast(d.surface(0.25).Blend(d.blue, 0.2), d.Field[1], d.contrast/2.5)
	d.Leaf = withContrast(d.green, d.Field[1], 2)

	pieces := newDistinctSet(pieceGap, d.Field[0], d.Field[1], d.Wall)
	piece := func(colour canvas.Colour) Shaded { return d.solid(pieces.add(withContrast(colour, d.Field[1], 1.6))) }
	players := [4]canvas.Colour{d.yellow, d.magenta, d.cyan, d.green}
	if d.hasOneHue() {
		players = [4]canvas.Colour{d.text.Blend(opposite(d.page), 0.8), d.surface(0.7), d.text, d.surface(0.5)}
	}
	for seat, colour := range players {
		d.Tokens[seat] = piece(colour)
		d.Names[seat] = d.heading(d.Tokens[seat].Bg)
	}
	// Only the first two players are ever snakes.
	pieces = newDistinctSet(pieceGap, d.Field[1], d.Wall, d.Tokens[0].Bg, d.Tokens[1].Bg)
	d.Apple = piece(d.Danger)
	d.Exit = piece(d.green)
	d.Bonus = piece(d.violet)
	d.Portals = [2]Shaded{piece(d.cyan), piece(d.orange)}
}

func (d *deriver) deriveFlappy() {
	midnight := d.darkest.Blend(black, 0.3)
	d.Night = d.sky(midnight.Blend(d.blue, 0.08), midnight.Blend(d.violet, 0.42), 0.14)
	top := d.blue.Blend(d.page, 0.22)
	d.Day = d.sky(top, top.Blend(d.cyan, 0.4).Blend(d.lightest, 0.42), 0.7)
	d.Dusk = d.sky(midnight.Blend(d.violet, 0.5), d.orange.Blend(d.red, 0.25), 0.1)
	d.Dusk.Cloud = d.Dusk.Top.Blend(d.red.Blend(d.lightest, 0.4), 0.5)
	if d.plainSky || d.hasOneHue() {
		d.Day = d.sky(d.surface(0.04), d.surface(0.14), 0.14)
		d.Night = d.sky(d.page, d.surface(0.06), 0.08)
		d.Dusk = d.Day.Blend(d.Night, 0.5)
	}
	scenery := newDistinctSet(pieceGap, d.Day.Top, d.Day.Horizon, d.Day.Near, d.Night.Horizon)
	scenery.insert(d.Tokens[0].Bg)
	scenery.insert(d.Tokens[1].Bg)
	d.Pipe = d.solid(scenery.add(d.green.Blend(black, 0.14)))
	d.Pipe.Light = d.Pipe.Bg.Blend(d.yellow.Blend(white, 0.5), 0.4)
	d.Pipe.Shade = d.Pipe.Bg.Blend(midnight, 0.35)
	d.Grass = d.Pipe.Light
	d.Soil = d.orange.Blend(d.yellow, 0.3).Blend(d.surface(0.3), 0.55)
	d.Beak = newDistinctSet(pieceGap, d.Tokens[0].Bg, d.Day.Top).add(d.orange.Blend(d.red, 0.4))
	d.Eye = d.Flash.Bg
}

// sky fills in the clouds and the backdrop, which fades into the horizon with distance.
func (d *deriver) sky(top, horizon canvas.Colour, cloudiness float64) Sky {
	land := top.Blend(d.darkest, 0.5)
	return Sky{
		Top:     top,
		Horizon: horizon,
		Cloud:   top.Blend(horizon, 0.5).Blend(d.lightest, cloudiness),
		Far:     horizon.Blend(land, 0.3),
		Near:    horizon.Blend(land, 0.62),
	}
}

func (d *deriver) deriveRace() {
	squares := newDistinctSet(subtleGap, d.Board)
	for i, amount := range [2]float64{0.24, 0.31} {
		if d.isLight() {
			amount -= 0.22
		}
		d.Track[i] = d.textOn(squares.add(d.surface(amount)), d.text)
	}
	// Special squares are darker than the players' tokens, which stand on them.
	squares.gap = tileGap
	special := func(hue canvas.Colour) canvas.Ink { return d.label(squares.add(hue.Blend(d.darkest, 0.3))) }
	d.Mine = special(d.red)
	d.Rest = special(d.blue.Blend(d.violet, 0.5))
	d.Frisbee = special(d.green.Blend(black, 0.25))
	d.Die = d.label(d.text)
	d.Goal = d.Die
}
