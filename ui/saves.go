package ui

import (
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/layout"
	"cellcade/ui/text"
)

// saves is the Continue list.
type saves struct {
	list
	app             *App
	peeked, summary string // the selected save's ID, and how it stands
}

func (s *saves) rows() (rows []row) {
	a := s.app
	for _, save := range a.disk.unfinished() {
		title, what := "?", "cannot be read"
		if g := a.disk.Games.Find(save.Game); g != nil && save.Err == nil {
			title, what = text.Of(g).Title.String(), save.Class(g).Title(g)
		}
		rows = append(rows, row{cells: []string{title + " ", what, save.Played.Format("Jan _2 15:04 ")}, choose: func() {
			if !a.disk.settled() {
				return
			}
			journal, err := a.disk.Resume(save.ID)
			if a.report(err); err == nil {
				a.pop()
				a.open(journal)
			}
		}})
	}
	return rows
}

func (s *saves) press(key string) {
	a, rows := s.app, s.rows()
	s.current(rows)
	switch action := a.menuAction(key); {
	case action == config.Back:
		a.pop()
	case action == config.Delete && len(rows) > 0:
		id := a.disk.unfinished()[s.selected].ID
		a.ask("Delete this game? Its score still counts.", func() { a.disk.later(func() error { return a.disk.Delete(id) }) })
	default:
		s.act(action, rows)
	}
}

// peek plays through one save, since only its inputs know the score.
func (s *saves) peek(save store.Save) string {
	if s.peeked != save.ID {
		match, err := s.app.disk.Replay(save.ID)
		if s.peeked = save.ID; err != nil {
			s.summary = game.Printable(err.Error())
		} else {
			s.summary = scoreLine(match)
		}
	}
	return s.summary
}

func (s *saves) compose(_ time.Time, room image.Point) page {
	a, t, rows := s.app, s.app.theme, s.rows()
	width := min(room.X-4, 64)
	body, hints := layout.Text(t.Faint, "No unfinished games"), a.menuHint("back", config.Back)
	if len(rows) > 0 {
		entries := s.block(t, rows, image.Pt(width, min(room.Y-6, 16)), 1)
		detail := layout.Paragraph(t.Faint, s.peek(a.disk.unfinished()[s.selected]), width)
		body = layout.Column(1, entries, layout.Space(width, 3).Across(detail, 0))
		hints = slices.Concat(a.menuHint("delete", config.Delete), a.menuHint("move", game.Up, game.Down), a.menuHint("play", config.Select), hints)
	}
	return page{title: "Continue", hints: hints, body: layout.Frame(layout.In(t.Text, ""), t.Border, body)}
}
