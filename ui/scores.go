package ui

import (
	"fmt"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/layout"
	"cellcade/ui/text"
	"cellcade/ui/view"
)

// scores pages through every table of every game.
type scores struct {
	list
	app         *App
	game, table int
}

// tables returns the game's tables, those for the current settings first. There is always one.
func (s *scores) tables() []store.Table {
	g := view.Games[s.game].Game
	current := store.Difficulty(s.app.config.Rules[g])
	tables := s.app.disk.book(g).Sorted(current)
	if len(tables) == 0 {
		return []store.Table{{Class: store.Class{Settings: current}}}
	}
	s.table = min(s.table, len(tables)-1)
	return tables
}

func (s *scores) rows(table store.Table, dated bool) (rows []row) {
	for i, entry := range table.Entries {
		cells := []string{fmt.Sprintf("%2d", i+1), game.Printable(entry.Name), layout.Number(entry.Score) + " "}
		if dated {
			cells = append(cells, " "+entry.Date.Local().Format(time.DateOnly)+" ")
		}
		rows = append(rows, row{cells: cells, choose: func() {
			match, err := s.app.disk.Replay(entry.Replay)
			if s.app.report(err); err == nil {
				s.app.Watch(match)
			}
		}})
	}
	return rows
}

func (s *scores) show(game, table int) { s.game, s.table, s.list = game, table, list{} }

func (s *scores) turn(by int) {
	if next := s.table + by; next >= 0 && next < len(s.tables()) {
		s.show(s.game, next)
		return
	}
	if s.show((s.game+by+len(view.Games))%len(view.Games), 0); by < 0 {
		s.table = len(s.tables()) - 1
	}
}

func (s *scores) press(key string) {
	switch action, n := s.app.menuAction(key), digit(key); {
	case action == config.Back:
		s.app.pop()
	case action == game.Left || action == game.Right:
		s.turn(step(action))
	case action == "" && n >= 1 && n <= len(view.Games):
		s.show(n-1, 0)
	default:
		s.act(action, s.rows(s.tables()[s.table], false))
	}
}

func (s *scores) compose(_ time.Time, room image.Point) page {
	a, t, g := s.app, s.app.theme, view.Games[s.game].Game
	tables, book, width := s.tables(), a.disk.book(g), min(room.X-4, 56)
	table := tables[s.table]
	var tabs []layout.Block
	for i, e := range view.Games {
		tab := layout.Text(t.Faint, " "+text.Of(e.Game).Title.String()+" ")
		if i == s.game {
			tab = layout.Text(t.Selected, "▸"+text.Of(e.Game).Title.String()+" ")
		}
		tabs = append(tabs, tab.Clickable(func() { s.show(i, 0) }))
	}
	heading := layout.Spread(width,
		layout.Text(t.Accent, layout.Clip(table.Title(g), width-12)),
		layout.Row(0, layout.Text(t.Text, " ‹ ").Clickable(func() { s.turn(-1) }),
			layout.Text(t.Faint, fmt.Sprintf("%d/%d", s.table+1, len(tables))), layout.Text(t.Text, " › ").Clickable(func() { s.turn(1) })))
	totals := []layout.Block{layout.Text(t.Faint, layout.Clip(book.Totals.Summary(), room.X))}
	for _, tally := range slices.Backward(book.Tallies) {
		if tally.Settings == table.Settings && len(totals) <= room.Y/8 {
			totals = append(totals, layout.Text(t.Text, layout.Clip("Wins  "+tally.Summary(), room.X)))
		}
	}
	gap := min(room.Y/20, 1)
	size := image.Pt(width, min(10, room.Y-4-len(totals)-3*gap))
	entries := layout.Space(size.X, size.Y).Across(layout.Text(t.Faint, "No scores yet"), size.Y/2-1)
	if len(table.Entries) > 0 {
		entries = layout.Space(size.X, size.Y).Across(s.block(t, s.rows(table, width > 34), size, 1), 0)
	}
	return page{
		title: "Scores",
		body:  layout.Column(gap, layout.Row(gap, tabs...), layout.Frame(layout.In(t.Text, ""), t.Border, layout.Column(gap, heading, entries)), layout.Column(0, totals...)),
		hints: slices.Concat(a.menuHint("table", game.Left, game.Right), a.menuHint("move", game.Up, game.Down), a.menuHint("watch", config.Select), a.menuHint("back", config.Back)),
	}
}
