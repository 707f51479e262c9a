package view

import (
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
	caption := layout.In(s.Faint, fmt.Sprintf("Join the tiles to make %d", state.Settings.Goal()))
	switch {
	case s.Card != nil:
		s.Card.Lines = slices.Insert(s.Card.Lines, 1, layout.In(s.Faint, fmt.Sprint("Best tile ", state.Board.Best())))
		caption = layout.In(s.Faint, "No moves left")
	case s.Message != "":
		caption = layout.In(s.Selected, " "+s.Message+" ")
	case state.Won():
		// The win takes no key to dismiss, so it never costs a fast player a move.
		caption = layout.In(s.Selected, fmt.Sprintf(" ★ %d! You win. Play on ★ ", state.Settings.Goal()))
	}
	return s.arrange(stats, func(room image.Point) layout.Block {
		if s.Preview {
			return s.tiles(&state.Play, 0, room)
		}
		board := s.tiles(&state.Play, 0, room.Sub(image.Pt(0, 1+room.Y/18)))
		line := layout.Space(max(board.Size.X, 30), 1).Across(layout.Line(caption), 0)
		return layout.Column(min(room.Y/18, 1), board, line)
	})
}
