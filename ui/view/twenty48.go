package view

import (
	"fmt"
	"image"

	"cellcade/game/twenty48"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

var twenty48View = View[*twenty48.State]{
	Layout: drawCoached,
	Timing: tileTiming,
	CardLines: func(state *twenty48.State, s *Scene, lines []widget.Span) []widget.Span {
		return append(lines, widget.Styled(s.Faint, fmt.Sprint("Best tile ", state.Board.Best())))
	},
	Demos: map[string]Demo{"classic": {Seed: 12, Steps: 137}, "coach": {Seed: 5, Steps: 90}},
}

func drawTwenty48(state *twenty48.State, s *Scene) widget.Block {
	stats := append(s.scores(state.Score), s.stat("Moves", text.Number(state.Moves)))
	if state.Settings.Undo > 0 {
		stats = append(stats, s.stat("Undo", text.Number(state.Undos())))
	}
	goal := state.Settings.Goal()
	caption := widget.Text(s.Faint, fmt.Sprint("Join the tiles to make ", goal))
	if s.Card != nil {
		caption = widget.Text(s.Faint, "No moves left")
	} else if state.Won() && !s.Preview {
		// The win takes no key to dismiss, so it never costs a fast player a move.
		s = s.withMessage(fmt.Sprintf("★ %d! You win. Play on ★", goal))
	}
	if s.Message != "" {
		caption = widget.Space(1, 1)
	}
	return s.arrange(stats, func(room image.Point) widget.Block {
		const roomy, captionRows = 18, 2
		if s.Preview || room.Y < roomy {
			board := s.tiles(&state.Play, 0, room)
			if board.Size.Y < room.Y && !s.Preview {
				board = widget.Column(0, board, widget.Space(1, 1))
			}
			return s.banner(board, board.Size.Y-1)
		}
		board := s.tiles(&state.Play, 0, room.Sub(image.Pt(0, captionRows)))
		return widget.Column(1, board, s.banner(caption, 0))
	})
}
