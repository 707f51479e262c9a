package widget

import (
	"image"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Card is a result with a choice of what to do next. It has two shapes, so that it can sit beside a board or under one.
type Card struct {
	Title   string
	Lines   []Span
	Buttons *List // each item has one cell; nil if there is nothing to choose
	// Hold is the share, from 1 down to 0, of the wait before the buttons work. A bar under them shows it.
	Hold float64
}

// Tall returns the card in the shape of a side panel.
func (c *Card) Tall(t *theme.Theme, width int) Block {
	width -= FrameSize.X
	title := Paragraph(t.Accent, c.Title, width)
	inner := Column(1, title, Column(0, c.paragraphs(width)...), Column(0, c.buttons(t, width)...))
	return c.withHold(t, Dialog(t, "", inner))
}

// Wide returns the card in the shape of a band, no wider than some width.
func (c *Card) Wide(t *theme.Theme, width int) Block {
	width -= FrameSize.X
	inner := Column(0, Flow(width, 3, c.paragraphs(width)), Flow(width, 2, c.buttons(t, 0)))
	roomForTitle := min(canvas.Width(c.Title), width)
	return c.withHold(t, Dialog(t, c.Title, inner.Centred(image.Pt(max(inner.Size.X, roomForTitle), inner.Size.Y))))
}

func (c *Card) paragraphs(width int) (blocks []Block) {
	for _, line := range c.Lines {
		blocks = append(blocks, Paragraph(line.Ink, line.Text, width))
	}
	return blocks
}

// buttons returns each button, at least so wide.
func (c *Card) buttons(t *theme.Theme, width int) (blocks []Block) {
	if c.Buttons == nil {
		return nil
	}
	items := c.Buttons.source()
	for i, item := range items {
		ink, marker := t.Text, "  "
		if c.Hold > 0 {
			ink = t.Faint
		} else if i == c.Buttons.Selected(len(items)) {
			ink, marker = t.Selected, "▸ "
		}
		blocks = append(blocks, Text(ink, PadRight(marker+item.Cells[0]+" ", width)).Clickable(item.Choose))
	}
	return blocks
}

func (c *Card) withHold(t *theme.Theme, card Block) Block {
	if c.Hold == 0 {
		return card
	}
	return card.OverlayAtRow(Bar(t, 1-c.Hold, card.Size.X-2, t.Accent), card.Size.Y-1)
}
