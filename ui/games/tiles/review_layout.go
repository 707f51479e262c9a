package tiles

import (
	"fmt"
	"image"
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// reviewSide is one player's review as it stands. It has at least one move.
type reviewSide struct {
	*scene
	Moves      []*review.Move
	Summary    review.Summary
	Marked     []int // the places in Moves of those that are marked so far
	Milestones []int // likewise, of those that first have a new top tile
	Done       bool  // whether every move has been judged
	At         int   // the place of the move that is shown

	// Seek and NextOfGrade are called by clicks.
	Seek        func(at int)
	NextOfGrade func(review.Grade)
}

// layout returns the largest arrangement that fits.
func (r *reviewSide) layout() widget.Block {
	return r.withReviewPalette(widget.FirstFit(r.Room, r.wide(), r.narrow()))
}

func (r *reviewSide) verdict() *review.Verdict { return r.Moves[r.At].Verdict() }

func (r *reviewSide) board(room image.Point) widget.Block {
	return r.tiles(&twenty48.Play{Position: r.Moves[r.At].Position}, room)
}

// wide has the board on the left, the figures, the verdict and the marked moves on the right, and the graph below.
func (r *reviewSide) wide() widget.Block {
	const minWidth, maxWidth, gap, leastListRows = 36, 52, 1, 3
	graphRows := min(max(r.Room.Y/5, 2), 9) + 1
	height := r.Room.Y - graphRows
	width := min(max(r.Room.X/2+3, minWidth), maxWidth)
	board := r.withArrows(r.board(image.Pt(r.Room.X-width-gap-1, height).Sub(arrowMargin.Mul(2))))
	card := r.verdictCard(moveOfMovesText.With(r.At+1, len(r.Moves)), r.verdict(), judgingText.String(), width)
	side := widget.Column(0, r.accuracyBar(width-4), r.counts(width-2), card)
	if height-side.Size.Y >= leastListRows+3 {
		blank := widget.Space(1, 1)
		side = widget.Column(0, blank, r.accuracyBar(width-4), r.counts(width-2), blank, card)
	}
	listRows := max(height-side.Size.Y-1, 0)
	side = widget.FlushLeft(widget.Column(0, side, r.markedMoves(image.Pt(width, listRows))), width, max(height, side.Size.Y))
	top := widget.Row(gap, board, side)
	return widget.Column(0, top, r.graph(image.Pt(min(max(top.Size.X, 2*width), r.Room.X-2), graphRows)))
}

// narrow stacks everything, and has the four directions beside the board or else on a line under it.
func (r *reviewSide) narrow() widget.Block {
	const maxWidth, optionsWidth, textRows, leastGraphRows = 60, 15, 4, 2
	width := min(max(r.Room.X-2, narrowVerdictWidth), maxWidth)
	room := image.Pt(width, r.Room.Y-textRows-max(r.Room.Y/5, leastGraphRows))
	rows, strip := widget.Space(optionsWidth, 4), widget.Space(1, 1)
	if r.verdict() != nil {
		rows = r.optionRows(r.verdict(), optionsWidth)
		strip = r.optionStrip(r.verdict())
	}
	lines := r.verdictLines(r.verdict(), judgingText.String(), width)
	number := widget.Text(r.Faint, fmt.Sprintf("%d/%d", r.At+1, len(r.Moves)))
	beside := widget.Row(1, r.board(room.Sub(image.Pt(optionsWidth+1, -1))), rows)
	under := widget.Column(0, r.board(room), strip)
	accuracy := widget.Line(widget.Styled(r.Faint, accuracyText.String()+" "), r.accuracy())
	top := widget.Column(0,
		widget.Spread(width, accuracy, r.counts(width-accuracy.Size.X-2)),
		widget.FirstFit(room.Add(image.Pt(0, 1)), beside, under),
		lines.Overlay(number, image.Pt(width-number.Size.X, 0)),
	)
	graph := r.graph(image.Pt(width, min(max(r.Room.Y-top.Size.Y, leastGraphRows), 8)))
	return widget.Column(0, top, graph)
}

// arrowMargin is the room on each side of the board for its arrows.
var arrowMargin = image.Pt(2, 1)

// withArrows points from the edges of a board the way that was played and the way that was best.
func (r *reviewSide) withArrows(board widget.Block) widget.Block {
	verdict := r.verdict()
	return widget.Picture(board.Size.Add(arrowMargin.Mul(2)), func(p canvas.Painter) {
		p.Place(board)
		if verdict == nil {
			return
		}
		if verdict.Grade.Marked() {
			drawArrows(p, verdict.Best, r.gradeInk(review.Best))
		}
		drawArrows(p, verdict.Played, r.gradeInk(verdict.Grade))
	})
}

func drawArrows(p canvas.Painter, direction game.Action, ink canvas.Ink) {
	last := p.Bounds().Max.Sub(image.Pt(1, 1))
	for i := -1; i <= 1; i++ {
		at := map[game.Action]image.Point{
			game.Up:    {last.X/2 + 2*i, 0},
			game.Down:  {last.X/2 + 2*i, last.Y},
			game.Left:  {0, last.Y/2 + i},
			game.Right: {last.X, last.Y/2 + i},
		}[direction]
		p.Text(at.X, at.Y, directionArrows[direction], ink)
	}
}

// accuracy is faint for as long as it can still change.
func (r *reviewSide) accuracy() widget.Span {
	figure := fmt.Sprintf("%.1f", r.Summary.Accuracy())
	if !r.Done {
		return widget.Styled(r.Faint, figure)
	}
	return widget.Styled(r.Selected, " "+figure+" ")
}

func (r *reviewSide) accuracyBar(width int) widget.Block {
	const figureWidth = 8
	label := widget.Text(r.Text, accuracyText.String()+" ")
	barWidth := width - label.Size.X - figureWidth
	bar := widget.Bar(r.Theme, r.Summary.Accuracy()/100, barWidth, r.Accent)
	return widget.Spread(width, widget.Row(0, label, bar), widget.Line(r.accuracy()))
}

// counts says how many moves earned each mark, in words if they fit. A click goes to the next such move.
func (r *reviewSide) counts(width int) widget.Block {
	var inWords, inSigns []widget.Block
	for grade := review.Inaccuracy; grade <= review.Blunder; grade++ {
		count := r.Summary.Grades[grade]
		ink := r.gradeInk(grade)
		next := func() { r.NextOfGrade(grade) }
		inWords = append(inWords, widget.Text(ink, gradeCount(grade, count)).Clickable(next))
		inSigns = append(inSigns, widget.Text(ink, gradeSigns[grade]+" "+text.Number(count)).Clickable(next))
	}
	room := image.Pt(width, 1)
	return widget.FirstFit(room, widget.Row(2, inWords...), widget.Row(2, inSigns...), widget.Row(1, inSigns[1:]...))
}

// markedMoves lists the marked moves around the one that is shown.
func (r *reviewSide) markedMoves(size image.Point) widget.Block {
	if len(r.Marked) == 0 && r.Done && size.Y > 0 {
		return widget.Text(r.Good, nothingMarkedText.String()).Centred(size)
	}
	nearest, _ := slices.BinarySearch(r.Marked, r.At)
	first := max(min(nearest-size.Y/2, len(r.Marked)-size.Y), 0)
	var rows []widget.Block
	for _, at := range r.Marked[first:min(first+size.Y, len(r.Marked))] {
		rows = append(rows, r.markedMove(at, size.X).Clickable(func() { r.Seek(at) }))
	}
	return widget.FlushLeft(widget.Column(0, rows...), size.X, size.Y)
}

func (r *reviewSide) markedMove(at, width int) widget.Block {
	verdict := r.Moves[at].Verdict()
	number := widget.PadLeft(text.Number(at+1), len(text.Number(len(r.Moves))))
	pointer, ink := " ", r.Faint
	if at == r.At {
		pointer, ink = "▸", r.Text
	}
	start := pointer + number + " "
	sign := widget.PadRight(gradeSigns[verdict.Grade], 3)
	words := widget.Clip(explain(verdict), width-canvas.Width(start+sign))
	line := widget.Line(
		widget.Styled(ink, start), widget.Styled(r.gradeInk(verdict.Grade), sign), widget.Styled(ink, words),
	)
	return widget.FlushLeft(line, width, 1)
}
