package twenty48

// cost is how bad a board looks. Only differences between costs mean anything.
type cost int64

// What a line pays or earns for each unit of a tile's weight, tuned by self-play.
const (
	riseCost    = 100 // for a tile that is further from the wall than a smaller neighbour
	riseRefund  = 55  // for that neighbour, since the closer it is the sooner it catches up
	pairReward  = 55  // for two equal neighbours
	chainReward = 20  // for a tile beside its double
	wallReward  = 15  // for the tile at the wall
)

// clutterCost is paid for the square of each exponent, so that merging pays.
const clutterCost = 170

// weight is how much it matters where a tile is. It grows more slowly than the
// value, or else the small tiles, which are what end a game, would not count.
func (t Tile) weight() cost {
	if t == Empty {
		return 0
	}
	weight := cost(16)
	for range t {
		weight += weight / 2
	}
	return weight
}

// lean is the cost of parallel lines whose big tiles belong at the wall by
// their first cells, and the cost if they belong by their last.
type lean struct{ first, last cost }

func (l lean) plus(m lean) lean { return lean{l.first + m.first, l.last + m.last} }

// least has the lines choose their wall together, so any corner can be home.
func (l lean) least() cost { return min(l.first, l.last) }

// judge returns the cost of one row or column.
func judge(line []Tile) lean {
	var (
		l              lean
		either, behind cost // the cost at either wall, and the weight of previous
		previous       Tile
	)
	for i, tile := range line {
		if tile > stone {
			tile = Empty // it will crumble, and the search sees what it blocks until then
		}
		weight := tile.weight()
		either += clutterCost * cost(tile) * cost(tile)
		switch {
		case i == 0:
			l.first -= wallReward * weight
		case tile > previous:
			l.first += riseCost*weight - riseRefund*behind
		case tile < previous:
			l.last += riseCost*behind - riseRefund*weight
		default:
			either -= pairReward * weight
		}
		if tile == previous+1 || previous == tile+1 {
			either -= chainReward * min(weight, behind)
		}
		previous, behind = tile, weight
	}
	return l.plus(lean{either, either - wallReward*behind})
}

// evaluate returns the cost of a whole board.
func evaluate(b *Board) cost {
	var rows, columns lean
	for y := range b.Height {
		rows = rows.plus(judge(b.Cells[y*b.Width:][:b.Width]))
	}
	for x := range b.Width {
		var column [MaxSide]Tile
		for y := range b.Height {
			column[y] = b.Cells[y*b.Width+x]
		}
		columns = columns.plus(judge(column[:b.Height]))
	}
	return rows.least() + columns.least()
}
