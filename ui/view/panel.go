package view

import (
	"image"

	"cellcade/ui/layout"
	"cellcade/ui/term"
)

// panelWidth leaves room for the default snake beside it in 80 columns.
const panelWidth = 21

// stat is one figure of a score panel.
type stat struct{ label, value layout.Span }

func (s *Scene) stat(label, value string) stat {
	return stat{layout.In(s.Faint, label), layout.In(s.Text, value)}
}

// scores returns the figures that every panel starts with: each player's score, and the best.
func (s *Scene) scores(scores ...int) (stats []stat) {
	best := s.Best
	for seat, score := range scores {
		label := layout.In(s.Faint, "Score")
		if len(scores) > 1 {
			label = s.name(seat, 11)
			label.Text += ":"
		}
		stats, best = append(stats, stat{label, layout.In(s.Accent, layout.Number(score))}), max(best, score)
	}
	return append(stats, s.stat("Best", layout.Number(best)))
}

func (st stat) spread(width int) layout.Block {
	return layout.Spread(width, layout.Line(st.label), layout.Line(st.value))
}

// panel lists figures in a frame.
func (s *Scene) panel(stats []stat) layout.Block {
	rows := make([]layout.Block, len(stats))
	for i, st := range stats {
		rows[i] = st.spread(panelWidth - 4)
	}
	return layout.Frame(layout.In(s.Text, ""), s.Border, layout.Column(min((s.Room.Y-2)/(2*len(stats)), 1), rows...))
}

// strip lists as many figures as fit on one line.
func (s *Scene) strip(stats []stat) layout.Block {
	var spans []layout.Span
	width := 0
	for _, st := range stats {
		if width += term.Width(st.label.Text+st.value.Text) + 4; width-3 > s.Room.X {
			break
		}
		spans = append(spans, layout.In(s.Text, "   "), st.label, layout.In(s.Text, " "), st.value)
	}
	return layout.Line(spans[min(len(spans), 1):]...)
}

// arrange puts a panel beside the largest board that leaves room for it, or
// else a strip under it. The card takes their place, so the board stays visible.
func (s *Scene) arrange(stats []stat, board func(room image.Point) layout.Block) layout.Block {
	if s.Preview {
		return board(s.Room)
	}
	gap := min(max(s.Room.X-78, 2)/2, 3)
	sideRoom := s.Room.Sub(image.Pt(panelWidth+gap, 0))
	beside, above := board(sideRoom), board(s.Room.Sub(image.Pt(0, 1)))
	if panel := s.panel(stats); beside.Fits(sideRoom) && beside.Size.Y >= min(above.Size.Y, s.Room.Y) && panel.Fits(s.Room) {
		if s.Card != nil {
			panel = s.tallCard()
		}
		if panel.Fits(s.Room) {
			return layout.Row(gap, beside, panel)
		}
	}
	if s.Card == nil {
		return layout.Column(0, above, s.strip(stats))
	}
	card := s.wideCard()
	return s.withCard(board(s.Room.Sub(image.Pt(0, card.Size.Y))), card)
}

// withCard puts a wide card under a board, or over its foot if there is no room.
func (s *Scene) withCard(board, card layout.Block) layout.Block {
	if both := layout.Column(0, board, card); both.Size.Y <= s.Room.Y {
		return both
	}
	size := image.Pt(max(board.Size.X, card.Size.X), max(board.Size.Y, s.Room.Y))
	return layout.Space(size.X, size.Y).Across(board, 0).Across(card, size.Y-card.Size.Y)
}

// banner returns the board with the scene's message across it.
func (s *Scene) banner(board layout.Block, row int) layout.Block {
	// A small board keeps room for it at all times, or it would jump when one appears.
	const width = 30
	if board = board.In(image.Pt(max(board.Size.X, min(width, s.Room.X)), board.Size.Y)); s.Message == "" {
		return board
	}
	return board.Across(layout.Text(s.Selected, " "+layout.Clip(s.Message, board.Size.X-2)+" "), row)
}

// Hint is a key and what it does.
type Hint struct {
	Keys, Help string
	Seat       int // whose keys they are, or -1 if they are everyone's
	Click      func()
}

// HintLine returns as many hints as fit. It gives up those before the last two,
// from the right, so that help and the way out are always shown.
func (s *Scene) HintLine(hints []Hint, width int) layout.Block {
	var blocks []layout.Block
	total := -2
	for _, hint := range hints {
		block := layout.Line(layout.In(s.Text, hint.Keys), layout.In(s.Faint, " "+hint.Help))
		if hint.Click != nil {
			block = block.Clickable(hint.Click)
		}
		blocks, total = append(blocks, block), total+block.Size.X+2
	}
	for i := len(blocks) - 3; i >= 0 && total > width; i-- {
		blocks[i], total = layout.Block{}, total-blocks[i].Size.X-2
	}
	return layout.Row(2, blocks...)
}
