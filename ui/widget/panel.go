package widget

import (
	"image"
	"math"
	"strings"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Stat is one figure of a score panel.
type Stat struct{ Label, Value Span }

// Panel lists figures in a frame of some width, with a blank row between them if there is room.
func Panel(t *theme.Theme, stats []Stat, room image.Point) Block {
	isRoomy := room.Y-FrameSize.Y >= 2*len(stats)
	var table Table
	for i, stat := range stats {
		if i > 0 && isRoomy {
			table.Rows = append(table.Rows, nil)
		}
		table.Rows = append(table.Rows, []Span{stat.Label, stat.Value})
	}
	return Frame(t, "", table.Block(t, room.X-FrameSize.X))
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

// Bar returns a gauge that is filled by a share from 0 to 1. Anything more than nothing shows.
func Bar(t *theme.Theme, share float64, width int, ink canvas.Ink) Block {
	width = max(width, 1)
	filled := int(math.Round(min(max(share, 0), 1) * float64(width)))
	if share > 0 {
		filled = max(filled, 1)
	}
	rest := canvas.Ink{Fg: t.Border, Bg: t.Page}
	return Line(Styled(ink, strings.Repeat("━", filled)), Styled(rest, strings.Repeat("─", width-filled)))
}
