package snake

import "image"

// none stands for a square that is not there.
const none = -1

// grid is an open board as the planner sees it: numbered squares, coloured like
// a chessboard. Every step changes colour, so a side of odd length does not wrap.
//
// No loop covers an odd number of squares. On such a board the first corner is
// left out, and shares the place of the square that it can stand in for.
type grid struct {
	beside [][4]int // each square's neighbours, in the order of headings
	black  []bool
	first  int // the first square that is not left out
}

var standIn = image.Pt(1, 1)

func (b *Board) grid() *grid {
	g := &grid{make([][4]int, len(b.squares)), make([]bool, len(b.squares)), len(b.squares) % 2}
	black := func(p image.Point) bool { return (p.X+p.Y)%2 == 1 }
	for square := range b.squares {
		p := b.point(square)
		g.black[square] = black(p)
		for way, heading := range headings {
			g.beside[square][way] = none
			if to := b.next(p, heading); b.At(to) != Wall && black(to) != black(p) {
				g.beside[square][way] = b.index(to)
			}
		}
	}
	if g.first > 0 {
		for _, square := range []int{0, b.index(standIn)} {
			for _, way := range []int{downwards, rightwards} {
				g.beside[g.beside[square][way]][opposite(way)], g.beside[square][way] = none, none
			}
		}
	}
	return g
}

// place returns the number of a square on the grid.
func (b *Board) place(p image.Point) int {
	if len(b.squares)%2 == 1 && p == (image.Point{}) {
		p = standIn
	}
	return b.index(p)
}

// A way is an index into headings.
const downwards, rightwards = 2, 3

func opposite(way int) int { return way ^ 2 }

// distances returns the steps from each square to the nearest goal, as if nothing were in the way.
func (g *grid) distances(goals []int) []int {
	steps := make([]int, len(g.beside))
	for square := range steps {
		steps[square] = none
	}
	for _, goal := range goals {
		steps[goal] = 0
	}
	for queue := append(make([]int, 0, len(steps)), goals...); len(queue) > 0; queue = queue[1:] {
		for _, to := range g.beside[queue[0]] {
			if to != none && steps[to] == none {
				steps[to], queue = steps[queue[0]]+1, append(queue, to)
			}
		}
	}
	return steps
}
