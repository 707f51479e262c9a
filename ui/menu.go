package ui

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/layout"
	"cellcade/ui/text"
	"cellcade/ui/view"
)

// menu is the first screen.
type menu struct {
	list
	app    *App
	played int // the game last started
	demos  map[int]*game.Match
}

// Menu opens the menu.
func (a *App) Menu() { a.push(a.newMenu()) }

func (a *App) newMenu() *menu { return &menu{app: a, demos: map[int]*game.Match{}} }

func (m *menu) rows() (rows []row) {
	a := m.app
	for i, e := range view.Games {
		request := Request{Game: e.Game}
		mark, best, wanted := "", "", a.header(request)
		if slices.ContainsFunc(a.disk.unfinished(), func(save store.Save) bool { return save.Continues(wanted) }) {
			mark = "continue"
		}
		if score := a.disk.book(e.Game).Best(store.Class{Settings: store.Difficulty(a.config.Rules[e.Game])}, ""); score > 0 {
			best = "★ " + layout.Number(score) + " "
		}
		rows = append(rows, row{cells: []string{fmt.Sprintf("%d %-6s %s", i+1, text.Of(e.Game).Title.String(), mark), best}, choose: func() { m.played = i; a.Play(request) }})
	}
	item := func(label string, choose func()) row { return row{cells: []string{"  " + label}, choose: choose} }
	return append(rows, row{},
		item("Daily game", func() {
			m.pickGame("Today's game", func(g *game.Game) { a.Play(Request{Game: g, Daily: true}) })
		}),
		item("Continue", func() { a.push(&saves{app: a}) }),
		item("Scores", func() { a.push(&scores{app: a, game: m.game()}) }),
		item("Set up", func() { m.pickGame("Set up", a.setUp) }),
		item("Quit", a.pop),
	)
}

func (m *menu) pickGame(title string, then func(*game.Game)) {
	var options []option
	for i, e := range view.Games {
		options = append(options, option{text.Of(e.Game).Title.String(), func() { then(e.Game) }, []string{strconv.Itoa(i + 1)}})
	}
	m.app.offer(title, options)
}

func (m *menu) press(key string) {
	a, selected := m.app, view.Games[m.game()].Game
	switch action, n := a.menuAction(key), digit(key); {
	case action == config.Back:
		a.pop()
	case action == config.SetUp:
		a.setUp(selected)
	case action == config.Help:
		a.showHelp(selected, a.config.Rules[selected])
	case action == "" && n >= 1 && n <= len(view.Games):
		m.selected = n - 1
		m.act(config.Select, m.rows())
	default:
		m.act(action, m.rows())
	}
}

// game returns the one that the preview and the other screens are about.
func (m *menu) game() int {
	if m.selected < len(view.Games) {
		return m.selected
	}
	return m.played
}

func (m *menu) compose(_ time.Time, room image.Point) page {
	const listWidth, gap = 30, 2
	a, rows := m.app, m.rows()
	logo := view.Logo(a.theme, image.Pt(room.X-4, max(room.Y/8, min(room.Y-len(rows)-5, 3*a.theme.Grain()))))
	below := room.Sub(image.Pt(0, logo.Size.Y+1))
	body := m.block(a.theme, rows, image.Pt(min(listWidth, room.X), below.Y), 0)
	if stage := image.Pt(min(below.X-listWidth-gap-6, 2*below.Y+10), min(below.Y, max(below.Y-1, 17), 40)); stage.X >= 36 && stage.Y >= 15 {
		body = layout.Frame(layout.In(a.theme.Text, ""), a.theme.Border, layout.Column(1, layout.Text(a.theme.Faint, text.Of(view.Games[m.game()].Game).Tagline.String()), body))
		body = layout.Row(gap, body, m.preview(stage))
	}
	return page{
		body: layout.Column(1, logo, body),
		hints: slices.Concat(a.menuHint("choose", config.Select), a.menuHint("set up", config.SetUp), a.menuHint("move", game.Up, game.Down),
			a.menuHint("help", config.Help), a.menuHint("quit", config.Back)),
	}
}

func (m *menu) preview(size image.Point) layout.Block {
	e := view.Games[m.game()]
	if m.demos[m.game()] == nil {
		m.demos[m.game()] = e.Demo()
	}
	scene := m.app.scene(size)
	scene.Preview, scene.Beat = true, 0
	return layout.FirstFit(size, e.Layout(m.demos[m.game()].State, scene), layout.Space(1, 1)).In(size)
}
