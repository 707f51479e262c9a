package view

import (
	"image"

	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// Opening is the card before a game for two. It shows the goal and both players' keys, until each has pressed one.
type Opening struct {
	Title, Goal string
	Preview     *Preview // or nil
	Ready       [2]bool
}

// Layout returns the card, with the preview in it if there is room.
func (o Opening) Layout(s *Scene) widget.Block {
	const leastWidth, mostWidth, roomyRows = 36, 70, 16
	width := min(max(s.Room.X, leastWidth), mostWidth)
	heading := widget.Column(0, widget.Text(s.Selected, " "+o.Title+" "), evenParagraph(s.Text, o.Goal, width))
	players := widget.Row(2, o.keys(s, 0, width/2-1), o.keys(s, 1, width/2-1))
	room := s.Room.Sub(image.Pt(0, heading.Size.Y+players.Size.Y))
	gap := min(max(room.Y, 0)/roomyRows, 1)
	preview, most := o.Preview.Beside(s, room.Sub(image.Pt(0, 2*gap)))
	if preview.Primitive == nil {
		return widget.Column(min(max(room.Y, 0), 1), heading, players)
	}
	example := labelled(s, preview)
	return widget.Column(gap, heading, example.Centred(image.Pt(example.Size.X, most.Y)), players)
}

// labelled names a preview in the margin, if there is room, so that nobody takes it for their own game.
func labelled(s *Scene, preview widget.Block) widget.Block {
	label := widget.Text(s.Faint, text.Example.String())
	balance := widget.Space(label.Size.X, 1)
	return widget.FirstFit(s.Room, widget.Row(1, label, preview, balance), preview)
}

// evenParagraph wraps a sentence in the fewest lines, and makes them even so that no word is left alone on the last.
func evenParagraph(ink canvas.Ink, sentence string, width int) widget.Block {
	lines := max(len(widget.Wrap(sentence, width)), 1)
	for width > canvas.Width(sentence)/lines && len(widget.Wrap(sentence, width-1)) == lines {
		width--
	}
	return widget.Paragraph(ink, sentence, width)
}

// keys frames one player's keys, and whether they have pressed one.
func (o Opening) keys(s *Scene, seat, width int) widget.Block {
	const mostWidth = 30
	width = min(width, mostWidth) - widget.FrameSize.X
	var hints []widget.Block
	for _, hint := range s.SeatHints[seat] {
		hints = append(hints, widget.Line(widget.Styled(s.Accent, hint.Keys), widget.Styled(s.Text, " "+hint.Help)))
	}
	keys := widget.Space(1, 1)
	status := widget.Text(s.Faint, text.NotReady.String())
	if len(hints) > 0 {
		keys = widget.Flow(width, 2, hints)
		status = widget.Text(s.Faint, text.PressAnyKey.String())
	}
	if o.Ready[seat] {
		status = widget.Text(s.Good, text.IsReady.String())
	}
	inner := widget.Column(0, widget.Line(s.Name(seat, width)), keys, status)
	return widget.Frame(s.Theme, "", inner.Centred(image.Pt(max(width, inner.Size.X), inner.Size.Y)))
}
