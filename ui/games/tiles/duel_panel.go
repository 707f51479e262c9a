package tiles

import (
	"image"
	"strconv"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// The panel under each board. One that is narrower than duelPanelWidth drops the figures on its right.
const (
	duelPanelRows  = 4
	duelPanelLeast = 19
	duelPanelWidth = 33
	duelPanelMost  = 60
)

// seatHints returns a seat's steering keys, and its other hints.
func (s *scene) seatHints(seat int) (steering string, others []widget.Hint) {
	hints := s.SeatHints[seat]
	if len(hints) == 0 {
		return "", nil
	}
	return hints[0].Keys, hints[1:]
}

// duelTitle is the line above a board: whose it is, their keys and the rounds that they have won.
func (s *scene) duelTitle(state *duel.State, seat, width int) widget.Block {
	const leastName = 5
	aside, _ := s.seatHints(seat)
	if state.Rounds.Limit > 1 {
		aside += "  " + duelRoundsWonText.With(state.Status().Wins[seat], state.Rounds.WinsNeeded())
	}
	right := widget.Text(s.Faint, widget.Clip(aside, width-leastName))
	return widget.Spread(width, widget.Line(s.Name(seat, width-right.Size.X-1)), right)
}

// duelPanel shows only the figures that bear on the mode.
func (s *scene) duelPanel(state *duel.State, seat, columnWidth int) widget.Block {
	side := &state.Sides[seat]
	width := min(columnWidth, duelPanelMost)
	scores, _ := s.Scores(side.Score)
	score := scores[0]
	bestTile := s.Stat(text.Measure(game.BestTile), strconv.Itoa(side.Board.Best()))
	var rows []widget.Block
	switch state.Settings.Mode {
	case duel.Battle:
		pace := s.Stat(battlePaceText.String(), movesASecondText.With(state.Pace()))
		rows = append(rows, s.duelGauge(state, seat, width), s.statPair(width, score, pace))
		danger := dangerTo(side)
		if danger.stones > 0 {
			rows = append(rows, widget.Text(s.Alert, widget.Clip(danger.stoneWarning(), width)))
		}
	case duel.Sprint:
		rows = append(rows, s.duelGauge(state, seat, width), s.statPair(width, score, bestTile))
		rows = append(rows, s.statPair(width, s.sprintClock(state), s.duelCondition(state, seat)))
	case duel.Classic:
		_, hints := s.seatHints(seat)
		for len(hints) > 1 && !widget.HintsFit(hints, width) {
			hints = hints[:len(hints)-1] // undo matters more than the slots, which come last
		}
		moves := s.Stat(text.Measure(game.Moves), movesOfAttemptsText.With(side.Moves, side.Attempts))
		undos := s.Stat(tileUndosText.String(), text.Number(side.Undos()))
		rows = append(rows,
			s.statPair(width, score, bestTile),
			s.statPair(width, s.Stat(duelRatingText.String(), ratingOf(side)), moves),
			s.statPair(width, s.duelCondition(state, seat), undos),
			widget.HintLine(s.Theme, hints, width),
		)
	}
	return widget.Space(columnWidth, duelPanelRows).OverlayAtRow(widget.Column(0, rows...), 0)
}

func ratingOf(side *duel.Side) string { return duelRatingValueText.With(float64(side.Rating()) / 10) }

// statPair puts a figure at each end of a line, or only the first if there is no room for both.
func (s *scene) statPair(width int, first, second widget.Stat) widget.Block {
	line := func(stat widget.Stat) widget.Block {
		return widget.Line(stat.Label, widget.Styled(s.Text, " "), stat.Value)
	}
	left, right := line(first), line(second)
	if width < duelPanelWidth || left.Size.X+right.Size.X >= width {
		right = widget.Block{}
	}
	if left.Size.X > width {
		left = widget.Text(first.Value.Ink, widget.Clip(first.Value.Text, width))
	}
	return widget.Spread(width, left, right)
}

// duelCondition says whether a board is in play, and answers its player's last action.
func (s *scene) duelCondition(state *duel.State, seat int) widget.Stat {
	side := &state.Sides[seat]
	condition := widget.Stat{
		Label: widget.Styled(s.Good, duelInPlayText.String()),
		Value: widget.Styled(s.Accent, duelNotesText[side.Note].String()),
	}
	switch {
	case side.Board.Stuck():
		condition.Label = widget.Styled(s.Alert, duelStuckText.String())
	case state.Out(seat):
		condition.Label = widget.Styled(s.Alert, duelFinishedText.String())
	case side.Paused:
		condition.Label = widget.Styled(s.Accent, text.Paused.String())
	case side.Note != duel.NoNote:
	case s.Ghost != nil && seat == 0:
		return s.ghostStat(&side.Play)
	case side.Won():
		condition.Value.Text = duelMadeTileText.With(strconv.Itoa(side.Board.Best()))
	}
	return condition
}

// sprintClock returns the time that is left, or the goal if there is no limit.
func (s *scene) sprintClock(state *duel.State) widget.Stat {
	const lastSeconds = 10
	if !state.Timed() {
		return s.Stat(sprintGoalText.String(), strconv.Itoa(state.Settings.SprintGoal()))
	}
	left := state.SecondsLeft()
	clock := s.Stat(sprintTimeLeftText.String(), sprintClockText.With(left/60, left%60))
	if left <= lastSeconds {
		clock.Value.Ink = s.Alert
	}
	return clock
}

// duelGauge returns the line under a board: the slack in a battle, and the way to the goal in a sprint.
func (s *scene) duelGauge(state *duel.State, seat, width int) widget.Block {
	side := &state.Sides[seat]
	switch state.Settings.Mode {
	case duel.Battle:
		label, ink := keepUpText, s.Good
		if dangerTo(side).hurry {
			label, ink = fasterText, s.Alert
		}
		words := widget.Text(ink, label.String())
		return widget.Row(1, words, s.gauge(side.Slack(), width-words.Size.X-1, ink))
	case duel.Sprint:
		// Tiles that add up to the goal are only a few merges from it.
		goal, sum := state.Settings.SprintGoal(), 0
		for _, tile := range side.Board.Tiles() {
			sum += tile.Value()
		}
		share := 0.9*min(float64(sum)/float64(goal), 1) + 0.1*min(float64(side.Board.Best())/float64(goal), 1)
		flag := widget.Text(s.Selected, " "+strconv.Itoa(goal)+" ")
		return widget.Row(0, s.gauge(share, width-flag.Size.X, s.Names[seat]), flag)
	}
	return widget.Space(width, 1)
}

// gauge returns a bar that is filled by a share from 0 to 1, to an eighth of a cell where it can be.
func (s *scene) gauge(share float64, width int, ink canvas.Ink) widget.Block {
	width = max(width, 1)
	if !s.Colour.CanBlend() {
		return widget.Bar(s.Theme, share, width, ink)
	}
	return widget.Picture(image.Pt(width, 1), func(p canvas.Painter) {
		p.Clear(p.Bounds(), s.Well.Bg)
		p.Fine().Rect(canvas.Box(0, 0, int(share*float64(width*canvas.Eighths)), canvas.Eighths), ink.Fg)
	})
}
