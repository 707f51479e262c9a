package view

import (
	"image"
	"slices"

	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// drawWithCoach lays out 2048 with the verdict on the last move.
func drawWithCoach(state *twenty48.State, s *Scene) widget.Block {
	if s.Preview {
		return coachPreview(state, s)
	}
	return s.withReviewPalette(widget.FirstFit(s.Room, coachBeside(state, s), coachBelow(state, s)))
}

// coachPreview shows what the coach would say of the first legal move. That takes about a millisecond.
func coachPreview(state *twenty48.State, s *Scene) widget.Block {
	first := slices.IndexFunc(grid.Directions[:], state.Board.CanSlide)
	if first < 0 {
		return drawBoardAndScores(state, s)
	}
	verdict := review.Judge(state.Board, grid.Directions[first], state.Settings.FourPercent)
	board := s.tiles(&state.Play, s.Room.Sub(image.Pt(0, 1)))
	return widget.FirstFit(s.Room, widget.Column(0, board, s.headline(&verdict)), board)
}

// coachBeside puts the verdict beside the board, under the scores or the result.
func coachBeside(state *twenty48.State, s *Scene) widget.Block {
	const width, gap = 34, 2
	verdict := s.verdictCard(text.Coach.String(), s.Verdict, text.CoachWaiting.String(), width)
	above := widget.Panel(s.Theme, s.twenty48Stats(state), image.Pt(width, s.Room.Y-verdict.Size.Y))
	if s.Card != nil {
		above = s.Card.Wide(s.Theme, width)
	}
	board := s.twenty48Board(state, s.Room.Sub(image.Pt(width+gap, 0)))
	return widget.Row(gap, board, widget.Column(0, above, verdict))
}

// coachBelow takes three rows from the usual layout. Once there is a result, that needs them more.
func coachBelow(state *twenty48.State, s *Scene) widget.Block {
	const width, rows = narrowVerdictWidth, 3
	if s.Card != nil {
		return drawBoardAndScores(state, s)
	}
	options := widget.Space(1, 1)
	if s.Verdict != nil {
		options = flushLeft(s.optionStrip(s.Verdict), width, 1)
	}
	above := *s
	above.Room.Y -= rows
	lines := s.verdictLines(s.Verdict, text.CoachWaiting.String(), width)
	return widget.Column(0, drawBoardAndScores(state, &above), lines, options)
}

// withReviewPalette asks a console for the grades' colours, after the board has asked for those of its tiles.
func (s *Scene) withReviewPalette(block widget.Block) widget.Block {
	return widget.Picture(block.Size, func(p canvas.Painter) {
		p.Place(block)
		p.UsePalette(s.Console.Review)
	})
}
