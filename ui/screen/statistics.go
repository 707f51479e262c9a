package screen

import (
	"image"
	"slices"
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

// statistics plots the recent scores of a table, and whatever its game adds.
type statistics struct {
	base
	picker *tablePicker
}

func (s *statistics) Press(key term.Key, _ time.Time) {
	action := s.menuAction(key)
	if action == config.Back || action == config.Statistics {
		s.Pop()
	} else {
		s.picker.press(key)
	}
}

func (s *statistics) Page(f Frame) Page {
	// It is as wide as the scores in a standard window, and grows with a larger one.
	most := image.Pt(min(max(f.Room.X*3/4, scoresWidth+4), 128), min(max(f.Room.Y-10, scoresHeight+2), 26))
	return Page{
		Title: text.Statistics.String(),
		Body:  s.picker.page(f.Room, most, s.content),
		Hints: slices.Concat(s.menuHint(text.HintTable, game.Left, game.Right), s.backHint()),
	}
}

func (s *statistics) content(size image.Point) widget.Block {
	history := s.picker.board().History(s.picker.table().Class)
	if history.Count == 0 || len(history.Recent) == 0 {
		return s.placeholder(text.NoFinishedGames, size)
	}
	gap := min(size.Y/12, 1)
	plots := s.plots(history, size.Sub(image.Pt(0, 1+gap)))
	return widget.Column(gap, s.summary(history, size.X), plots).Centred(size)
}

func (s *statistics) summary(history store.History, width int) widget.Block {
	const formGames = 10
	t := s.Theme
	stat := func(label string, value int) widget.Stat {
		return widget.Stat{Label: widget.Styled(t.Faint, label), Value: widget.Styled(t.Accent, text.Number(value))}
	}
	stats := []widget.Stat{
		stat(text.GamesLabel.String(), history.Count),
		stat(text.AverageLabel.String(), history.Mean()),
		stat(text.BestLabel.String(), s.picker.board().Best(history.Class, "")),
	}
	if history.Count > formGames {
		stats = append(stats, stat(text.RecentAverage.With(formGames), history.RecentMean(formGames)))
	}
	return widget.Strip(t, stats, width)
}

// plots puts the game's own plot, if it has one, beside the scores, or under them in a narrow window.
func (s *statistics) plots(history store.History, size image.Point) widget.Block {
	const leastWidth, gap, leastRows = 24, 3, 4
	plotter, hasPlot := games.Of(s.picker.game).View.(view.Plotter)
	own := func(size image.Point) widget.Block {
		return s.captioned(plotter.PlotTitle(), plotter.Plot(s.Theme, history, underCaption(size)), size)
	}
	width := max(leastWidth, size.X/3)
	switch {
	case !hasPlot:
	case size.X >= 2*width+gap:
		scores := s.recentScores(history, size.Sub(image.Pt(width+gap, 0)))
		return widget.Row(gap, scores, own(image.Pt(width, size.Y)))
	case size.Y >= 2*leastRows:
		lower := own(image.Pt(size.X, size.Y/2))
		return widget.Column(0, s.recentScores(history, size.Sub(image.Pt(0, lower.Size.Y))), lower)
	}
	return s.recentScores(history, size)
}

// underCaption returns the room that a caption leaves for a plot. A tall plot has a blank row between them.
func underCaption(size image.Point) image.Point { return size.Sub(image.Pt(0, 1+min(size.Y/10, 1))) }

func (s *statistics) captioned(caption text.Phrase, plot widget.Block, size image.Point) widget.Block {
	words := widget.Text(s.Theme.Text, widget.Clip(caption.String(), size.X))
	return widget.Space(size.X, size.Y).Overlay(words, image.Point{}).Overlay(plot, size.Sub(underCaption(size)))
}

func (s *statistics) recentScores(history store.History, size image.Point) widget.Block {
	if size.Y < 2 {
		return widget.Block{}
	}
	chart := widget.BarChart{Values: history.Recent, Mean: history.Mean(), Label: text.Number}
	return s.captioned(text.RecentScores, chart.Block(s.Theme, underCaption(size)), size)
}
