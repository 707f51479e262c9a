// Package layout builds screens out of tview primitives that know their size.
// A screen is built afresh for each frame, so it holds no state to keep in step.
package layout

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"cellcade/ui/term"
)

func init() {
	b := &tview.Borders
	b.TopLeft, b.TopRight, b.BottomLeft, b.BottomRight = '╭', '╮', '╰', '╯'
}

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
	paint func(term.Painter)
}

func (p picture) Draw(screen tcell.Screen) {
	p.paint(screen.(*term.Canvas).Painter(term.Box(p.GetRect())))
}

// Picture returns a block that is drawn by a function.
func Picture(size image.Point, paint func(term.Painter)) Block {
	return Block{picture{tview.NewBox(), paint}, size}
}

// Space returns an empty block.
func Space(width, height int) Block { return Picture(image.Pt(width, height), func(term.Painter) {}) }

// Row puts blocks side by side, centred on one line.
func Row(gap int, blocks ...Block) Block {
	return flex(tview.FlexColumn, gap, blocks, func(p image.Point) image.Point { return p })
}

// Column puts blocks one under another, centred on one line.
func Column(gap int, blocks ...Block) Block {
	return flex(tview.FlexRow, gap, blocks, func(p image.Point) image.Point { return image.Pt(p.Y, p.X) })
}

// flex adds up along X, so turn swaps the axes for a column.
func flex(direction, gap int, blocks []Block, turn func(image.Point) image.Point) Block {
	box := tview.NewFlex().SetDirection(direction)
	var total image.Point
	for _, block := range blocks {
		size := turn(block.Size)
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
	return Block{box, turn(total)}
}

// In returns the block in the middle of a larger one.
func (b Block) In(size image.Point) Block { return Picture(size, func(p term.Painter) { p.Place(b) }) }

// Over returns the block with another on top of it, its corner at a point.
func (b Block) Over(top Block, at image.Point) Block {
	return Picture(b.Size, func(p term.Painter) {
		p.Place(b)
		p.Within(image.Rectangle{at, at.Add(top.Size)}).Place(top)
	})
}

// Across returns the block with another on top of it, centred, starting at a row.
func (b Block) Across(top Block, row int) Block {
	return b.Over(top, image.Pt((b.Size.X-top.Size.X)/2, row))
}

// Clickable returns the block with a function for clicks on it.
func (b Block) Clickable(click func()) Block {
	return Picture(b.Size, func(p term.Painter) {
		p.OnClick(func(image.Point) { click() })
		p.Place(b)
	})
}

// Border returns an empty box with a line around it.
func Border(line, page term.Colour) *tview.Box {
	return tview.NewBox().SetBackgroundColor(page.Token()).SetBorder(true).SetBorderStyle(term.Ink{Fg: line, Bg: page}.Style())
}

// Frame returns a block inside a border, which hides what is under it.
func Frame(title Span, border term.Colour, inner Block) Block {
	return Picture(inner.Size.Add(image.Pt(4, 2)), func(p term.Painter) {
		p.Place(Border(border, title.Ink.Bg))
		p.OnClick(func(image.Point) {})
		if title.Text != "" {
			p.Centre(term.Box(0, 0, p.Bounds().Dx(), 1), " "+Clip(title.Text, inner.Size.X)+" ", title.Ink)
		}
		p.Place(inner)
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
