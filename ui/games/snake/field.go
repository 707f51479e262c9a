package snake

import (
	"image"
	"slices"
	"strconv"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// snakeField is a snake board at one size, inside a border of one cell.
type snakeField struct {
	*scene
	state  *snake.State
	square image.Point // the size of one square, in eighths of a cell
}

func largestSnakeField(s *scene, state *snake.State, room image.Point) snakeField {
	const widest = 8
	columns := min((room.X-2)/state.Width, (room.Y-2)*2/state.Height, widest)
	columns -= columns % 2
	if columns < 2 {
		return snakeField{s, state, image.Pt(canvas.Eighths, s.Grain.PixelHeight()*canvas.Eighths/2)}
	}
	return snakeField{s, state, image.Pt(columns*canvas.Eighths, columns*canvas.Eighths/2)}
}

// columns returns how many cells wide a square is: 1, or an even number.
func (f snakeField) columns() int { return f.square.X / canvas.Eighths }

// holdsText reports whether a square is at least a whole cell.
func (f snakeField) holdsText() bool { return f.square.Y >= canvas.Eighths }

// fine reports whether a square has detail that is smaller than a cell.
func (f snakeField) fine() bool {
	return f.Grain == term.EighthBlocks && f.columns() >= 2
}

// roomy reports whether a square is large enough for real gaps between coils, a head and a pointed tail.
func (f snakeField) roomy() bool { return f.fine() && f.columns() > 2 }

// size is in cells, and includes the border.
func (f snakeField) size() image.Point {
	return canvas.CellsTouched(f.inside()).Size().Add(image.Pt(2, 2))
}

// inside returns the whole board, in eighths.
func (f snakeField) inside() image.Rectangle {
	return f.boxOf(image.Rect(0, 0, f.state.Width, f.state.Height))
}

// boxOf returns an area of squares, in eighths.
func (f snakeField) boxOf(area image.Rectangle) image.Rectangle {
	border := image.Pt(canvas.Eighths, canvas.Eighths)
	return image.Rectangle{f.across(area.Min, 1), f.across(area.Max, 1)}.Add(border)
}

// box returns a square, in eighths.
func (f snakeField) box(at image.Point) image.Rectangle { return f.boxOf(canvas.Box(at.X, at.Y, 1, 1)) }

func (f snakeField) centre(at image.Point) image.Point { return f.box(at).Min.Add(f.square.Div(2)) }

// across returns a share of a move over some squares, in eighths.
func (f snakeField) across(squares image.Point, share float64) image.Point {
	return view.Between(image.Point{}, image.Pt(squares.X*f.square.X, squares.Y*f.square.Y), share)
}

// label marks a square with as much text as it can hold.
func (f snakeField) label(p canvas.Painter, at image.Point, wide, narrow string, ink canvas.Ink) {
	cells := canvas.CellsTouched(f.box(at))
	if f.columns() > 1 {
		p.Centre(cells, wide, ink)
	} else if f.holdsText() {
		p.Centre(cells, narrow, ink)
	}
}

// paint draws from the ground up.
func (f snakeField) paint(p canvas.Painter) {
	p.UsePalette(f.consolePalette())
	f.paintGround(p)
	f.paintTracks(p)
	f.paintGhost(p)
	f.paintCountdown(p)
	f.paintWalls(p)
	f.paintPoints(p)
	f.paintFood(p)
	if f.state.Tour != nil {
		f.paintPortals(p)
		f.paintExit(p)
	}
	for seat := range f.state.Snakes {
		f.paintSnake(p, seat)
	}
	if f.state.Ending == snake.Exit {
		f.paintExit(p) // over the snake, which is going down it
	}
	f.paintEffects(p)
	f.paintLevelTitle(p)
}

func (f snakeField) paintGround(p canvas.Painter) {
	r, inside := p.Fine(), f.inside()
	if f.state.Wraps {
		p.Fill(p.Bounds(), "·", f.Faint)
	} else {
		thickness := image.Pt(canvas.Eighths, f.Grain.PixelHeight()*canvas.Eighths/2)
		r.Rect(image.Rectangle{inside.Min.Sub(thickness), inside.Max.Add(thickness)}, f.Wall)
	}
	r.Rect(inside, f.Field[0])
	if !f.Colour.CanBlend() || f.columns() == 1 {
		return
	}
	chequer := f.Field[1]
	if f.Colour == term.TrueColour {
		chequer = f.Field[0].Blend(chequer, 0.5)
	}
	for y := range f.state.Height {
		for x := (y + 1) % 2; x < f.state.Width; x += 2 {
			r.Rect(f.box(image.Pt(x, y)), chequer)
		}
	}
}

func (f snakeField) paintWalls(p canvas.Painter) {
	r := p.Fine()
	for _, at := range f.state.All(grid.Wall) {
		box := f.box(at)
		if f.Colour == term.Mono && f.holdsText() {
			p.Fill(canvas.CellsTouched(box), "▒", f.Text)
			continue
		}
		r.Rect(box, f.Wall)
		if f.state.At(at.Add(grid.Down)) != grid.Wall {
			f.paintFoot(r, box, f.Wall)
		}
	}
	if f.state.Tour != nil {
		f.paintSliders(p)
	}
}

// paintFoot shades the bottom of a wall, so that it stands up from the floor as the snake does.
func (f snakeField) paintFoot(r canvas.Raster, wall image.Rectangle, colour canvas.Colour) {
	if f.fine() && f.Colour.CanBlend() {
		wall.Min.Y = wall.Max.Y - f.square.Y/4
		r.Rect(wall, colour.Blend(canvas.RGB(0), 0.35))
	}
}

// bannerRow returns a row of cells where the scene's message hides nothing: one with only floor
// under it, as near a quarter of the way down as there is, or else the bottom border.
func (f snakeField) bannerRow() int {
	border := f.size().Y - 1
	if f.Message == "" || f.showsNames() {
		return border
	}
	width := canvas.Width(f.Message) + 4 // its padding, and a cell to spare on each side
	for row := f.size().Y / 4; row < border; row++ {
		// A row to spare on each side keeps it off an apple's leaf.
		if f.onlyFloor(canvas.Box((f.size().X-width)/2, row-1, width, 3)) {
			return row
		}
	}
	return border
}

func (f snakeField) onlyFloor(cells image.Rectangle) bool {
	for index := range f.state.Area() {
		at := f.state.Point(index)
		if f.state.At(at) != grid.Empty && canvas.CellsTouched(f.box(at)).Overlaps(cells) {
			return false
		}
	}
	return true
}

// paintLevelTitle writes the level's name in the top border, with what is new in it until the snake sets off.
func (f snakeField) paintLevelTitle(p canvas.Painter) {
	tour := f.state.Tour
	if tour == nil || f.Preview {
		return
	}
	level := levelsText[tour.Level().Name]
	title := levelTitleText.With(tour.Number, level.Name)
	width := f.size().X - 4
	if f.state.Status().Phase == game.Ready && level.News.String() != "" {
		news := level.News.String()
		titles := []string{titleAndNewsText.With(title, news), news, title}
		fits := slices.IndexFunc(titles, func(title string) bool { return canvas.Width(title) <= width })
		title = titles[max(fits, 0)]
	}
	p.Centre(canvas.Box(0, 0, f.size().X, 1), " "+widget.Clip(title, width)+" ", f.Accent)
}

// showsNames reports whether two players need telling which snake is whose.
func (f snakeField) showsNames() bool { return f.Count > 0 && len(f.state.Snakes) > 1 }

// paintCountdown draws the count in the middle of the field, and a name by each of two snakes.
func (f snakeField) paintCountdown(p canvas.Painter) {
	if !f.showsNames() {
		return
	}
	count := strconv.Itoa(f.Count)
	height := f.size().Y * 2
	scale := max(height/14/f.Grain.PixelHeight(), 1) * f.Grain.PixelHeight()
	size := view.LargeSize(count, image.Pt(scale, scale))
	corner := image.Pt(f.size().X, height).Sub(size).Div(2)
	corner.Y -= corner.Y % f.Grain.PixelHeight()
	if f.Colour.CanBlend() { // a solid figure could be taken for a wall or a snake
		view.Large(p.Cropped(), corner, count, image.Pt(scale, scale), f.Field[1].Blend(f.Accent.Fg, 0.3))
	}
	for seat := range f.state.Snakes {
		f.paintNameTag(p, seat)
	}
}

// paintNameTag writes a player's name and keys above or below their snake's head, on the side of the nearer edge.
func (f snakeField) paintNameTag(p canvas.Painter, seat int) {
	words := f.Players[seat]
	hints := f.SeatHints[seat]
	if len(hints) > 0 {
		words += "  " + hints[0].Keys
	}
	words = " " + widget.Clip(words, f.size().X-4) + " "
	head := canvas.CellsTouched(f.box(f.state.Snakes[seat].Head()))
	width := canvas.Width(words)
	x := min(max(head.Min.X-width/2, 1), f.size().X-1-width)
	arrow, arrowRow, away := "↓", head.Min.Y-1, -1
	if head.Min.Y > f.size().Y/2 && head.Max.Y < f.size().Y-1 || head.Min.Y < 2 {
		arrow, arrowRow, away = "↑", head.Max.Y, 1
	}
	row := arrowRow + away
	// Go further off rather than hide an apple.
	for row > 0 && row < f.size().Y-1 && !f.onlyFloor(canvas.Box(x, row, width, 2)) {
		row += away
	}
	p = p.Cropped()
	p.Text(x, row, words, f.Tokens[seat].Ink)
	p.Overlay(head.Min.X, arrowRow, arrow, f.Names[seat].Fg)
}
