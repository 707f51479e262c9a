package tiles

import (
	"image"
	"slices"
	"strconv"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Duel is the duel and its view.
var Duel = view.Entry{Game: duel.Game, View: duelView{}, Demos: duelDemos}

type duelView struct{ boardsView }

// duelDemoBoard is narrow enough for two to fit the menu.
var duelDemoBoard = game.Choices{"width": "3", "height": "4"}

var duelDemos = map[string]view.Demo{
	"classic": {Settings: duelDemoBoard, Pilot: pilot, Seed: 3, Steps: 126},
	"sprint":  {Settings: duelDemoBoard, Pilot: pilot, Seed: 20, Steps: 90},
	"battle":  {Settings: duelDemoBoard, Pilot: pilot, Seed: 53, Steps: 113},
}

func (duelView) ShowsKeys(game.State) bool { return true }

func (duelView) Goal(rules game.Rules) string {
	settings := rules.(*duel.Settings)
	round, tile := classicGoal.String(), strconv.Itoa(settings.SprintGoal())
	switch {
	case settings.Mode == duel.Battle:
		round = battleGoal.String()
	case settings.Mode == duel.Sprint && settings.SprintSeconds == 0:
		round = sprintGoal.With(tile)
	case settings.Mode == duel.Sprint:
		round = timedGoal.With(tile, text.Clock(settings.SprintSeconds))
	}
	return view.GoalOfRounds(round, settings.Rounds)
}

func (duelView) CardLines(current game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	state := current.(*duel.State)
	return s.RoundLines(state.Rounds, lines, whyTheRoundEnded(state, s)...)
}

// whyTheRoundEnded returns the reason, and then the figures that decided the round, if any did.
func whyTheRoundEnded(state *duel.State, s *view.Scene) []string {
	sum := func(seat int) string {
		side := &state.Sides[seat]
		best := strconv.Itoa(side.Board.Best())
		return ratingSum.With(s.CardName(seat), best, side.Moves, max(side.Attempts, 1), ratingOf(side))
	}
	verdict := state.Verdict()
	first := max(verdict.Winner, 0) // the winner, unless it is a draw
	reason := endings[verdict.Reason]
	scores := text.ScoresOfTwo.With(state.Sides[first].Score, state.Sides[1-first].Score)
	switch verdict.Reason {
	case duel.Rating:
		return []string{reason.String(), sum(0), sum(1)}
	case duel.Score, duel.TimeUp:
		return []string{reason.String(), scores}
	case duel.ReachedGoal:
		return []string{reason.With(s.CardName(verdict.Winner), strconv.Itoa(state.Settings.SprintGoal()))}
	case duel.Overtaken:
		return []string{reason.With(s.CardName(1 - verdict.Winner)), scores}
	}
	return []string{reason.With(s.CardName(1 - verdict.Winner))}
}

func (duelView) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*duel.State), newScene(shared)
	gap := min(max(s.Room.X/16-2, 2), 8)
	half := (s.Room.X - gap) / 2
	if s.Preview {
		return widget.Row(gap, s.duelPreview(state, 0, half), s.duelPreview(state, 1, half))
	}
	var boards [2]*board
	var columns, panels [2]widget.Block
	var corners [2]image.Point
	for seat := range state.Sides {
		boards[seat] = s.duelBoard(state, seat, image.Pt(half, s.Room.Y-1-panelRows))
		size := boards[seat].size
		width := max(size.X, min(half, panelWidth), panelLeast)
		columns[seat] = widget.Column(0, s.duelTitle(state, seat, width), boards[seat].countOrTiles(state))
		panels[seat] = s.duelPanel(state, seat, width)
		corners[seat] = image.Pt(seat*(width+gap)+(width-size.X)/2, 1)
	}
	both := widget.Row(gap, columns[:]...)
	top := widget.Picture(both.Size, func(p canvas.Painter) {
		p.Place(both)
		s.paintFlyingStones(p, boards, corners)
	})
	if s.Card != nil {
		return s.WithCard(top, s.WideCard())
	}
	foot := widget.Row(gap, panels[:]...)
	if second, seat, ok := s.retried(state); ok {
		panels[seat] = second.brief()
		foot = widget.FirstFit(image.Pt(both.Size.X, panelRows), widget.Row(gap, panels[:]...), panels[seat])
		foot = foot.Centred(image.Pt(foot.Size.X, panelRows))
	}
	waiting := state.Out(0) != state.Out(1) && state.Settings.Opponent == game.Friend
	if waiting && state.Settings.Mode == duel.Classic {
		s.Scene = s.WithMessage(finishAdvice.String())
	}
	return s.Banner(widget.Column(0, top, foot), top.Size.Y-1)
}

// duelBoard returns a board that is faded if it is out of play.
func (s *scene) duelBoard(state *duel.State, seat int, room image.Point) *board {
	side := &state.Sides[seat]
	board := s.newBoard(&side.Play, seat, room)
	if state.Settings.Mode == duel.Battle && !state.Verdict().Decided() {
		board.battler = side
	}
	if isOutOfPlay(state, seat) && s.Colour.CanBlend() {
		board.looks = s.Faded
	}
	return board
}

func (s *scene) duelPreview(state *duel.State, seat, width int) widget.Block {
	board := s.duelBoard(state, seat, image.Pt(width, s.Room.Y-1))
	return widget.Column(0, board.block(), s.duelGauge(state, seat, board.size.X))
}

// countOrTiles returns a board, which has the count instead of its tiles until a round starts.
func (b *board) countOrTiles(state *duel.State) widget.Block {
	if b.Count == 0 || !state.Status().AwaitsStart {
		return b.block()
	}
	return widget.Picture(b.size, func(p canvas.Painter) {
		p.Fine().Rect(b.tray, b.Well.Bg)
		b.paintLarge(p, b.tray, strconv.Itoa(b.Count), canvas.Ink{Fg: b.Names[b.seat].Fg, Bg: b.Well.Bg})
	})
}

// isOutOfPlay reports whether a board is paused, out or beaten.
func isOutOfPlay(state *duel.State, seat int) bool {
	if verdict := state.Verdict(); verdict.Decided() {
		return verdict.Winner == 1-seat
	}
	return state.Sides[seat].Paused || state.Out(seat)
}

// The panel under each board. One that is narrower than panelWidth drops the figures on its right.
const (
	panelRows  = 4
	panelLeast = 19
	panelWidth = 33
	panelMost  = 60
)

// duelTitle is the line above a board: whose it is, their keys and the rounds that they have won.
// A stone is announced here, where it hides no tile.
func (s *scene) duelTitle(state *duel.State, seat, width int) widget.Block {
	const leastName = 5
	if len(state.Sides[seat].Incoming) > 0 && !state.Verdict().Decided() {
		return widget.Text(s.Notice, stoneComing.String()).Centred(image.Pt(width, 1))
	}
	aside := ""
	if hints := s.SeatHints[seat]; len(hints) > 0 {
		aside = hints[0].Keys
	}
	if state.Rounds.Limit > 1 {
		aside += "  " + text.RoundsWon.With(state.Status().Wins[seat], state.Rounds.WinsNeeded())
	}
	right := widget.Text(s.Faint, widget.Clip(aside, width-leastName))
	return widget.Spread(width, widget.Line(s.Name(seat, width-right.Size.X-1)), right)
}

// duelPanel shows only the figures that bear on the mode.
func (s *scene) duelPanel(state *duel.State, seat, columnWidth int) widget.Block {
	side := &state.Sides[seat]
	width := min(columnWidth, panelMost)
	scores, _ := s.Scores(side.Score)
	bestTile := s.Stat(text.Measure(game.BestTile), strconv.Itoa(side.Board.Best()))
	var rows []widget.Block
	switch state.Settings.Mode {
	case duel.Battle:
		pace := s.Stat(paceLabel.String(), movesASecond.With(state.Pace()))
		rows = append(rows, s.duelGauge(state, seat, width), s.figures(width, scores[0], pace))
	case duel.Sprint:
		figures := s.figures(width, scores[0], bestTile, s.duelCondition(state, seat), widget.Stat{})
		if state.Timed() {
			figures = s.figures(width, scores[0], bestTile, s.sprintClock(state), s.duelCondition(state, seat))
		}
		rows = append(rows, s.duelGauge(state, seat, width), figures)
	case duel.Classic:
		hints := s.SeatHints[seat]
		hints = hints[min(1, len(hints)):] // the steering keys are in the title
		for len(hints) > 1 && !widget.HintsFit(hints, width) {
			hints = hints[:len(hints)-1] // undo matters more than the slots, which come last
		}
		moves := s.Stat(movesAndKeysLabel.String(), text.OutOf.With(side.Moves, side.Attempts))
		rows = append(rows,
			s.figures(width, scores[0], bestTile, s.Stat(ratingLabel.String(), ratingOf(side)), moves),
			s.figures(width, s.duelCondition(state, seat), s.Stat(undosLabel.String(), text.Number(side.Undos()))),
			widget.HintLine(s.Theme, hints, width),
		)
	}
	return widget.Space(columnWidth, panelRows).OverlayAtRow(widget.Column(0, rows...), 0)
}

func ratingOf(side *duel.Side) string { return ratingValue.With(float64(side.Rating()) / 10) }

// figures returns a table with two to a row, or only the first of each two if it is narrow.
func (s *scene) figures(width int, stats ...widget.Stat) widget.Block {
	table := widget.Table{Wide: 1}
	for pair := range slices.Chunk(stats, 2) {
		row := []widget.Span{pair[0].Label, pair[0].Value}
		if width >= panelWidth {
			row = append(row, pair[1].Label, pair[1].Value)
		}
		table.Rows = append(table.Rows, row)
	}
	return table.Block(s.Theme, width)
}

// duelCondition says whether a board is in play, and answers its player's last action.
func (s *scene) duelCondition(state *duel.State, seat int) widget.Stat {
	side := &state.Sides[seat]
	condition := widget.Stat{
		Label: widget.Styled(s.Good, inPlay.String()),
		Value: widget.Styled(s.Accent, notes[side.Note].String()),
	}
	switch {
	case side.Board.Stuck():
		condition.Label = widget.Styled(s.Alert, stuck.String())
	case state.Out(seat):
		condition.Label = widget.Styled(s.Alert, finished.String())
	case side.Paused:
		condition.Label = widget.Styled(s.Accent, text.Paused.String())
	case side.Note != duel.NoNote:
	case s.Ghost != nil && seat == 0:
		return s.ghostStat(&side.Play)
	case side.Won():
		condition.Value.Text = madeTile.With(strconv.Itoa(side.Board.Best()))
	}
	return condition
}

// sprintClock returns the time that is left.
func (s *scene) sprintClock(state *duel.State) widget.Stat {
	const lastSeconds = 10
	left := s.Stat(timeLeftLabel.String(), text.Clock(state.SecondsLeft()))
	if state.SecondsLeft() <= lastSeconds {
		left.Value.Ink = s.Alert
	}
	return left
}

// duelGauge returns the line under a board: the slack in a battle, and the way to the goal in a sprint.
func (s *scene) duelGauge(state *duel.State, seat, width int) widget.Block {
	side := &state.Sides[seat]
	switch state.Settings.Mode {
	case duel.Battle:
		label, ink := keepUp, s.Good
		if side.Slack() < hurrySlack {
			label, ink = faster, s.Alert
		}
		words := widget.Text(ink, label.String())
		return widget.Row(1, words, widget.Bar(s.Theme, side.Slack(), width-words.Size.X-1, ink))
	case duel.Sprint:
		// Tiles that add up to the goal are only a few merges from it.
		goal, sum := state.Settings.SprintGoal(), 0
		for _, tile := range side.Board.Tiles() {
			sum += tile.Value()
		}
		share := 0.9*min(float64(sum)/float64(goal), 1) + 0.1*min(float64(side.Board.Best())/float64(goal), 1)
		flag := widget.Text(s.Selected, " "+strconv.Itoa(goal)+" ")
		return widget.Row(0, widget.Bar(s.Theme, share, width-flag.Size.X, s.Names[seat]), flag)
	}
	return widget.Space(width, 1)
}
