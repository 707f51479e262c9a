package snake

import (
	"math/bits"
	"slices"

	"cellcade/game"
)

// links has a bit for each way in which a square is joined to its neighbour.
type links []uint8

func (l links) has(square, way int) bool { return l[square]>>way&1 == 1 }
func (l links) count(square int) int     { return bits.OnesCount8(l[square]) }

func (g *grid) toggle(l links, square, way int) {
	l[square] ^= 1 << way
	l[g.beside[square][way]] ^= 1 << opposite(way)
}

// onward returns the square after at on a loop.
func (g *grid) onward(loop links, from, at int) int {
	ways := loop[at]
	if to := g.beside[at][bits.TrailingZeros8(ways)]; to != from {
		return to
	}
	return g.beside[at][bits.Len8(ways)-1]
}

// weaver reworks links into one loop through every square.
type weaver struct {
	*grid
	rng   *game.RNG
	loop  links
	fixed links   // those that have to stay
	came  []uint8 // one more than the way by which mend reached each square
}

// weave looks for a loop that runs along a body, changing as little of the old
// one as it can. It returns how many passes over the board that took.
func (g *grid) weave(old links, body []int, rng *game.RNG) (loop links, passes int) {
	squares, shakes := len(g.beside), 0
	if old == nil {
		old, shakes = make(links, squares), 32 // there is no loop to fall back on, so it persists
	}
	w := weaver{g, rng, slices.Clone(old), make(links, squares), make([]uint8, squares)}
	if !w.lay(body) {
		return nil, 1
	}
	for fewest, giveUp := squares, 0; ; {
		rings, seams := w.join()
		if passes++; rings < fewest {
			fewest, giveUp = rings, passes+shakes
		}
		if rings == 1 {
			return w.loop, passes
		} else if passes >= giveUp || len(seams) == 0 {
			return nil, passes
		}
		w.shake(seams[rng.Below(len(seams))])
	}
}

// shake links two squares if it can, in the hope of rings that are easier to join.
func (w *weaver) shake(seam [2]int) {
	loop, fixed := slices.Clone(w.loop), slices.Clone(w.fixed)
	if !w.lay(seam[:]) {
		w.loop = loop
	}
	w.fixed = fixed
}

// lay fixes a path, and then gives every square two links, which makes one or more rings.
func (w *weaver) lay(path []int) bool {
	for i, square := range path[1:] {
		way := slices.Index(w.beside[square][:], path[i])
		if way < 0 {
			return false
		}
		if w.toggle(w.fixed, square, way); !w.loop.has(square, way) {
			w.toggle(w.loop, square, way)
		}
	}
	for _, square := range path {
		for way := w.rng.Below(4); w.loop.count(square) > 2; way = (way + 1) % 4 {
			if w.loose(square, way) {
				w.toggle(w.loop, square, way)
			}
		}
	}
	for square := w.first; square < len(w.loop); square++ {
		for w.loop.count(square) < 2 {
			if !w.mend(square) {
				return false
			}
		}
	}
	return true
}

func (w *weaver) loose(square, way int) bool {
	return w.loop.has(square, way) && !w.fixed.has(square, way)
}

// mend gives a loose end one more link. It finds a path to another loose end that is
// by turns unlinked and linked, and flips it, which leaves the squares between as they were.
func (w *weaver) mend(start int) bool {
	queue, firstWay := append(make([]int, 0, 64), start), w.rng.Below(4)
	defer func() {
		for _, square := range queue {
			w.came[square] = 0
		}
	}()
	for i := 0; i < len(queue); i++ {
		at := queue[i]
		adding := w.black[at] == w.black[start]
		if !adding && w.loop.count(at) < 2 {
			for at != start {
				back := opposite(int(w.came[at]) - 1)
				w.toggle(w.loop, at, back)
				at = w.beside[at][back]
			}
			return true
		}
		for turn := range 4 {
			way := (firstWay + turn) % 4
			to := w.beside[at][way]
			if to != none && to != start && w.came[to] == 0 && w.loop.has(at, way) != adding && !w.fixed.has(at, way) {
				w.came[to], queue = uint8(way+1), append(queue, to)
			}
		}
	}
	return false
}

// join splices separate rings where they run side by side. It returns how many
// are left, and the pairs of squares at which a link could cross between them.
func (w *weaver) join() (rings int, seams [][2]int) {
	ring, joinedTo := make([]uint16, len(w.loop)), []uint16{0}
	for start := w.first; start < len(ring); start++ {
		if n := uint16(len(joinedTo)); ring[start] == 0 {
			joinedTo = append(joinedTo, n)
			for from, at := none, start; ring[at] == 0; from, at = at, w.onward(w.loop, from, at) {
				ring[at] = n
			}
		}
	}
	root := func(square int) uint16 {
		n := ring[square]
		for joinedTo[n] != n {
			n = joinedTo[n]
		}
		return n
	}
	rings = len(joinedTo) - 1
	for before := 0; rings > 1 && rings != before; {
		before, seams = rings, seams[:0]
		for a := range ring {
			for _, ways := range [][2]int{{downwards, rightwards}, {rightwards, downwards}} {
				along, across := ways[0], ways[1]
				switch b := w.beside[a][across]; {
				case b == none || ring[a] == ring[b] || w.fixed.count(a) == 2 || w.fixed.count(b) == 2 || root(a) == root(b):
				case w.loose(a, along) && w.loose(b, along) && w.beside[w.beside[a][along]][across] != none:
					joinedTo[root(a)], rings = root(b), rings-1
					w.toggle(w.loop, a, along)
					w.toggle(w.loop, b, along)
					w.toggle(w.loop, a, across)
					w.toggle(w.loop, w.beside[a][along], across)
				default:
					seams = append(seams, [2]int{a, b})
				}
			}
		}
	}
	return rings, seams
}
