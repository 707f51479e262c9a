package screen

import (
	"fmt"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// menu is the first screen: a list of the games, with the selected one's modes beside it.
type menu struct {
	base
	list    *widget.List
	pickers []*modePicker // one for each game
	started int           // the game last started, which is shown while no game is selected
}

// Menu opens the menu.
func (e *Env) Menu() { e.menuOn(games.All[0].Game) }

// menuOn opens the menu with a game selected, which is then also the one whose scores are shown first.
func (e *Env) menuOn(g *game.Game) {
	m := &menu{base: base{e}, started: slices.Index(games.Library(), g)}
	for _, entry := range games.All {
		m.pickers = append(m.pickers, newModePicker(e, entry))
	}
	m.list = widget.NewList(e.Theme, 0, m.items)
	m.list.Select(m.started)
	e.Push(m)
}

// menuRow is a row of the menu that is not a game. The zero menuRow is a gap.
type menuRow struct {
	title, line text.Phrase
	choose      func()
}

// rows returns the rows under the games. The first has the digit after theirs.
func (m *menu) rows() []menuRow {
	shown := m.pickers[m.started]
	return []menuRow{
		{text.TwoPlayers, text.TwoPlayersLine, func() { m.offerTwoPlayerGames(m.playWithFriend) }},
		{},
		{text.DailyGame, text.DailyGameLine, m.showDaily},
		{text.Continue, text.ContinueLine, m.showSaves},
		{text.Scores, text.ScoresLine, func() { m.showScores(m.started) }},
		{text.SetUp, text.SetUpLine, func() { m.pickGame(text.SetUp, m.setUpSelectedMode) }},
		{text.Settings, text.SettingsLine, func() { m.showSettings(shown.entry.Game, shown.lineup().mode) }},
		{text.Quit, text.QuitLine, m.Pop},
	}
}

func (m *menu) items() (items []widget.Item) {
	for i := range m.pickers {
		items = append(items, m.gameItem(i))
	}
	for i, row := range m.rows() {
		item := widget.Item{Choose: row.choose}
		if i == 0 {
			item.Cells = []string{fmt.Sprint(len(items)+1, " ", row.title)}
		} else if row.choose != nil {
			item.Cells = []string{"  " + row.title.String()}
		}
		items = append(items, item)
	}
	return items
}

func (m *menu) gameItem(i int) widget.Item {
	const titleWidth = 6
	picker := m.pickers[i]
	picker.refresh()
	label := fmt.Sprint(i+1, " ", widget.PadRight(text.Of(picker.entry.Game).Title.String(), titleWidth))
	if picker.canContinue {
		label += " " + text.CanContinue.String()
	}
	best := ""
	if picker.best > 0 {
		best = "★ " + text.Number(picker.best) + " "
	}
	return widget.Item{Cells: []string{label, best}, Choose: func() {
		m.started = i
		picker.askAndPlay()
	}}
}

// playWithFriend also selects the game, so that the menu is on it when the players come back.
func (m *menu) playWithFriend(l lineup) {
	i := slices.Index(games.Library(), l.game)
	m.pickers[i].choose(l.mode, l.rival)
	m.startAtOnce(i)
}

func (m *menu) setUpSelectedMode(g *game.Game) {
	m.setUp(g, m.pickers[slices.Index(games.Library(), g)].rules)
}

func (m *menu) startAtOnce(i int) {
	m.list.Select(i)
	m.started = i
	m.pickers[i].play()
}

func (m *menu) pickGame(title text.Phrase, then func(*game.Game)) {
	m.offer(title, func() (options []option) {
		for _, g := range games.Library() {
			options = append(options, option{label: text.Of(g).Title.String(), do: func() { then(g) }})
		}
		return numbered(options)
	})
}

func (m *menu) onGame() bool { return m.list.Selected(m.rowCount()) < len(m.pickers) }

// shown returns the index of the game that the preview and the help are about.
func (m *menu) shown() int {
	if m.onGame() {
		return m.list.Selected(m.rowCount())
	}
	return m.started
}

func (m *menu) Press(key term.Key, _ time.Time) {
	picker := m.pickers[m.shown()]
	action := m.menuAction(key)
	index, isNumber := m.numberKey(key, len(m.pickers)+1)
	switch {
	case action == config.SetUp:
		m.setUp(picker.entry.Game, picker.rules)
	case action == config.Help:
		m.showHelp(picker.entry.Game, picker.rules)
	case sideways(action) != 0 && m.onGame():
		picker.step(sideways(action))
	case isNumber && index < len(m.pickers):
		m.startAtOnce(index)
	case isNumber:
		m.offerTwoPlayerGames(m.playWithFriend)
	default:
		m.pressList(m.list, key)
	}
}

func (m *menu) Update(f Frame) time.Time {
	if f.InFront {
		m.pickers[m.shown()].preparePreview()
	}
	return time.Time{}
}

func (m *menu) Page(f Frame) Page {
	t := m.Theme
	logo := view.Logo(t, image.Pt(f.Room.X-4, max(f.Room.Y/8, min(f.Room.Y-m.rowCount()-3, 3*t.Grain.PixelHeight()))))
	gap := min(max(f.Room.Y-m.rowCount()-3, 0), 1)
	var modeHint []widget.Hint
	if m.onGame() {
		modeHint = m.menuHint(text.HintMode, game.Left, game.Right)
	}
	return Page{
		Body: widget.Column(gap, logo, m.body(f.Room.Sub(image.Pt(0, logo.Size.Y+gap)))),
		Hints: slices.Concat(
			m.chooseHint(),
			modeHint,
			m.menuHint(text.HintSetUp, config.SetUp),
			m.moveHint(),
			m.menuHint(text.HintHelp, config.Help),
			m.menuHint(text.HintQuit, config.Back),
		),
	}
}

// heading returns the selected game's modes, or says what another row is for.
// Its size is always the same, so that nothing around it moves with the selection.
func (m *menu) heading(width int) widget.Block {
	const height = 3
	area := widget.Space(width, height)
	if m.onGame() {
		return area.OverlayAtRow(m.pickers[m.shown()].choices(width), 0)
	}
	row := m.rows()[m.list.Selected(m.rowCount())-len(m.pickers)]
	line := widget.Text(m.Theme.Text, widget.Clip(row.line.String(), width))
	return area.OverlayAtRow(widget.Column(0, widget.Text(m.Theme.Accent, row.title.String()), line), 0)
}

// body puts the heading and a preview beside the list, or in a small window only the heading, under it.
func (m *menu) body(room image.Point) widget.Block {
	const listWidth, frameWidth, gap, leastPaneWidth, mostPaneHeight = 28, 4, 2, 38, 32
	picker := m.pickers[m.shown()]
	pane := image.Pt(min(room.X-listWidth-frameWidth-gap-2, 2*room.Y+16), min(room.Y, mostPaneHeight))
	if pane.X < leastPaneWidth || pane.Y < m.rowCount() {
		heading := m.heading(room.X)
		list := m.list.Block(image.Pt(min(listWidth, room.X), room.Y-heading.Size.Y-1))
		return widget.Column(1, list, heading)
	}
	list := m.list.Block(image.Pt(listWidth, room.Y-2))
	tagline := widget.Text(m.Theme.Faint, widget.Clip(text.Of(picker.entry.Game).Tagline.String(), listWidth))
	inner := widget.FirstFit(room.Sub(image.Pt(0, 2)), widget.Column(1, tagline, list), list)
	return widget.Row(gap, widget.Frame(m.Theme, "", inner), picker.pane(m.heading(pane.X), pane))
}

func (m *menu) rowCount() int { return len(m.pickers) + len(m.rows()) }
