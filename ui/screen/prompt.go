package screen

import (
	"image"
	"time"

	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// prompt asks yes or no. It takes no other keys, since a player may still be pressing the game's.
type prompt struct {
	base
	words string
	yes   func()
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
	body := p.question(p.words, width, answers, f.Room)
	return Page{Floats: true, AlwaysShown: true, Hints: answers, Body: widget.Dialog(p.Theme, "", body)}
}

// question returns some words, wrapped to a width, over the keys that answer them.
func (e *Env) question(words string, width int, answers []widget.Hint, room image.Point) widget.Block {
	paragraph := widget.Paragraph(e.Theme.Text, words, min(room.X-4, width))
	return widget.Column(1, paragraph, widget.HintLine(e.Theme, answers, room.X))
}
