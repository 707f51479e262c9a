package screen

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// menu is the first screen.
type menu struct {
	base
	list  *widget.List
	shown int // the game last selected or started, which the preview and the other screens are about
	demos map[int]*game.Match
}

// Menu opens the menu.
func (e *Env) Menu() {
	m := &menu{base: base{e}, demos: map[int]*game.Match{}}
	m.list = widget.NewList(e.Theme, 0, m.items)
	e.Push(m)
}

func (m *menu) items() (items []widget.Item) {
	for i := range view.Games {
		items = append(items, m.gameItem(i))
	}
	item := func(label text.Phrase, choose func()) widget.Item {
		return widget.Item{Cells: []string{"  " + label.String()}, Choose: choose}
	}
	daily := func(g *game.Game) { m.Play(Request{Game: g, Daily: true}) }
	return append(items, widget.Item{},
		item(text.DailyGame, func() { m.pickGame(text.TodaysGame, daily) }),
		item(text.Continue, m.showSaves),
		item(text.Scores, func() { m.showScores(m.game()) }),
		item(text.SetUp, func() { m.pickGame(text.SetUp, m.setUp) }),
		item(text.Quit, m.Pop),
	)
}

func (m *menu) gameItem(i int) widget.Item {
	g := view.Games[i].Game
	request := Request{Game: g}
	wanted := m.header(request, time.Now())
	mark, best := "", ""
	if slices.ContainsFunc(m.Files.Saves(), func(save store.Save) bool { return save.Continues(wanted) }) {
		mark = text.CanContinue.String()
	}
	if score := m.Files.Scoreboard(g).Best(store.Class{Settings: store.Difficulty(m.Config.Rules[g])}, ""); score > 0 {
		best = "★ " + text.Number(score) + " "
	}
	label := fmt.Sprint(i+1, " ", widget.PadRight(text.Of(g).Title.String(), 6), " ", mark)
	return widget.Item{Cells: []string{label, best}, Choose: func() {
		m.shown = i
		m.Play(request)
	}}
}

func (m *menu) pickGame(title text.Phrase, then func(*game.Game)) {
	m.offer(title, func() (options []option) {
		for i, g := range view.Library() {
			options = append(options, option{text.Of(g).Title.String(), func() { then(g) }, []string{strconv.Itoa(i + 1)}})
		}
		return options
	})
}

func (m *menu) Press(key term.Key, _ time.Time) {
	selected := view.Games[m.game()].Game
	switch action, n := m.menuAction(key), digit(key); {
	case action == config.SetUp:
		m.setUp(selected)
	case action == config.Help:
		m.showHelp(selected, m.Config.Rules[selected])
	case action == "" && n >= 1 && n <= len(view.Games):
		m.list.Select(n - 1)
		m.list.Choose()
	default:
		m.pressList(m.list, key)
	}
}

func (m *menu) game() int {
	if m.list.Selected() < len(view.Games) {
		return m.list.Selected()
	}
	return m.shown
}

func (m *menu) Update(f Frame) time.Time {
	if f.InFront || m.list.Len() == 0 {
		m.list.Reload()
	}
	if m.demos[m.game()] == nil {
		m.demos[m.game()] = view.Games[m.game()].Demo(view.Games[m.game()].Modes[0])
	}
	return time.Time{}
}

func (m *menu) Page(f Frame) Page {
	const listWidth, gap = 30, 2
	t, room := m.Theme, f.Room
	logo := view.Logo(t, image.Pt(room.X-4, max(room.Y/8, min(room.Y-m.list.Len()-5, 3*t.Grain()))))
	below := room.Sub(image.Pt(0, logo.Size.Y+1))
	body := m.list.Block(image.Pt(min(listWidth, room.X), below.Y))
	preview := image.Pt(min(below.X-listWidth-gap-6, 2*below.Y+10), min(below.Y, max(below.Y-1, 17), 40))
	if preview.X >= 36 && preview.Y >= 15 {
		tagline := widget.Text(t.Faint, text.Of(view.Games[m.game()].Game).Tagline.String())
		body = widget.Row(gap, widget.Frame(t, "", widget.Column(1, tagline, body)), m.preview(preview))
	}
	return Page{
		Body: widget.Column(1, logo, body),
		Hints: slices.Concat(m.chooseHint(), m.menuHint(text.HintSetUp, config.SetUp), m.moveHint(),
			m.menuHint(text.HintHelp, config.Help), m.menuHint(text.HintQuit, config.Back)),
	}
}

func (m *menu) preview(size image.Point) widget.Block {
	scene := &view.Scene{Theme: m.Theme, Room: size, Preview: true}
	board := view.Games[m.game()].Layout(m.demos[m.game()].State, scene)
	return widget.FirstFit(size, board, widget.Space(1, 1)).Centred(size)
}
