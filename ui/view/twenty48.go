package view

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"cellcade/game/twenty48"
	"cellcade/ui/layout"
)

func drawTwenty48(state *twenty48.State, s *Scene) layout.Block {
	stats := append(s.scores(state.Score), s.stat("Moves", layout.Number(state.Moves)))
	if state.Settings.Undo > 0 {
		stats = append(stats, s.stat("Undo", layout.Number(state.Undos())))
	}
	goal := state.Settings.Goal()
	caption := layout.Text(s.Faint, fmt.Sprint("Join the tiles to make ", goal))
	if s.Card != nil {
		s.Card.Lines = slices.Insert(s.Card.Lines, 1, layout.In(s.Faint, fmt.Sprint("Best tile ", state.Board.Best())))
		caption = layout.Text(s.Faint, "No moves left")
	} else if state.Won() && !s.Preview {
		// The win takes no key to dismiss, so it never costs a fast player a move.
		s.Message = cmp.Or(s.Message, fmt.Sprintf("★ %d! You win. Play on ★", goal))
	}
	if s.Message != "" {
		caption = layout.Space(1, 1)
	}
	return s.arrange(stats, func(room image.Point) layout.Block {
		const roomy, captionRows = 18, 2
		if s.Preview || room.Y < roomy {
			board := s.tiles(&state.Play, 0, room)
			if board.Size.Y < room.Y && !s.Preview {
				board = layout.Column(0, board, layout.Space(1, 1))
			}
			return s.banner(board, board.Size.Y-1)
		}
		board := s.tiles(&state.Play, 0, room.Sub(image.Pt(0, captionRows)))
		return layout.Column(1, board, s.banner(caption, 0))
	})
}
