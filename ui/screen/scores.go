package screen

import (
	"fmt"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// scores pages through every table of every game.
type scores struct {
	base
	list        *widget.List
	game, table int
	dated       bool // whether there is room for dates
}

func (e *Env) showScores(game int) {
	s := &scores{base: base{e}, game: game}
	s.list = widget.NewList(e.Theme, 1, s.items)
	e.Push(s)
}

// tables returns the game's tables, those for the current settings first. There is always one.
func (s *scores) tables() []store.Table {
	g := view.Games[s.game].Game
	current := store.Difficulty(s.Config.Rules[g])
	tables := s.Files.Scoreboard(g).Sorted(current)
	if len(tables) == 0 {
		return []store.Table{{Class: store.Class{Settings: current}}}
	}
	return tables
}

func (s *scores) shown() store.Table {
	tables := s.tables()
	return tables[min(s.table, len(tables)-1)]
}

func (s *scores) items() (items []widget.Item) {
	for i, entry := range s.shown().Entries {
		cells := []string{fmt.Sprintf("%2d", i+1), text.Player(entry.Name), text.Number(entry.Score) + " "}
		if s.dated {
			cells = append(cells, " "+entry.Date.Local().Format(time.DateOnly)+" ")
		}
		items = append(items, widget.Item{Cells: cells, Choose: func() { s.watch(entry) }})
	}
	return items
}

func (s *scores) watch(entry store.Entry) {
	match, err := s.Files.Replay(entry.Replay)
	if err != nil {
		s.Report(err)
		return
	}
	s.Watch(match)
}

func (s *scores) show(game, table int) {
	s.game = game
	s.table = table
	s.list.Select(0)
}

// turn goes to the next table or the previous one, and past the last on to another game.
func (s *scores) turn(by int) {
	if next := s.table + by; next >= 0 && next < len(s.tables()) {
		s.show(s.game, next)
		return
	}
	s.show((s.game+by+len(view.Games))%len(view.Games), 0)
	if by < 0 {
		s.table = len(s.tables()) - 1
	}
}

func (s *scores) Press(key term.Key, _ time.Time) {
	switch action, n := s.menuAction(key), digit(key); {
	case sideways(action) != 0:
		s.turn(sideways(action))
	case action == "" && n >= 1 && n <= len(view.Games):
		s.show(n-1, 0)
	default:
		s.pressList(s.list, key)
	}
}

func (s *scores) Update(f Frame) time.Time {
	s.dated = f.Room.X > 38
	s.list.Reload()
	return time.Time{}
}

func (s *scores) tabs() (tabs []widget.Block) {
	for i, g := range view.Library() {
		title := text.Of(g).Title.String()
		tab := widget.Text(s.Theme.Faint, " "+title+" ")
		if i == s.game {
			tab = widget.Text(s.Theme.Selected, "▸"+title+" ")
		}
		tabs = append(tabs, tab.Clickable(func() { s.show(i, 0) }))
	}
	return tabs
}

func (s *scores) heading(width int) widget.Block {
	t := s.Theme
	pager := widget.Row(0,
		widget.Text(t.Text, " ‹ ").Clickable(func() { s.turn(-1) }),
		widget.Text(t.Faint, fmt.Sprintf("%d/%d", s.table+1, len(s.tables()))),
		widget.Text(t.Text, " › ").Clickable(func() { s.turn(1) }),
	)
	title := text.TableTitle(view.Games[s.game].Game, s.shown().Class)
	return widget.Spread(width, widget.Text(t.Accent, widget.Clip(title, width-pager.Size.X-1)), pager)
}

// totals returns the game's totals, and as many of the table's tallies as there is room for.
func (s *scores) totals(room image.Point) widget.Block {
	board := s.Files.Scoreboard(view.Games[s.game].Game)
	lines := []widget.Block{widget.Text(s.Theme.Faint, widget.Clip(text.Totals(board.Totals), room.X))}
	for _, tally := range slices.Backward(board.Tallies) {
		if tally.Settings == s.shown().Settings && len(lines) <= room.Y/8 {
			lines = append(lines, widget.Text(s.Theme.Text, widget.Clip(text.WinsTally.With(text.Tally(tally)), room.X)))
		}
	}
	return widget.Column(0, lines...)
}

func (s *scores) Page(f Frame) Page {
	const maxWidth, maxRows = 56, 10
	gap := min(f.Room.Y/20, 1)
	totals := s.totals(f.Room)
	size := image.Pt(min(f.Room.X-4, maxWidth), min(maxRows, f.Room.Y-4-totals.Size.Y-3*gap))
	entries := widget.Space(size.X, size.Y)
	if s.list.Len() > 0 {
		entries = entries.OverlayAtRow(s.list.Block(size), 0)
	} else {
		entries = entries.OverlayAtRow(widget.Text(s.Theme.Faint, text.NoScores.String()), size.Y/2-1)
	}
	table := widget.Frame(s.Theme, "", widget.Column(gap, s.heading(size.X), entries))
	return Page{
		Title: text.Scores.String(),
		Body:  widget.Column(gap, widget.Row(gap, s.tabs()...), table, totals),
		Hints: slices.Concat(s.menuHint(text.HintTable, game.Left, game.Right), s.moveHint(),
			s.menuHint(text.HintWatch, config.Select), s.backHint()),
	}
}
