package view

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// What is above and below a board. A narrow panel drops the figures on its right.
const (
	duelPanelWidth = 33
	duelPanelLeast = 19
	duelPanelRows  = 5
)

var duelView = View[*duel.State]{
	Layout:    drawDuel,
	Timing:    tileTiming,
	CardLines: duelCardLines,
	ShowsKeys: always[*duel.State],
	Demos:     map[string]Demo{"classic": {game.Choices{"width": "3", "height": "4"}, 12, 73}},
}

func duelCardLines(state *duel.State, s *Scene, lines []widget.Span) []widget.Span {
	if state.Settings.Mode != duel.Classic {
		return lines
	}
	ratings := fmt.Sprintf("Rating %s to %s", tenths(state.Sides[0].Rating()), tenths(state.Sides[1].Rating()))
	return slices.Insert(lines, 0, widget.Styled(s.Text, ratings))
}

func drawDuel(state *duel.State, s *Scene) widget.Block {
	gap := min(max(s.Room.X/16-2, 2), 8)
	room := image.Pt((s.Room.X-gap)/2, s.Room.Y)
	if s.Preview {
		return widget.Row(gap, s.tiles(&state.Sides[0].Play, 0, room), s.tiles(&state.Sides[1].Play, 1, room))
	}
	var boards, panels [2]widget.Block
	for seat := range state.Sides {
		board := s.tiles(&state.Sides[seat].Play, seat, room.Sub(image.Pt(0, duelPanelRows)))
		width := max(board.Size.X, min(room.X, duelPanelWidth), duelPanelLeast)
		steering, others := s.seatHints(seat)
		aside := widget.Text(s.Faint, widget.Clip(steering+rounds(state, seat), width-5))
		title := widget.Spread(width, widget.Line(s.name(seat, width-aside.Size.X-1)), aside)
		boards[seat] = widget.Column(0, title, board)
		panels[seat] = duelPanel(state, s, seat, min(width, 44), others)
		panels[seat] = widget.Space(width, duelPanelRows-1).OverlayAtRow(panels[seat], 0)
	}
	top := widget.Row(gap, boards[:]...)
	stuck := state.Sides[0].Board.Stuck() || state.Sides[1].Board.Stuck()
	if stuck && state.Settings.Mode == duel.Classic && state.Status().Phase == game.Playing {
		s = s.withMessage("To finish now, use the pause menu")
	}
	if s.Card == nil {
		return s.banner(widget.Column(0, top, widget.Row(gap, panels[:]...)), top.Size.Y-1)
	}
	return s.withCard(top, s.wideCard())
}

// seatHints returns a seat's steering keys, and its other hints.
func (s *Scene) seatHints(seat int) (steering string, others []widget.Hint) {
	hints := s.SeatHints[seat]
	if len(hints) == 0 {
		return "", nil
	}
	return hints[0].Keys, hints[1:]
}

func rounds(state *duel.State, seat int) string {
	if state.Settings.Rounds == 1 {
		return ""
	}
	return fmt.Sprintf("  ★ %d of %d", state.Status().Wins[seat], state.Settings.Rounds/2+1)
}

func tenths(n int) string { return text.Number(n/10) + "." + strconv.Itoa(n%10) }

func duelPanel(state *duel.State, s *Scene, seat, width int, hints []widget.Hint) widget.Block {
	side := &state.Sides[seat]
	pair := func(left, right widget.Stat) widget.Block {
		space := widget.Styled(s.Text, " ")
		if width < duelPanelWidth {
			right = widget.Stat{}
		}
		left.Value.Text = widget.Clip(left.Value.Text, width-term.Width(left.Label.Text)-2)
		return widget.Spread(width, widget.Line(left.Label, space, left.Value), widget.Line(right.Label, space, right.Value))
	}
	aside, last := s.stat("Undo", strconv.Itoa(side.Undos())), widget.HintLine(s.Theme, hints, width)
	condition := widget.Stat{Label: widget.Styled(s.Good, "Playing"), Value: widget.Styled(s.Accent, text.DuelNotes[side.Note].String())}
	switch {
	case side.Paused:
		condition.Label = widget.Styled(s.Accent, "Paused")
	case side.Board.Stuck():
		condition.Label = widget.Styled(s.Alert, "Stuck")
	case side.Won():
		condition.Value.Text = cmp.Or(condition.Value.Text, fmt.Sprintf("★ %d!", side.Settings.Goal()))
	}
	switch state.Settings.Mode {
	case duel.Sprint:
		aside = s.stat("First to", strconv.Itoa(state.Settings.SprintGoal()))
	case duel.Battle:
		aside, last = s.stat("Pace", tenths(int(state.Pace()*10))+"/s"), paceBar(s, side, width)
		if n := len(side.Incoming); n > 0 {
			condition.Value = widget.Styled(s.Notice, " Incoming "+strings.Repeat("■", min(n, 3))+" ")
		}
	}
	return widget.Column(0,
		pair(s.scores(side.Score)[0], s.stat("Best tile", strconv.Itoa(side.Board.Best()))),
		pair(s.stat("Rating", tenths(side.Rating())), s.stat("Moves", fmt.Sprintf("%d of %d", side.Moves, side.Attempts))),
		pair(condition, aside),
		last,
	)
}

// paceBar drains while a player is slower than the pace.
func paceBar(s *Scene, side *duel.Side, width int) widget.Block {
	label, ink := "Keep up ", s.Good
	if side.Slack() < 0.25 {
		label, ink = "Faster! ", s.Alert
	}
	return widget.Row(0, widget.Text(ink, label), widget.Bar(s.Theme, int(side.Slack()*float64(width-len(label))), width-len(label), ink))
}
