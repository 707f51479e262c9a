package tiles

import (
	"image"

	"cellcade/game/twenty48"
	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/widget"
)

// drawWithCoach lays out 2048 with the verdict on the last move.
func drawWithCoach(state *twenty48.State, s *scene) widget.Block {
	if s.Preview {
		return coachPreview(state, s)
	}
	return s.withReviewPalette(widget.FirstFit(s.Room, coachBeside(state, s), coachBelow(state, s)))
}

// coachVerdict returns the verdict on the last move, or nil.
func (s *scene) coachVerdict() *review.Verdict {
	if coach, ok := s.Observer.(*review.Coach); ok {
		return coach.Verdict()
	}
	return nil
}

func coachPreview(state *twenty48.State, s *scene) widget.Block {
	if s.coachVerdict() == nil {
		return drawBoardAndScores(state, s)
	}
	board := s.tiles(&state.Play, s.Room.Sub(image.Pt(0, 1)))
	return widget.FirstFit(s.Room, widget.Column(0, board, s.headline(s.coachVerdict())), board)
}

// coachBeside puts the verdict beside the board, under the scores or the result.
func coachBeside(state *twenty48.State, s *scene) widget.Block {
	const width, gap = 34, 2
	verdict := s.verdictCard(coachText.String(), s.coachVerdict(), coachWaitingText.String(), width)
	above := widget.Panel(s.Theme, s.twenty48Stats(state), image.Pt(width, s.Room.Y-verdict.Size.Y))
	if s.Card != nil {
		above = s.Card.Wide(s.Theme, width)
	}
	board := s.twenty48Board(state, s.Room.Sub(image.Pt(width+gap, 0)))
	return widget.Row(gap, board, widget.Column(0, above, verdict))
}

// coachBelow takes three rows from the usual layout. Once there is a result, that needs them more.
func coachBelow(state *twenty48.State, s *scene) widget.Block {
	const width, rows = narrowVerdictWidth, 3
	if s.Card != nil {
		return drawBoardAndScores(state, s)
	}
	options := widget.Space(1, 1)
	if s.coachVerdict() != nil {
		options = widget.FlushLeft(s.optionStrip(s.coachVerdict()), width, 1)
	}
	above := newScene(s.WithRoom(s.Room.Sub(image.Pt(0, rows))))
	lines := s.verdictLines(s.coachVerdict(), coachWaitingText.String(), width)
	return widget.Column(0, drawBoardAndScores(state, above), lines, options)
}

// withReviewPalette asks a console for the grades' colours, after the board has asked for those of its tiles.
func (s *scene) withReviewPalette(block widget.Block) widget.Block {
	return widget.Picture(block.Size, func(p canvas.Painter) {
		p.Place(block)
		p.UsePalette(s.reviewPalette())
	})
}
