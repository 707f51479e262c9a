package view

import (
	"image"

	"cellcade/ui/layout"
	"cellcade/ui/term"
)

// Card is the result of a game or a round.
type Card struct {
	Title    string
	Lines    []layout.Span
	Buttons  []Button
	Selected int
}

// Button is one choice on a card.
type Button struct {
	Label string
	Press func()
}

func (s *Scene) buttons(width int) []layout.Block {
	blocks := make([]layout.Block, len(s.Card.Buttons))
	for i, button := range s.Card.Buttons {
		ink, label := s.Text, "  "+button.Label+" "
		if i == s.Card.Selected {
			ink, label = s.Selected, "▸ "+button.Label+" "
		}
		for term.Width(label) < width {
			label += " "
		}
		blocks[i] = layout.Text(ink, label).Clickable(button.Press)
	}
	return blocks
}

// tallCard is the card in the shape of a side panel.
func (s *Scene) tallCard() layout.Block {
	const width = panelWidth - 4
	var lines []layout.Block
	for _, line := range s.Card.Lines {
		lines = append(lines, layout.Paragraph(line.Ink, line.Text, width))
	}
	return layout.Frame(layout.In(s.Accent, ""), s.Accent.Fg, layout.Column(1,
		layout.Paragraph(s.Accent, s.Card.Title, width), layout.Column(0, lines...), layout.Column(0, s.buttons(width)...)))
}

// wideCard is the card in the shape of a band.
func (s *Scene) wideCard() layout.Block {
	var lines []layout.Block
	for _, line := range s.Card.Lines {
		lines = append(lines, layout.Paragraph(line.Ink, line.Text, s.Room.X-4))
	}
	text := layout.FirstFit(s.Room.Sub(image.Pt(4, 0)), layout.Row(3, lines...), layout.Column(0, lines...))
	return layout.Frame(layout.In(s.Accent, s.Card.Title), s.Accent.Fg, layout.Column(0, text, layout.Row(2, s.buttons(0)...)))
}
