package screen

import (
	"image"
	"maps"
	"math/bits"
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

// statistics plots the recent scores of a table and, where there are tiles, how often each is reached.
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
	if s.picker.game().IsSeries {
		return view.CupTallies(s.Theme, s.picker.tallies(), size)
	}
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

// plots puts the tiles beside the scores, or under them in a narrow window.
func (s *statistics) plots(history store.History, size image.Point) widget.Block {
	const leastTilesWidth, gap, leastRows = 24, 3, 4
	tilesWidth := max(leastTilesWidth, size.X/3)
	switch {
	case len(history.BestTiles) == 0:
	case size.X >= 2*tilesWidth+gap:
		scores := s.recentScores(history, size.Sub(image.Pt(tilesWidth+gap, 0)))
		return widget.Row(gap, scores, s.tilesReached(history, image.Pt(tilesWidth, size.Y)))
	case size.Y >= 2*leastRows:
		tiles := s.tilesReached(history, image.Pt(size.X, size.Y/2))
		return widget.Column(0, s.recentScores(history, size.Sub(image.Pt(0, tiles.Size.Y))), tiles)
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
	chart := widget.BarChart{Values: history.Recent, Mean: history.Mean(), Label: text.Number}.Latest(size.X)
	return s.captioned(text.RecentScores, chart.Block(s.Theme, underCaption(size)), size)
}

// tilesReached lists the highest tiles, down to one that every game has reached or as far as there is room.
func (s *statistics) tilesReached(history store.History, size image.Point) widget.Block {
	const leastRows = 5
	best := slices.Sorted(maps.Keys(history.BestTiles))
	highest := best[len(best)-1]
	lowest := max(min(best[0], highest>>(leastRows-1)), 2)
	height := underCaption(size).Y
	var rows []widget.Block
	for tile := highest; tile >= lowest && len(rows) < height; tile /= 2 {
		rows = append(rows, s.tileRow(tile, len(strconv.Itoa(highest)), history, size.X))
	}
	gap := min((height+1)/max(2*len(rows), 1), 1)
	return s.captioned(text.TilesReached, widget.Column(gap, rows...), size)
}

func (s *statistics) tileRow(tile, digits int, history store.History, width int) widget.Block {
	const percentWidth = len("100%")
	t := s.Theme
	ink, barInk := t.Text, t.Good
	if t.Colour.CanBlend() {
		ink = t.Tile(bits.Len(uint(tile)) - 1).Ink
		barInk.Fg = ink.Bg
	}
	label := widget.Text(ink, " "+widget.PadLeft(strconv.Itoa(tile), digits)+" ")
	reached, games := history.Reached(tile), max(history.Reached(0), 1)
	barWidth := max(width-label.Size.X-percentWidth-2, 1)
	// The bar is rounded up, so that a tile that was reached even once shows.
	bar := widget.Bar(t, (barWidth*reached+games-1)/games, barWidth, barInk)
	return widget.Row(1, label, bar, widget.Text(t.Text, widget.PadLeft(text.Percent(reached, games), percentWidth)))
}
