package snake

import (
	"image"
	"math"
	"slices"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// The picture runs one step behind the rules. A tick moves the head to its next square at once, and the
// picture glides there until the next tick. So nothing is guessed, and a turn begins just as the head arrives.
//
// A body is a chain of links, each from one square to the next. A link keeps its colour from when the head
// lays it until the tail takes it up, so only the two ends change from frame to frame, however long the snake.
// They are also the only edges that ever lie between pixels.

// link is the part of a move between two squares that the body covers.
type link struct {
	from, to   image.Point
	heading    image.Point // zero if the tail stands still
	start, end float64     // how far along the move it starts and ends, from 0 to 1
	behindHead int         // 0 for the link that the head is on
	colour     canvas.Colour
}

// links returns a snake's links from the tail to the head, as far through its latest step as it is drawn.
func (f field) links(state *snake.State, s *snake.Snake) []link {
	links := make([]link, len(s.Body))
	from := s.LastTail
	for i, to := range s.Body {
		links[i] = link{from: from, to: to, heading: state.Heading(from, to), end: 1, behindHead: len(links) - 1 - i}
		from = to
	}
	share := f.stepShare(state, s)
	links[0].start = share
	if links[0].from == links[0].to {
		links[0].start = 1
	}
	links[len(links)-1].end = share
	return links
}

// stepShare returns how far a snake is drawn through its latest step.
func (f field) stepShare(state *snake.State, s *snake.Snake) float64 {
	switch {
	case f.Beat == 0 || f.Paused || s.Steps == 0 || !s.Alive():
		return 1
	case state.Status().Phase == game.Playing && f.state.Status().Phase == game.Playing:
		return f.Step
	case state != f.state || len(f.Effects) == 0:
		return 1
	}
	// The clock has stopped, so the last step of a round goes by the age of the effect that ended it.
	if last := f.Effects[len(f.Effects)-1]; Entry.Timing(last.Event, f.Beat).Blocks {
		return min(last.Age.Seconds()*float64(state.Speed()), 1)
	}
	return 1
}

// shortened returns the links with some squares cut off the tail. The head is always left.
func shortened(links []link, squares float64) []link {
	squares += links[0].start
	whole := min(int(squares), len(links)-1)
	links = slices.Clone(links[whole:])
	links[0].start = min(squares-float64(whole), links[0].end)
	return links
}

// sweep fills what a shape in a square passes over along a link.
func (f field) sweep(p canvas.Painter, l link, shape image.Rectangle, colour canvas.Colour) {
	shape = shape.Add(f.box(l.from).Min)
	swept := shape.Add(f.across(l.heading, l.start)).Union(shape.Add(f.across(l.heading, l.end)))
	jump := l.to.Sub(l.from.Add(l.heading))
	if jump == (image.Point{}) {
		p.Fine().Rect(swept, colour)
		return
	}
	// It goes out through an edge or a portal, and comes in somewhere else.
	p.Fine().Rect(swept.Intersect(f.box(l.from)), colour)
	p.Fine().Rect(swept.Add(f.across(jump, 1)).Intersect(f.box(l.to)), colour)
}

// bodyShape returns the part of a square that a body covers. If there is room, it leaves a pixel between coils.
func (f field) bodyShape() image.Rectangle {
	if f.roomy() {
		return image.Rectangle{Max: f.square.Sub(view.Pixel)}
	}
	return image.Rectangle{Max: f.square}
}

func (f field) paintSnake(p canvas.Painter, seat int) {
	s := &f.state.Snakes[seat]
	links := f.swallowedByExit(f.links(f.state, s))
	if len(links) == 0 {
		return
	}
	f.colourSkin(links, seat)
	if !s.Alive() {
		f.colourCrash(links, seat)
	}
	ink := canvas.Ink{Fg: f.Tokens[seat].Fg}
	switch {
	case f.Colour == term.Mono && seat == 1 && f.holdsText():
		// Without colour, the second snake is a line and the first is solid.
		ink = f.Text
		for i := range links {
			links[i].colour = f.Page
		}
		f.paintSpine(p, links, ink)
	case f.roomy():
		f.paintTaperedBody(p, links)
	case f.holdsText():
		f.paintLinks(p, links, f.bodyShape())
		f.paintSpine(p, links, ink)
	default:
		f.paintLinks(p, links, f.bodyShape())
	}
	if f.state.Ending != snake.Exit {
		f.paintFace(p, s, links[len(links)-1], ink)
	}
}

// paintLinks starts at the head, so that each square ends in the colour of the link that enters it.
func (f field) paintLinks(p canvas.Painter, links []link, shape image.Rectangle) {
	for _, l := range slices.Backward(links) {
		f.sweep(p, l, shape, l.colour)
	}
}

// paintTaperedBody draws a tail that widens by a pixel on each side at a time, and a body with a shaded side.
func (f field) paintTaperedBody(p canvas.Painter, links []link) {
	const tailLinks = 4 // enough to hold the narrow part
	shape := f.bodyShape()
	widenings := f.columns()/2 - 1
	stride := 4 / float64(f.columns()) // four pixels, in squares
	body := shortened(links, float64(widenings)*stride)
	for _, l := range body {
		f.sweep(p, l, shape.Add(image.Pt(0, view.Pixel.Y)), f.shadeOf(l.colour))
	}
	for i := range widenings {
		tail := shortened(links[:min(tailLinks, len(links))], float64(i)*stride)
		f.paintLinks(p, tail, shrunk(shape, widenings-i))
	}
	f.paintLinks(p, body, shape)
}

// colourSkin gives a snake its colour, in soft bands that help the eye to follow a coil.
func (f field) colourSkin(links []link, seat int) {
	const bandLength = 14
	token := f.Tokens[seat]
	for i, l := range links {
		links[i].colour = token.Bg
		if f.Colour == term.TrueColour {
			laidAt := f.state.Snakes[seat].Steps - l.behindHead
			wave := math.Sin(float64(laidAt) * 2 * math.Pi / bandLength)
			links[i].colour = token.Bg.Blend(token.Light, 0.7*wave).Blend(token.Shade, -0.5*wave)
		}
	}
}

func (f field) shadeOf(skin canvas.Colour) canvas.Colour {
	if !f.Colour.CanBlend() {
		return f.Field[0]
	}
	return skin.Blend(f.Danger, 0.25).Blend(theme.Black, 0.6)
}

// spines has the glyph that joins the sides of a square, by a bit for each of [grid.Headings].
var spines = map[int]string{
	0b0001: "│", 0b0100: "│", 0b0101: "│", 0b0010: "─", 0b1000: "─", 0b1010: "─",
	0b0011: "┘", 0b1001: "└", 0b0110: "┐", 0b1100: "┌",
}

// paintSpine draws a line along a body, by which coils that touch can be traced.
func (f field) paintSpine(p canvas.Painter, links []link, ink canvas.Ink) {
	for i, in := range links[:len(links)-1] {
		ink.Bg = in.colour
		if f.Colour.CanBlend() {
			ink.Fg = f.shadeOf(in.colour)
		}
		cells, joint := f.cells(in.to), f.middleCell(in.to)
		arms := [len(grid.Headings)]image.Rectangle{
			image.Rect(joint.X, cells.Min.Y, joint.X+1, joint.Y),
			image.Rect(cells.Min.X, joint.Y, joint.X, joint.Y+1),
			image.Rect(joint.X, joint.Y+1, joint.X+1, cells.Max.Y),
			image.Rect(joint.X+1, joint.Y, cells.Max.X, joint.Y+1),
		}
		p.Clear(cells, ink.Bg)
		joined := 0
		for side, heading := range grid.Headings {
			if heading == links[i+1].heading || heading == in.heading.Mul(-1) {
				joined |= 1 << side
				p.Fill(arms[side], spines[1<<side], ink)
			}
		}
		p.Text(joint.X, joint.Y, spines[joined], ink)
	}
}

// paintGhost draws the run that this one is played against, if it is on the same board.
func (f field) paintGhost(p canvas.Painter) {
	ghost, ok := f.Ghost.(*snake.State)
	if !ok || ghost.Tour != nil && ghost.Tour.Number != f.state.Tour.Number {
		return
	}
	for _, l := range f.links(ghost, &ghost.Snakes[f.GhostSeat]) {
		if !f.Colour.CanBlend() && f.holdsText() {
			p.Fill(f.cells(l.to), "░", canvas.Ink{Fg: f.Faint.Fg, Bg: f.Field[0]})
		} else {
			f.sweep(p, l, f.bodyShape(), f.Field[1].Blend(f.Text.Fg, 0.2))
		}
	}
}

// eyes has an eye that looks each way.
var eyes = map[image.Point]string{grid.Up: "◓", grid.Left: "◐", grid.Down: "◒", grid.Right: "◑"}

// eye returns an eye that looks the way of the next step as soon as its key is pressed. Many
// fonts lack those, so it looks straight out at rest, and in the glyph set that is for such fonts.
func (f field) eye(s *snake.Snake) string {
	switch {
	case !s.Alive():
		return "×"
	case f.Glyphs == theme.Blocks, f.Glyphs == theme.Unicode && f.AtRest(f.state):
		return "●"
	}
	return eyes[s.Facing()]
}

func (f field) paintFace(p canvas.Painter, s *snake.Snake, head link, ink canvas.Ink) {
	head.start = head.end
	if !f.holdsText() {
		// There is no room for eyes, so the head is nearly the colour of text, which is clear in any theme.
		f.sweep(p, head, f.bodyShape(), head.colour.Blend(f.Text.Fg, 0.9))
		return
	}
	eye := f.eye(s)
	ink.Bg = head.colour
	face := f.faceCells(head)
	if f.columns() <= 2 {
		p.Fill(face, eye, ink)
		return
	}
	// The head fills whole cells, so that the eyes can be written on it: one to each side, at the front.
	p.Clear(face, head.colour)
	f.sweep(p, head, image.Rectangle{Max: face.Size().Mul(canvas.Eighths)}, head.colour)
	inset := image.Pt((f.columns()-4)/2, 0)
	first, last := face.Min.Add(inset), face.Max.Sub(inset).Sub(image.Pt(1, 1))
	switch s.Heading {
	case grid.Up:
		last.Y = first.Y
	case grid.Down:
		first.Y = last.Y
	case grid.Left:
		first.X, last.X = face.Min.X+1, face.Min.X+1
	case grid.Right:
		first.X, last.X = face.Max.X-2, face.Max.X-2
	}
	p.Text(first.X, first.Y, eye, ink)
	p.Text(last.X, last.Y, eye, ink)
}

// faceCells returns a square's worth of whole cells at the front of the head. Text cannot
// stand between cells, so the face follows the nose a cell at a time.
func (f field) faceCells(head link) image.Rectangle {
	face := f.cells(head.from)
	switch {
	case head.end == 1:
		face = f.cells(head.to)
	case head.to == head.from.Add(head.heading):
		face = face.Add(f.across(head.heading, head.end).Div(canvas.Eighths))
	}
	face.Max.X = face.Min.X + f.bodyShape().Dx()/canvas.Eighths
	return face
}
