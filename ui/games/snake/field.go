package snake

import (
	"image"
	"strconv"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// field is a snake board at one size, inside a border of one cell.
type field struct {
	*view.Scene
	*colours
	state  *snake.State
	square image.Point // the size of one square, in eighths of a cell
}

func largestField(s *view.Scene, state *snake.State, room image.Point) field {
	const widest = 8
	columns := min((room.X-2)/state.Width, (room.Y-2)*2/state.Height, widest)
	square := view.Pixel.Mul(columns - columns%2)
	if columns < 2 {
		square = image.Pt(view.Pixel.X, view.Pixel.Y*s.Grain.PixelHeight())
	}
	return field{s, ColoursOf(s.Theme), state, square}
}

// columns returns how many cells wide a square is: 1, or an even number.
func (f field) columns() int { return f.square.X / canvas.Eighths }

// holdsText reports whether a square is at least a whole cell.
func (f field) holdsText() bool { return f.square.Y >= canvas.Eighths }

// roomy reports whether a square has enough pixels for gaps between coils, a pointed tail and round food.
func (f field) roomy() bool { return f.columns() > 2 && f.Grain != term.WholeCells }

// size is in cells, and includes the border.
func (f field) size() image.Point {
	return canvas.CellsTouched(f.boxOf(canvas.Box(0, 0, f.state.Width, f.state.Height))).Max.Add(image.Pt(1, 1))
}

// boxOf returns an area of squares, in eighths.
func (f field) boxOf(area image.Rectangle) image.Rectangle {
	border := image.Pt(canvas.Eighths, canvas.Eighths)
	return image.Rectangle{f.across(area.Min, 1), f.across(area.Max, 1)}.Add(border)
}

// box returns a square, in eighths.
func (f field) box(at image.Point) image.Rectangle { return f.boxOf(canvas.Box(at.X, at.Y, 1, 1)) }

// cells returns the cells that a square touches.
func (f field) cells(at image.Point) image.Rectangle { return canvas.CellsTouched(f.box(at)) }

func (f field) centre(at image.Point) image.Point { return view.MiddleOf(f.box(at)) }

// middleCell returns the cell at the centre of a square, or just above and to the left of it.
func (f field) middleCell(at image.Point) image.Point {
	return view.CellOf(f.centre(at).Sub(image.Pt(1, 1)))
}

// across returns a share of a move over some squares, in eighths.
func (f field) across(squares image.Point, share float64) image.Point {
	return view.Rounded(float64(squares.X*f.square.X)*share, float64(squares.Y*f.square.Y)*share)
}

// shrunk returns a box in eighths with some pixels taken off each side.
func shrunk(box image.Rectangle, pixels int) image.Rectangle {
	return image.Rectangle{box.Min.Add(view.Pixel.Mul(pixels)), box.Max.Sub(view.Pixel.Mul(pixels))}
}

// label marks a square with as much text as it can hold.
func (f field) label(p canvas.Painter, at image.Point, wide, narrow string, ink canvas.Ink) {
	if f.columns() > 1 {
		p.Centre(f.cells(at), wide, ink)
	} else if f.holdsText() {
		p.Centre(f.cells(at), narrow, ink)
	}
}

// paint draws from the ground up.
func (f field) paint(p canvas.Painter) {
	p.UsePalette(f.consolePalette())
	f.paintGround(p)
	f.paintGhost(p)
	f.paintCount(p)
	for _, at := range f.state.All(grid.Wall) {
		f.paintWall(p, f.box(at), f.Wall)
	}
	if f.state.Tour != nil {
		f.paintSliders(p)
		f.paintPortals(p)
		f.paintExit(p)
	}
	f.paintPoints(p)
	f.paintFood(p)
	for seat := range f.state.Snakes {
		f.paintSnake(p, seat)
	}
	if f.state.Ending == snake.Exit {
		f.paintExit(p) // over the snake, which is going down it
	}
	f.paintEffects(p)
	f.paintNames(p)
	f.paintLevelTitle(p)
}

func (f field) paintGround(p canvas.Painter) {
	r, inside := p.Coarse(), f.boxOf(canvas.Box(0, 0, f.state.Width, f.state.Height))
	if f.state.Wraps {
		p.Fill(p.Bounds(), "·", f.Faint)
	} else {
		r.Rect(image.Rectangle{inside.Min.Sub(r.Step()), inside.Max.Add(r.Step())}, f.Wall)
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
			p.Clear(f.cells(image.Pt(x, y)), chequer)
		}
	}
}

// paintWall fills a box in eighths. Without colour, only a texture tells a wall from a snake.
func (f field) paintWall(p canvas.Painter, box image.Rectangle, colour canvas.Colour) {
	if f.Colour == term.Mono && f.holdsText() {
		p.Fill(canvas.CellsTouched(box), "▒", f.Text)
	} else {
		p.Fine().Rect(box, colour)
	}
}

// paintLevelTitle writes the level's name in the top border, with what is new in it until the snake sets off.
func (f field) paintLevelTitle(p canvas.Painter) {
	tour := f.state.Tour
	if tour == nil || f.Preview {
		return
	}
	level := levelsText[tour.Level().Name]
	title := levelTitleText.With(tour.Number, level.Name)
	width := f.size().X - 4
	if f.state.Status().Phase == game.Ready && level.News.String() != "" {
		title = titleAndNewsText.With(title, level.News)
		if canvas.Width(title) > width {
			title = level.News.String()
		}
	}
	p.Centre(canvas.Box(0, 0, f.size().X, 1), " "+widget.Clip(title, width)+" ", f.Accent)
}

// paintCount draws a countdown faintly on the floor. A solid figure could be taken for a wall or a snake.
func (f field) paintCount(p canvas.Painter) {
	if f.Count == 0 || !f.Colour.CanBlend() {
		return
	}
	scale := 2 * max(f.size().Y/11, 1) // even, so that it needs no half blocks
	count := view.LargeText(strconv.Itoa(f.Count), image.Pt(scale, scale), f.Field[1].Blend(f.Accent.Fg, 0.3))
	corner := f.size().Sub(count.Size).Div(2)
	p.Cropped().Within(image.Rectangle{Max: count.Size}.Add(corner)).Place(count)
}

// paintNames tells two players which snake is whose during a countdown.
// The first name is above its snake and the second below, so they cannot meet.
func (f field) paintNames(p canvas.Painter) {
	if f.Count == 0 || len(f.state.Snakes) == 1 {
		return
	}
	first, second := f.cells(f.state.Snakes[0].Head()), f.cells(f.state.Snakes[1].Head())
	p.Overlay(first.Min.X, first.Min.Y-1, "↓", f.Names[0].Fg)
	f.NameTag(p, 0, image.Pt(first.Min.X, first.Min.Y-2))
	p.Overlay(second.Min.X, second.Max.Y, "↑", f.Names[1].Fg)
	f.NameTag(p, 1, image.Pt(second.Min.X, second.Max.Y+1))
}
