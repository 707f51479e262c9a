package tiles

import (
	"image"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// verdictWidth holds any headline or reason on one line.
const verdictWidth = 37

var arrows = map[game.Action]string{game.Up: "↑", game.Left: "←", game.Down: "↓", game.Right: "→"}

// gradeSigns are those of chess, so that a grade never rests on its colour alone.
var gradeSigns = [...]string{
	review.Forced: "·", review.Best: "★", review.Good: "•",
	review.Inaccuracy: "?!", review.Mistake: "?", review.Blunder: "??",
}

func (s *scene) gradeInk(grade review.Grade) canvas.Ink {
	switch {
	case grade.Marked():
		return s.Grades[grade-review.Inaccuracy]
	case grade == review.Best:
		return s.Good
	}
	return s.Text
}

// judgement is what the review and the coach say about one move.
type judgement struct {
	*scene
	title   string
	verdict *review.Verdict // nil if there is none yet
	waiting string          // stands in for a nil verdict
}

// headline says what was played and how good it was, after a badge with the grade's sign.
func (j judgement) headline() widget.Block {
	grade := j.verdict.Grade
	ink := j.gradeInk(grade)
	badge := ink
	if j.Colour.CanBlend() {
		badge = canvas.Ink{Fg: j.Page, Bg: ink.Fg, Bold: true}
	}
	words := played.With(directions[j.verdict.Played].String(), grades[grade].String())
	return widget.Line(widget.Styled(badge, " "+gradeSigns[grade]+" "), widget.Styled(ink, " "+words))
}

// option returns a direction's arrow, safety and sign. Only the one played and the best stand out.
func (j judgement) option(option review.Option) (arrow, safety, sign widget.Span) {
	ink := j.Faint
	switch option.Direction {
	case j.verdict.Played:
		ink = j.gradeInk(j.verdict.Grade)
		sign = widget.Styled(ink, gradeSigns[j.verdict.Grade])
	case j.verdict.Best:
		ink = j.gradeInk(review.Best)
		sign = widget.Styled(ink, gradeSigns[review.Best])
	}
	safety = widget.Styled(ink, "–")
	if option.Legal {
		safety.Text = text.Number(percent(option.Standing))
	}
	return widget.Styled(ink, arrows[option.Direction]), safety, sign
}

// optionRows gives each direction a row, with its safety as a figure and as a bar.
func (j judgement) optionRows(width int) widget.Block {
	const figuresWidth = len("> Right 100 ??")
	barWidth := width - figuresWidth - 1
	table := widget.Table{Wide: 1}
	var bars []widget.Block
	for _, option := range j.verdict.Options {
		arrow, safety, sign := j.option(option)
		name := widget.Styled(arrow.Ink, directions[option.Direction].String())
		table.Rows = append(table.Rows, []widget.Span{arrow, name, safety, sign})
		if option.Legal {
			bars = append(bars, widget.Bar(j.Theme, option.Standing, barWidth, arrow.Ink))
		} else {
			bars = append(bars, widget.Text(j.Faint, wasBlocked.String()))
		}
	}
	return widget.Row(1, table.Block(j.Theme, figuresWidth), widget.Lines(barWidth, bars...))
}

// optionLine gives the safety of the four directions on one line.
func (j judgement) optionLine() widget.Block {
	blocks := []widget.Block{widget.Text(j.Faint, safetyLabel.String())}
	for _, option := range j.verdict.Options {
		arrow, safety, sign := j.option(option)
		arrow.Text += " "
		blocks = append(blocks, widget.Line(arrow, safety, sign))
	}
	return widget.Row(1, blocks...)
}

// card frames the whole judgement.
func (j judgement) card(width int) widget.Block {
	const reasonRows, rows = 2, 8
	width -= widget.FrameSize.X
	if j.verdict == nil {
		return widget.Frame(j.Theme, j.title, widget.Paragraph(j.Text, j.waiting, width).Centred(image.Pt(width, rows)))
	}
	reason := widget.FlushLeft(widget.Paragraph(j.Text, explain(j.verdict), width), width, reasonRows)
	caption := widget.Text(j.Faint, optionsCaption.String())
	return widget.Frame(j.Theme, j.title, widget.Lines(width, j.headline(), reason, caption, j.optionRows(width)))
}

// brief is the judgement on three lines. The title takes the place of a reason if there is none to give.
func (j judgement) brief() widget.Block {
	const rows = 3
	if j.verdict == nil {
		return widget.Paragraph(j.Text, j.waiting, verdictWidth).Centred(image.Pt(verdictWidth, rows))
	}
	reason := widget.Text(j.Text, widget.Clip(explain(j.verdict), verdictWidth))
	if reason.Size.X == 0 {
		reason = widget.Text(j.Accent, j.title)
	}
	return widget.Lines(verdictWidth, j.headline(), reason, j.optionLine())
}

// retry is the observer of a game that is played on from a review. It judges one seat's first move.
type retry struct {
	review.Coach
	seat int
}

// coached returns the coach's judgement of a game of 2048 that asks for one.
func (s *scene) coached() judgement {
	j := judgement{scene: s, title: yourLastMove.String(), waiting: coachWaiting.String()}
	if coach, ok := s.Observer.(interface{ Verdict() *review.Verdict }); ok {
		j.verdict = coach.Verdict()
	}
	return j
}

// retried returns the judgement of a second try at a reviewed move, from before that try until the move after it.
func (s *scene) retried(table twenty48.Table) (j judgement, seat int, ok bool) {
	r, ok := s.Observer.(*retry)
	if !ok {
		return judgement{}, 0, false
	}
	j = s.coached()
	j.title, j.waiting = tryAgain.String(), findTheBest.String()
	if first := r.Retry.Verdict(); first != nil && first.Grade.Marked() {
		j.waiting = findABetter.With(directions[first.Played].String(), grades[first.Grade].String())
	}
	if j.verdict != nil {
		j.title = retryOutcome(j.verdict.Grade).String()
	}
	play := table.PlayAt(r.seat)
	hasJustTried := play.Before == r.Retry.Board && play.Moves == r.Retry.Moves+1
	return j, r.seat, play.Board == r.Retry.Board || hasJustTried
}

// withJudgement lays out 2048 with a judgement beside the board, or else under it.
func (s *scene) withJudgement(state *twenty48.State, j judgement) widget.Block {
	if s.Preview && j.verdict == nil {
		return s.boardAndScores(state)
	}
	if s.Preview {
		board := s.boardAndBanner(state, s.Room.Sub(image.Pt(0, 1)))
		return widget.FirstFit(s.Room, widget.Column(0, board, j.headline()), board)
	}
	if beside := s.judgementBeside(state, j); beside.Fits(s.Room) {
		return beside
	}
	if s.Card != nil {
		return s.boardAndScores(state) // the result needs the rows more
	}
	brief := j.brief()
	above := newScene(s.WithRoom(s.Room.Sub(image.Pt(0, brief.Size.Y))))
	return widget.Column(0, above.boardAndScores(state), brief)
}

// judgementBeside puts it under the scores or the result.
func (s *scene) judgementBeside(state *twenty48.State, j judgement) widget.Block {
	const width, gap = 36, 2
	card := j.card(width)
	above := widget.Panel(s.Theme, s.stats(state), image.Pt(width, s.Room.Y-card.Size.Y))
	if s.Card != nil {
		above = s.Card.Wide(s.Theme, width)
	}
	board := s.boardAndBanner(state, s.Room.Sub(image.Pt(width+gap, 0)))
	return widget.Row(gap, board, widget.Column(0, above, card))
}
