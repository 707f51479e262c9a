package screen

import (
	"fmt"
	"image"
	"slices"
	"time"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// scores pages through every table of every game.
type scores struct {
	base
	picker *tablePicker
	list   *widget.List
}

// scoreColumn is a label, and what each entry has under it.
type scoreColumn struct {
	label string
	value func(store.Entry) string
}

// The size of the table, with its row of labels, where there is room.
const (
	scoresWidth  = 68
	scoresHeight = 1 + store.TableLength
)

func (e *Env) showScores(g *game.Game) {
	s := &scores{base: base{e}}
	s.list = widget.NewList(e.Theme, 1, s.items)
	s.picker = &tablePicker{Env: e, game: g, changed: func() { s.list.Select(0) }}
	e.Push(s)
}

// columns returns the score, the game's figures and the date, or the first of them that leave room for the names.
func (s *scores) columns(entries []store.Entry) []scoreColumn {
	const rankWidth, mostNameWidth = 7, len("Player 1 (unfinished)")
	columns := []scoreColumn{{text.ScoreLabel.String(), func(e store.Entry) string { return text.Number(e.Score) }}}
	for _, measure := range store.Measures(entries) {
		figure := func(e store.Entry) string { return text.FigureIn(e, measure) }
		columns = append(columns, scoreColumn{text.Measure(measure), figure})
	}
	date := scoreColumn{text.DateLabel.String(), func(e store.Entry) string { return e.ListedDate() }}
	if len(entries) > 0 && entries[0].Daily {
		columns = slices.Insert(columns, 1, date) // each row is another day's game
	} else {
		columns = append(columns, date)
	}
	room := min(s.Room().X-widget.FrameSize.X, scoresWidth) - rankWidth
	room -= min(scoreColumn{value: entryName}.width(entries), mostNameWidth)
	for i, column := range columns {
		room -= column.width(entries) + len("  ")
		if room < 0 {
			return columns[:max(i, 1)]
		}
	}
	return columns
}

func (c scoreColumn) width(entries []store.Entry) int {
	widest := canvas.Width(c.label)
	for _, entry := range entries {
		widest = max(widest, canvas.Width(c.value(entry)))
	}
	return widest
}

func entryName(entry store.Entry) string {
	if entry.Unfinished {
		return text.StillPlaying.With(text.Player(entry.Name))
	}
	return text.Player(entry.Name)
}

func (s *scores) items() (items []widget.Item) {
	t, entries := s.Theme, s.picker.table().Entries
	columns := s.columns(entries)
	for i, entry := range entries {
		item := widget.Item{
			Cells:  []string{fmt.Sprintf("%2d", i+1), entryName(entry)},
			Inks:   []canvas.Ink{t.Faint, t.Text, t.Accent},
			Choose: func() { s.open(entry, s.Watch) },
		}
		for _, column := range columns {
			item.Cells = append(item.Cells, " "+column.value(entry))
			item.Inks = append(item.Inks, t.Faint)
		}
		items = append(items, item)
	}
	return items
}

// open plays through an entry's record, and hands it to another screen.
func (s *scores) open(entry store.Entry, screen func(*game.Match)) {
	match, err := s.Files.Replay(entry.File)
	if err != nil {
		s.Report(err)
		return
	}
	screen(match)
}

func (s *scores) Press(key term.Key, _ time.Time) {
	taken := s.picker.press(key) || s.pressOnEntry(key)
	if taken {
		return
	}
	switch s.menuAction(key) {
	case config.Statistics:
		s.Push(&statistics{base{s.Env}, s.picker})
	case config.Help:
		s.explain(text.Scores, s.hints(), text.ScoresHelp)
	default:
		s.pressList(s.list, key)
	}
}

// pressOnEntry reports whether the key does something to the selected entry.
func (s *scores) pressOnEntry(key term.Key) bool {
	if len(s.picker.table().Entries) == 0 {
		return false
	}
	g, entry := s.picker.game, s.picker.table().Entries[s.list.Selected(len(s.picker.table().Entries))]
	action := s.menuAction(key)
	switch {
	case action == config.Challenge:
		s.open(entry, s.Challenge)
	case action == config.Review && canReview(g):
		s.open(entry, s.Review)
	case action == config.Delete:
		question := text.AskDeleteScore.With(text.Player(entry.Name), entry.Score)
		s.ask(question, func() { s.Files.Delete(entry) })
	default:
		return false
	}
	return true
}

func (s *scores) entries(size image.Point) widget.Block {
	if len(s.picker.table().Entries) == 0 {
		return s.placeholder(text.NoScores, size)
	}
	labels := []string{"", ""} // the rank and the name need none
	for _, column := range s.columns(s.picker.table().Entries) {
		labels = append(labels, " "+column.label)
	}
	return widget.Space(size.X, size.Y).OverlayAtRow(s.list.Block(size, labels...), 0)
}

func (s *scores) hints() []widget.Hint {
	table := s.menuHint(text.HintTable, game.Left, game.Right)
	if len(s.picker.table().Entries) == 0 {
		return table
	}
	return slices.Concat(
		s.menuHint(text.HintWatch, config.Select),
		table,
		s.menuHint(text.HintChallenge, config.Challenge),
		s.reviewHint(s.picker.game),
		s.menuHint(text.HintStatistics, config.Statistics),
		s.menuHint(text.HintDelete, config.Delete),
	)
}

func (s *scores) Page(f Frame) Page {
	return Page{
		Title: text.Scores.String(),
		Body:  s.picker.page(f.Room, image.Pt(scoresWidth, scoresHeight), s.entries),
		Hints: s.footer(s.hints()),
	}
}
