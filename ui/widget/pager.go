package widget

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"cellcade/ui/theme"
)

// Pager is a [tview.Grid] of lines that scrolls.
type Pager struct{ grid *tview.Grid }

// NewPager returns a pager at its first line.
func NewPager() *Pager {
	grid := tview.NewGrid()
	grid.Focus(func(tview.Primitive) {})
	return &Pager{grid}
}

// Navigate scrolls with Up, Down, Home and End.
func (p *Pager) Navigate(key tcell.Key) { sendKey(p.grid, tcell.NewEventKey(key, 0, tcell.ModNone)) }

// Block returns as many of the lines as fit in a size. Each must be one row high.
func (p *Pager) Block(t *theme.Theme, lines []Block, size image.Point) Block {
	p.grid.Clear().SetRows(slices.Repeat([]int{1}, len(lines))...).SetBackgroundColor(t.Page.Token())
	for row, line := range lines {
		p.grid.AddItem(Spread(size.X, line, Space(0, 1)), row, 0, 1, 1, 0, 0, false)
	}
	return Block{p.grid, image.Pt(size.X, max(min(size.Y, len(lines)), 0))}
}
