package race

import (
	"image"
	"math"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// racePips has the pips of each face, as three rows of three.
var racePips = [race.DieFaces + 1]canvas.Sprite{
	1: {"...", ".0.", "..."},
	2: {"..0", "...", "0.."},
	3: {"..0", ".0.", "0.."},
	4: {"0.0", "...", "0.0"},
	5: {"0.0", ".0.", "0.0"},
	6: {"0.0", "0.0", "0.0"},
}

// dieFaces returns the face that is turning away, the one that is coming into view, and how far the die
// is from the first to the second. It slows down through a few quarter turns and stops on the roll.
func (r *raceScene) dieFaces() (leaving, coming int, turned float64) {
	const quarterTurns = 4
	if r.tumble == 1 {
		return r.state.Face, r.state.Face, 0
	}
	slowing := 1 - math.Pow(1-view.Phase(r.tumble, 0, 0.9), 2)
	done, turned := math.Modf(quarterTurns * slowing)
	face := func(turnsToGo int) int { return 1 + (r.state.Face-1+5*max(turnsToGo, 0))%race.DieFaces }
	return face(quarterTurns - int(done)), face(quarterTurns - int(done) - 1), turned
}

// die returns a cube that rolls from left to right, showing two faces at a time. It is some rows tall, 5 or 7.
func (r *raceScene) die(rows int) widget.Block {
	side := 9
	if rows > 5 {
		side = 14
	}
	size := image.Pt(side+side/2, rows) // a cube on its edge is wider
	return widget.Picture(size, func(p canvas.Painter) {
		leaving, coming, turned := r.dieFaces()
		sin, cos := math.Sincos(turned * math.Pi / 2)
		comingWidth := int(sin * float64(side*canvas.Eighths))
		leavingWidth := int(cos * float64(side*canvas.Eighths))
		left := (size.X-side)/2*canvas.Eighths + (side*canvas.Eighths-comingWidth-leavingWidth)/2
		top := 0
		if rows == 5 {
			top = max(canvas.Eighths/2, int(r.Grain))
		}
		height := rows*canvas.Eighths - 2*top
		r.drawDieFace(p, canvas.Box(left, top, comingWidth, height), coming, sin)
		r.drawDieFace(p, canvas.Box(left+comingWidth, top, leavingWidth, height), leaving, cos)
	})
}

// drawDieFace draws a face in a box of eighths. Facing is 1 when it is seen head on, and 0 from its edge.
func (r *raceScene) drawDieFace(p canvas.Painter, box image.Rectangle, face int, facing float64) {
	const leastForPips = 0.45
	ink := r.Die
	if r.Colour.CanBlend() {
		ink.Bg = r.Page.Blend(ink.Bg, 0.45+0.55*facing)
	}
	p.Fine().Rect(box, ink.Bg)
	if facing < leastForPips {
		return
	}
	if face == 0 {
		p.Centre(p.Bounds(), "?", ink)
	}
	if (face == 1 || face == 4) && r.Colour != term.Mono {
		ink.Fg = r.Mine.Bg // as on the dice of flying chess
	}
	middle := view.MiddleOf(box)
	for y, row := range racePips[face] {
		for x, pip := range row {
			switch {
			case pip == '.':
			case p.Bounds().Dy() > 5:
				width := box.Dx() / 7
				corner := middle.Add(image.Pt((x-1)*2*width-width/2, (y-1)*2*canvas.Eighths-canvas.Eighths/2))
				p.Fine().Rect(canvas.Box(corner.X, corner.Y, width, canvas.Eighths), ink.Fg)
			default:
				p.Text((middle.X+(x-1)*box.Dx()*2/9)/canvas.Eighths, 1+y, "●", ink)
			}
		}
	}
}

// dieDigit returns the die for a panel with no room for a picture.
func (r *raceScene) dieDigit() widget.Block {
	face, _, _ := r.dieFaces()
	return widget.Text(r.Die, " "+string("?123456"[face])+" ")
}
