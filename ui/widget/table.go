package widget

import (
	"image"

	"github.com/rivo/tview"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Table is words and figures in columns, one space apart, laid out by a [tview.Table].
type Table struct {
	Rows [][]Span // an empty row is a gap
	// Wide is the column that takes the spare width and is the first to be cut. Those after it are set to the right.
	Wide int
}

// Width returns the least width at which nothing is cut.
func (t Table) Width() int {
	total := -1
	for _, width := range t.columnWidths() {
		total += width + 1
	}
	return max(total, 0)
}

func (t Table) columnWidths() (widths []int) {
	for _, row := range t.Rows {
		for column, cell := range row {
			if column == len(widths) {
				widths = append(widths, 0)
			}
			widths[column] = max(widths[column], canvas.Width(cell.Text))
		}
	}
	return widths
}

// Block returns the table at a width.
func (t Table) Block(look *theme.Theme, width int) Block {
	return Picture(image.Pt(width, len(t.Rows)), func(p canvas.Painter) {
		// tview leaves a space after the last column too.
		p.Within(canvas.Box(0, 0, width+1, len(t.Rows))).Place(t.primitive(look, width))
	})
}

func (t Table) primitive(look *theme.Theme, width int) *tview.Table {
	table := tview.NewTable()
	table.SetBackgroundColor(look.Page.Token())
	widths := t.columnWidths()
	missing := t.Width() - width
	for y, row := range t.Rows {
		for x := range widths {
			span := Span{Ink: look.Text}
			if x < len(row) && row[x].Text != "" {
				span = row[x]
			}
			cell := tview.NewTableCell(Literal(span.Text)).SetStyle(span.Ink.Style())
			cell.SetTransparency(span.Ink.Bg == look.Page)
			if x == t.Wide {
				// Left to itself, a table that is too narrow cuts its last column.
				cell.SetExpansion(1).SetMaxWidth(max(widths[x]-missing, 1))
			} else if x > t.Wide {
				cell.SetAlign(tview.AlignRight)
			}
			table.SetCell(y, x, cell)
		}
	}
	return table
}
