package widget

import (
	"image"
	"strings"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Stat is one figure of a score panel.
type Stat struct{ Label, Value Span }

// Panel lists figures in a frame of some width, with a blank row between them if there is room.
func Panel(t *theme.Theme, stats []Stat, room image.Point) Block {
	rows := make([]Block, len(stats))
	for i, stat := range stats {
		rows[i] = Spread(room.X-4, Line(stat.Label), Line(stat.Value))
	}
	gap := min((room.Y-2)/(2*len(stats)), 1)
	return Frame(t, "", Column(gap, rows...))
}

// Strip lists as many figures as fit on one line.
func Strip(t *theme.Theme, stats []Stat, width int) Block {
	const gap = 3
	var blocks []Block
	for _, stat := range stats {
		block := Line(stat.Label, Styled(t.Text, " "), stat.Value)
		if block.Size.X > width {
			break
		}
		width -= block.Size.X + gap
		blocks = append(blocks, block)
	}
	if len(blocks) == 0 {
		return Space(1, 1)
	}
	return Row(gap, blocks...)
}

// Bar returns a gauge that is partly filled.
func Bar(t *theme.Theme, filled, width int, ink canvas.Ink) Block {
	rest := canvas.Ink{Fg: t.Border, Bg: t.Page}
	return Line(Styled(ink, strings.Repeat("━", filled)), Styled(rest, strings.Repeat("─", width-filled)))
}
