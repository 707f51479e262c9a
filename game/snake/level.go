package snake

import (
	"embed"
	"image"
	"iter"
	"slices"
	"strings"

	"cellcade/game/snake/grid"
)

// Level is one board of the tour.
type Level struct {
	Name   string // of its drawing in the levels folder, and of its title in ui/text
	Apples int    // how many open the exit
	Wraps  bool
	rows   []string
}

// Levels is the tour, in order. A change to one changes how records play, so it needs a new revision.
var Levels = []Level{
	newLevel("meadow", 5, solidEdges),
	newLevel("orchard", 6, solidEdges),
	newLevel("hedges", 6, solidEdges),
	newLevel("edges", 6, openEdges),
	newLevel("burrows", 7, solidEdges),
	newLevel("spiral", 6, solidEdges),
	newLevel("doors", 7, solidEdges),
	newLevel("islands", 8, solidEdges),
	newLevel("pistons", 8, solidEdges),
	newLevel("labyrinth", 9, openEdges),
	newLevel("traffic", 9, openEdges),
	newLevel("castle", 10, solidEdges),
}

const solidEdges, openEdges = false, true

// The marks in a level's drawing. A dot is floor, and the two squares with the same digit are a pair of portals.
const (
	wallMark    = '#'
	startMark   = '>' // the head, with the body to its left
	exitMark    = 'E'
	acrossMark  = 'H' // a rectangle of these is a wall that moves across
	downMark    = 'V' // and of these, one that moves up and down
	trackMarks  = "-|HV"
	portalMarks = "1234"
)

//go:embed levels
var drawings embed.FS

func newLevel(name string, apples int, wraps bool) Level {
	drawing, err := drawings.ReadFile("levels/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	return Level{Name: name, Apples: apples, Wraps: wraps, rows: strings.Fields(string(drawing))}
}

// Exit returns the square that leads to the next level.
func (l *Level) Exit() image.Point { return l.find(exitMark) }

// IsTrack reports whether a moving wall passes over a square.
func (l *Level) IsTrack(p image.Point) bool { return strings.ContainsRune(trackMarks, l.mark(p)) }

func (l *Level) bounds() image.Rectangle { return image.Rect(0, 0, len(l.rows[0]), len(l.rows)) }

func (l *Level) mark(p image.Point) rune {
	if !p.In(l.bounds()) {
		return wallMark
	}
	return rune(l.rows[p.Y][p.X])
}

func (l *Level) findAll(mark rune) (found []image.Point) {
	for y, row := range l.rows {
		for x, r := range row {
			if r == mark {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func (l *Level) find(mark rune) image.Point { return l.findAll(mark)[0] }

// board returns the level as it starts, without the snake.
func (l *Level) board() grid.Board {
	size := l.bounds().Size()
	board := grid.New(size.X, size.Y, l.Wraps)
	board.Set(l.Exit(), grid.ClosedExit)
	for _, p := range l.findAll(wallMark) {
		board.Set(p, grid.Wall)
	}
	for _, slider := range l.sliders() {
		fill(&board, slider.Area, grid.MovingWall)
	}
	for _, digit := range portalMarks {
		pair := l.findAll(digit)
		if pair == nil {
			break
		}
		board.Set(pair[0], grid.Portal)
		board.Set(pair[1], grid.Portal)
		board.Portals = append(board.Portals, [2]image.Point(pair))
	}
	return board
}

func (l *Level) sliders() []Slider {
	return append(l.slidersMarked(acrossMark, grid.Right), l.slidersMarked(downMark, grid.Down)...)
}

func (l *Level) slidersMarked(mark rune, heading image.Point) (sliders []Slider) {
	for _, corner := range l.findAll(mark) {
		if l.mark(corner.Add(grid.Left)) == mark || l.mark(corner.Add(grid.Up)) == mark {
			continue // it is not the top left of its rectangle
		}
		area := image.Rectangle{Min: corner, Max: corner}
		for l.mark(image.Pt(area.Max.X, corner.Y)) == mark {
			area.Max.X++
		}
		for l.mark(image.Pt(corner.X, area.Max.Y)) == mark {
			area.Max.Y++
		}
		sliders = append(sliders, Slider{Area: area, heading: heading})
	}
	return sliders
}

// foodSquares returns where food may fall. It keeps off the tracks, where it would stop a moving wall.
func (l *Level) foodSquares(board *grid.Board) []image.Point {
	return slices.DeleteFunc(board.All(grid.Empty), l.IsTrack)
}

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
