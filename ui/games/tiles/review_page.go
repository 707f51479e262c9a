package tiles

import (
	"image"
	"math"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// reviewPage lays out the side of a review that is shown, which has at least one move.
type reviewPage struct {
	*scene
	*gameReview
}

// wide has the turning point at the top and the graph at the foot. Between them is the board, and beside that
// the verdict and the accuracy.
func (r reviewPage) wide() widget.Block {
	const narrowest, widest, tallestGraph = 36, 52, 11
	headline := r.turningPoint(r.Room.X - 2)
	graphRows := min(r.Room.Y/4+1, tallestGraph)
	height := r.Room.Y - headline.Size.Y - graphRows
	width := min(max(r.Room.X/2+3, narrowest), widest)

	board := r.withArrows(r.board(image.Pt(r.Room.X-width-2, height).Sub(arrowMargin.Mul(2))))
	accuracy := widget.Text(r.Text, accuracyIs.With(r.summary.Accuracy()))
	bar := widget.Bar(r.Theme, r.summary.Accuracy()/100, width-accuracy.Size.X-5, r.Accent)
	middle := widget.Row(1, board, widget.Column(1, r.judgement().card(width), widget.Row(1, accuracy, bar)))

	graphWidth := min(max(middle.Size.X, 2*width), r.Room.X-2)
	caption := widget.Text(r.Text, graphCaption.String())
	legend := widget.Spread(graphWidth, caption, r.counts(graphWidth-caption.Size.X-2))
	return widget.Column(0, headline, middle, legend, r.graph(image.Pt(graphWidth, graphRows-1)))
}

// narrow stacks the board, the verdict and the graph. At the turning point, its sentence comes before the graph.
func (r reviewPage) narrow() widget.Block {
	const widest, leastFootRows, tallestGraph = 60, 3, 8
	width := min(r.Room.X-2, widest)
	brief := r.judgement().brief()
	board := r.board(image.Pt(width, r.Room.Y-brief.Size.Y-max(r.Room.Y/4, leastFootRows)))
	top := widget.Column(0, board, brief)
	left := r.Room.Y - top.Size.Y
	if r.turning != nil && r.at == r.turning.At {
		sentence := r.turningPoint(width)
		top = widget.Column(0, top, sentence)
		left -= sentence.Size.Y
		if left < leastFootRows {
			return top
		}
	}
	accuracy := widget.Text(r.Text, accuracyIs.With(r.summary.Accuracy()))
	caption := widget.Text(r.Faint, widget.Clip(safetyAtMove.With(r.at+1, len(r.Moves)), width-accuracy.Size.X-1))
	graph := r.graph(image.Pt(width, min(max(left-1, 2), tallestGraph)))
	return widget.Column(0, top, widget.Spread(width, caption, accuracy), graph)
}

func (r reviewPage) judgement() judgement {
	return judgement{r.scene, moveOfMoves.With(r.at+1, len(r.Moves)), r.Moves[r.at].Verdict(), judging.String()}
}

func (r reviewPage) board(room image.Point) widget.Block {
	return r.newBoard(&twenty48.Play{Position: r.Moves[r.at].Position}, 0, room).block()
}

// turningPoint says what decided the game. A click goes to that move.
func (r reviewPage) turningPoint(width int) widget.Block {
	switch {
	case r.turning != nil:
		return widget.Paragraph(r.Accent, describe(*r.turning), width).Clickable(func() { r.Seek(r.turning.At) })
	case r.judged < r.total:
		return widget.Space(width, 1)
	}
	return widget.Paragraph(r.Good, nothingMarked.String(), width)
}

// arrowMargin is the room on each side of the board for its arrows.
var arrowMargin = image.Pt(2, 1)

// withArrows points from the edges of a board the way that was played and the way that was best.
func (r reviewPage) withArrows(board widget.Block) widget.Block {
	verdict := r.Moves[r.at].Verdict()
	arrow := func(direction game.Action) widget.Block {
		switch {
		case verdict != nil && direction == verdict.Played:
			return widget.Text(r.gradeInk(verdict.Grade), arrows[direction])
		case verdict != nil && direction == verdict.Best && verdict.Grade.Marked():
			return widget.Text(r.gradeInk(review.Best), arrows[direction])
		}
		return widget.Space(1, 1)
	}
	up, left, down, right := arrow(game.Up), arrow(game.Left), arrow(game.Down), arrow(game.Right)
	middle := widget.Row(1, widget.Column(0, left, left, left), board, widget.Column(0, right, right, right))
	return widget.Column(0, widget.Row(1, up, up, up), middle, widget.Row(1, down, down, down))
}

// counts is the key to the graph's marks, and says how many moves earned each. A click goes to the next such move.
func (r reviewPage) counts(width int) widget.Block {
	var inWords, inSigns []widget.Block
	for _, grade := range markedGrades {
		count, ink, mark := r.summary.Grades[grade], r.gradeInk(grade), graphMarks[grade]
		next := func() { r.seekGrade(1, grade) }
		inWords = append(inWords, widget.Text(ink, mark+" "+gradeCounts[grade].With(count)).Clickable(next))
		inSigns = append(inSigns, widget.Text(ink, mark+text.Number(count)).Clickable(next))
	}
	return widget.FirstFit(image.Pt(width, 1), widget.Row(2, inWords...), widget.Row(1, inSigns...))
}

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
