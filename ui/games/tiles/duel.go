package tiles

import (
	"image"
	"slices"
	"strconv"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Duel is the duel and its view.
var Duel = view.Entry{Game: duel.Game, View: duelView{}}

type duelView struct{ boardsView }

var duelDemos = map[string]view.Demo{
	"classic": {Settings: duelDemoBoard, Pilot: tilePilot, Seed: 3, Steps: 126},
	"sprint":  {Settings: duelDemoBoard, Pilot: tilePilot, Seed: 20, Steps: 90},
	"battle":  {Settings: duelDemoBoard, Pilot: tilePilot, Seed: 53, Steps: 113},
}

func (duelView) Demo(mode string) view.Demo { return duelDemos[mode] }

func (duelView) ShowsKeys(game.State) bool { return true }

func (duelView) Goal(rules game.Rules) string {
	settings := rules.(*duel.Settings)
	if settings.Mode == duel.Sprint {
		return sprintAimText.With(strconv.Itoa(settings.SprintGoal()), settings.SprintSeconds)
	}
	return battleAimText.String()
}

// duelDemoBoard is narrow enough for two to fit the menu.
var duelDemoBoard = game.Choices{"width": "3", "height": "4"}

func (duelView) Timing(event game.Event, beat time.Duration) live.Timing {
	const bumpEnds, finishEnds = 2, 12
	switch event := event.(type) {
	case duel.Blocked:
		return live.Timing{Length: bumpEnds * beat}
	case duel.StoneSent:
		return live.Timing{Length: stoneFlightEnds * beat}
	case duel.StoneLanded:
		return live.Timing{Length: stoneDustEnds * beat, Big: true}
	case duel.StoneCrumbled, duel.Penalised:
		return live.Timing{Length: stoneDustEnds * beat}
	case duel.RoundEnded:
		// A sudden end plays out before the card. A classic round can be undone, so there no key may wait.
		sudden := event.Verdict.Reason != duel.Rating && event.Verdict.Reason != duel.Score
		return live.Timing{Length: finishEnds * beat, Blocks: sudden, Big: true}
	}
	return tileTiming(event, beat)
}

func (duelView) CardLines(current game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	state := current.(*duel.State)
	if !state.Verdict().Decided() {
		return lines // the record is full
	}
	return slices.Insert(lines, 0, widget.Styled(s.Text, whyTheDuelEnded(state, s)))
}

func whyTheDuelEnded(state *duel.State, s *view.Scene) string {
	const nameWidth = 12
	verdict := state.Verdict()
	phrase := endingText[verdict.Reason]
	switch verdict.Reason {
	case duel.Rating:
		return phrase.With(ratingOf(&state.Sides[0]), ratingOf(&state.Sides[1]))
	case duel.ReachedGoal:
		return phrase.With(s.Name(verdict.Winner, nameWidth).Text, strconv.Itoa(state.Settings.SprintGoal()))
	case duel.Overtaken, duel.Stuck, duel.Buried, duel.OutOfPace:
		return phrase.With(s.Name(1-verdict.Winner, nameWidth).Text)
	}
	return phrase.String()
}

func (duelView) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*duel.State), newScene(shared)
	gap := min(max(s.Room.X/16-2, 2), 8)
	half := (s.Room.X - gap) / 2
	if s.Preview {
		return widget.Row(gap, s.duelPreview(state, 0, half), s.duelPreview(state, 1, half))
	}
	var boards [2]*tileBoard
	var columns, panels [2]widget.Block
	var corners [2]image.Point
	for seat := range state.Sides {
		boards[seat] = s.duelBoard(state, seat, image.Pt(half, s.Room.Y-1-duelPanelRows))
		size := boards[seat].sizeInCells
		width := max(size.X, min(half, duelPanelWidth), duelPanelLeast)
		columns[seat] = widget.Column(0, s.duelTitle(state, seat, width), s.duelBoardBlock(state, boards[seat]))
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
	page := widget.Column(0, top, widget.Row(gap, panels[:]...))
	if s.introduces(state) {
		return page // the boards show the count
	}
	waiting := state.Out(0) != state.Out(1) && state.Settings.Opponent == game.Friend
	if waiting && state.Settings.Mode == duel.Classic {
		s = newScene(s.WithMessage(finishAdviceText.String()))
	}
	return s.Banner(page, top.Size.Y-1)
}

// introduces reports whether the boards show the countdown to a round, with the players' names and keys.
func (s *scene) introduces(state *duel.State) bool { return s.Count > 0 && state.Status().AwaitsStart }

func (s *scene) duelBoard(state *duel.State, seat int, room image.Point) *tileBoard {
	side := &state.Sides[seat]
	board := s.newTileBoard(&side.Play, seat, room)
	if state.Settings.Mode == duel.Battle && !state.Verdict().Decided() {
		board.danger = dangerTo(side)
	}
	return board
}

func (s *scene) duelPreview(state *duel.State, seat, width int) widget.Block {
	board := s.duelBoard(state, seat, image.Pt(width, s.Room.Y-1))
	return widget.Column(0, board.withWarnings(board.block()), s.duelGauge(state, seat, board.sizeInCells.X))
}

// duelBoardBlock returns a board with whatever covers it: warnings, the countdown, or the shade of being out of play.
func (s *scene) duelBoardBlock(state *duel.State, board *tileBoard) widget.Block {
	if s.introduces(state) {
		return widget.Picture(board.sizeInCells, board.paintIntroduction)
	}
	shade := s.duelShade(state, board.seat)
	return board.withWarnings(widget.Picture(board.sizeInCells, func(p canvas.Painter) {
		board.paint(p)
		if shade > 0 && s.Colour.CanBlend() {
			p.Tint(p.Bounds(), s.Page, shade)
		}
	}))
}

// duelShade returns how far to fade a board that is paused, out or beaten.
func (s *scene) duelShade(state *duel.State, seat int) float64 {
	const faded = 0.55
	verdict := state.Verdict()
	switch {
	case !verdict.Decided() && (state.Sides[seat].Paused || state.Out(seat)):
		return faded
	case !verdict.Decided() || verdict.Winner != 1-seat:
		return 0
	}
	if _, effect, ending := view.Latest[duel.RoundEnded](s.Scene, verdict.Winner); ending {
		return faded * effect.Progress()
	}
	return faded
}

// paintIntroduction shows the count on one large tile in the player's colour, above their name and keys.
// Neither player sees the opening tiles before the start.
func (b *tileBoard) paintIntroduction(p canvas.Painter) {
	look := b.Tokens[b.seat]
	p.UsePalette(b.Console)
	b.slab(p, b.tray, b.Board)
	size := b.sizeInCells
	rows := size.Y*4/7 | 1 // an odd number has a middle row
	margin := (size.Y - rows - 2) / 3
	columns := min(2*rows+1, size.X)
	tile := canvas.Box((size.X-columns)/2, margin, columns, rows)
	box := view.InEighths(tile)
	b.slab(p, box, look.Bg)
	count := strconv.Itoa(b.Count)
	isLarge := b.number(p, box, count, look.Ink)
	if !isLarge {
		b.caption(p, box, count, look.Ink)
	}

	steering, _ := b.seatHints(b.seat)
	lines := []widget.Span{b.Name(b.seat, size.X), widget.Styled(b.Text, widget.Clip(steering, size.X))}
	for i, line := range lines {
		row := canvas.Box(0, tile.Max.Y+margin+i, size.X, 1)
		if b.Board != b.Page {
			line.Ink.Bg = b.Board
		}
		p.Cropped().Centre(row, line.Text, line.Ink)
	}
}
