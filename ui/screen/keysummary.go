package screen

import (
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
	keysWidth, helpWidth := 0, 0
	for _, hint := range k.hints {
		keysWidth = max(keysWidth, canvas.Width(hint.Keys))
		helpWidth = max(helpWidth, canvas.Width(hint.Help))
	}
	var lines []widget.Block
	for _, hint := range k.hints {
		line := widget.Line(
			widget.Styled(k.Theme.Accent, widget.PadRight(hint.Keys, keysWidth+2)),
			widget.Styled(k.Theme.Text, widget.PadRight(hint.Help, helpWidth)),
		)
		if hint.Click != nil {
			line = line.Clickable(hint.Click)
		}
		lines = append(lines, line)
	}
	body := widget.Dialog(k.Theme, text.Keys.String(), widget.Column(0, lines...))
	return Page{Floats: true, AlwaysShown: true, Hints: k.backHint(), Body: body}
}
