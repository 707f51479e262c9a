package view

import (
	"image"
	"strconv"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/snake/grid"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

var snakeView = View[*snake.State]{
	Layout: drawSnake,
	Demos: map[string]Demo{
		"classic": {game.Choices{"width": "19", "height": "12", "apples": "2", "start_length": "18"}, 12, 27},
	},
}

func drawSnake(state *snake.State, s *Scene) widget.Block {
	status := state.Status()
	scores := status.Scores[:len(state.Snakes)]
	stats := s.scores(scores...)
	if len(scores) == 1 {
		stats = append(stats, s.stat("Length", text.Number(len(state.Snakes[0].Body))))
	}
	stats = append(stats, s.stat("Speed", strconv.Itoa(state.Speed())))
	return s.arrange(stats, func(room image.Point) widget.Block {
		f := largestField(s, state, room)
		return s.banner(widget.Picture(f.size(), f.paint), f.size().Y/4)
	})
}

// field is the geometry of a snake board, in pixels.
type field struct {
	*Scene
	state  *snake.State
	square image.Point
}

func largestField(s *Scene, state *snake.State, room image.Point) field {
	side := min((room.X-2)/state.Width, (room.Y-2)*2/state.Height, 8) &^ 1
	if side < 2 {
		return field{s, state, image.Pt(1, s.Grain())}
	}
	return field{s, state, image.Pt(side, side)}
}

func (f field) size() image.Point {
	return image.Pt(f.state.Width*f.square.X+2, (f.state.Height*f.square.Y+1)/2+2)
}

func (f field) pixels(at image.Point) image.Rectangle {
	return term.Box(1+at.X*f.square.X, 2+at.Y*f.square.Y, f.square.X, f.square.Y)
}

// cells is empty for a square too small to hold a glyph.
func (f field) cells(at image.Point) image.Rectangle {
	r := f.pixels(at)
	return term.Box(r.Min.X, r.Min.Y/2, r.Dx(), r.Dy()/2)
}

// label marks a square with as much text as it can hold.
func (f field) label(p term.Painter, at image.Point, wide, narrow string, ink term.Ink) {
	if f.square.X > 1 {
		p.Centre(f.cells(at), wide, ink)
	} else if f.square.Y > 1 {
		p.Centre(f.cells(at), narrow, ink)
	}
}

func (f field) paint(p term.Painter) {
	p.UsePalette(f.Console.Snake)
	inside := f.pixels(image.Point{}).Union(f.pixels(image.Pt(f.state.Width-1, f.state.Height-1)))
	if f.state.Wraps {
		p.Fill(p.Bounds(), "·", f.Faint)
	} else {
		p.Pixels(image.Rect(0, inside.Min.Y-f.Grain(), inside.Max.X+1, inside.Max.Y+f.Grain()), f.Wall)
	}
	p.Pixels(inside, f.Field[0])
	for y := range f.state.Height {
		for x := range f.state.Width {
			f.paintSquare(p, image.Pt(x, y))
		}
	}
	for seat := range f.state.Snakes {
		f.paintHead(p, seat)
	}
}

func (f field) paintSquare(p term.Painter, at image.Point) {
	square, odd := f.state.At(at), (at.X+at.Y)%2 == 1
	if odd && f.square.X > 1 {
		p.Pixels(f.pixels(at), f.Field[1])
	}
	switch seat, isSnake := square.Seat(); {
	case isSnake:
		// Stripes belong to squares, not to segments, so a step redraws only the ends.
		look := f.Tokens[seat]
		if odd {
			look.Bg = look.Shade
		}
		if p.Pixels(f.pixels(at), look.Bg); seat == 1 {
			f.label(p, at, "==", "=", look.Ink)
		} else {
			f.glow(p, f.cells(at), look.Bg)
		}
	case square == grid.Wall && f.Mono() && f.square.Y > 1:
		p.Fill(f.cells(at), "▒", f.Text)
	case square == grid.Wall:
		p.Pixels(f.pixels(at), f.Wall)
	case square == grid.Apple && (f.square.Y == 1 || f.square.X >= 4*f.Grain()):
		r, corner := f.pixels(at), f.square.X/4
		p.Pixels(image.Rect(r.Min.X+corner, r.Min.Y, r.Max.X-corner, r.Max.Y), f.Apple.Bg)
		p.Pixels(image.Rect(r.Min.X, r.Min.Y+corner, r.Max.X, r.Max.Y-corner), f.Apple.Bg)
		p.Pixels(term.Box(r.Min.X+r.Dx()/2, r.Min.Y, corner, corner), f.Pipe.Bg)
	case square == grid.Apple && f.Mono():
		f.label(p, at, "()", "o", f.Accent)
	case square == grid.Apple:
		p.Pixels(f.pixels(at), f.Apple.Bg)
		f.label(p, at, "()", "o", f.Apple.Ink)
	}
}

func (f field) paintHead(p term.Painter, seat int) {
	player, ink := &f.state.Snakes[seat], f.Tokens[seat].Ink
	head, heading := player.Head(), player.Heading
	if !player.Alive() {
		ink = f.Notice
	}
	p.Pixels(f.pixels(head), ink.Bg)
	switch {
	case !player.Alive():
		f.label(p, head, "××", "×", ink)
	case f.square.X >= 4:
		// One eye to each side, towards the front.
		cells := f.cells(head)
		for _, side := range []int{-1, 1} {
			towards := heading.Add(image.Pt(heading.Y, heading.X).Mul(side)).Add(image.Pt(1, 1))
			p.Text(cells.Min.X+1+towards.X*(cells.Dx()-3)/2, cells.Min.Y+towards.Y*(cells.Dy()-1)/2, "●", ink)
		}
	default:
		f.label(p, head, "••", "@", ink)
	}
}
