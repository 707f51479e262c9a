package snake

import (
	"cmp"
	"image"
	"slices"

	"cellcade/game/snake/grid"
)

// smallestRoom is the fewest squares that make a place to play, and not a hole in a wall.
const smallestRoom = 9

// board builds the walls. A drawing is centred, on a board that grows to hold it.
// All rooms but one are filled in, so that every empty square can be reached.
func (s *Settings) board() grid.Board {
	size, isWall := s.Maze.layout(image.Pt(s.Width, s.Height))
	board := grid.New(max(s.Width, size.X), max(s.Height, size.Y), !s.Walls)
	margin := image.Pt(board.Width, board.Height).Sub(size).Div(2)
	maze := image.Rectangle{Min: margin, Max: margin.Add(size)}
	for p := range squaresOf(maze) {
		if isWall(p.Sub(maze.Min)) {
			board.Set(p, grid.Wall)
		}
	}
	rooms := fillRooms(&board)
	for _, p := range s.chooseRoom(rooms, maze) {
		board.Set(p, grid.Empty)
	}
	return board
}

// room is a set of squares that can all be reached from each other.
type room []image.Point

// fillRooms turns every empty square into wall, and returns the rooms that were large enough to play in.
func fillRooms(board *grid.Board) (rooms []room) {
	for _, start := range board.All(grid.Empty) {
		if board.At(start) == grid.Wall {
			continue // its room has been filled
		}
		var r room
		for p := range board.Reachable(start, grid.Anywhere) {
			r = append(r, p)
			board.Set(p, grid.Wall)
		}
		if len(r) >= smallestRoom {
			rooms = append(rooms, r)
		}
	}
	return rooms
}

// chooseRoom returns the room to play in. That is the one that covers most of the maze, as the inside
// of an arena does, unless it is only one part of the drawing, such as one of two boxes. Then it is the largest.
func (s *Settings) chooseRoom(rooms []room, maze image.Rectangle) room {
	if len(rooms) == 0 {
		return nil
	}
	chosen := slices.MaxFunc(rooms, func(a, b room) int { return a.squaresIn(maze) - b.squaresIn(maze) })
	if s.revision < fairStarts || chosen.spans(maze) {
		return chosen
	}
	return slices.MaxFunc(rooms, func(a, b room) int { return len(a) - len(b) })
}

func (r room) squaresIn(area image.Rectangle) (count int) {
	for _, p := range r {
		if p.In(area) {
			count++
		}
	}
	return count
}

// spans reports whether the room and its walls stretch over more than two thirds of an area.
func (r room) spans(area image.Rectangle) bool {
	var bounds image.Rectangle
	for _, p := range r {
		bounds = bounds.Union(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2))
	}
	bounds = bounds.Intersect(area)
	return 3*bounds.Dx()*bounds.Dy() > 2*area.Dx()*area.Dy()
}

// shortestLane holds a head and two steps in which to turn.
const shortestLane = 3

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

// startingLanes returns a lane for each seat, or fewer if there is no room.
// A rival's lane is the first one turned about the centre, if the walls allow.
func startingLanes(b *grid.Board, seats int) []lane {
	if seats == 1 {
		// This row is near the middle, and a cycle through every square can run rightwards along it.
		row := b.Height - 1 - b.Height/4*2
		lanes := rankedLanes(b, image.Pt(0, row), grid.Right, grid.Down)
		return lanes[:min(len(lanes), 1)]
	}
	corner := image.Pt(b.Width-1, b.Height-1)
	for _, first := range rankedLanes(b, image.Pt(0, b.Height/4), grid.Right, grid.Down) {
		twin := lane{corner.Sub(first.from), first.heading.Mul(-1), first.length}
		rivals := rankedLanes(b, twin.from, grid.Left, grid.Up)
		rivals = slices.DeleteFunc(rivals, func(l lane) bool { return l.area().Overlaps(first.area()) })
		if slices.Contains(rivals, twin) {
			return []lane{first, twin}
		}
		if len(rivals) > 0 {
			return []lane{first, rivals[0]}
		}
	}
	return nil
}

// rankedLanes returns the lanes with two headings, longest first, counting any as long as the board
// is wide as equal. Among equals, rows come before columns, and then the nearest to a square.
func rankedLanes(b *grid.Board, near, alongRows, alongColumns image.Point) []lane {
	distance := func(l lane) int {
		d := l.from.Sub(near)
		return d.X*d.X + d.Y*d.Y
	}
	nearestFirst := func(x, y lane) int { return cmp.Compare(distance(x), distance(y)) }
	longestFirst := func(x, y lane) int { return cmp.Compare(min(y.length, b.Width), min(x.length, b.Width)) }
	rows, columns := findLanes(b, alongRows), findLanes(b, alongColumns)
	slices.SortStableFunc(rows, nearestFirst)
	slices.SortStableFunc(columns, nearestFirst)
	lanes := slices.Concat(rows, columns)
	slices.SortStableFunc(lanes, longestFirst)
	return lanes
}

// findLanes returns the runs from wall to wall that a snake could start in.
func findLanes(b *grid.Board, heading image.Point) (lanes []lane) {
	for _, p := range b.All(grid.Empty) {
		if b.At(p.Sub(heading)) != grid.Wall {
			continue
		}
		l := lane{from: p, heading: heading}
		for b.At(l.at(l.length)) == grid.Empty {
			l.length++
		}
		if l.length >= shortestLane {
			lanes = append(lanes, l)
		}
	}
	return lanes
}
