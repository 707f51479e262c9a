package tiles

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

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
		aside += "  " + roundsWon.With(state.Status().Wins[seat], state.Rounds.WinsNeeded())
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
		figures := s.figures(width, scores[0], bestTile, s.sprintClock(state), s.duelCondition(state, seat))
		rows = append(rows, s.duelGauge(state, seat, width), figures)
	case duel.Classic:
		hints := s.SeatHints[seat]
		hints = hints[min(1, len(hints)):] // the steering keys are in the title
		for len(hints) > 1 && !widget.HintsFit(hints, width) {
			hints = hints[:len(hints)-1] // undo matters more than the slots, which come last
		}
		moves := s.Stat(movesAndKeysLabel.String(), movesAndKeys.With(side.Moves, side.Attempts))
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

// sprintClock returns the time that is left, if there is a limit.
func (s *scene) sprintClock(state *duel.State) widget.Stat {
	const lastSeconds = 10
	if !state.Timed() {
		return widget.Stat{}
	}
	left := s.Stat(timeLeftLabel.String(), clock(state.SecondsLeft()))
	if state.SecondsLeft() <= lastSeconds {
		left.Value.Ink = s.Alert
	}
	return left
}

func clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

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
