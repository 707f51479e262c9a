package tiles

import (
	"image"
	"math"

	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/widget"
)

// graphColumn is the moves that share one column of the graph.
type graphColumn struct {
	standing float64 // their mean, or 0 until all are judged
	worst    review.Grade
	worstAt  int // the place of the first move with that grade
}

// graphColumn adds up a column's moves. In a short game, one move fills several columns.
func (r reviewPage) graphColumn(x, width int) graphColumn {
	first := x * len(r.Moves) / width
	end := max((x+1)*len(r.Moves)/width, first+1)
	column := graphColumn{worstAt: first}
	for at := first; at < end; at++ {
		verdict := r.Moves[at].Verdict()
		if verdict == nil {
			return graphColumn{worstAt: first}
		}
		column.standing += verdict.Option(verdict.Played).Standing / float64(end-first)
		if verdict.Grade > column.worst {
			column.worst = verdict.Grade
			column.worstAt = at
		}
	}
	return column
}

// columnOf returns the last column that starts at or before a move.
func (r reviewPage) columnOf(at, width int) int { return ((at+1)*width - 1) / len(r.Moves) }

// graph plots the safety of the moves over a row of marks. A click goes to the worst move in its column.
func (r reviewPage) graph(size image.Point) widget.Block {
	const top, bottom = "100 ", "  0 "
	width, rows := size.X-len(top), size.Y-1
	return widget.Picture(size, func(p canvas.Painter) {
		p.Text(0, rows-1, bottom, r.Faint)
		p.Text(0, 0, top, r.Faint)
		p = p.Within(canvas.Box(len(top), 0, width, size.Y))
		p.Clear(canvas.Box(0, 0, width, rows), r.Well.Bg)
		cursor := r.columnOf(r.at, width)
		for x := range width {
			column := r.graphColumn(x, width)
			r.paintColumn(p.Within(canvas.Box(x, 0, 1, rows)), column.standing, x == cursor)
			if column.worst.Marked() && r.columnOf(column.worstAt, width) == x {
				p.Text(x, rows, graphMarks[column.worst], r.gradeInk(column.worst))
			}
		}
		p.Text(cursor, rows, "↑", r.Text)
		p.OnClick(func(at image.Point) { r.Seek(r.graphColumn(at.X, width).worstAt) })
	})
}

var graphMarks = [...]string{review.Inaccuracy: "·", review.Mistake: "•", review.Blunder: "●"}

// paintColumn fills a share of its area from below. In true colour it fades with depth, so that the tops stand out.
func (r reviewPage) paintColumn(p canvas.Painter, standing float64, isCursor bool) {
	colour := r.standingColour(standing)
	if isCursor {
		p.Clear(p.Bounds(), r.Well.Bg.Blend(r.Text.Fg, 0.25))
		colour = r.Text.Fg
	}
	area, step := p.Coarse().Bounds(), p.Coarse().Step().Y
	top := area.Dy() - step*int(math.Ceil(standing*float64(area.Dy()/step)))
	for y := top; y < area.Dy(); y += step {
		fade := 0.0
		if r.Colour == term.TrueColour && !isCursor {
			fade = 0.1 + 0.7*math.Sqrt(float64(y-top)/float64(area.Dy()))
		}
		p.Coarse().Rect(canvas.Box(0, y, area.Dx(), step), colour.Blend(r.Page, fade))
	}
}

// standingColour is that of a blunder, of an inaccuracy or of the best move.
func (r reviewPage) standingColour(standing float64) canvas.Colour {
	switch {
	case standing < 0.4:
		return r.gradeInk(review.Blunder).Fg
	case standing < 0.67:
		return r.gradeInk(review.Inaccuracy).Fg
	}
	return r.Good.Fg
}
