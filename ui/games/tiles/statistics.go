package tiles

import (
	"image"
	"maps"
	"math/bits"
	"slices"
	"strconv"

	"cellcade/game/store"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

func (boardsView) PlotTitle() text.Phrase { return tilesReachedText }

// Plot lists the highest tiles, down to one that every game has reached or as far as there is room.
func (boardsView) Plot(t *theme.Theme, history store.History, size image.Point) widget.Block {
	const leastRows = 5
	if len(history.BestTiles) == 0 {
		return widget.Block{}
	}
	best := slices.Sorted(maps.Keys(history.BestTiles))
	highest := best[len(best)-1]
	lowest := max(min(best[0], highest>>(leastRows-1)), 2)
	var rows []widget.Block
	for tile := highest; tile >= lowest && len(rows) < size.Y; tile /= 2 {
		rows = append(rows, tileRow(t, tile, len(strconv.Itoa(highest)), history, size.X))
	}
	gap := min((size.Y+1)/max(2*len(rows), 1), 1)
	return widget.Column(gap, rows...)
}

func tileRow(t *theme.Theme, tile, digits int, history store.History, width int) widget.Block {
	const percentWidth = len("100%")
	ink, barInk := t.Text, t.Good
	if t.Colour.CanBlend() {
		ink = coloursOf(t).Tile(bits.Len(uint(tile)) - 1).Ink
		barInk.Fg = ink.Bg
	}
	label := widget.Text(ink, " "+widget.PadLeft(strconv.Itoa(tile), digits)+" ")
	reached, games := history.Reached(tile), max(history.Reached(0), 1)
	barWidth := max(width-label.Size.X-percentWidth-2, 1)
	bar := widget.Bar(t, float64(reached)/float64(games), barWidth, barInk)
	return widget.Row(1, label, bar, widget.Text(t.Text, widget.PadLeft(text.Percent(reached, games), percentWidth)))
}
