package ui

import (
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// dialog is a short list of choices over another screen. Choosing one closes it.
type dialog struct {
	list
	app     *App
	title   string
	options []option
}

type option struct {
	label string
	do    func()
	keys  []string // shortcuts
}

func (a *App) offer(title string, options []option) {
	a.push(&dialog{app: a, title: title, options: options})
}

func (d *dialog) rows() (rows []row) {
	for _, o := range d.options {
		shortcut := ""
		if len(o.keys) > 0 {
			shortcut = keyLabel(o.keys[0])
		}
		rows = append(rows, row{cells: []string{o.label, shortcut + " "}, choose: func() { d.app.pop(); o.do() }})
	}
	return rows
}

func (d *dialog) press(key string) {
	for i, o := range d.options {
		if slices.Contains(o.keys, key) || slices.Contains(o.keys, term.Latin(key)) {
			d.rows()[i].choose()
			return
		}
	}
	if action := d.app.menuAction(key); action == config.Back {
		d.app.pop()
	} else {
		d.act(action, d.rows())
	}
}

func (d *dialog) compose(_ time.Time, room image.Point) page {
	a := d.app
	return page{
		floats: true,
		polite: true,
		body:   a.framed(d.title, d.block(a.theme, d.rows(), image.Pt(min(22, room.X-4), room.Y-2), 0)),
		hints:  slices.Concat(a.menuHint("move", game.Up, game.Down), a.menuHint("choose", config.Select), a.menuHint("back", config.Back)),
	}
}

func (a *App) framed(title string, inner layout.Block) layout.Block {
	return layout.Frame(layout.In(a.theme.Accent, title), a.theme.Accent.Fg, inner)
}

// prompt asks yes or no. It takes no other keys, since players mash them.
type prompt struct {
	app      *App
	question string
	yes      func()
}

func (a *App) ask(question string, yes func()) { a.push(&prompt{a, question, yes}) }

func (p *prompt) press(key string) {
	switch term.Latin(key) {
	case "y", "enter":
		p.app.pop()
		p.yes()
	case "n", "esc":
		p.app.pop()
	}
}

func (p *prompt) compose(_ time.Time, room image.Point) page {
	answers := []view.Hint{{Keys: "y", Help: "yes", Click: func() { p.press("y") }}, {Keys: "n", Help: "no", Click: func() { p.press("n") }}}
	question := layout.Paragraph(p.app.theme.Text, p.question, min(room.X-4, 32))
	return page{floats: true, hints: answers, body: p.app.framed("", layout.Column(1, question, p.app.scene(room).HintLine(answers, room.X)))}
}
