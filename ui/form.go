package ui

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/text"
)

// form changes a game's settings until the program ends. It works on a copy,
// which takes effect only if it is a game that can be played.
type form struct {
	list
	app     *App
	game    *game.Game
	rules   game.Rules
	typed   string // the digits entered so far
	typedOn int    // and their row
}

func (a *App) setUp(g *game.Game) {
	rules, _ := g.With(game.Chosen(a.config.Rules[g])) // they were checked when they were set
	if len(rules.Settings()) > 0 {
		a.push(&form{app: a, game: g, rules: rules})
	}
}

// rows also returns the setting that each row belongs to.
func (f *form) rows() (rows []row, settings []game.Setting) {
	if f.typedOn != f.selected {
		f.typed, f.typedOn = "", f.selected
	}
	for _, s := range f.rules.Settings() {
		for _, dial := range s.Value.Dials() {
			label := text.Of(f.game).Label(s.Name, dial.Item)
			if len(rows) == f.selected && f.typed != "" {
				dial.Text = f.typed
			}
			value := layout.Clip(text.Word(dial.Text), 9)
			rows = append(rows, row{
				cells:  []string{strings.ToUpper(label[:1]) + label[1:], "‹", strings.Repeat(" ", max(9-len(value), 0)) + value, "› "},
				choose: f.start,
				turn:   func(by int) { f.typed = ""; dial.Turn(by) },
			})
			settings = append(settings, s)
		}
	}
	return rows, settings
}

func (f *form) close() (valid bool) {
	if valid = f.rules.Check() == nil; valid {
		f.app.config.Rules[f.game] = f.rules
	}
	f.app.pop()
	return valid
}

// problem returns why the game cannot start, if it cannot.
func (f *form) problem(current game.Setting) string {
	if f.typed != "" && f.typed != current.Value.String() {
		return current.Name + " must be " + text.Allowed(current.Value.Domain())
	}
	if err := f.rules.Check(); err != nil {
		return text.Error(err)
	}
	return ""
}

func (f *form) start() {
	if _, settings := f.rows(); f.problem(settings[f.selected]) == "" && f.close() {
		f.app.Play(Request{Game: f.game})
	}
}

func (f *form) press(key string) {
	rows, settings := f.rows()
	f.current(rows)
	value := settings[f.selected].Value
	switch action := f.app.menuAction(key); {
	case action == config.Back:
		f.close()
	case action != "":
		f.act(action, rows)
	case key == "backspace":
		f.typed = f.typed[:max(len(f.typed)-1, 0)]
		value.Set(cmp.Or(f.typed, value.String()))
	case digit(key) >= 0 && digit(value.String()[:1]) >= 0 && len(f.typed) < 6:
		f.typed += key
		value.Set(f.typed)
	}
}

func (f *form) compose(_ time.Time, room image.Point) page {
	const helpRows = 3
	a, t := f.app, f.app.theme
	rows, settings := f.rows()
	width := min(room.X-4, 44)
	fields := f.block(t, rows, image.Pt(width, room.Y-helpRows-3), 0)
	current := settings[f.selected]
	help := layout.Paragraph(t.Faint, text.Of(f.game).Settings[current.Name].Help.String()+" ("+text.Allowed(current.Value.Domain())+")", width)
	if problem := f.problem(current); problem != "" {
		help = layout.Paragraph(t.Alert, problem, width)
	}
	return page{
		title: "Set up", status: status(t.Faint, "lasts until you quit", room),
		body:  layout.Frame(layout.In(t.Accent, text.Of(f.game).Title.String()), t.Border, layout.Column(1, fields, layout.Space(width, helpRows).Across(help, 0))),
		hints: slices.Concat(a.menuHint("change", game.Left, game.Right), a.menuHint("move", game.Up, game.Down), a.menuHint("play", config.Select), a.menuHint("back", config.Back)),
	}
}
