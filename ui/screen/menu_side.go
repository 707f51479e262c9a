package screen

import (
	"image"
	"strconv"
	"time"

	"cellcade/game"
	"cellcade/ui/games"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// This file draws what is beside the menu's list, which is always about the selected row.

// body puts a heading and a picture beside the list, or in a small window only the heading, under it.
func (m *menu) body(room image.Point) widget.Block {
	const listWidth, gap, leastSideWidth, mostSideHeight = 30, 2, 38, 32
	row := m.selected()
	besideList := room.X - listWidth - widget.FrameSize.X - 2*gap
	side := image.Pt(min(besideList, 2*room.Y+16), min(room.Y, mostSideHeight))
	if side.X < leastSideWidth || side.Y < len(m.rows()) {
		heading := m.heading(row, room.X)
		list := m.list.Block(image.Pt(min(listWidth, room.X), room.Y-heading.Size.Y-1))
		return widget.Column(1, list, heading)
	}
	list := m.list.Block(image.Pt(listWidth, room.Y-widget.FrameSize.Y))
	return widget.Row(gap, widget.Frame(m.Theme, "", list), m.side(row, side))
}

// heading names a row, or a game's modes, and says what that is. Its size never changes, so nothing around it moves.
func (m *menu) heading(row menuRow, width int) widget.Block {
	const height = 3
	title, line := widget.Tab(m.Theme, row.title.String(), true), row.line
	var remark widget.Block
	if g := row.game; g != nil {
		title, line = m.tabs(g), text.Of(g).Modes[m.modeOf(g).Name].Line
		remark = widget.Text(m.Theme.Faint, widget.Clip(m.remark(g), width))
	}
	sentence := widget.Text(m.Theme.Text, widget.Clip(line.String(), width))
	return widget.Space(width, height).OverlayAtRow(widget.Column(0, title, sentence, remark), 0)
}

// remark says who can play a game's chosen mode, or else what the best score is.
func (m *menu) remark(g *game.Game) string {
	if m.modeOf(g).Seating != nil {
		return text.FriendOrComputer.String()
	}
	if best := m.bestAlone(g, m.rulesFor(g)); best > 0 {
		return text.BestScore.With(best)
	}
	return ""
}

func (m *menu) tabs(g *game.Game) widget.Block {
	t := m.Theme
	if len(g.Modes) == 1 {
		return widget.Tab(t, text.Of(g).Title.String(), true)
	}
	blocks := []widget.Block{widget.Text(t.Accent, "‹").Clickable(func() { m.turnMode(g, -1) })}
	for _, mode := range g.Modes {
		tab := widget.Tab(t, text.Of(g).Modes[mode.Name].Title.String(), mode.Name == m.modeOf(g).Name)
		blocks = append(blocks, tab.Clickable(func() { m.modes[g] = mode }))
	}
	return widget.Row(1, append(blocks, widget.Text(t.Accent, "›").Clickable(func() { m.turnMode(g, 1) }))...)
}

// side returns the heading over a game's preview, or over a summary of the screen that the row opens.
func (m *menu) side(row menuRow, size image.Point) widget.Block {
	const roomy = 24
	heading := m.heading(row, size.X)
	gap := min(size.Y/roomy, 1)
	room := size.Sub(image.Pt(0, heading.Size.Y+gap))
	var picture widget.Block
	if row.game == nil {
		picture = m.framedSummary(row.summary(), room)
	} else if preview := m.preview(row.game); preview != nil {
		picture = preview.Block(m.Theme, room)
	}
	return widget.Column(gap, heading, picture.Centred(room).Clickable(row.choose))
}

func (m *menu) framedSummary(table widget.Table, room image.Point) widget.Block {
	const leastWidth = 32
	inside := room.Sub(widget.FrameSize)
	table.Rows = table.Rows[:min(len(table.Rows), inside.Y)]
	width := min(max(table.Width(), leastWidth), inside.X)
	framed := widget.Frame(m.Theme, "", table.Block(m.Theme, width))
	return widget.Space(room.X, room.Y).OverlayAtRow(framed, 0)
}

// summaryRow returns a label and its values.
func (m *menu) summaryRow(label string, values ...string) []widget.Span {
	row := []widget.Span{widget.Styled(m.Theme.Text, label)}
	for _, value := range values {
		row = append(row, widget.Styled(m.Theme.Accent, " "+value))
	}
	return row
}

func (m *menu) twoPlayerSummary() (table widget.Table) {
	for _, g := range games.Library() {
		var modes []string
		for _, mode := range modesForTwo(g) {
			modes = append(modes, text.Of(g).Modes[mode.Name].Title.String())
		}
		if modes != nil {
			table.Rows = append(table.Rows, m.summaryRow(text.Of(g).Title.String(), text.List(modes)))
		}
	}
	table.Rows = append(table.Rows, nil)
	both := []int{0, 1}
	keys := keyboard{Env: m.Env, people: both, controls: game.Steering()}.withHints(both).hints
	for seat, name := range m.Config.UI.Names([]game.Seat{game.Human, game.Human}) {
		for _, hint := range keys.bySeat[seat] {
			table.Rows = append(table.Rows, m.summaryRow(shortName(name), text.PlaysWith.With(hint.Keys)))
		}
	}
	return table
}

func (m *menu) dailySummary() widget.Table {
	today := time.Now()
	table := widget.Table{Rows: [][]widget.Span{m.labels(text.Today, text.ScoreLabel, text.StreakLabel)}}
	for _, g := range dailyGames() {
		streak := ""
		if days := m.Files.Scoreboard(g).Streak(game.DailySeed(today)); days > 0 {
			streak = text.Number(days)
		}
		row := m.summaryRow(text.Of(g).Title.String(), "", streak)
		row[1] = m.dailyResult(g, today)
		table.Rows = append(table.Rows, row)
	}
	return table
}

// labels returns the head of a summary's columns.
func (m *menu) labels(labels ...text.Phrase) (row []widget.Span) {
	for _, label := range labels {
		row = append(row, widget.Styled(m.Theme.Faint, label.String()))
	}
	return row
}

func (m *menu) savesSummary() (table widget.Table) {
	const most = 10
	saves := m.Files.Saves()
	if len(saves) == 0 {
		return widget.Table{Rows: [][]widget.Span{m.labels(text.NoSaves)}}
	}
	table.Rows = append(table.Rows, m.labels(text.UnfinishedGames, text.LastPlayed))
	for _, save := range saves[:min(len(saves), most)] {
		title, _ := describeSave(save)
		table.Rows = append(table.Rows, m.summaryRow(title, text.DateAndTime(save.Played)))
	}
	return table
}

func (m *menu) scoresSummary() widget.Table {
	table := widget.Table{Rows: [][]widget.Span{m.labels(text.GameLabel, text.PlayedLabel, text.BestLabel)}}
	for _, g := range games.Library() {
		best := "–"
		if score := m.bestAlone(g, m.rulesFor(g)); score > 0 {
			best = text.Number(score)
		}
		played := text.Number(m.Files.Scoreboard(g).Totals.Played)
		table.Rows = append(table.Rows, m.summaryRow(text.Of(g).Title.String(), played, best))
	}
	return table
}

func (m *menu) settingsSummary() widget.Table {
	ui := &m.Config.UI
	row := func(setting, value string) []widget.Span { return m.summaryRow(text.UI.Label(setting, 0), value) }
	table := widget.Table{Rows: [][]widget.Span{
		row("theme", text.ThemeTitle(ui.Theme)),
		row("animation_ms", text.AnimationSpeed(ui.AnimationMS)),
		row("bell", text.Word(strconv.FormatBool(ui.Bell))),
	}}
	for person := range 2 {
		table.Rows = append(table.Rows, m.summaryRow(text.UI.Label("players", person+1), orDash(ui.OwnName(person))))
	}
	return table
}

func (m *menu) quitSummary() widget.Table {
	return widget.Table{Rows: [][]widget.Span{
		m.summaryRow(text.UnfinishedGames.String(), text.Number(len(m.Files.Saves()))),
	}}
}
