package tiles

import (
	"image"

	"cellcade/game"
	"cellcade/game/twenty48/review"
	"cellcade/ui/canvas"
	"cellcade/ui/widget"
)

// This file draws the verdict on one move, for the review and for the coach.

// narrowVerdictWidth holds any headline or reason on one line.
const narrowVerdictWidth = 38

var directionArrows = map[game.Action]string{game.Up: "↑", game.Left: "←", game.Down: "↓", game.Right: "→"}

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

// headline says what was played and how good it was, after a badge with the grade's sign.
func (s *scene) headline(verdict *review.Verdict) widget.Block {
	ink := s.gradeInk(verdict.Grade)
	badge := ink
	if s.Colour.CanBlend() {
		badge = canvas.Ink{Fg: s.Page, Bg: ink.Fg, Bold: true}
	}
	return widget.Line(
		widget.Styled(badge, " "+gradeSigns[verdict.Grade]+" "),
		widget.Styled(ink, " "+headlineOf(verdict)),
	)
}

// explanation gives the reason for a verdict in exactly so many rows.
func (s *scene) explanation(verdict *review.Verdict, width, rows int) widget.Block {
	words := explain(verdict)
	lines := []string{widget.Clip(words, width)}
	if rows > 1 {
		lines = widget.Wrap(words, width)
	}
	return widget.Picture(image.Pt(width, rows), func(p canvas.Painter) {
		for y, line := range lines[:min(len(lines), rows)] {
			p.Text(0, y, line, s.Text)
		}
	})
}

// optionLook returns the ink and the sign of a direction. Only the one played and the best stand out.
func (s *scene) optionLook(verdict *review.Verdict, option review.Option) (canvas.Ink, string) {
	switch option.Direction {
	case verdict.Played:
		return s.gradeInk(verdict.Grade), gradeSigns[verdict.Grade]
	case verdict.Best:
		return s.gradeInk(review.Best), gradeSigns[review.Best]
	}
	return s.Faint, ""
}

// optionRows rates the four directions, each with a bar and, if there is room, its name.
func (s *scene) optionRows(verdict *review.Verdict, width int) widget.Block {
	const nameWidth, figureWidth, roomForNames = 6, 7, 24
	var rows []widget.Block
	for _, option := range verdict.Options {
		ink, sign := s.optionLook(verdict, option)
		label := directionArrows[option.Direction] + " "
		if width >= roomForNames {
			label += widget.PadRight(directionName(option.Direction), nameWidth)
		}
		row := widget.Text(s.Faint, label+optionBlockedText.String())
		if option.Legal {
			barWidth := width - canvas.Width(label) - figureWidth
			row = widget.Row(0,
				widget.Text(ink, label),
				widget.Bar(s.Theme, option.Standing, barWidth, ink),
				widget.Text(ink, widget.PadLeft(ratingFigure(option), 4)+" "+sign),
			)
		}
		rows = append(rows, widget.FlushLeft(row, width, 1))
	}
	return widget.Column(0, rows...)
}

// optionStrip rates the four directions on one line.
func (s *scene) optionStrip(verdict *review.Verdict) widget.Block {
	const width = 9
	var spans []widget.Span
	for _, option := range verdict.Options {
		ink, sign := s.optionLook(verdict, option)
		figure := "-"
		if option.Legal {
			figure = ratingFigure(option) + " " + sign
		}
		spans = append(spans, widget.Styled(ink, widget.PadRight(directionArrows[option.Direction]+" "+figure, width)))
	}
	return widget.Line(spans...)
}

// verdictCard frames a whole verdict, or the words that stand in for it while it is nil.
func (s *scene) verdictCard(title string, verdict *review.Verdict, waiting string, width int) widget.Block {
	const explanationRows, height = 2, 7
	width -= 4
	inner := widget.Paragraph(s.Faint, waiting, width).Centred(image.Pt(width, height))
	if verdict != nil {
		inner = widget.Column(0,
			widget.FlushLeft(s.headline(verdict), width, 1),
			s.explanation(verdict, width, explanationRows),
			s.optionRows(verdict, width),
		)
	}
	return widget.Frame(s.Theme, title, inner)
}

// verdictLines is the headline and the reason on two lines, or the words that stand in for them.
func (s *scene) verdictLines(verdict *review.Verdict, waiting string, width int) widget.Block {
	if verdict == nil {
		return widget.Paragraph(s.Faint, waiting, width).Centred(image.Pt(width, 2))
	}
	return widget.Column(0, widget.FlushLeft(s.headline(verdict), width, 1), s.explanation(verdict, width, 1))
}
