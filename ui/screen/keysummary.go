package screen

import (
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// keySummary lists all the keys of the screen under it, which a narrow footer cannot.
// Any of those keys closes it and then goes to that screen.
type keySummary struct {
	base
	hints []widget.Hint
}

func (e *Env) showKeySummary(hints []widget.Hint) { e.Push(&keySummary{base{e}, hints}) }

// footer returns the hints of a screen that has a key summary. If some will be left out, it points to the summary.
func (e *Env) footer(hints []widget.Hint, width int) []widget.Hint {
	if widget.HintsFit(hints, width) {
		return hints
	}
	return slices.Insert(hints, max(len(hints)-1, 0), e.menuHint(text.HintKeys, config.Help)...)
}

func (k *keySummary) Press(key term.Key, _ time.Time) {
	k.Pop()
	action := k.menuAction(key)
	if action != config.Back && action != config.Help {
		k.Key(key)
	}
}

func (k *keySummary) Page(Frame) Page {
	table := widget.Table{Wide: 1}
	for _, hint := range k.hints {
		keys := widget.Styled(k.Theme.Accent, hint.Keys+" ")
		table.Rows = append(table.Rows, []widget.Span{keys, widget.Styled(k.Theme.Text, hint.Help)})
	}
	rows := table.Block(k.Theme, table.Width())
	clickable := widget.Picture(rows.Size, func(p canvas.Painter) {
		p.Place(rows)
		p.OnClick(func(at image.Point) {
			if click := k.hints[at.Y].Click; click != nil {
				click()
			}
		})
	})
	body := widget.Dialog(k.Theme, text.Keys.String(), clickable)
	return Page{Floats: true, AlwaysShown: true, Hints: k.backHint(), Body: body}
}
