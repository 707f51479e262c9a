package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Item is one row of a [List]. One with no cells is a gap.
type Item struct {
	Cells  []string
	Inks   []canvas.Ink // for the first cells; the rest are plain text
	Choose func()
	Click  func(column int) // replaces Choose for a click, if it is set
}

// List is a [tview.Table] with one selected row. One column takes the spare
// width and is the first to be cut. The columns after it are set to the right.
type List struct {
	theme      *theme.Theme
	table      *tview.Table
	source     func() []Item
	items      []Item
	wideColumn int
}

// NewList returns a list whose items come from a function.
func NewList(t *theme.Theme, wideColumn int, source func() []Item) *List {
	table := tview.NewTable().SetSelectable(true, false).SetWrapSelection(true, false)
	return &List{theme: t, table: table, source: source, wideColumn: wideColumn}
}

// Reload reads the items again. The methods that take input do so themselves.
func (l *List) Reload() {
	l.items = l.source()
	columns := 0
	for _, item := range l.items {
		columns = max(columns, len(item.Cells))
	}
	l.table.Clear()
	l.table.SetSelectedStyle(l.theme.Selected.Style()).SetBackgroundColor(l.theme.Page.Token())
	for row, item := range l.items {
		// The table's first column is left blank for the markers.
		texts := make([]string, 1+columns)
		texts[0] = " "
		copy(texts[1:], item.Cells)
		for column, text := range texts {
			cell := tview.NewTableCell(Literal(text)).SetStyle(l.theme.Text.Style()).SetSelectable(item.Cells != nil)
			if column > 0 && column <= len(item.Inks) {
				cell.SetStyle(item.Inks[column-1].Style())
			}
			if column-1 == l.wideColumn {
				cell.SetExpansion(1)
			} else if column-1 > l.wideColumn {
				cell.SetAlign(tview.AlignRight)
			}
			l.table.SetCell(row, column, cell)
		}
	}
	l.Select(l.Selected())
}

// Len returns the number of items.
func (l *List) Len() int { return len(l.items) }

// Selected returns the index of the selected item.
func (l *List) Selected() int {
	row, _ := l.table.GetSelection()
	return max(min(row, len(l.items)-1), 0)
}

// Select moves the selection to an item, and scrolls to it.
func (l *List) Select(index int) { l.table.Select(index, 0) }

// Navigate takes the keys that tview's table knows: Up, Down, Home, End, PgUp and PgDn.
func (l *List) Navigate(key tcell.Key) {
	l.Reload()
	sendKey(l.table, tcell.NewEventKey(key, 0, tcell.ModNone))
}

// Choose runs the selected item.
func (l *List) Choose() {
	l.Reload()
	if len(l.items) > 0 && l.items[l.Selected()].Choose != nil {
		l.items[l.Selected()].Choose()
	}
}

// sendKey gives a key to a primitive, as tview.Application would.
func sendKey(primitive tview.Primitive, event *tcell.EventKey) {
	primitive.InputHandler()(event, func(tview.Primitive) {})
}

// Block returns the rows that fit in a size.
func (l *List) Block(size image.Point) Block {
	size.Y = max(min(size.Y, len(l.items)), 1)
	return Picture(size, func(p canvas.Painter) {
		l.limitWideColumn(size.X)
		p.Place(l.table)
		l.drawMarkers(p)
		p.OnClick(l.click)
	})
}

// limitWideColumn is needed because a table that is too narrow cuts its last column.
func (l *List) limitWideColumn(width int) {
	wide := l.wideColumn + 1
	for column := range l.table.GetColumnCount() {
		widest := 0
		for row := range l.items {
			widest = max(widest, tview.TaggedStringWidth(l.table.GetCell(row, column).Text))
		}
		if column != wide {
			width -= widest + 1
		}
	}
	for row := range l.items {
		l.table.GetCell(row, wide).SetMaxWidth(max(width-1, 1))
	}
}

// drawMarkers shows the selection without colour, and where there is more to scroll to.
func (l *List) drawMarkers(p canvas.Painter) {
	offset, _ := l.table.GetOffset()
	height := p.Bounds().Dy()
	if offset > 0 {
		p.Text(0, 0, "↑", l.theme.Text)
	}
	if offset+height < len(l.items) {
		p.Text(0, height-1, "↓", l.theme.Text)
	}
	if len(l.items) > 0 {
		p.Text(0, l.Selected()-offset, "▸", l.theme.Selected)
	}
}

func (l *List) click(at image.Point) {
	left, top, _, _ := l.table.GetRect()
	row, column := l.table.CellAt(left+at.X, top+at.Y)
	if row < 0 || l.items[row].Cells == nil {
		return
	}
	l.Select(row)
	click := l.items[row].Click
	if click != nil {
		click(column - 1)
	} else {
		l.Choose()
	}
}
