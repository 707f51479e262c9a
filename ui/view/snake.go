package view

import (
	"image"
	"strconv"

	"cellcade/game/snake"
	"cellcade/ui/layout"
	"cellcade/ui/term"
)

func drawSnake(state *snake.State, s *Scene) layout.Block {
	var scores []int
	for i := range state.Snakes {
		scores = append(scores, state.Snakes[i].Score)
	}
	stats := s.scores(scores...)
	if len(scores) == 1 {
		stats = append(stats, s.stat("Length", layout.Number(len(state.Snakes[0].Body))))
	}
	stats = append(stats, s.stat("Speed", strconv.Itoa(state.Speed())))
	return s.arrange(stats, func(room image.Point) layout.Block {
		f := largestField(s, state, room)
		return s.banner(layout.Picture(f.size(), f.paint), f.size().Y/4)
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

// label writes a glyph for each of a square's first two columns.
func (f field) label(p term.Painter, at image.Point, wide, narrow string, ink term.Ink) {
	if f.square.X > 1 {
		p.Centre(f.cells(at), wide, ink)
	} else if f.square.Y > 1 {
		p.Centre(f.cells(at), narrow, ink)
	}
}

func (f field) paint(p term.Painter) {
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
	ground := f.Field[0]
	if odd && f.square.X > 1 {
		ground = f.Field[1]
		p.Pixels(f.pixels(at), ground)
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
		}
	case square == snake.Wall && f.Mono() && f.square.Y > 1:
		p.Fill(f.cells(at), "▒", f.Text)
	case square == snake.Wall:
		p.Pixels(f.pixels(at), f.Wall)
	case square == snake.Apple && (f.square.Y == 1 || f.square.X >= 4*f.Grain()):
		r, corner := f.pixels(at), f.square.X/4
		p.Pixels(image.Rect(r.Min.X+corner, r.Min.Y, r.Max.X-corner, r.Max.Y), f.Apple)
		p.Pixels(image.Rect(r.Min.X, r.Min.Y+corner, r.Max.X, r.Max.Y-corner), f.Apple)
		p.Pixels(term.Box(r.Min.X+r.Dx()/2, r.Min.Y, corner, corner), f.Pipe.Bg)
	case square == snake.Apple && f.Grain() == 2 && !f.Mono():
		p.Pixels(f.pixels(at), f.Apple)
		f.label(p, at, "()", "o", term.Ink{Fg: f.Field[0], Bg: f.Apple})
	case square == snake.Apple:
		f.label(p, at, "◖◗", "o", term.Ink{Fg: f.Apple, Bg: ground, Bold: true})
	}
}

func (f field) paintHead(p term.Painter, seat int) {
	player, ink := &f.state.Snakes[seat], f.Tokens[seat].Ink
	head, heading := player.Head(), player.Heading
	if !player.Alive {
		ink = f.Notice
	}
	p.Pixels(f.pixels(head), ink.Bg)
	switch {
	case !player.Alive:
		f.label(p, head, "××", "×", ink)
	case f.square.X >= 4 && f.Grain() == 1:
		// One eye to each side, a little ahead of the middle.
		eye := f.square.X / 4
		travel := f.square.X - eye
		for _, side := range []int{-3, 3} {
			offset := image.Pt(4, 4).Add(heading.Mul(2)).Add(image.Pt(heading.Y, heading.X).Mul(side))
			at := f.pixels(head).Min.Add(offset.Mul(travel).Add(image.Pt(4, 4)).Div(8))
			p.Pixels(term.Box(at.X, at.Y, eye, eye), ink.Fg)
		}
	default:
		f.label(p, head, "••", "@", ink)
	}
}
