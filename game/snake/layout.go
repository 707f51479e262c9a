package snake

import (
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
