package screen

import (
	"image"
	"slices"
	"strconv"
	"strings"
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
	picker  *tablePicker
	list    *widget.List
	width   int
	columns []scoreColumn // those after the name that there is room for
}

// scoreColumn is one value for each entry, under a label.
type scoreColumn struct {
	label  string
	values []string
}

// The size of the table, with its row of labels, where there is room.
const (
	scoresWidth  = 68
	scoresHeight = 1 + store.TableLength
)

func (e *Env) showScores(gameIndex int) {
	s := &scores{base: base{e}}
	s.list = widget.NewList(e.Theme, 1, s.items)
	s.picker = &tablePicker{Env: e, gameIndex: gameIndex, changed: func() { s.list.Select(0) }}
	e.Push(s)
}

// width counts a space before the column, besides the one that a list leaves.
func (c scoreColumn) width() int {
	widest := canvas.Width(c.label)
	for _, value := range c.values {
		widest = max(widest, canvas.Width(value))
	}
	return widest + 1
}

// scoreColumns returns the score, the game's figures and the date, or the first of them that fit in a width.
func scoreColumns(entries []store.Entry, width int) []scoreColumn {
	column := func(label string, value func(store.Entry) string) scoreColumn {
		c := scoreColumn{label: label}
		for _, entry := range entries {
			c.values = append(c.values, value(entry))
		}
		return c
	}
	all := []scoreColumn{column(text.ScoreLabel.String(), func(e store.Entry) string { return text.Number(e.Score) })}
	for _, measure := range store.Measures(entries) {
		figure := func(e store.Entry) string { return text.FigureIn(e, measure) }
		all = append(all, column(text.Measure(measure), figure))
	}
	date := column(text.DateLabel.String(), func(e store.Entry) string { return e.ListedDate() })
	if len(entries) > 0 && entries[0].Daily {
		all = slices.Insert(all, 1, date) // each row is another day's game
	} else {
		all = append(all, date)
	}
	for i, c := range all {
		width -= c.width() + 1
		if width < 0 {
			return all[:max(i, 1)]
		}
	}
	return all
}

func entryName(entry store.Entry) string {
	if entry.Unfinished {
		return text.StillPlaying.With(text.Player(entry.Name))
	}
	return text.Player(entry.Name)
}

// nameWidth returns the room that the other columns must leave for the names.
func nameWidth(entries []store.Entry) int {
	const most = len("Player 1 (unfinished)")
	widest := 0
	for _, entry := range entries {
		widest = max(widest, canvas.Width(entryName(entry)))
	}
	return min(widest, most)
}

func (s *scores) items() (items []widget.Item) {
	const rankWidth = 7 // with the marker and the spaces
	t, entries := s.Theme, s.picker.table().Entries
	s.columns = scoreColumns(entries, s.width-rankWidth-nameWidth(entries))
	for i, entry := range entries {
		item := widget.Item{
			Cells:  []string{widget.PadLeft(strconv.Itoa(i+1), 2), entryName(entry)},
			Inks:   []canvas.Ink{t.Faint, t.Text, t.Accent},
			Choose: func() { s.open(entry, s.Watch) },
		}
		if i == 0 {
			item.Cells[0] = " ★"
			item.Inks[0] = t.Accent
		}
		for _, c := range s.columns {
			item.Cells = append(item.Cells, widget.PadLeft(c.values[i], c.width()))
			item.Inks = append(item.Inks, t.Faint)
		}
		item.Cells[len(item.Cells)-1] += " "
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
		s.showKeySummary(s.hints())
	default:
		s.pressList(s.list, key)
	}
}

// pressOnEntry reports whether the key does something to the selected entry.
func (s *scores) pressOnEntry(key term.Key) bool {
	if len(s.picker.table().Entries) == 0 {
		return false
	}
	g, entry := s.picker.game(), s.picker.table().Entries[s.list.Selected(len(s.picker.table().Entries))]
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

func (s *scores) Update(f Frame) time.Time {
	s.width = min(f.Room.X-4, scoresWidth)
	s.items()
	return time.Time{}
}

func (s *scores) entries(size image.Point) widget.Block {
	if tallier, ok := s.picker.tallier(); ok {
		return tallier.Tallies(s.Theme, s.picker.tallies(), size)
	}
	if len(s.picker.table().Entries) == 0 {
		return s.placeholder(text.NoScores, size)
	}
	var labels []string
	for _, c := range s.columns {
		labels = append(labels, widget.PadLeft(c.label, c.width()))
	}
	const margin = "  " // a row ends with a space of its own, and the list leaves another
	header := widget.Text(s.Theme.Faint, widget.PadLeft(strings.Join(labels, " ")+margin, size.X))
	rows := widget.Column(0, header, s.list.Block(size.Sub(image.Pt(0, 1))))
	return widget.Space(size.X, size.Y).OverlayAtRow(rows, 0)
}

func (s *scores) hints() []widget.Hint {
	table := s.menuHint(text.HintTable, game.Left, game.Right)
	if len(s.picker.table().Entries) == 0 {
		return slices.Concat(table, s.backHint())
	}
	return slices.Concat(
		s.menuHint(text.HintWatch, config.Select),
		table,
		s.menuHint(text.HintChallenge, config.Challenge),
		s.reviewHint(s.picker.game()),
		s.menuHint(text.HintStatistics, config.Statistics),
		s.menuHint(text.HintDelete, config.Delete),
		s.backHint(),
	)
}

func (s *scores) Page(f Frame) Page {
	return Page{
		Title: text.Scores.String(),
		Body:  s.picker.page(f.Room, image.Pt(scoresWidth, scoresHeight), s.entries),
		Hints: s.footer(s.hints(), f.Room.X),
	}
}
