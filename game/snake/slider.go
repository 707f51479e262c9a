package snake

import (
	"image"
	"iter"

	"cellcade/game/snake/grid"
)

// SliderSteps is how many of the snake's steps a moving wall takes over one square.
const SliderSteps = 2

// Slider is a moving wall. It runs to and fro along its track, and turns
// back when it meets the snake, so only a head that runs into it is hurt.
type Slider struct {
	Area image.Rectangle
	// LastMove and Age let a view draw the latest move in motion.
	LastMove image.Point // one square, or zero if it turned back instead
	Age      int         // steps since then

	heading image.Point
}

func (s *Slider) tick(board *grid.Board, level *Level) {
	s.Age = (s.Age + 1) % SliderSteps
	if s.Age != 0 {
		return
	}
	next := s.Area.Add(s.heading)
	for p := range squaresOf(next) {
		free := board.At(p) == grid.Empty && level.IsTrack(p)
		if !p.In(s.Area) && !free {
			s.heading = s.heading.Mul(-1)
			s.LastMove = image.Point{}
			return
		}
	}
	fill(board, s.Area, grid.Empty)
	fill(board, next, grid.MovingWall)
	s.Area = next
	s.LastMove = s.heading
}

func fill(board *grid.Board, area image.Rectangle, square grid.Square) {
	for p := range squaresOf(area) {
		board.Set(p, square)
	}
}

// squaresOf yields the squares of an area, row by row.
func squaresOf(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for i := range area.Dx() * area.Dy() {
			if !yield(area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))) {
				return
			}
		}
	}
}
