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
	"cellcade/ui/layout"
	"cellcade/ui/term"
	"cellcade/ui/text"
)

// What is above and below a board. A narrow panel drops the figures on its right.
const (
	duelPanelWidth = 33
	duelPanelLeast = 19
	duelPanelRows  = 5
)

func drawDuel(state *duel.State, s *Scene) layout.Block {
	gap := min(max(s.Room.X/16-2, 2), 8)
	room := image.Pt((s.Room.X-gap)/2, s.Room.Y)
	if s.Preview {
		return layout.Row(gap, s.tiles(&state.Sides[0].Play, 0, room), s.tiles(&state.Sides[1].Play, 1, room))
	}
	var boards, panels [2]layout.Block
	for seat := range state.Sides {
		board := s.tiles(&state.Sides[seat].Play, seat, room.Sub(image.Pt(0, duelPanelRows)))
		width := max(board.Size.X, min(room.X, duelPanelWidth), duelPanelLeast)
		steering, others := s.takeHints(seat)
		aside := layout.Text(s.Faint, layout.Clip(steering+rounds(state, seat), width-5))
		title := layout.Spread(width, layout.Line(s.name(seat, width-aside.Size.X-1)), aside)
		boards[seat] = layout.Column(0, title, board)
		panels[seat] = duelPanel(state, s, seat, min(width, 44), others)
		panels[seat] = layout.Space(width, duelPanelRows-1).Across(panels[seat], 0)
	}
	top := layout.Row(gap, boards[:]...)
	if s.Card == nil {
		return s.banner(layout.Column(0, top, layout.Row(gap, panels[:]...)), top.Size.Y-1)
	}
	if state.Settings.Mode == duel.Classic {
		ratings := fmt.Sprintf("Rating %s to %s", tenths(state.Sides[0].Rating()), tenths(state.Sides[1].Rating()))
		s.Card.Lines = slices.Insert(s.Card.Lines, 0, layout.In(s.Text, ratings))
	}
	return s.withCard(top, s.wideCard())
}

// takeHints moves a seat's hints out of the footer: first its steering, then the rest.
func (s *Scene) takeHints(seat int) (steering string, others []Hint) {
	for _, hint := range s.Hints {
		if hint.Seat == seat {
			others = append(others, hint)
		}
	}
	if s.Card != nil || len(others) == 0 {
		return "", nil
	}
	s.Hints = slices.DeleteFunc(s.Hints, func(hint Hint) bool { return hint.Seat == seat })
	return others[0].Keys, others[1:]
}

func rounds(state *duel.State, seat int) string {
	if state.Settings.Rounds == 1 {
		return ""
	}
	return fmt.Sprintf("  ★ %d of %d", state.Status().Wins[seat], state.Settings.Rounds/2+1)
}

func tenths(n int) string { return layout.Number(n/10) + "." + strconv.Itoa(n%10) }

func duelPanel(state *duel.State, s *Scene, seat, width int, hints []Hint) layout.Block {
	side := &state.Sides[seat]
	pair := func(left, right stat) layout.Block {
		space := layout.In(s.Text, " ")
		if width < duelPanelWidth {
			right = stat{}
		}
		return layout.Spread(width, layout.Line(left.label, space, left.value), layout.Line(right.label, space, right.value))
	}
	aside, last := s.stat("Undo", strconv.Itoa(side.Undos())), s.HintLine(hints, width)
	condition := stat{layout.In(s.Good, "Playing"), layout.In(s.Accent, text.DuelNotes[side.Note].String())}
	switch {
	case side.Paused:
		condition.label = layout.In(s.Accent, "Paused")
	case side.Board.Stuck():
		condition.label = layout.In(s.Alert, "Stuck")
		if state.Settings.Mode == duel.Classic && state.Status().Phase == game.Playing {
			s.Message = cmp.Or(s.Message, "To finish now, use the pause menu")
		}
	case side.Won():
		condition.value.Text = cmp.Or(condition.value.Text, fmt.Sprintf("★ %d!", side.Settings.Goal()))
	}
	switch state.Settings.Mode {
	case duel.Sprint:
		aside = s.stat("First to", strconv.Itoa(state.Settings.SprintGoal()))
	case duel.Battle:
		aside, last = s.stat("Pace", tenths(state.Pace())+"/s"), paceBar(s, side, width)
		if n := len(side.Incoming); n > 0 {
			condition.value = layout.In(s.Notice, " Incoming "+strings.Repeat("■", min(n, 3))+" ")
		}
	}
	return layout.Column(0,
		pair(s.scores(side.Score)[0], s.stat("Best tile", strconv.Itoa(side.Board.Best()))),
		pair(s.stat("Rating", tenths(side.Rating())), s.stat("Moves", fmt.Sprintf("%d of %d", side.Moves, side.Attempts))),
		pair(condition, aside),
		last,
	)
}

// paceBar drains while a player is slower than the pace.
func paceBar(s *Scene, side *duel.Side, width int) layout.Block {
	label, ink := "Keep up ", s.Good
	if side.Slack(4) == 0 {
		label, ink = "Faster! ", s.Alert
	}
	return layout.Row(0, layout.Text(ink, label), s.Bar(side.Slack(width-len(label)), width-len(label), ink))
}

// Bar returns a gauge that is partly filled.
func (s *Scene) Bar(filled, width int, ink term.Ink) layout.Block {
	return layout.Line(layout.In(ink, strings.Repeat("━", filled)), layout.In(term.Ink{Fg: s.Border, Bg: s.Page}, strings.Repeat("─", width-filled)))
}
