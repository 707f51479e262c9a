package canvas

import (
	"math/bits"

	"cellcade/ui/term"
)

// mask is a set of the 8 by 8 samples of a cell: a byte for each row from the top, with the lowest bit on the left.
type mask uint64

const wholeCell = ^mask(0)

// rowMask returns the rows from one up to, but not including, another. Either may be outside the cell.
func rowMask(from, to int) mask {
	return wholeCell << (8 * max(from, 0)) &^ (wholeCell << (8 * max(to, 0)))
}

// columnMask is as rowMask, for columns.
func columnMask(from, to int) mask {
	const everyRow = 0x0101010101010101
	row := uint8(0xff) << max(from, 0) &^ (uint8(0xff) << max(to, 0))
	return mask(row) * everyRow
}

func (m mask) count() int { return bits.OnesCount64(uint64(m)) }

// foreground returns the samples that a block glyph covers. For any other glyph, that is none.
func (id glyphID) foreground() mask {
	switch {
	case !id.isBlock():
		return 0
	case id < leftEighth:
		return rowMask(Eighths-1-int(id-lowerEighth), Eighths)
	case id <= fullBlock:
		return columnMask(0, 1+int(id-leftEighth))
	case id == upperHalf:
		return rowMask(0, Eighths/2)
	}
	return columnMask(Eighths/2, Eighths)
}

// edge is a block glyph, as a way to cut a cell in two.
type edge struct {
	glyph      glyphID
	foreground mask
}

// edgesOf returns each way in which blocks of some grain can cut a cell, across or down.
func edgesOf(grain term.Grain) (edges []edge) {
	step := glyphID(grain)
	for size := step; size < Eighths; size += step {
		for _, id := range []glyphID{lowerEighth + size - 1, leftEighth + size - 1} {
			if id == lowerHalf {
				id = upperHalf // in Liberation Mono a lower block stops short of the next row, and leaves a stripe
			}
			edges = append(edges, edge{id, id.foreground()})
		}
	}
	return edges
}

// region is the samples of a cell that have one colour.
type region struct {
	samples mask
	colour  Colour
}

// patch is a cell in fine detail. Its regions never overlap, and together they cover it.
type patch struct {
	cell    int // its position in the frame
	used    int
	regions [6]region // in the order in which they were painted
}

// patchAt returns the patch for a cell, and starts one from what the cell shows if there is none.
// The cell's Fg then holds the patch's number, so any later fill or text discards the patch at no cost.
func (c *Canvas) patchAt(x, y int) *patch {
	target := c.cellAt(x, y)
	if target.glyph != unresolved {
		number := len(c.patches)
		c.patches = append(c.patches, patchOf(*target))
		c.patches[number].cell = y*c.bounds.Dx() + x
		*target = cell{unresolved, Ink{Fg: Colour(number)}}
	}
	return &c.patches[target.ink.Fg]
}

func patchOf(shown cell) patch {
	p := patch{used: 1}
	p.regions[0] = region{wholeCell, shown.ink.Bg}
	if shown.glyph.isBlock() {
		p.paint(shown.glyph.foreground(), shown.ink.Fg)
	}
	return p
}

func (p *patch) paint(samples mask, colour Colour) {
	kept := p.regions[:0]
	for _, old := range p.regions[:p.used] {
		if old.colour == colour {
			samples |= old.samples
		} else if old.samples&^samples != 0 {
			kept = append(kept, region{old.samples &^ samples, old.colour})
		}
	}
	if len(kept) == len(p.regions) {
		// A cell shows only two colours in the end, so little is lost by merging two of so many.
		last := kept[len(kept)-1]
		kept = kept[:len(kept)-1]
		kept[len(kept)-1].samples |= last.samples
	}
	p.regions[len(kept)] = region{samples, colour}
	p.used = len(kept) + 1
}

// mean returns the average colour of some samples. The higher the score, the less is lost by
// showing them in it: the squared error is a constant minus the scores of the parts of a cell.
func (p *patch) mean(part mask) (colour Colour, score float64) {
	var red, green, blue int
	for _, region := range p.regions[:p.used] {
		weight := (region.samples & part).count()
		r, g, b := region.colour.channels()
		red += weight * r
		green += weight * g
		blue += weight * b
	}
	n := part.count()
	return fromChannels(red/n, green/n, blue/n), float64(red*red+green*green+blue*blue) / float64(n)
}

// commonest returns the colour that most of some samples have, and how many have it. In a tie, the later one wins.
func (p *patch) commonest(part mask) (colour Colour, score float64) {
	most := 0
	for _, region := range p.regions[:p.used] {
		count := (region.samples & part).count()
		if count >= most {
			colour, most = region.colour, count
		}
	}
	return colour, float64(most)
}

// summarise returns one colour for some samples of a patch, and a score that is higher the better it does.
// Only true colour can show a blend. Among 256 colours, the nearest to one often has another hue.
func (c *Canvas) summarise(p *patch, part mask) (colour Colour, score float64) {
	if c.look.Colour == term.TrueColour && p.regions[0].colour.IsRGB() {
		return p.mean(part)
	}
	return p.commonest(part)
}

// resolved returns a cell with its patch, if it has one, turned into the best block glyph and pair of colours.
func (c *Canvas) resolved(drawn cell) cell {
	if drawn.glyph != unresolved {
		return drawn
	}
	p := &c.patches[drawn.ink.Fg]
	if exact, ok := p.asEdge(c.edges); ok {
		return exact
	}
	plain, bestScore := c.summarise(p, wholeCell)
	best := blankCell(plain)
	for _, edge := range c.edges {
		fg, fgScore := c.summarise(p, edge.foreground)
		bg, bgScore := c.summarise(p, ^edge.foreground)
		if fgScore+bgScore > bestScore {
			best = newCell(edge.glyph, Ink{Fg: fg, Bg: bg})
			bestScore = fgScore + bgScore
		}
	}
	return best
}

// asEdge returns the cell for a patch that is one colour, or two that meet at one of the edges. Most patches are.
func (p *patch) asEdge(edges []edge) (exact cell, ok bool) {
	first, second := p.regions[0], p.regions[1]
	if p.used == 1 {
		return blankCell(first.colour), true
	}
	if p.used == 2 {
		for _, edge := range edges {
			switch edge.foreground {
			case first.samples:
				return newCell(edge.glyph, Ink{Fg: first.colour, Bg: second.colour}), true
			case second.samples:
				return newCell(edge.glyph, Ink{Fg: second.colour, Bg: first.colour}), true
			}
		}
	}
	return cell{}, false
}

// backdrop returns the one colour that a cell would best have behind text.
func (c *Canvas) backdrop(under cell) Colour {
	if under.glyph != unresolved && !under.glyph.isBlock() {
		return under.ink.Bg
	}
	p := patchOf(c.resolved(under))
	colour, _ := c.summarise(&p, wholeCell)
	return colour
}
