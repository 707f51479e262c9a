package snake

import (
	"image"
	"math"
	"strconv"

	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// paintBall fills a square with a ball. It is made of columns one cell wide, which a terminal can
// show exactly. The smallest ball is two cells, so it bulges a little into the squares around it.
func (f snakeField) paintBall(p canvas.Painter, box image.Rectangle, colour canvas.Colour) {
	r := p.Cropped().Fine()
	switch {
	case !f.fine():
		r.Rect(box, colour)
	case box.Dy() <= canvas.Eighths:
		r.Rect(image.Rect(box.Min.X-2, box.Min.Y, box.Max.X+2, box.Max.Y).Intersect(f.inside()), colour)
		r.Rect(image.Rect(box.Min.X, box.Min.Y-1, box.Max.X, box.Max.Y+1).Intersect(f.inside()), colour)
	default:
		for x := box.Min.X; x < box.Max.X; x += canvas.Eighths {
			fromMiddle := 0.9 * float64(2*(x-box.Min.X)+canvas.Eighths-box.Dx()) / float64(box.Dx())
			inset := int(math.Round(float64(box.Dy()) / 2 * (1 - math.Sqrt(1-fromMiddle*fromMiddle))))
			r.Rect(image.Rect(x, box.Min.Y+inset, x+canvas.Eighths, box.Max.Y-inset), colour)
		}
	}
}

func (f snakeField) paintFood(p canvas.Painter) {
	for _, at := range f.state.All(grid.Apple) {
		f.paintApple(p, at)
	}
	tour := f.state.Tour
	if tour != nil && tour.Fruit.StepsLeft > 0 {
		f.paintFruit(p, tour.Fruit.At)
	}
	// The rules have taken what the head is still gliding onto.
	for seat := range f.state.Snakes {
		s := &f.state.Snakes[seat]
		meal, _, ok := view.Latest[snake.Ate](f.Scene, seat)
		if !ok || meal.At != s.Head() || f.stepShare(f.state, s) > 0.6 {
			continue
		}
		if meal.Food == grid.Apple {
			f.paintApple(p, meal.At)
		} else {
			f.paintFruit(p, meal.At)
		}
	}
}

func (f snakeField) paintApple(p canvas.Painter, at image.Point) {
	box := f.box(at)
	if f.Colour == term.Mono && f.holdsText() {
		f.label(p, at, "()", "o", f.Accent)
		return
	}
	f.paintBall(p, box, f.Apple.Bg)
	if !f.fine() {
		f.label(p, at, "()", "o", f.Apple.Ink)
		if f.columns() > 1 {
			p.Speck(view.CellOf(image.Pt(f.centre(at).X, box.Min.Y-1)), ",", f.Leaf)
		}
		return
	}
	leaf := canvas.Box(f.centre(at).X, box.Min.Y-3, canvas.Eighths*max(f.columns()/3, 1), 3)
	p.Fine().Rect(leaf, f.Leaf)
	shine := canvas.CellsTouched(box).Min.Add(image.Pt(f.columns()/4, f.columns()/6))
	p.Overlay(shine.X, shine.Y, "•", f.Apple.Light.Blend(f.Flash.Bg, 0.5))
}

// paintFruit draws the bonus, which blinks when its time is nearly up.
func (f snakeField) paintFruit(p canvas.Painter, at image.Point) {
	const warningSteps = 12
	look := f.Bonus.Ink
	left := f.state.Tour.Fruit.StepsLeft
	stepsPerBlink := max(f.state.Speed()/4, 2) // so that it flashes less than three times a second
	blinks := f.Beat > 0 && left > 0 && left <= warningSteps && left/stepsPerBlink%2 == 1
	if blinks || f.onConsolePalette() {
		look = f.onFloor(look.Bg)
	}
	f.paintBall(p, f.box(at), look.Bg)
	f.label(p, at, "★★", "★", look)
}

// onConsolePalette reports whether the colours of fruit and portals can be had only for text.
func (f snakeField) onConsolePalette() bool {
	return f.Colour.IsRGB() && !f.Colour.CanBlend() && f.holdsText()
}

func (f snakeField) onFloor(colour canvas.Colour) canvas.Ink {
	return canvas.Ink{Fg: colour, Bg: f.Field[0], Bold: true}
}

// paintRing draws a hole in the ground, with a rim and a mark in it.
func (f snakeField) paintRing(p canvas.Painter, at image.Point, look theme.Shaded, wide, narrow string) {
	box := f.box(at)
	if !f.fine() || !f.Colour.CanBlend() {
		p.Fine().Rect(box, look.Bg)
		f.label(p, at, wide, narrow, look.Ink)
		return
	}
	hole := look.Bg.Blend(f.Field[0], 0.75)
	f.paintBall(p, box, look.Bg)
	if f.columns() > 2 {
		box = image.Rect(box.Min.X+canvas.Eighths, box.Min.Y+3, box.Max.X-canvas.Eighths, box.Max.Y-3)
	}
	p.Fine().Rect(box, hole)
	if f.columns() != 4 {
		f.label(p, at, wide, narrow, canvas.Ink{Fg: look.Bg, Bg: hole, Bold: true})
	}
}

// paintPortals gives each pair a colour of its own, and a mark for when colour is not enough.
func (f snakeField) paintPortals(p canvas.Painter) {
	looks := []theme.Shaded{f.Portals[0], f.Portals[1], f.Tokens[1], f.Flash}
	marks := []string{"[]", "{}", "<>", "><"}
	for i, pair := range f.state.Portals {
		look := looks[i%len(looks)]
		if f.onConsolePalette() {
			look.Ink = f.onFloor(look.Bg)
		}
		for _, at := range pair {
			f.paintRing(p, at, look, marks[i%len(marks)], strconv.Itoa(i+1))
		}
	}
}

func (f snakeField) paintExit(p canvas.Painter) {
	tour := f.state.Tour
	at := tour.Level().Exit()
	if tour.ApplesLeft() > 0 {
		// A closed exit counts down the apples that open it.
		lock := canvas.Ink{Fg: f.Text.Fg, Bg: f.Wall, Bold: true}
		switch {
		case f.Colour.CanBlend():
			lock.Fg, lock.Bg = f.Exit.Light, f.Field[0].Blend(f.Exit.Bg, 0.3)
		case !f.Colour.IsRGB():
			lock = f.Portals[1].Ink
		}
		p.Fine().Rect(f.box(at), lock.Bg)
		if f.roomy() {
			f.paintFoot(p.Fine(), f.box(at), lock.Bg)
		}
		f.label(p, at, strconv.Itoa(tour.ApplesLeft()), "#", lock)
		return
	}
	f.paintBall(p, f.box(at), f.Exit.Bg)
	f.label(p, at, "↓↓", "↓", f.Exit.Ink)
	f.paintExitArrows(p, at)
}

// paintExitArrows points at the open exit from the floor around it, nearer and further by turns.
func (f snakeField) paintExitArrows(p canvas.Painter, exit image.Point) {
	if !f.holdsText() || f.state.Ending == snake.Exit {
		return
	}
	distance := 1
	if f.Beat > 0 {
		distance += f.state.Snakes[0].Steps / max(f.state.Speed()/3, 1) % 2
	}
	for i, arrow := range [len(grid.Headings)]string{"↓", "→", "↑", "←"} {
		at := exit.Add(grid.Headings[i].Mul(distance))
		if f.state.At(at) == grid.Empty {
			cell := view.CellOf(f.centre(at).Sub(image.Pt(1, 1)))
			p.Speck(cell, arrow, f.Exit.Bg)
		}
	}
}

// paintTracks dots the floor that moving walls pass over.
func (f snakeField) paintTracks(p canvas.Painter) {
	if f.state.Tour == nil || len(f.state.Tour.Sliders) == 0 || !f.holdsText() {
		return
	}
	for index := range f.state.Area() {
		at := f.state.Point(index)
		if f.state.Tour.Level().IsTrack(at) {
			p.Speck(view.CellOf(f.centre(at).Sub(image.Pt(1, 1))), "·", f.Wall)
		}
	}
}

// paintSliders draws the moving walls, which glide one move behind the rules as the snake does.
func (f snakeField) paintSliders(p canvas.Painter) {
	step := f.stepShare(f.state, &f.state.Snakes[0])
	colour := f.Wall
	if f.Colour.CanBlend() {
		colour = f.Wall.Blend(f.Portals[1].Bg, 0.7)
	}
	// Each wall has two ends to repaint, so at 80x24 they stop at fewer places in a square than the snake does.
	places := float64(f.square.X)
	if f.columns() == 2 {
		places = 3
	}
	for _, slider := range f.state.Tour.Sliders {
		box := f.boxOf(slider.Area)
		if f.Colour == term.Mono && f.holdsText() {
			p.Fill(canvas.CellsTouched(box), "▒", f.Text)
			continue
		}
		if f.Beat > 0 && f.state.Ending != snake.Crash {
			toGo := 1 - (float64(slider.Age)+step)/snake.SliderSteps
			box = box.Sub(f.across(slider.LastMove, math.Round(toGo*places)/places))
		}
		p.Fine().Rect(box, colour)
		if slider.Area.Dy() == 1 { // one that moves up and down would need three colours in a cell
			f.paintFoot(p.Fine(), box, colour)
		}
	}
}
