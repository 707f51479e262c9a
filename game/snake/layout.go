package snake

import (
	"cmp"
	"image"
	"slices"
)

const (
	shortestLane = 3 // a head and two steps in which to turn
	smallestRoom = 9 // anything less is a hole in a wall, not a place to play
)

// board builds the walls. A drawing is centred, on a board that grows to hold it.
func (s *Settings) board() Board {
	size, wall := s.Maze.plan(image.Pt(s.Width, s.Height))
	b := Board{Width: max(s.Width, size.X), Height: max(s.Height, size.Y), Wraps: !s.Walls}
	b.squares = make([]Square, b.Width*b.Height)
	maze := image.Rectangle{Max: size}.Add(image.Pt(b.Width, b.Height).Sub(size).Div(2))
	for _, p := range b.all(Empty) {
		if p.In(maze) && wall(p.Sub(maze.Min)) {
			b.squares[b.index(p)] = Wall
		}
	}
	b.keepOneRoom(maze)
	return b
}

// keepOneRoom walls up all but the room that covers most of the maze, so that
// every empty square can be reached.
func (b *Board) keepOneRoom(maze image.Rectangle) {
	var best []int
	mostCovered := -1
	for _, p := range b.all(Empty) {
		if b.At(p) == Wall {
			continue // its room has been measured
		}
		var room []int
		covered := 0
		for q := range b.spread(p, anywhere) {
			room, b.squares[b.index(q)] = append(room, b.index(q)), Wall
			if q.In(maze) {
				covered++
			}
		}
		if len(room) >= smallestRoom && covered > mostCovered {
			best, mostCovered = room, covered
		}
	}
	for _, i := range best {
		b.squares[i] = Empty
	}
}

// lane is a straight run of empty squares.
type lane struct {
	from, heading image.Point
	length        int
}

func (l lane) at(n int) image.Point { return l.from.Add(l.heading.Mul(n)) }

func (l lane) area() image.Rectangle {
	ends := image.Rectangle{l.from, l.at(l.length - 1)}.Canon()
	return image.Rectangle{ends.Min, ends.Max.Add(image.Pt(1, 1))}
}

// lanes returns the runs from wall to wall that a snake could start in.
func (b *Board) lanes(heading image.Point) []lane {
	var lanes []lane
	for _, p := range b.all(Empty) {
		l := lane{from: p, heading: heading}
		for b.At(p.Sub(heading)) == Wall && b.At(l.at(l.length)) == Empty {
			l.length++
		}
		if l.length >= shortestLane {
			lanes = append(lanes, l)
		}
	}
	return lanes
}

// startingLanes returns a lane for each seat, or fewer if there is no room.
// A rival's lane is the first one turned about the centre, if the walls allow.
func (b *Board) startingLanes(seats int) []lane {
	row := b.Height / 4
	if seats == 1 {
		row = b.Height - 1 - b.Height/4*2 // near the middle, where a loop through every square can run rightwards
	}
	lanes := b.lanesNear(image.Pt(0, row), right, down)
	if seats == 1 {
		return lanes[:min(len(lanes), 1)]
	}
	corner := image.Pt(b.Width-1, b.Height-1)
	for _, first := range lanes {
		rivals := slices.DeleteFunc(b.lanesNear(corner.Sub(first.from), left, up), func(l lane) bool {
			return l.area().Overlaps(first.area())
		})
		twin := lane{corner.Sub(first.from), first.heading.Mul(-1), first.length}
		if slices.Contains(rivals, twin) {
			return []lane{first, twin}
		}
		if len(rivals) > 0 {
			return []lane{first, rivals[0]}
		}
	}
	return nil
}

// lanesNear ranks lanes by length, counting any as long as the board is wide
// as equal, then puts rows before columns, and then the nearest to p.
func (b *Board) lanesNear(p, across, along image.Point) []lane {
	distance := func(l lane) int {
		d := l.from.Sub(p)
		return d.X*d.X + d.Y*d.Y
	}
	rows, columns := b.lanes(across), b.lanes(along)
	for _, lanes := range [][]lane{rows, columns} {
		slices.SortStableFunc(lanes, func(x, y lane) int { return cmp.Compare(distance(x), distance(y)) })
	}
	lanes := slices.Concat(rows, columns)
	slices.SortStableFunc(lanes, func(x, y lane) int { return cmp.Compare(min(y.length, b.Width), min(x.length, b.Width)) })
	return lanes
}
