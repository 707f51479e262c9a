package widget

import "cellcade/ui/theme"

// Hint is a key and what it does.
type Hint struct {
	Keys, Help string
	Click      func() // nil if the hint stands for several actions
}

// HintLine returns as many hints as fit. It gives up those before the last two,
// from the right, so that help and the way out are always shown.
func HintLine(t *theme.Theme, hints []Hint, width int) Block {
	const gap, alwaysShown = 2, 2
	blocks := make([]Block, len(hints))
	total := -gap
	for i, hint := range hints {
		blocks[i] = Line(Styled(t.Text, hint.Keys), Styled(t.Faint, " "+hint.Help))
		if hint.Click != nil {
			blocks[i] = blocks[i].Clickable(hint.Click)
		}
		total += blocks[i].Size.X + gap
	}
	for i := len(blocks) - alwaysShown - 1; i >= 0 && total > width; i-- {
		total -= blocks[i].Size.X + gap
		blocks[i] = Block{}
	}
	return Row(gap, blocks...)
}
