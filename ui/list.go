package ui

import (
	"image"

	"github.com/rivo/tview"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

// row is one line of a list. One with no cells is a gap.
type row struct {
	cells  []string
	choose func()
	turn   func(by int) // for left and right; its cells end in "‹", a value and "›"
}

// list is the cursor of a menu, a form or a table. Its rows are made afresh for each use.
type list struct{ selected, offset int }

// current returns the selected row, or an empty one if there are none.
func (l *list) current(rows []row) row {
	if l.selected = max(min(l.selected, len(rows)-1), 0); len(rows) == 0 {
		return row{}
	}
	return rows[l.selected]
}

// act moves the cursor or works the selected row.
func (l *list) act(action game.Action, rows []row) {
	current := l.current(rows)
	switch by := step(action); {
	case (action == game.Up || action == game.Down) && len(rows) > 0:
		for moved := false; !moved || rows[l.selected].cells == nil; moved = true {
			l.selected = (l.selected + by + len(rows)) % len(rows)
		}
	case by != 0 && current.turn != nil:
		current.turn(by)
	case action == config.Select && current.choose != nil:
		current.choose()
	}
}

// step returns -1 for up and left, 1 for down and right, and otherwise 0.
func step(action game.Action) int {
	switch action {
	case game.Up, game.Left:
		return -1
	case game.Down, game.Right:
		return 1
	}
	return 0
}

// block draws the rows that fit. One column takes the spare width and is the
// first to be cut; those after it are set to the right.
func (l *list) block(t *theme.Theme, rows []row, size image.Point, wide int) layout.Block {
	l.current(rows)
	size.Y = max(min(size.Y, len(rows)), 1)
	l.offset = max(min(l.offset, l.selected, len(rows)-size.Y), l.selected-size.Y+1, 0)
	shown := rows[l.offset:min(l.offset+size.Y, len(rows))]
	widths, spare := map[int]int{}, size.X-3
	for _, r := range shown {
		for x, text := range r.cells {
			if grown := term.Width(text) + 1 - widths[x]; x != wide && grown > 0 {
				widths[x], spare = widths[x]+grown, spare-grown
			}
		}
	}
	return layout.Picture(size, func(p term.Painter) {
		table := tview.NewTable().SetSelectable(true, false).SetSelectedStyle(t.Selected.Style()).Select(l.selected-l.offset, 0)
		table.SetBackgroundColor(t.Page.Token())
		for y, r := range shown {
			cells := append(append([]string{l.marker(y, len(shown), len(rows))}, r.cells...), make([]string, max(len(widths)+1-len(r.cells), 0))...)
			for x, text := range cells {
				cell := tview.NewTableCell(layout.Literal(text)).SetStyle(t.Text.Style())
				if x-1 == wide {
					cell.SetText(layout.Literal(layout.Clip(text, spare))).SetExpansion(1)
				} else if x-1 > wide {
					cell.SetAlign(tview.AlignRight)
				}
				table.SetCell(y, x, cell)
			}
		}
		p.Place(table)
		p.OnClick(func(at image.Point) {
			left, top, _, _ := table.GetRect()
			if y, x := table.CellAt(left+at.X, top+at.Y); y >= 0 && shown[y].cells != nil {
				l.click(shown[y], l.offset+y, x-1)
			}
		})
	})
}

// marker shows the selection without colour, and where there is more to scroll to.
func (l *list) marker(y, shown, all int) string {
	switch {
	case l.offset+y == l.selected:
		return "▸"
	case y == 0 && l.offset > 0:
		return "↑"
	case y == shown-1 && l.offset+shown < all:
		return "↓"
	}
	return " "
}

func (l *list) click(r row, index, column int) {
	l.selected = index
	switch {
	case r.turn != nil && column == len(r.cells)-3:
		r.turn(-1)
	case r.turn != nil && column > len(r.cells)-3:
		r.turn(1)
	case r.turn == nil && r.choose != nil:
		r.choose()
	}
}
