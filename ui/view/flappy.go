package view

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"cellcade/game/flappy"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

var flappyView = View[*flappy.State]{
	Layout: drawFlappy,
	CardLines: func(state *flappy.State, s *Scene, lines []widget.Span) []widget.Span {
		scores := state.Status().Scores
		if medal := flappy.MedalFor(slices.Max(scores[:])); medal != flappy.NoMedal {
			return append(lines, widget.Styled(s.Accent, "★ "+text.Medals[medal].String()+" medal"))
		}
		return lines
	},
	Demos: map[string]Demo{"classic": {Seed: 12, Steps: 200}},
}

func drawFlappy(state *flappy.State, s *Scene) widget.Block {
	status := state.Status()
	scores := status.Scores[:len(state.Birds)]
	// The playfield has a row of ground under it, and then the score strip.
	k := sky{s, state, max(min(2*s.Room.X/flappy.Width, 2*(s.Room.Y-1)/(flappy.Height+1)), 1)}
	if s.Preview {
		k.zoom = max(k.zoom, 2)
		return widget.Picture(image.Pt(min(s.Room.X, k.size().X), min(s.Room.Y, k.size().Y)), func(p term.Painter) {
			k.paint(p.Within(term.Box(0, p.Bounds().Dy()-k.size().Y, k.size().X, k.size().Y)))
		})
	}
	stats, board := s.scores(scores...), widget.Picture(k.size(), k.paint)
	if medal := flappy.MedalFor(slices.Max(scores)); medal != flappy.NoMedal {
		stats = append(stats, s.stat("Medal", "★ "+text.Medals[medal].String()))
	}
	if s.Card != nil {
		// The crash is on the left, so the card goes on the right.
		card := s.tallCard()
		if card.Size.Y > board.Size.Y {
			return s.withCard(board, s.wideCard())
		}
		board = board.Overlay(card, image.Pt(min(board.Size.X/2, board.Size.X-card.Size.X), (board.Size.Y-card.Size.Y)/2))
	}
	return widget.Column(0, s.banner(board, board.Size.Y*2/3), s.strip(stats))
}

// sky draws the playfield with so many pixels to a row, and half as many to a column.
type sky struct {
	*Scene
	state *flappy.State
	zoom  int
}

func (k sky) size() image.Point {
	return image.Pt(flappy.Width*k.zoom/2, ((flappy.Height+1)*k.zoom+1)/2)
}

// scale takes a rectangle in the pixels of zoom 2. It rounds outwards, so that
// whatever the rules call a hit is drawn as one.
func (k sky) scale(r image.Rectangle) image.Rectangle {
	grain := k.Grain()
	return image.Rect(r.Min.X*k.zoom>>1, (r.Min.Y*k.zoom>>1)&-grain, (r.Max.X*k.zoom+1)>>1, ((r.Max.Y*k.zoom+1)>>1+grain-1)&-grain)
}

func (k sky) fill(p term.Painter, x, y, width, height int, colour term.Colour) {
	p.Pixels(k.scale(term.Box(x, y, width, height)), colour)
}

// cells returns every cell that a scaled rectangle touches.
func (k sky) cells(r image.Rectangle) image.Rectangle {
	r = k.scale(r)
	return image.Rect(r.Min.X, r.Min.Y>>1, r.Max.X, (r.Max.Y+1)>>1)
}

// tint is a softer fill, for what is only decoration.
func (k sky) tint(p term.Painter, r image.Rectangle, colour, under term.Colour) {
	switch {
	case colour == under:
	case k.Flat:
		p.Fill(k.cells(r), "░", term.Ink{Fg: colour, Bg: under})
	default:
		p.Pixels(k.scale(r), colour)
	}
}

func (k sky) paint(p term.Painter) {
	const floor = 2 * flappy.Height
	p = p.Cropped()
	p.UsePalette(k.FlappyConsole(k.Day))
	p.Clear(p.Bounds(), k.Day.Top)
	// The backdrop stands still, which makes it look far away and costs no bytes.
	for _, cloud := range []image.Point{{5, 6}, {33, 14}, {60, 4}} {
		k.tint(p, term.Box(0, 2, 14, 2).Add(cloud), k.Day.Cloud, k.Day.Top)
		k.tint(p, term.Box(2, 1, 10, 1).Add(cloud), k.Day.Cloud, k.Day.Top)
		k.tint(p, term.Box(4, 0, 5, 1).Add(cloud), k.Day.Cloud, k.Day.Top)
	}
	for i, height := range []int{4, 8, 6, 2, 6, 10, 4, 6, 2, 8, 4, 6, 10, 6, 2, 4} {
		k.tint(p, term.Box(5*i, floor-height, 5, height), k.Day.Near, k.Day.Top)
	}
	for _, pipe := range k.state.Pipes() {
		k.pipe(p, pipe.Left/flappy.Unit, 0, 2*pipe.Top/flappy.Unit, 2*pipe.Top/flappy.Unit-2)
		k.pipe(p, pipe.Left/flappy.Unit, 2*pipe.Bottom/flappy.Unit, floor, 2*pipe.Bottom/flappy.Unit)
	}
	k.ground(p)
	if score := strconv.Itoa(k.state.Birds[0].Score); len(k.state.Birds) == 1 && k.Grain() == 1 && k.zoom > 1 && !k.Preview && k.Card == nil && !k.Mono() {
		pixel := image.Pt(k.zoom/2, k.zoom/2)
		large(p, image.Pt((k.size().X-largeSize(score, pixel).X)/2, k.zoom), score, pixel, k.Eye)
	}
	for seat, bird := range slices.Backward(k.state.Birds) {
		k.bird(p, seat, bird)
	}
}

func (k sky) pipe(p term.Painter, x, top, bottom, mouth int) {
	if top < bottom {
		k.fill(p, x, top, flappy.PipeWidth, bottom-top, k.Pipe.Bg)
		k.tint(p, term.Box(x+flappy.PipeWidth-2, top, 2, bottom-top), k.Pipe.Shade, k.Pipe.Bg)
		k.tint(p, term.Box(x, mouth, flappy.PipeWidth, 2), k.Grass, k.Pipe.Bg)
	}
}

func (k sky) ground(p term.Painter) {
	k.fill(p, 0, 2*flappy.Height, flappy.Width, 4, k.Soil)
	for x := -int(k.state.Scroll / flappy.Unit % 8); x < flappy.Width; x += 8 {
		k.tint(p, term.Box(x, 2*flappy.Height, 4, 1), k.Grass, k.Soil)
	}
}

// The bird with its wing up and down: body, shade, wing, eye, pupil and beak.
// Its hit box is the middle four columns, which are solid from top to bottom.
var birdSprites = [2][5]string{
	{"w.bbbee.", "wwbbbep.", ".wwbbbkk", ".sbbbkk.", "..ssss.."},
	{"..bbbee.", ".bbbbep.", "wwwbbbkk", "wwbbbkk.", "..ssss.."},
}

func (k sky) bird(p term.Painter, seat int, bird flappy.Bird) {
	look, wing := k.Tokens[seat], 0
	if bird.Velocity < 0 {
		wing = 1
	}
	x := flappy.BirdColumn - int(k.state.Scroll/flappy.Unit-bird.Flown/flappy.Unit)
	y := 2 * bird.Y / flappy.Unit
	cells := k.cells(term.Box(x, y-1, flappy.BirdWidth, 3))
	if k.zoom < 2*k.Grain() || k.Mono() {
		// Too coarse for the sprite: a block with a face and a wing.
		eye, outline := "•", term.Ink{Fg: k.Eye, Bg: k.Day.Top, Bold: true}
		face := term.Ink{Fg: look.Fg, Bg: k.Eye}
		if k.Mono() {
			face, outline = look.Ink, k.Accent
		}
		if !bird.Alive() {
			eye = "×"
		}
		k.glow(p, cells, look.Bg)
		p.Text(cells.Max.X-min(cells.Dx()/2, 2), cells.Min.Y, " "[:min(cells.Dx()/4, 1)]+eye, face)
		p.Text(cells.Max.X, cells.Max.Y-1, ">", term.Ink{Fg: k.Eye, Bg: k.Beak, Bold: true})
		p.Text(cells.Min.X-2, []int{cells.Min.Y, cells.Max.Y - 1}[wing], []string{`\\`, `//`}[wing], outline)
	} else {
		k.sprite(p, image.Pt(x-2, y-2), birdSprites[wing], look, bird.Alive())
	}
	if len(k.state.Birds) > 1 {
		p.Text(cells.Min.X+1, cells.Max.Y-1, strconv.Itoa(seat+1), look.Ink)
	}
}

func (k sky) sprite(p term.Painter, at image.Point, rows [5]string, look theme.Shaded, alive bool) {
	colours := [...]term.Colour{look.Bg, look.Shade, k.Eye, k.Eye, look.Fg, k.Beak}
	if !alive {
		colours[3] = k.Notice.Bg
	}
	for y, row := range rows {
		for x, letter := range row {
			if i := strings.IndexRune("bswepk", letter); i >= 0 {
				k.fill(p, at.X+x, at.Y+y, 1, 1, colours[i])
			}
		}
	}
}
