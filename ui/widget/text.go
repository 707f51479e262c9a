package widget

import (
	"image"
	"strings"

	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Span is text in one ink. It is never read as markup.
type Span struct {
	Text string
	Ink  canvas.Ink
}

// Styled returns text as a span.
func Styled(ink canvas.Ink, text string) Span { return Span{text, ink} }

// Line returns spans one after another.
func Line(spans ...Span) Block {
	width := 0
	for _, span := range spans {
		width += canvas.Width(span.Text)
	}
	return Picture(image.Pt(width, 1), func(p canvas.Painter) {
		x := 0
		for _, span := range spans {
			x = p.Text(x, 0, span.Text, span.Ink)
		}
	})
}

// Text returns one line in one ink.
func Text(ink canvas.Ink, text string) Block { return Line(Styled(ink, text)) }

// Spread returns a line of a given width with a block at each end.
func Spread(width int, left, right Block) Block {
	return Row(0, left, Space(max(width-left.Size.X-right.Size.X, 0), 1), right)
}

// Wrap breaks text into lines.
func Wrap(text string, width int) []string {
	lines := tview.WordWrap(Literal(text), max(width, 2))
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

// Paragraph returns text wrapped and centred.
func Paragraph(ink canvas.Ink, text string, width int) Block {
	var lines []Block
	for _, line := range Wrap(text, width) {
		lines = append(lines, Text(ink, line))
	}
	return Column(0, lines...)
}

// Literal stops tview from reading text as colour tags. Its own Escape misses
// [:::url], so a space of no width, which is never drawn, breaks every tag.
func Literal(text string) string { return strings.ReplaceAll(text, "[", "[\u200b") }

// Clip cuts text to a width, and marks the cut.
func Clip(text string, width int) string {
	if canvas.Width(text) <= width {
		return text
	}
	end := 0
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		width -= clusters.Width()
		if width < 1 {
			break
		}
		_, end = clusters.Positions()
	}
	return text[:end] + "…"
}

// PadRight adds spaces after text until it takes so many columns.
func PadRight(text string, width int) string { return text + padding(text, width) }

// PadLeft adds spaces before text until it takes so many columns.
func PadLeft(text string, width int) string { return padding(text, width) + text }

func padding(text string, width int) string {
	return strings.Repeat(" ", max(width-canvas.Width(text), 0))
}

// Tab is one of a row of choices. It is as wide whether or not it is selected.
func Tab(t *theme.Theme, label string, selected bool) Block {
	if selected {
		return Text(t.Selected, " "+label+" ")
	}
	return Text(t.Faint, " "+label+" ")
}

// MarkedTab is a [Tab] with a pointer before it, so that the selection shows without colour.
func MarkedTab(t *theme.Theme, label string, selected bool) Block {
	if selected {
		return Text(t.Selected, "▸"+label)
	}
	return Text(t.Faint, " "+label)
}
