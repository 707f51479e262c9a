package snake

import (
	"image"
	"iter"

	"cellcade/game"
)

// Square is what one square of the board holds.
type Square uint8

// What a square can hold.
const (
	Empty Square = iota
	Apple
	Wall
	Body // plus the seat of the snake
)

// Seat returns whose snake is on the square, if any is.
func (s Square) Seat() (seat int, ok bool) { return int(s) - int(Body), s >= Body }

// A heading is the step from one square to the next.
var (
	up, left, down, right = image.Pt(0, -1), image.Pt(-1, 0), image.Pt(0, 1), image.Pt(1, 0)

	headings = [4]image.Point{up, left, down, right}
	actions  = [4]game.Action{game.Up, game.Left, game.Down, game.Right}
)

// Board is a grid of squares, counted from the top left.
type Board struct {
	Width, Height int
	Wraps         bool

	squares []Square
}

// At returns what is on a square. Everything off the board is a wall.
func (b *Board) At(p image.Point) Square {
	if p.X < 0 || p.X >= b.Width || p.Y < 0 || p.Y >= b.Height {
		return Wall
	}
	return b.squares[b.index(p)]
}

func (b *Board) index(p image.Point) int { return p.Y*b.Width + p.X }

func (b *Board) point(index int) image.Point { return image.Pt(index%b.Width, index/b.Width) }

// next returns the square one step on from p.
func (b *Board) next(p, heading image.Point) image.Point {
	if p = p.Add(heading); b.Wraps {
		p.X, p.Y = wrap(p.X, b.Width), wrap(p.Y, b.Height)
	}
	return p
}

// wrap is n modulo size for an n that is less than one size out, without the cost of dividing.
func wrap(n, size int) int {
	if n < 0 {
		return n + size
	}
	if n >= size {
		return n - size
	}
	return n
}

// all returns the squares that hold one kind of thing.
func (b *Board) all(kind Square) []image.Point {
	var found []image.Point
	for i, square := range b.squares {
		if square == kind {
			found = append(found, b.point(i))
		}
	}
	return found
}

// spread yields the squares that can be reached from start, nearest first, with
// their distances. It enters a square only if open allows it at that distance.
func (b *Board) spread(start image.Point, open func(p image.Point, distance int) bool) iter.Seq2[image.Point, int] {
	return func(yield func(image.Point, int) bool) {
		seen := make([]bool, len(b.squares))
		seen[b.index(start)] = true
		edge, beyond := []image.Point{start}, []image.Point(nil)
		for distance := 0; len(edge) > 0; distance++ {
			for _, p := range edge {
				if !yield(p, distance) {
					return
				}
				for _, heading := range headings {
					if to := b.next(p, heading); b.At(to) != Wall && !seen[b.index(to)] && open(to, distance+1) {
						seen[b.index(to)] = true
						beyond = append(beyond, to)
					}
				}
			}
			edge, beyond = beyond, edge[:0]
		}
	}
}

func anywhere(image.Point, int) bool { return true }
