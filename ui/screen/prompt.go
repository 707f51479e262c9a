package screen

import (
	"time"

	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// prompt asks yes or no. It takes no other keys, since a player may still be pressing the game's.
type prompt struct {
	base
	question string
	yes      func()
}

func (e *Env) ask(question string, yes func()) { e.Push(&prompt{base{e}, question, yes}) }

func (p *prompt) Press(key term.Key, _ time.Time) {
	switch term.Latin(key.Name) {
	case "y", "enter":
		p.agree()
	case "n", "esc":
		p.Pop()
	}
}

func (p *prompt) agree() {
	p.Pop()
	p.yes()
}

func (p *prompt) Page(f Frame) Page {
	const width = 32
	answers := []widget.Hint{
		{Keys: "y", Help: text.HintYes.String(), Click: p.agree},
		{Keys: "n", Help: text.HintNo.String(), Click: p.Pop},
	}
	question := widget.Paragraph(p.Theme.Text, p.question, min(f.Room.X-4, width))
	body := widget.Column(1, question, widget.HintLine(p.Theme, answers, f.Room.X))
	return Page{Floats: true, Insists: true, Hints: answers, Body: widget.Dialog(p.Theme, "", body)}
}
