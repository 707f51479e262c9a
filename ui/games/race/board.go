package race

import (
	"image"
	"slices"
	"strconv"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// raceBoard draws one frame of the track and all that is on it.
type raceBoard struct {
	*raceScene
	standing [][]race.PlaneID // by square
	grid     raceGrid
	p        canvas.Painter
}

// board returns a picture that fills the room, or the least that the track needs.
func (r *raceScene) board(room image.Point) widget.Block {
	grid := fitRaceGrid(len(r.state.Track), room)
	size := image.Pt(max(room.X, raceLeastWidth), max(room.Y, grid.size().Y))
	return widget.Picture(size, func(p canvas.Painter) {
		p.UsePalette(r.consolePalette())
		b := &raceBoard{raceScene: r, standing: r.standingPlanes(), grid: grid, p: p.Cropped()}
		b.drawSky()
		for square := range r.state.Track {
			b.drawSquare(square)
		}
		b.drawChoices()
		b.drawGhost()
		b.drawStandingPlanes()
		b.drawTags()
		if r.turn != nil {
			b.drawTurn()
		}
	})
}

// drawSky fills the board with a dusk that deepens upwards, and scatters stars where the track is not.
func (b *raceBoard) drawSky() {
	const cellsPerStar = 45
	size := b.p.Bounds().Size()
	if !b.Colour.CanBlend() {
		b.p.Clear(b.p.Bounds(), b.Page)
		return
	}
	dusk := b.Page.Blend(b.Rest.Bg, 0.22)
	for y := range size.Y {
		b.p.Clear(canvas.Box(0, y, size.X, 1), b.Page.Blend(dusk, float64(y+1)/float64(size.Y)))
	}
	for i := range size.X * size.Y / cellsPerStar {
		random := view.Scatter(1, i)
		at := view.Rounded(random()*float64(size.X), random()*float64(size.Y))
		b.p.Speck(at, "·", dusk.Blend(b.Text.Fg, 0.2+0.4*random()))
	}
}

// squareInk returns a square's colour, and that of the marks on it.
func (r *raceScene) squareInk(square int) canvas.Ink {
	kind := r.state.Track[square]
	switch {
	case square == r.state.Goal():
		return r.Goal
	case kind != race.Plain:
		return r.kindInk(kind)
	}
	return r.plainInk(square)
}

func (r *raceScene) plainInk(square int) canvas.Ink {
	ink := r.Track[square%2]
	if r.Colour == term.TrueColour {
		// The track changes colour as it nears the goal.
		hue := r.Rest.Bg.Blend(r.Frisbee.Bg.Blend(r.Scheme.Cyan, 0.4), float64(square)/float64(r.state.Goal()))
		ink.Bg = ink.Bg.Blend(hue, 0.3).Blend(r.Page, 0.25*float64(1-square%2))
	}
	if r.Colour.CanBlend() {
		ink.Fg = ink.Bg.Blend(ink.Fg, 0.55)
	}
	return ink
}

// squareLook returns the shades for the picture on a special square.
func (b *raceBoard) squareLook(ink canvas.Ink) theme.Shaded {
	if !b.Colour.IsRGB() {
		return raceOneColour(ink.Fg)
	}
	look := raceOneColour(b.Flash.Bg)
	if b.Colour.CanBlend() {
		look.Light = ink.Bg.Blend(b.Flash.Bg, 0.55)
	}
	return look
}

func (r *raceScene) kindInk(kind race.Square) canvas.Ink {
	switch kind {
	case race.Mine:
		return r.Mine
	case race.Rest:
		return r.Rest
	default:
		return r.Frisbee
	}
}

func (b *raceBoard) drawSquare(square int) {
	ink := b.squareInk(square)
	cells := b.grid.cells(square)
	sunk := image.Pt(0, b.sinking(square))
	box := b.grid.box(square).Add(sunk)
	if b.grid.endsRow(square) && b.grid.gap > 0 {
		b.drawBend(square)
	} else if b.Colour.CanBlend() && b.hasSprites() && b.Grain == term.EighthBlocks {
		edge := canvas.Box(box.Min.X, box.Max.Y, box.Dx(), min(1+b.grid.square.Y/2, canvas.Eighths/2))
		b.p.Fine().Rect(edge, ink.Bg.Blend(b.Flash.Fg, 0.5))
	}
	b.p.Fine().Rect(box, ink.Bg)

	art, special := raceSquareArt[b.state.Track[square]]
	centre := b.grid.centre(square).Add(sunk)
	switch {
	case square == b.state.Goal():
		b.drawGoal(cells)
	case special && b.hasSprites():
		b.sprite(art, centre, racePose{}, b.squareLook(ink))
	case special && b.grid.hasPictures():
		b.letters(art.letters, centre, ink)
	case special:
		b.p.Centre(cells, art.glyph, ink)
	case sunk.Y == 0 && !b.isTaken(square):
		b.p.Centre(cells, b.squareLabel(square), ink)
	}
}

// isTaken reports whether a plane, or the shadow of one, would cover part of a square's number.
func (b *raceBoard) isTaken(square int) bool {
	endsChoice := slices.ContainsFunc(b.choices, func(move race.Move) bool { return move.To == square })
	hasShadow := endsChoice || slices.Contains(b.ghostSquares(), square)
	return len(b.standing[square]) > 0 || hasShadow && b.grid.hasPictures()
}

// drawBend joins the end of a row to the start of the next.
func (b *raceBoard) drawBend(square int) {
	above := b.grid.cells(square)
	ink := b.plainInk(square &^ 1)
	bend := canvas.Box(above.Min.X, above.Max.Y, above.Dx(), b.grid.gap)
	if b.Colour.CanBlend() {
		ink.Bg = ink.Bg.Blend(b.Page, 0.25)
	}
	b.p.Clear(bend, ink.Bg)
	b.p.Centre(bend, "↓", ink)
}

// squareLabel numbers as many plain squares as have room without crowding.
func (b *raceBoard) squareLabel(square int) string {
	number := strconv.Itoa(square)
	every := 10
	switch {
	case b.Colour.CanBlend() && b.grid.square.Y > 2:
		every = 1
	case b.grid.square.Y > 2:
		every = 2 // the console can put text on only one colour of the chequer
	case b.Colour.CanBlend() && b.grid.hasPictures():
		every = 5
	}
	switch {
	case square%every == 0 && len(number) <= b.grid.square.X:
		return number
	case b.Track[0].Bg == b.Track[1].Bg:
		return "·" // with no chequer, nothing else tells one square from the next
	}
	return ""
}

// drawGoal draws a chequered flag.
func (b *raceBoard) drawGoal(cells image.Rectangle) {
	if !b.grid.hasPictures() {
		b.p.Centre(cells, raceGoalGlyph, b.Goal)
		return
	}
	check := 2 // in pixels, which makes it one row
	if b.hasSprites() && cells.Dy() < 4 {
		check = 1
	}
	for y := 0; y < 2*cells.Dy(); y += check {
		for x := y % (2 * check); x < cells.Dx(); x += 2 * check {
			b.p.Pixels(canvas.Box(cells.Min.X+x, 2*cells.Min.Y+y, min(check, cells.Dx()-x), check), b.Goal.Fg)
		}
	}
}
