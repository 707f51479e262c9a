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

func (boardsView) PlotTitle() text.Phrase { return tilesReached }

// Plot lists the highest tiles, down to one that every game has reached or as far as there is room.
func (boardsView) Plot(t *theme.Theme, history store.History, size image.Point) widget.Block {
	const leastRows = 5
	if len(history.BestTiles) == 0 {
		return widget.Block{}
	}
	best := slices.Sorted(maps.Keys(history.BestTiles))
	highest := best[len(best)-1]
	lowest := max(min(best[0], highest>>(leastRows-1)), 2)
	var table widget.Table
	var bars []widget.Block
	barWidth := size.X - len(strconv.Itoa(highest)+"  100%  ")
	for tile := highest; tile >= lowest && len(bars) < size.Y; tile /= 2 {
		ink, barInk := t.Text, t.Good
		if t.Colour.CanBlend() {
			ink = coloursOf(t).Tile(bits.Len(uint(tile)) - 1).Ink
			barInk.Fg = ink.Bg
		}
		reached, games := history.Reached(tile), max(history.Reached(0), 1)
		label := widget.Styled(ink, " "+strconv.Itoa(tile)+" ")
		table.Rows = append(table.Rows, []widget.Span{label, widget.Styled(t.Text, text.Percent(reached, games))})
		bars = append(bars, widget.Bar(t, float64(reached)/float64(games), barWidth, barInk))
	}
	return widget.Row(1, table.Block(t, size.X-barWidth-1), widget.Column(0, bars...))
}
