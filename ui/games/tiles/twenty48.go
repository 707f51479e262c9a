// Package tiles is how 2048 and the duel look, with their review and their coach.
package tiles

import (
	"image"
	"maps"
	"math/bits"
	"slices"
	"strconv"

	"cellcade/game"
	"cellcade/game/store"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
	"cellcade/game/twenty48/search"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Twenty48 is 2048 and its view.
var Twenty48 = view.Entry{Game: twenty48.Game, View: twenty48View{}, Demos: twenty48Demos}

// boardsView is what the views of 2048 and the duel share: their animation, a review, and a plot of the tiles reached.
type boardsView struct{ view.Defaults }

type twenty48View struct{ boardsView }

// scene adds the game's colours to what every view knows.
type scene struct {
	*view.Scene
	*colours
}

func newScene(s *view.Scene) *scene { return &scene{s, ColoursOf(s.Theme)} }

var twenty48Demos = map[string]view.Demo{
	"classic": {Arrange: arrangeTiles},
	"coach":   {Steps: 253, Pilot: pilot},
}

func (twenty48View) NewObserver() view.Observer { return &review.Coach{} }

func (twenty48View) Goal(rules game.Rules) string {
	return view.GoalOfRounds(firstGoal.With(strconv.Itoa(rules.(*twenty48.Rules).Board.Goal())), 1)
}

func (twenty48View) CardLines(state game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	board := &state.(*twenty48.State).Board
	if board.Stuck() {
		lines = slices.Insert(lines, 0, widget.Styled(s.Text, noMovesLeft.String()))
	}
	return append(lines, widget.Styled(s.Faint, bestTileWas.With(strconv.Itoa(board.Best()))))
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

// pilot plays well enough for a preview, in microseconds. In the second seat it
// presses left for every fifth key, or else the two boards of a duel would stay alike.
func pilot(state game.State, seat int) game.Action {
	play := state.(twenty48.Table).PlayAt(seat)
	if seat == 1 && play.Attempts%5 == 0 {
		return game.Left
	}
	return search.Best(play.Board, play.Settings.FourPercent, search.OnePly)
}

func (twenty48View) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*twenty48.State), newScene(shared)
	if second, _, ok := s.retried(state); ok {
		return s.withJudgement(state, second)
	}
	if state.Coach {
		return s.withJudgement(state, s.coached())
	}
	return s.boardAndScores(state)
}

func (s *scene) boardAndScores(state *twenty48.State) widget.Block {
	board := func(room image.Point) widget.Block { return s.boardAndBanner(state, room) }
	return s.Arrange(s.stats(state), board)
}

func (s *scene) stats(state *twenty48.State) []widget.Stat {
	stats, best := s.Scores(state.Score)
	stats = append(stats, best)
	if s.Ghost != nil {
		stats = append(stats, s.ghostStat(&state.Play))
	}
	stats = append(stats, s.Stat(text.Measure(game.Moves), text.Number(state.Moves)))
	if state.Settings.Undo > 0 {
		stats = append(stats, s.Stat(undosLabel.String(), text.Number(state.Undos())))
	}
	return stats
}

// boardAndBanner is the board over its banner.
func (s *scene) boardAndBanner(state *twenty48.State, room image.Point) widget.Block {
	if s.Preview {
		return s.newBoard(&state.Play, 0, room).block()
	}
	board := s.newBoard(&state.Play, 0, room.Sub(image.Pt(0, 1))).block()
	const leastWidth = 34 // a small board keeps room for the words, or it would jump when they change
	width := max(board.Size.X, min(leastWidth, room.X))
	ink, full, brief := s.banner(state)
	banner := widget.FirstFit(image.Pt(width, 1), widget.Text(ink, full), widget.Text(ink, widget.Clip(brief, width)))
	return widget.Column(0, board, banner.Centred(image.Pt(width, 1)))
}

// banner is the line under the board. A win takes no key to dismiss, so it never costs a fast player a move.
func (s *scene) banner(state *twenty48.State) (ink canvas.Ink, full, brief string) {
	best, goal := strconv.Itoa(state.Board.Best()), strconv.Itoa(state.NextGoal())
	switch {
	case s.Message != "":
		return s.Selected, " " + s.Message + " ", s.Message
	case state.Board.Stuck():
		return s.Faint, "", "" // the card says so
	case state.Board.Best() == state.Settings.Goal():
		return s.Selected, goalMade.With(best, goal), goalMadeBrief.String()
	case state.Won():
		return s.Accent, nextGoal.With(best, goal), goalBrief.With(goal)
	}
	return s.Faint, firstGoal.With(goal), goalBrief.With(goal)
}

// ghostStat says how many points a board is ahead of the ghost's, or behind it, at the same move.
func (s *scene) ghostStat(play *twenty48.Play) widget.Stat {
	lead := play.Score - s.Ghost.(twenty48.Table).PlayAt(s.GhostSeat).Score
	stat := s.Stat(ghostLabel.String(), text.LevelWithGhost.String())
	switch {
	case lead > 0:
		stat.Label.Text, stat.Value = youLead.String(), widget.Styled(s.Good, "+"+strconv.Itoa(lead))
	case lead < 0:
		stat.Label.Text, stat.Value = ghostLeads.String(), widget.Styled(s.Alert, "+"+strconv.Itoa(-lead))
	}
	return stat
}

func (boardsView) PlotTitle() text.Phrase { return tilesReached }

// Plot lists the highest tiles, down to one that every game has reached or as far as there is room.
func (boardsView) Plot(t *theme.Theme, history store.History, size image.Point) widget.Block {
	const leastRows = 5
	if len(history.BestTiles) == 0 {
		return widget.Block{}
	}
	best := slices.Sorted(maps.Keys(history.BestTiles))
	highest := best[len(best)-1]
	lowest := max(min(best[0], highest>>(leastRows-1)), 2)
	var table widget.Table
	var bars []widget.Block
	barWidth := size.X - len(strconv.Itoa(highest)+"  100%  ")
	for tile := highest; tile >= lowest && len(bars) < size.Y; tile /= 2 {
		ink, barInk := t.Text, t.Good
		if t.Colour.CanBlend() {
			ink = ColoursOf(t).Tile(bits.Len(uint(tile)) - 1).Ink
			barInk.Fg = ink.Bg
		}
		reached, games := history.Reached(tile), max(history.Reached(0), 1)
		label := widget.Styled(ink, " "+strconv.Itoa(tile)+" ")
		table.Rows = append(table.Rows, []widget.Span{label, widget.Styled(t.Text, text.Percent(reached, games))})
		bars = append(bars, widget.Bar(t, float64(reached)/float64(games), barWidth, barInk))
	}
	return widget.Row(1, table.Block(t, size.X-barWidth-1), widget.Column(0, bars...))
}
