package snake

import (
	"image"
	"math"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// The picture runs one step behind the rules. A tick moves the head to its next square at once, and the
// picture glides there until the next tick. So nothing is guessed, and a turn begins just as the head arrives.
//
// A body is a chain of links, each from one square to the next. A link keeps its colour from when the head
// lays it until the tail takes it up, so only the two ends change from frame to frame, however long the snake.

// snakeLink is the part of a move between two squares that the body covers.
type snakeLink struct {
	from, to   image.Point
	heading    image.Point // zero if the tail stands still
	start, end float64     // how far along the move it starts and ends, from 0 to 1
	behindHead int         // 0 for the link that the head is on
	laidAt     int         // the step that laid it
}

// snakeLinks returns a snake's links from the tail to the head, when it is a share of the way through its latest step.
func snakeLinks(board *grid.Board, s *snake.Snake, share float64) []snakeLink {
	links := make([]snakeLink, len(s.Body))
	from := s.LastTail
	for i, to := range s.Body {
		behind := len(s.Body) - 1 - i
		links[i] = snakeLink{
			from: from, to: to, heading: board.Heading(from, to),
			end: 1, behindHead: behind, laidAt: s.Steps - behind,
		}
		from = to
	}
	links[0].start = share
	links[len(links)-1].end = share
	return links
}

// stepShare returns how far a snake is drawn through its latest step.
func (f snakeField) stepShare(state *snake.State, s *snake.Snake) float64 {
	switch {
	case f.Beat == 0 || f.Preview || s.Steps == 0 || !s.Alive():
		return 1
	case state.Status().Phase == game.Playing && f.state.Status().Phase == game.Playing:
		return f.Step
	case state == f.state && len(f.Effects) > 0 && Entry.Timing(f.Effects[len(f.Effects)-1].Event, f.Beat).Blocks:
		// The clock has stopped, so the last step of a round goes by the age of the effect that ended it.
		return min(f.Effects[len(f.Effects)-1].Age.Seconds()*float64(state.Speed()), 1)
	}
	return 1
}

// bodyShape returns the part of a square that a body's top covers, and the part that it covers with its shaded
// sides. What is left between them and the next square keeps the coils apart. A cell can show only one
// edge, so in small squares a gap would break at every corner. Those are filled, and have a line along the spine.
func (f snakeField) bodyShape() (top, sides image.Rectangle) {
	whole := image.Rectangle{Max: f.square}
	if !f.roomy() {
		return whole, image.Rectangle{}
	}
	return image.Rect(0, 2, f.square.X-canvas.Eighths, f.square.Y-2), image.Rect(0, 2, f.square.X-4, f.square.Y)
}

// swept returns what a shape in a square passes over along a link.
func (f snakeField) swept(link snakeLink, shape image.Rectangle) image.Rectangle {
	shape = shape.Add(f.box(link.from).Min)
	return shape.Add(f.across(link.heading, link.start)).Union(shape.Add(f.across(link.heading, link.end)))
}

// sweep fills what a shape in a square passes over along a link.
func (f snakeField) sweep(r canvas.Raster, link snakeLink, shape image.Rectangle, colour canvas.Colour) {
	swept := f.swept(link, shape)
	jump := link.to.Sub(link.from.Add(link.heading))
	if jump == (image.Point{}) {
		r.Rect(swept, colour)
		return
	}
	// It goes out through an edge or a portal, and comes in somewhere else.
	r.Rect(swept.Intersect(f.box(link.from)), colour)
	r.Rect(swept.Add(f.across(jump, 1)).Intersect(f.box(link.to)), colour)
}

func (f snakeField) paintSnake(p canvas.Painter, seat int) {
	s := &f.state.Snakes[seat]
	links := f.swallowedByExit(snakeLinks(&f.state.Board, s, f.stepShare(f.state, s)))
	if len(links) == 0 {
		return
	}
	skin := f.skin(seat)
	// Without colour, the second snake is a line and the first is solid.
	hollow := f.Colour == term.Mono && seat == 1 && f.holdsText()
	if !hollow {
		f.paintBody(p.Fine(), links, skin)
	}
	ink := func(link snakeLink) canvas.Ink {
		if hollow {
			return f.Accent
		}
		return canvas.Ink{Fg: f.Tokens[seat].Fg, Bg: skin(link)}
	}
	if hollow || !f.roomy() && f.holdsText() {
		for i, link := range links[:len(links)-1] {
			spine := ink(link)
			if f.Colour.CanBlend() {
				spine.Fg = f.shadeOf(spine.Bg)
			}
			f.paintSpine(p, link, links[i+1], spine)
		}
	}
	if f.state.Ending != snake.Exit {
		head := links[len(links)-1]
		f.paintFace(p, s, head, ink(head))
	}
}

// paintBody draws all the shade first, so that none falls across the next link.
func (f snakeField) paintBody(r canvas.Raster, links []snakeLink, skin func(snakeLink) canvas.Colour) {
	top, sides := f.bodyShape()
	if len(links) > 1 && links[0].from == links[0].to {
		links = links[1:] // the tail stands still, where the next link starts
	}
	tapered := 0
	if f.roomy() {
		tapered = min(2, len(links)-1)
	}
	for _, link := range links[tapered:] {
		f.sweep(r, link, sides, f.shadeOf(skin(link)))
	}
	fromTip := 0.0
	for _, link := range links[:tapered] {
		f.taper(r, link, fromTip, skin(link))
		fromTip += link.end - link.start
	}
	for _, link := range links[tapered:] {
		f.sweep(r, link, top, skin(link))
	}
}

// taper draws a link that starts some squares from the tip of the tail. It narrows
// a cell at a time, since a slanting edge would put a corner in every cell.
func (f snakeField) taper(r canvas.Raster, link snakeLink, fromTip float64, colour canvas.Colour) {
	const length = 1.8 // squares
	top, _ := f.bodyShape()
	heading := link.heading
	if link.to != link.from.Add(heading) {
		f.sweep(r, link, top, colour)
		return
	}
	swept := f.swept(link, top)
	cells := canvas.CellsTouched(swept)
	// narrowing takes the distance of a slice from each end of the link, and the size of a square, in eighths.
	narrowing := func(fromMin, fromMax, square, most int) int {
		along := fromMin
		if heading.X+heading.Y < 0 {
			along = fromMax
		}
		return int(float64(most) * (1 - view.Phase(fromTip+float64(along)/float64(square), 0, length)))
	}
	if heading.Y == 0 {
		for x := cells.Min.X * canvas.Eighths; x < swept.Max.X; x += canvas.Eighths {
			inset := narrowing(x-swept.Min.X, swept.Max.X-x-canvas.Eighths, f.square.X, top.Dy()/2-1)
			r.Rect(image.Rect(x, swept.Min.Y+inset, x+canvas.Eighths, swept.Max.Y-inset), colour)
		}
		return
	}
	for y := cells.Min.Y * canvas.Eighths; y < swept.Max.Y; y += canvas.Eighths {
		inset := narrowing(y-swept.Min.Y, swept.Max.Y-y-canvas.Eighths, f.square.Y, (top.Dx()-canvas.Eighths)/2)
		r.Rect(image.Rect(swept.Min.X+inset, y, swept.Max.X-inset, y+canvas.Eighths), colour)
	}
}

// skin returns the colour of each link of a snake. Soft bands along it help the eye to follow a coil.
func (f snakeField) skin(seat int) func(snakeLink) canvas.Colour {
	const bandLength = 14
	token, recolour := f.Tokens[seat], f.recolouring(seat)
	return func(link snakeLink) canvas.Colour {
		colour := token.Bg
		if f.Colour == term.TrueColour {
			wave := math.Sin(float64(link.laidAt) * 2 * math.Pi / bandLength)
			colour = colour.Blend(token.Light, 0.7*wave).Blend(token.Shade, -0.5*wave)
		}
		return recolour(link, colour)
	}
}

func (f snakeField) shadeOf(skin canvas.Colour) canvas.Colour {
	if !f.Colour.CanBlend() {
		return f.Field[0]
	}
	return skin.Blend(f.Danger, 0.25).Blend(canvas.RGB(0), 0.6)
}

// snakeSpines has the glyph that joins the sides of a square, by a bit for each of [grid.Headings].
var snakeSpines = map[int]string{
	0b0001: "│", 0b0100: "│", 0b0101: "│", 0b0010: "─", 0b1000: "─", 0b1010: "─",
	0b0011: "╯", 0b1001: "╰", 0b0110: "╮", 0b1100: "╭",
}

// paintSpine draws a line through the square between two links.
func (f snakeField) paintSpine(p canvas.Painter, in, out snakeLink, ink canvas.Ink) {
	cells := canvas.CellsTouched(f.box(in.to))
	joint := cells.Min.Add(cells.Size().Sub(image.Pt(1, 1)).Div(2))
	arms := [len(grid.Headings)]image.Rectangle{
		image.Rect(joint.X, cells.Min.Y, joint.X+1, joint.Y),
		image.Rect(cells.Min.X, joint.Y, joint.X, joint.Y+1),
		image.Rect(joint.X, joint.Y+1, joint.X+1, cells.Max.Y),
		image.Rect(joint.X+1, joint.Y, cells.Max.X, joint.Y+1),
	}
	// Unlike a space, a no-break space keeps the ink of the line, which saves a change of style.
	p.Fill(cells, "\u00a0", ink)
	joined := 0
	for i, heading := range grid.Headings {
		if heading == out.heading || heading == in.heading.Mul(-1) {
			joined |= 1 << i
			p.Fill(arms[i], snakeSpines[1<<i], ink)
		}
	}
	p.Text(joint.X, joint.Y, snakeSpines[joined], ink)
}

// paintGhost draws the run that this one is played against, if it is on the same board.
func (f snakeField) paintGhost(p canvas.Painter) {
	ghost, ok := f.Ghost.(*snake.State)
	if !ok || ghost.Tour != nil && ghost.Tour.Number != f.state.Tour.Number {
		return
	}
	s := &ghost.Snakes[f.GhostSeat]
	if !f.Colour.CanBlend() && f.holdsText() {
		for _, at := range s.Body {
			p.Fill(canvas.CellsTouched(f.box(at)), "░", canvas.Ink{Fg: f.Faint.Fg, Bg: f.Field[0]})
		}
		return
	}
	top, _ := f.bodyShape()
	for _, link := range snakeLinks(&ghost.Board, s, f.stepShare(ghost, s)) {
		f.sweep(p.Fine(), link, top, f.Field[1].Blend(f.Text.Fg, 0.2))
	}
}
