package race

import (
	"image"
	"math"

	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

// grid lays a track out in lanes that run right and left in turn. Each lane is
// a strip of squares, with air above it for the planes. Its sizes are in cells.
type grid struct {
	length, across int
	lane           image.Point // one square and the air above it
	origin         image.Point
}

// The best shape for a square and its air, and the largest multiple of that shape that still looks well.
const (
	laneWidth, laneHeight = 4, 3
	largestScale          = 3
)

// fitGrid returns the grid with the largest squares, in the middle of some room. If none fits, it is too tall.
func fitGrid(length int, room image.Point) grid {
	best := grid{length: length, across: max(room.X, 1), lane: image.Pt(1, 1)}
	for lanes := 1; lanes <= room.Y; lanes++ {
		g := grid{length: length, across: (length + lanes - 1) / lanes}
		g.lane = image.Pt(room.X/g.across, room.Y/lanes)
		if g.scale() > best.scale() {
			best = g
		}
	}
	// Spare room may stretch a square a little either way.
	scale := best.scale()
	best.lane.X = min(best.lane.X, int(scale*laneWidth)+2)
	best.lane.Y = min(best.lane.Y, int(scale*laneHeight)+1)
	spare := room.Sub(best.size())
	best.origin = image.Pt(max(spare.X, 0)/2, max(spare.Y+1, 0)/2)
	return best
}

// scale returns how many times the best shape fits into a square and its air.
func (g grid) scale() float64 {
	return min(float64(g.lane.X)/laneWidth, float64(g.lane.Y)/laneHeight, largestScale)
}

func (g grid) size() image.Point {
	lanes := (g.length + g.across - 1) / g.across
	return image.Pt(g.across*g.lane.X, lanes*g.lane.Y)
}

// airRows is 0 in a room so small that the planes have to cover their squares.
func (g grid) airRows() int { return g.lane.Y - max(g.lane.Y/laneHeight, 1) }

func (g grid) runsLeft(square int) bool { return square/g.across%2 == 1 }

// corner returns the top left of the air above a square.
func (g grid) corner(square int) image.Point {
	lane, column := square/g.across, square%g.across
	if g.runsLeft(square) {
		column = g.across - 1 - column
	}
	return g.origin.Add(image.Pt(column*g.lane.X, lane*g.lane.Y))
}

// cells returns a square itself.
func (g grid) cells(square int) image.Rectangle {
	return image.Rect(0, g.airRows(), g.lane.X, g.lane.Y).Add(g.corner(square))
}

// air returns where the planes on a square are drawn.
func (g grid) air(square int) image.Rectangle {
	return image.Rect(0, 0, g.lane.X, max(g.airRows(), 1)).Add(g.corner(square))
}

// bend returns the piece of track that leads down to the first square of a lane. It is as thick as a lane's strip.
func (g grid) bend(square int) image.Rectangle {
	width := min(2*g.cells(square).Dy(), g.lane.X)
	bend := canvas.Box(0, 0, width, g.airRows()).Add(g.corner(square))
	if g.runsLeft(square) {
		return bend.Add(image.Pt(g.lane.X-width, 0))
	}
	return bend
}

// centre returns the middle of the air above a square, in eighths of a cell.
func (g grid) centre(square int) image.Point { return view.MiddleOf(view.InEighths(g.air(square))) }

// along is as centre, for a place that may be between two squares.
func (g grid) along(place float64) image.Point {
	square, fraction := math.Modf(place)
	return view.Between(g.centre(int(square)), g.centre(min(int(square)+1, g.length-1)), fraction)
}
