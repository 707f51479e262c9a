package tiles

import (
	"image"
	"strconv"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Duel is the duel and its view.
var Duel = view.Entry{Game: duel.Game, View: duelView{}}

type duelView struct{ boardsView }

var duelDemos = map[string]view.Demo{
	"classic": {Settings: duelDemoBoard, Pilot: pilot, Seed: 3, Steps: 126},
	"sprint":  {Settings: duelDemoBoard, Pilot: pilot, Seed: 20, Steps: 90},
	"battle":  {Settings: duelDemoBoard, Pilot: pilot, Seed: 53, Steps: 113},
}

func (duelView) Demo(mode string) view.Demo { return duelDemos[mode] }

func (duelView) ShowsKeys(game.State) bool { return true }

func (duelView) Goal(rules game.Rules) string {
	settings := rules.(*duel.Settings)
	tile := strconv.Itoa(settings.SprintGoal())
	switch {
	case settings.Mode == duel.Classic:
		return classicGoal.String()
	case settings.Mode == duel.Battle:
		return battleGoal.String()
	case settings.SprintSeconds == 0:
		return sprintGoal.With(tile)
	}
	return timedSprintGoal.With(tile, clock(settings.SprintSeconds))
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
	return moveTiming(event, beat)
}

// CardLines puts the reason and its figures in place of the scores, which are those of all the rounds.
func (duelView) CardLines(current game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	state := current.(*duel.State)
	if !state.Verdict().Decided() {
		return lines // the record is full
	}
	var own []widget.Span
	for _, line := range whyTheDuelEnded(state, s) {
		own = append(own, widget.Styled(s.Text, line))
	}
	if len(lines) == 0 {
		return own // the cup passes none
	}
	return append(own, lines[1:]...)
}

// whyTheDuelEnded returns the reason, and then the figures that decided the round, if any did.
func whyTheDuelEnded(state *duel.State, s *view.Scene) []string {
	const nameWidth = 12
	name := func(seat int) string { return s.Name(seat, nameWidth).Text }
	sum := func(seat int) string {
		side := &state.Sides[seat]
		return ratingSum.With(name(seat), strconv.Itoa(side.Board.Best()), side.Moves, max(side.Attempts, 1), ratingOf(side))
	}
	verdict := state.Verdict()
	reason, scores := endings[verdict.Reason], text.ScoresOfTwo.With(state.Sides[0].Score, state.Sides[1].Score)
	switch verdict.Reason {
	case duel.Rating:
		return []string{reason.String(), sum(0), sum(1)}
	case duel.Score, duel.TimeUp:
		return []string{reason.String(), scores}
	case duel.ReachedGoal:
		return []string{reason.With(name(verdict.Winner), strconv.Itoa(state.Settings.SprintGoal()))}
	case duel.Overtaken:
		return []string{reason.With(name(1 - verdict.Winner)), scores}
	}
	return []string{reason.With(name(1 - verdict.Winner))}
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
		columns[seat] = widget.Column(0, s.duelTitle(state, seat, width), s.covered(state, boards[seat]))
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
		foot = s.withGradeColours(widget.Space(max(both.Size.X, foot.Size.X), panelRows).OverlayAtRow(foot, 0))
	}
	page := widget.Column(0, top, foot)
	if s.introduces(state) {
		return page // the boards show the count
	}
	waiting := state.Out(0) != state.Out(1) && state.Settings.Opponent == game.Friend
	if waiting && state.Settings.Mode == duel.Classic {
		s = newScene(s.WithMessage(finishAdvice.String()))
	}
	return s.Banner(page, top.Size.Y-1)
}

// introduces reports whether the boards show the countdown to a round, with the players' names and keys.
func (s *scene) introduces(state *duel.State) bool { return s.Count > 0 && state.Status().AwaitsStart }

func (s *scene) duelBoard(state *duel.State, seat int, room image.Point) *board {
	side := &state.Sides[seat]
	board := s.newBoard(&side.Play, seat, room)
	if state.Settings.Mode == duel.Battle && !state.Verdict().Decided() {
		board.danger = dangerTo(side)
	}
	return board
}

func (s *scene) duelPreview(state *duel.State, seat, width int) widget.Block {
	board := s.duelBoard(state, seat, image.Pt(width, s.Room.Y-1))
	return widget.Column(0, board.withWarnings(board.block()), s.duelGauge(state, seat, board.size.X))
}

// covered returns a board under whatever covers it: warnings, the countdown, or the shade of being out of play.
func (s *scene) covered(state *duel.State, b *board) widget.Block {
	if s.introduces(state) {
		return widget.Picture(b.size, b.paintIntroduction)
	}
	shade := s.duelShade(state, b.seat)
	return b.withWarnings(widget.Picture(b.size, func(p canvas.Painter) {
		b.paint(p)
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
func (b *board) paintIntroduction(p canvas.Painter) {
	p.UsePalette(b.Console)
	p.Fine().Rect(b.tray, b.Board)
	rows := b.size.Y*4/7 | 1 // an odd number has a middle row
	columns := min(2*rows+1, b.size.X)
	tile := canvas.Box((b.size.X-columns)/2, (b.size.Y-rows-1)/2, columns, rows)
	p.Clear(tile, b.Tokens[b.seat].Bg)
	b.paintLarge(p, view.InEighths(tile), strconv.Itoa(b.Count), b.Tokens[b.seat].Ink)
	b.NameTag(p.Cropped(), b.seat, image.Pt(b.size.X/2, (tile.Max.Y+b.size.Y-1)/2))
}
