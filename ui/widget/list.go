package widget

import (
	"image"
	"slices"

	"github.com/rivo/tview"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Item is one row of a [List]. One with no cells is a gap, which is never the first or the last.
type Item struct {
	Cells  []string
	Inks   []canvas.Ink // for the first cells; the rest are plain text
	Choose func()
	Click  func(column int) // replaces Choose for a click, if it is set
}

// List is a [Table] with one selected row. That is all it remembers: it asks for its items whenever it needs them.
type List struct {
	theme      *theme.Theme
	source     func() []Item
	wideColumn int
	selected   int // it may be past the end of a list that has shrunk
}

// NewList returns a list whose items come from a function.
func NewList(t *theme.Theme, wideColumn int, source func() []Item) *List {
	return &List{theme: t, source: source, wideColumn: wideColumn}
}

// Selected returns the index of the selected item among so many.
func (l *List) Selected(items int) int { return max(min(l.selected, items-1), 0) }

// Select moves the selection to an item.
func (l *List) Select(index int) { l.selected = index }

// Move moves the selection down by some rows, or up. A single step goes round from one end to the other.
func (l *List) Move(rows int) {
	items := l.source()
	if len(items) == 0 {
		return
	}
	to := l.Selected(len(items)) + rows
	step := min(max(rows, -1), 1)
	if rows == step {
		to = (to + len(items)) % len(items)
	}
	to = min(max(to, 0), len(items)-1)
	for items[to].Cells == nil {
		to += step
	}
	l.selected = to
}

// Choose runs the selected item.
func (l *List) Choose() {
	items := l.source()
	if len(items) == 0 {
		return
	}
	if choose := items[l.Selected(len(items))].Choose; choose != nil {
		choose()
	}
}

// Block returns the rows that fit in a size, under a row of labels if there are any.
func (l *List) Block(size image.Point, labels ...string) Block {
	return l.block(size, labels, func(canvas.Painter, *tview.Table) {})
}

// block also calls drawn with the table, once that has placed its cells.
func (l *List) block(size image.Point, labels []string, drawn func(canvas.Painter, *tview.Table)) Block {
	items := l.source()
	rows := l.table(items, labels)
	labelRows := len(rows.Rows) - len(items)
	height := max(min(size.Y-labelRows, len(items)), 1)
	selected := l.Selected(len(items))
	// The selection stays in the middle of a list that scrolls.
	offset := max(min(selected-height/2, len(items)-height), 0)
	return Picture(image.Pt(size.X, labelRows+height), func(p canvas.Painter) {
		table := rows.primitive(l.theme, size.X-1).SetFixed(labelRows, 0).SetOffset(offset, 0).SetEvaluateAllRows(true)
		table.SetSelectable(len(items) > 0, false).SetSelectedStyle(l.theme.Selected.Style())
		table.Select(labelRows+selected, 0)
		p.Place(table)
		first, _ := table.GetOffset()
		if first > 0 {
			p.Text(0, labelRows, "↑", l.theme.Text)
		}
		if first+height < len(items) {
			p.Text(0, labelRows+height-1, "↓", l.theme.Text)
		}
		if len(items) > 0 {
			p.Text(0, labelRows+selected-first, "▸", l.theme.Selected)
		}
		p.OnClick(func(at image.Point) {
			left, top, _, _ := table.GetRect()
			row, column := table.CellAt(left+at.X, top+at.Y)
			l.click(items, row-labelRows, column-1)
		})
		drawn(p, table)
	})
}

// table leaves a first column for the markers.
func (l *List) table(items []Item, labels []string) Table {
	table := Table{Wide: 1 + l.wideColumn}
	if labels != nil {
		faint := slices.Repeat([]canvas.Ink{l.theme.Faint}, len(labels))
		items = slices.Concat([]Item{{Cells: labels, Inks: faint}}, items)
	}
	for _, item := range items {
		row := []Span{Styled(l.theme.Text, " ")}
		for column, text := range item.Cells {
			ink := l.theme.Text
			if column < len(item.Inks) {
				ink = item.Inks[column]
			}
			row = append(row, Styled(ink, text))
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func (l *List) click(items []Item, index, column int) {
	if index < 0 || items[index].Cells == nil {
		return
	}
	l.selected = index
	if click := items[index].Click; click != nil {
		click(column)
	} else {
		l.Choose()
	}
}
