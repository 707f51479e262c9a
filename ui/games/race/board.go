package race

import (
	"image"
	"strconv"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/widget"
)

const ghostMark = "♦"

// board draws one frame of the track and all that is on it.
// The track is only text on plain backgrounds, so it looks the same in every font.
type board struct {
	*scene
	grid     grid
	standing [][]race.PlaneID // by square
	p        canvas.Painter
}

// board returns a picture that fills the room, or the least that the track needs.
func (s *scene) board(g grid, room image.Point) widget.Block {
	size := image.Pt(max(room.X, g.size().X), max(room.Y, g.size().Y))
	return widget.Picture(size, func(p canvas.Painter) {
		p.UsePalette(s.consolePalette())
		b := &board{scene: s, grid: g, standing: s.standingPlanes(), p: p.Cropped()}
		for square := range s.state.Track {
			b.paintSquare(square)
		}
		b.paintFlag()
		b.paintGhost()
		b.paintStandingPlanes()
		b.paintChoices()
		if s.turn != nil {
			b.paintTurn()
		}
	})
}

// firstToFit returns the first text that is no wider than some width, or nothing.
func firstToFit(width int, texts ...string) string {
	for _, text := range texts {
		if canvas.Width(text) <= width {
			return text
		}
	}
	return ""
}

// sign returns what the board and the legend both show for a special square of some width.
// A distance always has a plus or a minus, which sets it apart from the number of a square.
func (s *scene) sign(kind race.Square, width int) widget.Span {
	withDistance := func(icon, distance string) string {
		return firstToFit(width, icon+" "+distance, icon+distance, icon)
	}
	switch kind {
	case race.Mine:
		return widget.Styled(s.Mine, withDistance("☼", "-"+strconv.Itoa(s.state.Settings.MineBack)))
	case race.Frisbee:
		return widget.Styled(s.Frisbee, withDistance("○", "+"+strconv.Itoa(s.state.Settings.FrisbeeAhead)))
	default:
		return widget.Styled(s.Rest, firstToFit(width, "zZ", "z"))
	}
}

// face returns the colours of a square and what is written on it, and a caption for a square that has a second row.
func (b *board) face(square int) (span widget.Span, caption string) {
	size, number := b.grid.cells(square).Size(), strconv.Itoa(square)
	if kind := b.state.Track[square]; kind != race.Plain {
		return b.sign(kind, size.X), squareNames[kind].String()
	}
	if square == b.state.Goal() {
		return widget.Styled(b.Die, firstToFit(size.X, homeLabel.String())), number
	}
	ink := b.Track[0]
	if b.Colour.CanBlend() { // a console has too few backgrounds for a chequer
		ink = b.Track[square%2]
	}
	if square%5 == 0 && size.Y == 1 && len(number) <= size.X {
		return widget.Styled(ink, number), ""
	}
	ink.Fg = ink.Fg.Blend(ink.Bg, 0.35)
	if b.grid.runsLeft(square) {
		return widget.Styled(ink, "‹"), number
	}
	return widget.Styled(ink, "›"), number
}

// label fills a rectangle with a span's background, and writes its text in the middle.
func label(p canvas.Painter, cells image.Rectangle, span widget.Span) {
	p.Clear(cells, span.Ink.Bg)
	p.Centre(cells, span.Text, span.Ink)
}

func (b *board) paintSquare(square int) {
	cells := b.grid.cells(square)
	span, caption := b.face(square)
	label(b.p, cells, span)
	if cells.Dy() > 1 {
		cells.Min.Y = cells.Max.Y - 1
		b.p.Centre(cells, firstToFit(cells.Dx(), caption), span.Ink)
	}
	startsLane := square > 0 && square%b.grid.across == 0
	if !startsLane || b.grid.airRows() == 0 {
		return
	}
	b.p.Clear(b.grid.bend(square), b.Track[0].Bg)
	if len(b.standing[square]) == 0 {
		b.p.Centre(b.grid.bend(square), "↓", b.Track[0])
	}
}

// paintFlag chequers the air above the last square, unless a plane is there, which would be lost against it.
func (b *board) paintFlag() {
	goal := b.state.Goal()
	if b.grid.airRows() == 0 || len(b.standing[goal]) > 0 {
		return
	}
	air := b.grid.air(goal)
	air.Min.Y += air.Dy() / 3                           // clear of the lane above, if there is room
	check := max(b.Grain.PixelHeight(), (air.Dy()+1)/2) // in square pixels, which are a column by half a row
	flag := b.p.Within(air).Cropped()
	for y := 0; y < 2*air.Dy(); y += check {
		for x := y % (2 * check); x < air.Dx(); x += 2 * check {
			flag.Pixels(canvas.Box(x, y, check, check), b.Text.Fg)
		}
	}
}

// paintGhost marks the ghost's planes on the squares themselves, where they hide no real plane.
func (b *board) paintGhost() {
	for _, square := range b.ghostSquares() {
		cells := b.grid.cells(square)
		if b.state.Track[square] != race.Plain {
			cells.Max.X = cells.Min.X + 1 // the rest of its sign must show
		}
		label(b.p, cells, widget.Styled(b.Ghostly, ghostMark))
	}
}

// paintChoices points at the square that each plane would land on: from above, if no plane is in the way.
func (b *board) paintChoices() {
	for _, move := range b.choices {
		place := b.grid.cells(move.Landed)
		if b.grid.airRows() > 0 && len(b.standing[move.Landed]) == 0 {
			place = canvas.Box(place.Min.X, place.Min.Y-1, place.Dx(), 1)
		}
		number := strconv.Itoa(move.Plane + 1)
		label(b.p, place, widget.Styled(b.Die, firstToFit(place.Dx(), "↓"+number, number)))
		for _, square := range []int{move.From, move.Landed} {
			b.onChoiceClick(b.p.Within(b.grid.cells(square).Union(b.grid.air(square))), move)
		}
	}
}

func (s *scene) onChoiceClick(p canvas.Painter, move race.Move) {
	if s.Act != nil {
		p.OnClick(func(image.Point) { s.Act(race.Choose(move.Plane)) })
	}
}
