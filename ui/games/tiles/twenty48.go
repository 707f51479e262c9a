// Package tiles is how 2048 and the duel look, with their review and their coach.
package tiles

import (
	"image"
	"strconv"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
	"cellcade/game/twenty48/search"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Twenty48 is 2048 and its view.
var Twenty48 = view.Entry{Game: twenty48.Game, View: twenty48View{}}

// boardsView is what the views of 2048 and the duel share: a review, and a plot of the tiles reached.
type boardsView struct{ view.Defaults }

type twenty48View struct{ boardsView }

// scene adds the game's colours to what every view knows.
type scene struct {
	*view.Scene
	*colours
}

func newScene(s *view.Scene) *scene { return &scene{s, coloursOf(s.Theme)} }

var twenty48Demos = map[string]view.Demo{
	"classic": {Arrange: arrangeTiles},
	"coach":   {Steps: 253, Pilot: tilePilot},
}

func (twenty48View) Demo(mode string) view.Demo { return twenty48Demos[mode] }

func (twenty48View) NewObserver() view.Observer { return &review.Coach{} }

func (twenty48View) Timing(event game.Event, beat time.Duration) live.Timing {
	return tileTiming(event, beat)
}

func (twenty48View) CardLines(state game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	best := state.(*twenty48.State).Board.Best()
	return append(lines, widget.Styled(s.Faint, bestTileWasText.With(strconv.Itoa(best))))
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

func (twenty48View) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*twenty48.State), newScene(shared)
	if state.Coach {
		return drawWithCoach(state, s)
	}
	return drawBoardAndScores(state, s)
}

func drawBoardAndScores(state *twenty48.State, s *scene) widget.Block {
	board := func(room image.Point) widget.Block { return s.twenty48Board(state, room) }
	return s.Arrange(s.twenty48Stats(state), board)
}

func (s *scene) twenty48Stats(state *twenty48.State) []widget.Stat {
	stats, best := s.Scores(state.Score)
	stats = append(stats, best)
	if s.Ghost != nil {
		stats = append(stats, s.ghostStat(&state.Play))
	}
	stats = append(stats, s.Stat(text.Measure(game.Moves), text.Number(state.Moves)))
	if state.Settings.Undo > 0 {
		stats = append(stats, s.Stat(tileUndosText.String(), text.Number(state.Undos())))
	}
	return stats
}

// twenty48Board is the board over its banner.
func (s *scene) twenty48Board(state *twenty48.State, room image.Point) widget.Block {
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
func (s *scene) twenty48Banner(state *twenty48.State, width int) widget.Span {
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
		return widget.Styled(s.Faint, noMovesLeftText.String())
	case state.Board.Best() == state.Settings.Goal():
		return widget.Styled(s.Selected, " "+fitting(goalMadeText.With(best, goal), goalMadeBriefText.String())+" ")
	case state.Won():
		return widget.Styled(s.Accent, fitting(nextGoalText.With(best, goal), nextGoalBriefText.With(goal)))
	}
	return widget.Styled(s.Faint, fitting(firstGoalText.With(goal), firstGoalBriefText.With(goal)))
}

// ghostStat says how many points a board is ahead of the ghost's, or behind it, at the same move.
func (s *scene) ghostStat(play *twenty48.Play) widget.Stat {
	lead := play.Score - s.Ghost.(twenty48.Table).PlayAt(s.GhostSeat).Score
	stat := s.Stat(tileGhostText.String(), text.LevelWithGhost.String())
	switch {
	case lead > 0:
		stat.Value = widget.Styled(s.Good, aheadOfGhostText.With(lead))
	case lead < 0:
		stat.Value = widget.Styled(s.Alert, behindGhostText.With(-lead))
	}
	return stat
}
