// Package grid is the board that snakes move on, shared by the rules and the autopilot.
package grid

import (
	"image"
	"iter"
	"slices"
)

// Square is what one square of the board holds.
type Square uint8

// What a square can hold.
const (
	Empty Square = iota
	Apple
	Fruit // the tour's timed bonus
	OpenExit
	ClosedExit
	Wall
	MovingWall
	Portal
	firstBody
)

// Body returns the square that a seat's snake lies on.
func Body(seat int) Square { return firstBody + Square(seat) }

// Seat returns whose snake is on the square, if any is.
func (s Square) Seat() (seat int, ok bool) { return int(s) - int(firstBody), s >= firstBody }

// Fixed reports whether the square is an obstacle that will not move out of the way.
func (s Square) Fixed() bool { return s == Wall || s == ClosedExit || s == Portal }

// A heading is the step from one square to the next.
var (
	Up    = image.Pt(0, -1)
	Left  = image.Pt(-1, 0)
	Down  = image.Pt(0, 1)
	Right = image.Pt(1, 0)

	Headings = [4]image.Point{Up, Left, Down, Right}
)

// Board is a grid of squares, counted from the top left.
type Board struct {
	Width, Height int
	Wraps         bool             // whether leaving by one edge enters by the opposite one
	Portals       [][2]image.Point // the pairs of [Portal] squares that lead to each other

	squares []Square
}

// New returns an empty board.
func New(width, height int, wraps bool) Board {
	return Board{Width: width, Height: height, Wraps: wraps, squares: make([]Square, width*height)}
}

// Clone returns a board whose squares can be changed without changing this one's.
func (b *Board) Clone() Board {
	clone := *b
	clone.squares = slices.Clone(b.squares)
	return clone
}

// Area returns the number of squares.
func (b *Board) Area() int { return len(b.squares) }

// Has reports whether any square holds one kind of thing.
func (b *Board) Has(kind Square) bool { return slices.Contains(b.squares, kind) }

// Index numbers the squares row by row, from 0.
func (b *Board) Index(p image.Point) int { return p.Y*b.Width + p.X }

// Point is the inverse of [Board.Index].
func (b *Board) Point(index int) image.Point { return image.Pt(index%b.Width, index/b.Width) }

// At returns what is on a square. Everything off the board is a wall.
func (b *Board) At(p image.Point) Square {
	if p.X < 0 || p.X >= b.Width || p.Y < 0 || p.Y >= b.Height {
		return Wall
	}
	return b.squares[b.Index(p)]
}

// Set changes a square.
func (b *Board) Set(p image.Point, square Square) { b.squares[b.Index(p)] = square }

// All returns the squares that hold one kind of thing, row by row.
func (b *Board) All(kind Square) []image.Point {
	var found []image.Point
	for index, square := range b.squares {
		if square == kind {
			found = append(found, b.Point(index))
		}
	}
	return found
}

// Next returns the square one step on from p. A step into a portal comes out just beyond its twin.
func (b *Board) Next(p, heading image.Point) image.Point {
	p = b.adjacent(p, heading)
	for _, pair := range b.Portals {
		end := slices.Index(pair[:], p)
		if end >= 0 {
			return b.adjacent(pair[1-end], heading)
		}
	}
	return p
}

func (b *Board) adjacent(p, heading image.Point) image.Point {
	p = p.Add(heading)
	if b.Wraps {
		return p.Mod(image.Rect(0, 0, b.Width, b.Height))
	}
	return p
}

// Heading returns the step that leads from one square to another, or the zero point if none does.
func (b *Board) Heading(from, to image.Point) image.Point {
	for _, heading := range Headings {
		if b.Next(from, heading) == to {
			return heading
		}
	}
	return image.Point{}
}

// Reachable is a breadth-first search. It yields the squares that can be reached from start, nearest
// first, with their distances. It enters a square that is not fixed if open allows that at its distance.
func (b *Board) Reachable(start image.Point, open func(p image.Point, distance int) bool) iter.Seq2[image.Point, int] {
	type visit struct {
		at       image.Point
		distance int
	}
	return func(yield func(image.Point, int) bool) {
		seen := make([]bool, b.Area())
		seen[b.Index(start)] = true
		for queue := []visit{{start, 0}}; len(queue) > 0; queue = queue[1:] {
			from := queue[0]
			if !yield(from.at, from.distance) {
				return
			}
			for _, heading := range Headings {
				to := b.Next(from.at, heading)
				if !b.At(to).Fixed() && !seen[b.Index(to)] && open(to, from.distance+1) {
					seen[b.Index(to)] = true
					queue = append(queue, visit{to, from.distance + 1})
				}
			}
		}
	}
}

// Anywhere lets [Board.Reachable] pass through snakes and moving walls.
func Anywhere(image.Point, int) bool { return true }
