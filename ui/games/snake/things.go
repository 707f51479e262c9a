package snake

import (
	"image"
	"strconv"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// paintBall draws something round, with a mark on it for when colour is not enough.
func (f field) paintBall(p canvas.Painter, at image.Point, ink canvas.Ink, wide, narrow string) {
	p.Coarse().Disc(f.box(at), ink.Bg)
	f.label(p, at, wide, narrow, ink)
}

// inkOf returns the ink of fruit or a portal. A console has their colours only for text, so there it is on the floor.
func (f field) inkOf(look theme.Shaded) canvas.Ink {
	if f.Colour == term.ConsoleColours && f.holdsText() {
		return canvas.Ink{Fg: look.Bg, Bg: f.Field[0], Bold: true}
	}
	return look.Ink
}

func (f field) paintFood(p canvas.Painter) {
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

func (f field) paintApple(p canvas.Painter, at image.Point) {
	box := f.box(at)
	leaf := canvas.Box(f.centre(at).X, box.Min.Y-view.Pixel.Y, view.Pixel.X*max(f.columns()/3, 1), view.Pixel.Y)
	switch {
	case f.Colour == term.Mono && f.holdsText():
		f.label(p, at, "()", "o", f.Accent)
	case f.columns() == 1 || f.Grain == term.WholeCells:
		f.paintBall(p, at, f.Apple.Ink, "()", "o")
	default:
		p.Coarse().Disc(box, f.Apple.Bg)
		p.Coarse().Rect(leaf, f.Leaf)
		shine := f.cells(at).Min.Add(image.Pt(f.columns()/4, f.columns()/6))
		p.Overlay(shine.X, shine.Y, "•", f.Apple.Light.Blend(f.Flash.Bg, 0.5))
	}
}

// paintFruit draws the bonus, which blinks when its time is nearly up.
func (f field) paintFruit(p canvas.Painter, at image.Point) {
	const warningSteps = 12
	ink := f.inkOf(f.Bonus)
	left := f.state.Tour.Fruit.StepsLeft
	stepsPerBlink := max(f.state.Speed()/4, 2) // so that it flashes less than three times a second
	if f.Beat > 0 && left > 0 && left <= warningSteps && left/stepsPerBlink%2 == 1 {
		ink.Fg, ink.Bg = f.Bonus.Bg, f.Field[0]
	}
	f.paintBall(p, at, ink, "♦♦", "♦")
}

// paintPortals gives each pair a colour and a mark of its own. With room and colours enough, each is a ring.
func (f field) paintPortals(p canvas.Painter) {
	looks := []theme.Shaded{f.Portals[0], f.Portals[1], f.Tokens[1], f.Flash}
	marks := []string{"[]", "{}", "<>", "><"}
	for i, pair := range f.state.Portals {
		ink := f.inkOf(looks[i%len(looks)])
		for _, at := range pair {
			if f.roomy() && f.Colour.CanBlend() {
				p.Coarse().Disc(f.box(at), ink.Bg)
				p.Coarse().Disc(shrunk(f.box(at), 1), ink.Bg.Blend(f.Field[0], 0.75))
			} else {
				f.paintBall(p, at, ink, marks[i%len(marks)], strconv.Itoa(i+1))
			}
		}
	}
}

// paintExit draws the open exit, or a closed one that counts down the apples that open it.
// That is named until the snake sets off.
func (f field) paintExit(p canvas.Painter) {
	tour := f.state.Tour
	at := tour.Level().Exit()
	if tour.ApplesLeft() == 0 {
		f.paintBall(p, at, f.Exit.Ink, "↓↓", "↓")
		f.paintExitArrows(p, at)
		return
	}
	lock := canvas.Ink{Fg: f.Text.Fg, Bg: f.Wall, Bold: true}
	switch {
	case f.Colour.CanBlend():
		lock.Bg = f.Field[0].Blend(f.Exit.Bg, 0.3)
	case !f.Colour.IsRGB():
		lock = f.Portals[1].Ink
	}
	f.paintWall(p, f.box(at), lock.Bg)
	f.label(p, at, strconv.Itoa(tour.ApplesLeft()), "#", lock)
	if f.state.Status().Phase == game.Ready {
		view.FloatText(p, f.centre(at).Sub(image.Pt(0, f.square.Y)), 0, exitText.String(), f.Good.Fg, 0)
	}
}

// paintExitArrows points at the open exit from the floor around it, nearer and further by turns.
func (f field) paintExitArrows(p canvas.Painter, exit image.Point) {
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
			p.Speck(f.middleCell(at), arrow, f.Exit.Bg)
		}
	}
}

// paintSliders draws the moving walls on dotted tracks. They glide one move behind the rules, as the snake does.
func (f field) paintSliders(p canvas.Painter) {
	for index := range f.state.Area() {
		at := f.state.Point(index)
		if f.holdsText() && f.state.Tour.Level().IsTrack(at) {
			p.Speck(f.middleCell(at), "·", f.Wall)
		}
	}
	colour := f.Wall
	if f.Colour.CanBlend() {
		colour = f.Wall.Blend(f.Portals[1].Bg, 0.7)
	}
	glides := f.Beat > 0 && f.Colour != term.Mono && !f.AtRest(f.state)
	for _, slider := range f.state.Tour.Sliders {
		box := f.boxOf(slider.Area)
		if glides {
			toGo := 1 - (float64(slider.Age)+f.stepShare(f.state, &f.state.Snakes[0]))/snake.SliderSteps
			box = box.Sub(f.across(slider.LastMove, toGo))
		}
		f.paintWall(p, box, colour)
	}
}
