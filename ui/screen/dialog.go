package screen

import (
	"image"
	"slices"
	"strconv"
	"time"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// dialog is a short list of choices over another screen. Choosing one closes it.
type dialog struct {
	base
	title   text.Phrase
	options func() []option
	list    *widget.List
}

type option struct {
	label     string
	do        func()
	shortcuts []string
}

// offer opens a dialog. Its options are asked for afresh, since the language or the keys may change under it.
func (e *Env) offer(title text.Phrase, options func() []option) {
	d := &dialog{base: base{e}, title: title, options: options}
	d.list = widget.NewList(e.Theme, 0, d.items)
	e.Push(d)
}

func (d *dialog) items() (items []widget.Item) {
	for _, o := range d.options() {
		shortcut := ""
		if len(o.shortcuts) > 0 {
			shortcut = text.Key(o.shortcuts[0])
		}
		items = append(items, widget.Item{Cells: []string{o.label, shortcut + " "}, Choose: func() { d.choose(o) }})
	}
	return items
}

func (d *dialog) choose(o option) {
	d.Pop()
	o.do()
}

func (d *dialog) Press(key term.Key, _ time.Time) {
	for _, o := range d.options() {
		if slices.Contains(o.shortcuts, key.Name) || slices.Contains(o.shortcuts, term.Latin(key.Name)) {
			d.choose(o)
			return
		}
	}
	d.pressList(d.list, key)
}

func (d *dialog) Page(f Frame) Page {
	const leastWidth, marginAndShortcut = 22, 6
	width := max(leastWidth, canvas.Width(d.title.String())+2)
	for _, o := range d.options() {
		width = max(width, canvas.Width(o.label)+marginAndShortcut)
	}
	list := d.list.Block(image.Pt(min(width, f.Room.X-4), f.Room.Y-2))
	return Page{
		Floats: true,
		Body:   widget.Dialog(d.Theme, d.title.String(), list),
		Hints:  slices.Concat(d.moveHint(), d.chooseHint(), d.backHint()),
	}
}

// numbered gives the first nine options a digit each.
func numbered(options []option) []option {
	for i := range min(len(options), 9) {
		options[i].shortcuts = []string{strconv.Itoa(i + 1)}
	}
	return options
}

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
	question := widget.Paragraph(p.Theme.Text, p.words, min(f.Room.X-widget.FrameSize.X, width))
	body := widget.Column(1, question, widget.HintLine(p.Theme, answers, f.Room.X))
	return Page{Floats: true, AlwaysShown: true, Hints: answers, Body: widget.Dialog(p.Theme, "", body)}
}
