package tiles

import (
	"image"
	"math"
	"slices"
	"strconv"

	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// graphColumn is the moves that share one column of the graph.
type graphColumn struct {
	judged   bool
	standing float64 // their mean
	worst    review.Grade
	worstAt  int // the place of the first move with that grade
}

// graphColumn adds up a column's moves. In a short game, one move fills several columns.
func (r *reviewSide) graphColumn(x, width int) graphColumn {
	first := x * len(r.Moves) / width
	end := max((x+1)*len(r.Moves)/width, first+1)
	column := graphColumn{judged: true, worstAt: first}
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
func (r *reviewSide) columnOf(at, width int) int { return ((at+1)*width - 1) / len(r.Moves) }

// graph plots how the game stood, over a row of marks. A click goes to the worst move in its column.
func (r *reviewSide) graph(size image.Point) widget.Block {
	return widget.Picture(size, func(p canvas.Painter) {
		plot := p.Within(canvas.Box(0, 0, size.X, size.Y-1))
		cursor := r.columnOf(r.At, size.X)
		for x := range size.X {
			column := r.graphColumn(x, size.X)
			r.drawColumn(plot, x, column, x == cursor)
			if column.worst.Marked() && r.columnOf(column.worstAt, size.X) == x {
				p.Text(x, size.Y-1, graphMarks[column.worst], r.gradeInk(column.worst))
			}
		}
		if size.Y > 3 {
			r.drawMilestones(plot)
		}
		p.Text(cursor, size.Y-1, "↑", r.cursorInk())
		p.OnClick(func(at image.Point) { r.Seek(r.graphColumn(at.X, size.X).worstAt) })
	})
}

func (r *reviewSide) cursorInk() canvas.Ink {
	if r.verdict() == nil {
		return r.Text
	}
	return r.gradeInk(r.verdict().Grade)
}

var graphMarks = [...]string{review.Inaccuracy: "·", review.Mistake: "•", review.Blunder: "●"}

func (r *reviewSide) drawColumn(p canvas.Painter, x int, column graphColumn, isCursor bool) {
	rows := p.Bounds().Dy()
	sky, ground := r.Well.Bg, r.standingColour(column.standing)
	if isCursor {
		sky = sky.Blend(r.Text.Fg, 0.25)
		ground = r.Text.Fg
	}
	p.Clear(canvas.Box(x, 0, 1, rows), sky)
	if !column.judged {
		return
	}
	fine := p.Fine()
	steps := math.Ceil(column.standing * float64(rows*canvas.Eighths/int(r.Grain)))
	height := int(steps) * int(r.Grain)
	top := rows*canvas.Eighths - height
	bar := canvas.Box(x*canvas.Eighths, top, canvas.Eighths, height)
	for row := range rows {
		colour := ground
		if r.Colour == term.TrueColour && !isCursor { // fading with depth makes the top edge read as a line
			depth := float64(max(row*canvas.Eighths-top, 0)) / float64(rows*canvas.Eighths)
			colour = ground.Blend(r.Page, 0.1+0.75*math.Sqrt(depth))
		}
		fine.Rect(bar.Intersect(canvas.Box(bar.Min.X, row*canvas.Eighths, canvas.Eighths, canvas.Eighths)), colour)
	}
}

// standingColour goes from that of a blunder, by way of an inaccuracy's, to that of the best move.
func (r *reviewSide) standingColour(standing float64) canvas.Colour {
	bad, middling, good := r.gradeInk(review.Blunder).Fg, r.gradeInk(review.Inaccuracy).Fg, r.Good.Fg
	low, high := view.Phase(standing, 0.25, 0.55), view.Phase(standing, 0.55, 0.8)
	if r.Colour != term.TrueColour {
		return bad.Blend(middling, math.Round(low)).Blend(good, math.Round(high))
	}
	return bad.Blend(middling, low).Blend(good, high)
}

// drawMilestones names each new top tile where it was made. Where two would overlap, the later one stays,
// and those of the opening are left out.
func (r *reviewSide) drawMilestones(p canvas.Painter) {
	size := p.Bounds().Size()
	free := size.X // the labels so far start here
	for _, at := range slices.Backward(r.Milestones) {
		label := strconv.Itoa(r.Moves[at].Board.Best())
		x := r.columnOf(at, size.X)
		if x > size.X/16 && x+len(label) < free && r.Moves[at].Verdict() != nil {
			p.Text(x, size.Y-1, label, r.Tile(int(r.Moves[at].Board.Top())).Ink)
			free = x
		}
	}
}
