package widget

import (
	"slices"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
)

// Hint is a key and what it does.
type Hint struct {
	Keys, Help string
	Click      func() // nil if the hint stands for several actions
}

const hintGap = 2

// HintsFit reports whether [HintLine] would show them all.
func HintsFit(hints []Hint, width int) bool {
	total := -hintGap
	for _, hint := range hints {
		total += canvas.Width(hint.Keys+" "+hint.Help) + hintGap
	}
	return total <= width
}

// HintLine returns as many hints as fit. It gives up those before the last two,
// from the right, so that help and the way out are always shown.
func HintLine(t *theme.Theme, hints []Hint, width int) Block {
	const alwaysShown = 2
	hints = slices.Clone(hints)
	for len(hints) > alwaysShown && !HintsFit(hints, width) {
		last := len(hints) - alwaysShown - 1
		hints = slices.Delete(hints, last, last+1)
	}
	blocks := make([]Block, len(hints))
	for i, hint := range hints {
		blocks[i] = Line(Styled(t.Text, hint.Keys), Styled(t.Faint, " "+hint.Help))
		if hint.Click != nil {
			blocks[i] = blocks[i].Clickable(hint.Click)
		}
	}
	return Row(hintGap, blocks...)
}
