package race

import (
	"image"
	"math"

	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

// raceGrid lays a track out in rows that run right and left in turn. Its sizes are in cells.
type raceGrid struct {
	length, across int
	square         image.Point
	gap            int         // above each row
	origin         image.Point // of the whole grid
}

// raceLeastWidth is the narrowest that a race is ever drawn.
const raceLeastWidth = 38

// fitRaceGrid returns the grid with the largest squares that has room, or else the smallest there is.
func fitRaceGrid(length int, room image.Point) raceGrid {
	const tallest = 8
	var candidates []raceGrid
	for height := tallest; height > 1; height-- {
		candidates = append(candidates, raceGrid{square: image.Pt(2*height, height), gap: 1})
	}
	for _, gap := range []int{1, 0} {
		for _, width := range []int{3, 2} {
			candidates = append(candidates, raceGrid{square: image.Pt(width, 1), gap: gap})
		}
	}
	candidates = append(candidates, raceGrid{square: image.Pt(1, 1), gap: 1}, raceGrid{square: image.Pt(1, 1)})

	room.X = max(room.X, raceLeastWidth)
	var g raceGrid
	for _, g = range candidates {
		g.length = length
		g.across = room.X / g.square.X
		if g.size().Y <= room.Y {
			break
		}
	}
	return g.spread(room)
}

// spread evens out the rows, and uses what is left of the room for wider squares and gaps.
func (g raceGrid) spread(room image.Point) raceGrid {
	rows := g.rows()
	// A track that would touch both sides of the room takes another row, if there is one to spare.
	if g.across*g.square.X == room.X && rows*g.across == g.length && g.size().Y+g.square.Y+g.gap <= room.Y {
		rows++
	}
	g.across = (g.length + rows - 1) / rows
	if g.hasPictures() {
		g.square.X = min(max((room.X-2)/g.across, g.square.X), g.square.X+(g.square.Y+1)/2)
		g.gap = min((room.Y-1)/rows-g.square.Y, 1+g.square.Y/2)
	}
	spare := room.Sub(g.size())
	g.origin = image.Pt(spare.X/2, max(spare.Y, 0)/2)
	return g
}

// hasPictures reports whether a square has room for more than a character.
func (g raceGrid) hasPictures() bool { return g.square.Y > 1 }

func (g raceGrid) rows() int { return (g.length + g.across - 1) / g.across }

func (g raceGrid) size() image.Point {
	size := image.Pt(g.across*g.square.X, g.rows()*(g.square.Y+g.gap))
	if g.hasPictures() {
		size.Y++ // for the front edge of the last row
	}
	return size
}

func (g raceGrid) runsLeft(square int) bool { return square/g.across%2 == 1 }

// endsRow reports whether the track turns down after a square.
func (g raceGrid) endsRow(square int) bool {
	return square%g.across == g.across-1 && square < g.length-1
}

func (g raceGrid) cells(square int) image.Rectangle {
	row, column := square/g.across, square%g.across
	if g.runsLeft(square) {
		column = g.across - 1 - column
	}
	return canvas.Box(column*g.square.X, g.gap+row*(g.square.Y+g.gap), g.square.X, g.square.Y).Add(g.origin)
}

// box returns a square in eighths of a cell.
func (g raceGrid) box(square int) image.Rectangle {
	return view.InEighths(g.cells(square))
}

// unit returns the size in eighths of a square before it is widened. Pictures and motion are measured by it.
func (g raceGrid) unit() image.Point {
	return image.Pt(min(g.square.X, 2*g.square.Y), g.square.Y).Mul(canvas.Eighths)
}

// centre returns the point in eighths where a picture stands on a square, so that it covers whole cells.
func (g raceGrid) centre(square int) image.Point {
	margin := (g.square.X - g.unit().X/canvas.Eighths) / 2 * canvas.Eighths
	return g.box(square).Min.Add(image.Pt(margin, 0)).Add(g.unit().Div(2))
}

// along returns the point on the track for a place that may be between two squares.
func (g raceGrid) along(place float64) image.Point {
	square, fraction := math.Modf(place)
	return view.Between(g.centre(int(square)), g.centre(min(int(square)+1, g.length-1)), fraction)
}
