package tiles

import (
	"image"

	"cellcade/game/twenty48"
	"cellcade/game/twenty48/review"
	"cellcade/ui/widget"
)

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
	return s.judgementBelow(state, j)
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

// judgementBelow takes a few rows from the usual layout. Once there is a result, that needs them more.
func (s *scene) judgementBelow(state *twenty48.State, j judgement) widget.Block {
	if s.Card != nil {
		return s.boardAndScores(state)
	}
	brief := j.brief()
	above := newScene(s.WithRoom(s.Room.Sub(image.Pt(0, brief.Size.Y))))
	return widget.Column(0, above.boardAndScores(state), brief)
}
