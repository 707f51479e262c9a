package view

import (
	"image"
	"strconv"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/search"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

var twenty48View = View[*twenty48.State]{
	Layout: drawTwenty48,
	Timing: tileTiming,
	CardLines: func(state *twenty48.State, s *Scene, lines []widget.Span) []widget.Span {
		return append(lines, widget.Styled(s.Faint, text.BestTileWas.With(strconv.Itoa(state.Board.Best()))))
	},
	DemoPilot: tilePilot,
	Demos: map[string]Demo{
		"classic": {Arrange: arrangeTiles},
		"coach":   {Steps: 253},
	},
}

// arrangeTiles sets up a game halfway to 2048. It is the first picture of the menu, and playing up to it
// would take longer than the rest of starting the program.
func arrangeTiles(state game.State) {
	copy(state.(*twenty48.State).Board.Cells[:], []grid.Tile{
		9, 8, 6, 5,
		7, 5, 4, 1,
		3, 1, 1, 0,
		2, 1, 0, 0,
	})
}

// tilePilot plays well enough for a preview, in microseconds. In the second seat it
// presses left for every fifth key, or else the two boards of a duel would stay alike.
func tilePilot(state game.State, seat int) game.Action {
	play := state.(twenty48.Table).PlayAt(seat)
	if seat == 1 && play.Attempts%5 == 0 {
		return game.Left
	}
	return search.Best(play.Board, play.Settings.FourPercent, search.OnePly)
}

func drawTwenty48(state *twenty48.State, s *Scene) widget.Block {
	if state.Coach {
		return drawWithCoach(state, s)
	}
	return drawBoardAndScores(state, s)
}

func drawBoardAndScores(state *twenty48.State, s *Scene) widget.Block {
	board := func(room image.Point) widget.Block { return s.twenty48Board(state, room) }
	return s.arrange(s.twenty48Stats(state), board)
}

func (s *Scene) twenty48Stats(state *twenty48.State) []widget.Stat {
	stats := s.scores(state.Score)
	if s.Ghost != nil {
		stats = append(stats, s.ghostStat(&state.Play))
	}
	stats = append(stats, s.stat(text.Measure(game.Moves), text.Number(state.Moves)))
	if state.Settings.Undo > 0 {
		stats = append(stats, s.stat(text.TileUndos.String(), text.Number(state.Undos())))
	}
	return stats
}

// twenty48Board is the board over its banner.
func (s *Scene) twenty48Board(state *twenty48.State, room image.Point) widget.Block {
	if s.Preview {
		return s.tiles(&state.Play, room)
	}
	board := s.tiles(&state.Play, room.Sub(image.Pt(0, 1)))
	const leastWidth = 34 // a small board keeps room for the words, or it would jump when they change
	width := max(board.Size.X, min(leastWidth, room.X))
	words := s.twenty48Banner(state, width)
	banner := widget.Text(words.Ink, widget.Clip(words.Text, width))
	return widget.Column(0, board, banner.Centred(image.Pt(width, 1)))
}

// twenty48Banner is the line under the board. A win takes no key to dismiss, so it never costs a fast player a move.
func (s *Scene) twenty48Banner(state *twenty48.State, width int) widget.Span {
	best, goal := strconv.Itoa(state.Board.Best()), strconv.Itoa(state.NextGoal())
	fitting := func(full, brief string) string {
		const margins = 2
		if canvas.Width(full)+margins > width {
			return brief
		}
		return full
	}
	switch {
	case s.Message != "":
		return widget.Styled(s.Selected, " "+s.Message+" ")
	case state.Board.Stuck():
		return widget.Styled(s.Faint, text.NoMovesLeft.String())
	case state.Board.Best() == state.Settings.Goal():
		return widget.Styled(s.Selected, " "+fitting(text.GoalMade.With(best, goal), text.GoalMadeBrief.String())+" ")
	case state.Won():
		return widget.Styled(s.Accent, fitting(text.NextGoal.With(best, goal), text.NextGoalBrief.With(goal)))
	}
	return widget.Styled(s.Faint, fitting(text.FirstGoal.With(goal), text.FirstGoalBrief.With(goal)))
}

// ghostStat says how many points a board is ahead of the ghost's, or behind it, at the same move.
func (s *Scene) ghostStat(play *twenty48.Play) widget.Stat {
	lead := play.Score - s.Ghost.(twenty48.Table).PlayAt(s.GhostSeat).Score
	stat := s.stat(text.TileGhost.String(), text.LevelWithGhost.String())
	switch {
	case lead > 0:
		stat.Value = widget.Styled(s.Good, text.AheadOfGhost.With(lead))
	case lead < 0:
		stat.Value = widget.Styled(s.Alert, text.BehindGhost.With(-lead))
	}
	return stat
}
