package screen

import (
	"image"
	"slices"
	"strconv"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/games"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// menu is the first screen: the games, and then the other screens. What is beside the list is in menu_side.go.
type menu struct {
	base
	list     *widget.List
	modes    map[*game.Game]game.Mode // those that the player has chosen here
	previews map[modeKey]*view.Preview
	lastGame *game.Game // the one last started, which the scores and the settings show first
}

type modeKey struct {
	game *game.Game
	mode string
}

// menuRow is a game, or a row that opens another screen. The zero menuRow is a gap.
type menuRow struct {
	game *game.Game

	title, line text.Phrase
	summary     func() widget.Table // what that screen has just now
	choose      func()
}

// Menu opens the menu.
func (e *Env) Menu() { e.menuOn(games.All[0].Game) }

// menuOn opens the menu with a game selected.
func (e *Env) menuOn(g *game.Game) *menu {
	m := &menu{base: base{e}, modes: map[*game.Game]game.Mode{}, previews: map[modeKey]*view.Preview{}}
	m.list = widget.NewList(e.Theme, 0, m.items)
	m.selectGame(g)
	m.recallRivals()
	e.Push(m)
	return m
}

// recallRivals takes the rival in each game's latest save for the last one chosen, so that it is offered again.
func (m *menu) recallRivals() {
	for _, save := range m.Files.Saves() {
		g := games.Library().Find(save.Game)
		if g == nil || save.Origin != game.Fresh || m.lastRival[g] != "" {
			continue
		}
		if rules, err := g.With(save.Settings); err == nil {
			m.noteRival(g, rules)
		}
	}
}

func (m *menu) selectGame(g *game.Game) {
	m.lastGame = g
	m.list.Select(slices.Index(games.Library(), g))
}

func (m *menu) rows() (rows []menuRow) {
	for _, entry := range games.All {
		rows = append(rows, menuRow{game: entry.Game, choose: func() { m.chooseGame(entry.Game) }})
	}
	showScores := func() { m.showScores(m.lastGame) }
	showSettings := func() { m.showSettings(m.lastGame, m.modeOf(m.lastGame)) }
	return append(rows,
		menuRow{title: text.TwoPlayers, line: text.TwoPlayersLine, summary: m.twoPlayerSummary, choose: m.offerForTwo},
		menuRow{},
		menuRow{title: text.Daily, line: text.DailyGameLine, summary: m.dailySummary, choose: m.showDaily},
		menuRow{title: text.Continue, line: text.ContinueLine, summary: m.savesSummary, choose: m.showSaves},
		menuRow{title: text.Scores, line: text.ScoresLine, summary: m.scoresSummary, choose: showScores},
		menuRow{title: text.Settings, line: text.SettingsLine, summary: m.settingsSummary, choose: showSettings},
		menuRow{title: text.Quit, line: text.QuitLine, summary: m.quitSummary, choose: m.Pop},
	)
}

// numberedRows returns how many rows have a digit: the games, and the list of those for two.
func numberedRows() int { return len(games.All) + 1 }

func (m *menu) selected() menuRow {
	rows := m.rows()
	return rows[m.list.Selected(len(rows))]
}

// modeOf returns the mode that the player has chosen for a game, or else the one in the settings.
func (m *menu) modeOf(g *game.Game) game.Mode {
	if mode, wasChosen := m.modes[g]; wasChosen {
		return mode
	}
	return g.ModeOf(m.Config.Rules[g])
}

func (m *menu) turnMode(g *game.Game, by int) {
	m.modes[g], _ = g.FindMode(game.Cycle(g.ModeNames(), m.modeOf(g).Name, by))
}

func (m *menu) lineupOf(g *game.Game) lineup { return m.lineup(g, m.modeOf(g)) }

func (m *menu) rulesFor(g *game.Game) game.Rules { return m.nearestRules(m.lineupOf(g)) }

func (m *menu) chooseGame(g *game.Game) {
	m.chooseRivalAndPlay(m.lineupOf(g), func() { m.selectGame(g) })
}

// startAtOnce also selects the game and the mode, so that the menu is on them when the players come back.
func (m *menu) startAtOnce(l lineup) {
	m.playLineup(l, func() {
		m.selectGame(l.game)
		m.modes[l.game] = l.mode
	})
}

func (m *menu) offerForTwo() { m.offerTwoPlayerGames(m.startAtOnce) }

func (m *menu) items() (items []widget.Item) {
	for i, row := range m.rows() {
		label, figure := row.title.String(), ""
		switch {
		case row.game != nil:
			label, figure = m.gameLabels(row.game)
		case row.title == text.Daily:
			label, figure = m.dailyLabels()
		}
		digit := " "
		if i < numberedRows() {
			digit = strconv.Itoa(i + 1)
		}
		item := widget.Item{Choose: row.choose}
		if row.choose != nil {
			item.Cells = []string{digit + " " + label, figure}
		}
		items = append(items, item)
	}
	return items
}

// menuTitleWidth lines up the words that follow the titles.
const menuTitleWidth = 6

func (m *menu) gameLabels(g *game.Game) (label, best string) {
	rules := m.rulesFor(g)
	label = text.Of(g).Title.String()
	if m.canContinue(g, rules) {
		label = widget.PadRight(label, menuTitleWidth) + " " + text.CanContinue.String()
	}
	if score := m.bestAlone(g, rules); score > 0 {
		best = "★ " + text.Number(score)
	}
	return label, best
}

// bestAlone returns the best score under some rules, or 0 if there is a rival, since then it is the win that counts.
func (m *menu) bestAlone(g *game.Game, rules game.Rules) int {
	if len(rules.Seats()) > 1 {
		return 0
	}
	return m.Files.Scoreboard(g).Best(store.Class{Settings: store.Difficulty(rules)}, "")
}

func (m *menu) dailyLabels() (label, streak string) {
	days, isPlayed := m.longestStreak(time.Now())
	state := text.StillToPlay
	if isPlayed {
		state = text.PlayedToday
	}
	if days > 0 {
		streak = text.StreakOf.With(days)
	}
	return widget.PadRight(text.Daily.String(), menuTitleWidth) + " " + state.String(), streak
}

func (m *menu) Press(key term.Key, _ time.Time) {
	g, action := m.selected().game, m.menuAction(key)
	index, isNumber := m.numberKey(key, numberedRows())
	switch {
	case isNumber && index < len(games.All):
		m.startAtOnce(m.lineupOf(games.All[index].Game))
	case isNumber:
		m.offerForTwo()
	case g != nil && sideways(action) != 0:
		m.turnMode(g, sideways(action))
	case g != nil && action == config.SetUp:
		m.setUp(g, m.rulesFor(g))
	case g != nil && action == config.Help:
		m.showHelp(g, m.rulesFor(g))
	case action == config.Help:
		m.explain(m.selected().title, m.hints(), m.selected().line, text.MenuHelp)
	default:
		m.pressList(m.list, key)
	}
}

func (m *menu) Update(f Frame) time.Time {
	if g := m.selected().game; g != nil && m.preview(g) == nil {
		mode := m.modeOf(g)
		m.previews[modeKey{g, mode.Name}] = games.Of(g).PreviewMode(mode)
	}
	return nextMidnight(f.Now)
}

// preview returns the picture of a game's chosen mode, or nil if it has not been made yet.
func (m *menu) preview(g *game.Game) *view.Preview { return m.previews[modeKey{g, m.modeOf(g).Name}] }

func (m *menu) hints() []widget.Hint {
	hints := m.chooseHint()
	if g := m.selected().game; g != nil {
		verb := text.HintPlay
		if m.canContinue(g, m.rulesFor(g)) {
			verb = text.HintContinue
		}
		hints = m.menuHint(verb, config.Select)
		if len(g.Modes) > 1 {
			hints = append(hints, m.menuHint(text.HintMode, game.Left, game.Right)...)
		}
		hints = append(hints, m.menuHint(text.HintSetUp, config.SetUp)...)
	}
	help, quit := m.menuHint(text.HintHelp, config.Help), m.menuHint(text.HintQuit, config.Back)
	return slices.Concat(hints, m.moveHint(), help, quit)
}

func (m *menu) Page(f Frame) Page {
	const fullLogoRows = 3
	spareRows := max(f.Room.Y-len(m.rows())-widget.FrameSize.Y-1, 0)
	logoRows := min(spareRows, fullLogoRows*m.Theme.Grain.PixelHeight())
	logoRows = max(logoRows, f.Room.Y/8) // a tall window has a larger logo
	logo := view.Logo(m.Theme, image.Pt(f.Room.X-widget.FrameSize.X, logoRows))
	gap := min(spareRows, 1)
	body := m.body(f.Room.Sub(image.Pt(0, logo.Size.Y+gap)))
	return Page{Status: m.presence(f.Room), Body: widget.Column(gap, logo, body), Hints: m.hints()}
}
