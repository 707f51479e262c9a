package autopilot

import (
	"image"
	"slices"

	"cellcade/game/snake/grid"
)

// none stands for a vertex or a count that is not there.
const none = -1

// A direction is an index into [grid.Headings].
const (
	directions = 4
	down       = 2
	right      = 3
)

func opposite(direction int) int { return (direction + 2) % directions }

// graph is an open board as a bipartite graph. Each square is a vertex, numbered by [grid.Board.Index]
// and coloured as on a chessboard, and every edge joins a black vertex to a white one. A side of odd
// length is treated as if it did not wrap, since that would join two of one colour.
//
// A cycle alternates colours, so none covers an odd number of squares. On such a board the top left
// corner is left out, and shares the vertex of its diagonal neighbour. The cycle passes that neighbour
// between the same two squares that touch the corner, so the snake can go through either.
type graph struct {
	neighbours [][directions]int // of each vertex, or none
	black      []bool
	first      int // the first vertex that is not left out
}

// cornerTwin is the square whose vertex the corner shares on an odd board.
var cornerTwin = image.Pt(1, 1)

func isBlack(p image.Point) bool { return (p.X+p.Y)%2 == 1 }

func newGraph(b *grid.Board) *graph {
	g := &graph{neighbours: make([][directions]int, b.Area()), black: make([]bool, b.Area())}
	for vertex := range b.Area() {
		p := b.Point(vertex)
		g.black[vertex] = isBlack(p)
		for direction, heading := range grid.Headings {
			g.neighbours[vertex][direction] = none
			to := b.Next(p, heading)
			if b.At(to) != grid.Wall && isBlack(to) != isBlack(p) {
				g.neighbours[vertex][direction] = b.Index(to)
			}
		}
	}
	if b.Area()%2 == 1 {
		g.first = 1
		for _, vertex := range []int{0, b.Index(cornerTwin)} {
			g.removeEdge(vertex, down)
			g.removeEdge(vertex, right)
		}
	}
	return g
}

func (g *graph) size() int { return len(g.neighbours) }

func (g *graph) removeEdge(vertex, direction int) {
	other := g.neighbours[vertex][direction]
	g.neighbours[other][opposite(direction)] = none
	g.neighbours[vertex][direction] = none
}

// distances returns the steps from each vertex to the nearest goal, as if nothing were in the way.
func (g *graph) distances(goals []int) []int {
	steps := slices.Repeat([]int{none}, g.size())
	for _, goal := range goals {
		steps[goal] = 0
	}
	queue := append(make([]int, 0, g.size()), goals...)
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, to := range g.neighbours[from] {
			if to != none && steps[to] == none {
				steps[to] = steps[from] + 1
				queue = append(queue, to)
			}
		}
	}
	return steps
}

// vertex returns a square's number in the graph.
func (p *Position) vertex(square image.Point) int {
	if p.Area()%2 == 1 && square == (image.Point{}) {
		return p.Index(cornerTwin)
	}
	return p.Index(square)
}

func (p *Position) vertices(squares []image.Point) []int {
	vertices := make([]int, len(squares))
	for i, square := range squares {
		vertices[i] = p.vertex(square)
	}
	return vertices
}

// headingTo returns the heading for a step to a vertex. Of two squares that share one, it prefers an apple.
func (p *Position) headingTo(vertex int) (best image.Point) {
	for _, heading := range p.Self.choices() {
		to := p.Next(p.Self.head(), heading)
		if p.At(to) == grid.Wall || p.vertex(to) != vertex {
			continue
		}
		if best == (image.Point{}) || p.At(to) == grid.Apple {
			best = heading
		}
	}
	return best
}
