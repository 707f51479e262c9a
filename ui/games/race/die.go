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

// pips has the pips of each face, as three rows of three.
var pips = [race.DieFaces + 1]canvas.Sprite{
	1: {"...", ".0.", "..."},
	2: {"..0", "...", "0.."},
	3: {"..0", ".0.", "0.."},
	4: {"0.0", "...", "0.0"},
	5: {"0.0", ".0.", "0.0"},
	6: {"0.0", "0.0", "0.0"},
}

// dieFaces returns the face that is turning away, the one that is coming into view, and how far the die
// is from the first to the second. It slows down through a few quarter turns and stops on the roll.
func (s *scene) dieFaces() (leaving, coming int, turned float64) {
	const quarterTurns = 4
	if s.tumble == 1 {
		return s.state.Face, s.state.Face, 0
	}
	slowing := 1 - math.Pow(1-view.Phase(s.tumble, 0, 0.9), 2)
	done, turned := math.Modf(quarterTurns * slowing)
	face := func(turnsToGo int) int { return 1 + (s.state.Face-1+5*max(turnsToGo, 0))%race.DieFaces }
	return face(quarterTurns - int(done)), face(quarterTurns - int(done) - 1), turned
}

// dieSize has room for the die to stand on its edge, which makes it wider. At rest it is whole cells.
var dieSize = image.Pt(11, 3)

// die returns a cube that rolls from left to right, showing two faces at a time.
func (s *scene) die() widget.Block {
	const side = 7 * canvas.Eighths
	return widget.Picture(dieSize, func(p canvas.Painter) {
		leaving, coming, turned := s.dieFaces()
		sin, cos := math.Sincos(turned * math.Pi / 2)
		comingWidth, leavingWidth := int(sin*side), int(cos*side)
		area := p.Fine().Bounds()
		left := (area.Dx() - comingWidth - leavingWidth) / 2
		s.drawDieFace(p, canvas.Box(left, 0, comingWidth, area.Dy()), coming, sin)
		s.drawDieFace(p, canvas.Box(left+comingWidth, 0, leavingWidth, area.Dy()), leaving, cos)
	})
}

// drawDieFace draws a face in a box of eighths. Facing is 1 when it is seen head on, and 0 from its edge.
func (s *scene) drawDieFace(p canvas.Painter, box image.Rectangle, face int, facing float64) {
	const leastForPips = 0.45
	ink := s.Die
	if s.Colour.CanBlend() {
		ink.Bg = s.Page.Blend(ink.Bg, 0.45+0.55*facing)
	}
	p.Fine().Rect(box, ink.Bg)
	if facing < leastForPips {
		return
	}
	if face == 0 {
		p.Centre(p.Bounds(), "?", ink)
	}
	if (face == 1 || face == 4) && s.Colour != term.Mono {
		ink.Fg = s.Mine.Bg // as on the dice of flying chess
	}
	middle := view.MiddleOf(box)
	for y, row := range pips[face] {
		for x, pip := range row {
			if pip != '.' {
				p.Text((middle.X+(x-1)*box.Dx()*2/7)/canvas.Eighths, y, "●", ink)
			}
		}
	}
}

// dieDigit returns the die for a panel with no room for a picture.
func (s *scene) dieDigit() widget.Block {
	face, _, _ := s.dieFaces()
	return widget.Text(s.Die, " "+string("?123456"[face])+" ")
}
