package twenty48

// cost is how bad a board is. Only differences between costs mean anything.
type cost int64

// lean is the cost of some parallel lines, when their tiles should fall from
// the first cell and when they should fall from the last.
type lean struct{ first, last cost }

func (l lean) plus(m lean) lean { return lean{l.first + m.first, l.last + m.last} }

// least lets the lines choose their wall together, so any corner can be home.
func (l lean) least() cost { return min(l.first, l.last) }

// weight is how much it matters where a tile is.
func (t Tile) weight() cost { return cost(t.Value()) * cost(t) }

// judge returns the cost of one row or column.
func judge(line []Tile) lean {
	var l lean
	for i, b := range line[1:] {
		x, y := line[i].weight(), b.weight()
		l = l.plus(lean{step(x, y), step(y, x)})
	}
	return l.plus(lean{-line[0].weight(), -line[len(line)-1].weight()})
}

func step(near, far cost) cost {
	if near < far {
		return 10 * (far - near)
	}
	if near == far {
		return -3 * near
	}
	return -near - far
}
