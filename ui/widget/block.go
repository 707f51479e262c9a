// Package widget is the tview primitives that screens are made of. It knows no game.
//
// A [List] or a [Form] lasts as long as its screen, and keeps its selection. A [Block] is built afresh for each frame.
package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"cellcade/ui/canvas"
)

// Block is a primitive with a size. The zero Block takes no room.
type Block struct {
	tview.Primitive
	Size image.Point
}

// SetRect centres the block in the room that it is given.
func (b Block) SetRect(x, y, width, height int) {
	b.Primitive.SetRect(x+max(width-b.Size.X, 0)/2, y+max(height-b.Size.Y, 0)/2, b.Size.X, b.Size.Y)
}

// Fits reports whether the block has room.
func (b Block) Fits(room image.Point) bool { return b.Size.X <= room.X && b.Size.Y <= room.Y }

// picture is a primitive that paints itself.
type picture struct {
	*tview.Box
	paint func(canvas.Painter)
}

func (p *picture) Draw(screen tcell.Screen) {
	p.paint(screen.(*canvas.Canvas).Painter(canvas.Box(p.GetRect())))
}

// Picture returns a block that is drawn by a function.
func Picture(size image.Point, paint func(canvas.Painter)) Block {
	return Block{&picture{tview.NewBox(), paint}, size}
}

// Space returns an empty block.
func Space(width, height int) Block { return Picture(image.Pt(width, height), func(canvas.Painter) {}) }

// Row puts blocks side by side in a [tview.Flex], centred on one line.
func Row(gap int, blocks ...Block) Block {
	return flex(tview.FlexColumn, gap, blocks, func(p image.Point) image.Point { return p })
}

// Column puts blocks one under another in a [tview.Flex], centred on one line.
func Column(gap int, blocks ...Block) Block {
	return flex(tview.FlexRow, gap, blocks, func(p image.Point) image.Point { return image.Pt(p.Y, p.X) })
}

// flex adds the sizes up along X. For a column, orient swaps X and Y.
func flex(direction, gap int, blocks []Block, orient func(image.Point) image.Point) Block {
	box := tview.NewFlex().SetDirection(direction)
	var total image.Point
	for _, block := range blocks {
		size := orient(block.Size)
		if block.Primitive == nil || size.X <= 0 {
			continue
		}
		if total.X > 0 {
			box.AddItem(nil, gap, 0, false)
			total.X += gap
		}
		box.AddItem(block, size.X, 0, false)
		total = image.Pt(total.X+size.X, max(total.Y, size.Y))
	}
	return Block{box, orient(total)}
}

// Centred returns the block in the middle of a larger one.
func (b Block) Centred(size image.Point) Block {
	if b.Primitive == nil {
		return Space(size.X, size.Y)
	}
	return Picture(size, func(p canvas.Painter) { p.Place(b) })
}

// Overlay returns the block with another on top of it, its corner at a point.
func (b Block) Overlay(top Block, at image.Point) Block {
	return Picture(b.Size, func(p canvas.Painter) {
		p.Place(b)
		p.Within(image.Rectangle{at, at.Add(top.Size)}).Place(top)
	})
}

// OverlayAtRow returns the block with another on top of it, centred, starting at a row.
func (b Block) OverlayAtRow(top Block, row int) Block {
	return b.Overlay(top, image.Pt((b.Size.X-top.Size.X)/2, row))
}

// Clickable returns the block with a function for clicks on it.
func (b Block) Clickable(click func()) Block {
	return Picture(b.Size, func(p canvas.Painter) {
		p.OnClick(func(image.Point) { click() })
		p.Place(b)
	})
}

// FirstFit returns the first block that has room, or else the last.
func FirstFit(room image.Point, blocks ...Block) Block {
	for _, block := range blocks {
		if block.Fits(room) {
			return block
		}
	}
	return blocks[len(blocks)-1]
}

// Flow puts blocks side by side, and starts a new row whenever the next would pass a width.
func Flow(width, gap int, blocks []Block) Block {
	var rows []Block
	for len(blocks) > 0 {
		count, used := 1, blocks[0].Size.X
		for count < len(blocks) && used+gap+blocks[count].Size.X <= width {
			used += gap + blocks[count].Size.X
			count++
		}
		rows = append(rows, Row(gap, blocks[:count]...))
		blocks = blocks[count:]
	}
	return Column(0, rows...)
}

// FlushLeft returns a block at the top left of a larger one.
func FlushLeft(block Block, width, height int) Block {
	return Space(width, height).Overlay(Column(0, block), image.Point{})
}

// Lines puts blocks one under another, against the left edge of some width.
func Lines(width int, blocks ...Block) Block {
	rows := make([]Block, len(blocks))
	for i, block := range blocks {
		rows[i] = FlushLeft(block, width, block.Size.Y)
	}
	return Column(0, rows...)
}
