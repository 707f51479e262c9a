package widget

import (
	"image"

	"cellcade/ui/theme"
)

// Card is a result with a choice of what to do next. It has two shapes, so that it can sit beside a board or under one.
type Card struct {
	Title   string
	Lines   []Span
	Buttons *List // each item has one cell
}

// Tall returns the card in the shape of a side panel.
func (c *Card) Tall(t *theme.Theme, width int) Block {
	width -= 4
	buttons := c.Buttons.Block(image.Pt(width, len(c.Buttons.source())))
	return Dialog(t, "", Column(1, Paragraph(t.Accent, c.Title, width), Column(0, c.paragraphs(width)...), buttons))
}

// Wide returns the card in the shape of a band, no wider than some width.
func (c *Card) Wide(t *theme.Theme, width int) Block {
	width -= 4
	return Dialog(t, c.Title, Column(0, Flow(width, 3, c.paragraphs(width)), Flow(width, 2, c.buttonBlocks(t))))
}

func (c *Card) paragraphs(width int) (blocks []Block) {
	for _, line := range c.Lines {
		blocks = append(blocks, Paragraph(line.Ink, line.Text, width))
	}
	return blocks
}

func (c *Card) buttonBlocks(t *theme.Theme) (blocks []Block) {
	items := c.Buttons.source()
	for i, item := range items {
		block := Text(t.Text, "  "+item.Cells[0]+" ")
		if i == c.Buttons.Selected(len(items)) {
			block = Text(t.Selected, "▸ "+item.Cells[0]+" ")
		}
		blocks = append(blocks, block.Clickable(item.Choose))
	}
	return blocks
}
