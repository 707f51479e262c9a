// Package flappy is how flappy looks: its sky, its pipes, its birds, its colours and its phrases.
package flappy

import (
	"image"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Entry is the game and its view.
var Entry = view.Entry{Game: flappy.Game, View: gameView{}, Demos: demos}

type gameView struct{ view.Defaults }

var demos = map[string]view.Demo{
	"classic": {Seed: 12, Steps: 200},
	"storm":   {Seed: 12, Steps: 1420},
	"versus":  {Seed: 12, Steps: 200, Settings: game.Choices{"opponent": "normal"}},
}

func (gameView) Goal(rules game.Rules) string {
	return view.GoalOfRounds(goalText.String(), rules.(*flappy.Settings).Rounds)
}

func (gameView) Timing(event game.Event, beat time.Duration) live.Timing {
	const longestTumble = 1500 * time.Millisecond // the card waits for it, and no key skips it
	tumble := min(15*beat, longestTumble)
	switch event := event.(type) {
	case flappy.Flapped:
		return live.Timing{Length: 5 * beat}
	case flappy.Passed:
		if event.Medal != flappy.NoMedal {
			return live.Timing{Length: 20 * beat, Big: true}
		}
		return live.Timing{Length: 4 * beat}
	case flappy.Crashed:
		return live.Timing{Length: tumble, Big: true}
	case flappy.RoundEnded:
		return live.Timing{Length: tumble, Blocks: true}
	}
	return live.Timing{}
}

// totalRows is the height of the playfield and the row of ground under it.
const totalRows = flappy.Height + 1

func (gameView) Layout(current game.State, s *view.Scene) widget.Block {
	state := current.(*flappy.State)
	if s.Preview {
		return preview(state, s)
	}
	const leastZoom = canvas.Eighths / 2
	rows := s.Room.Y - 1 // the score strip takes one
	zoom := max(min(s.Room.X*canvas.Eighths/flappy.Width, rows*canvas.Eighths/totalRows), leastZoom)
	board := widget.Picture(sizeAt(zoom), func(p canvas.Painter) { newPicture(state, s, p, zoom).paint() })
	if s.Card != nil {
		card := s.TallCard()
		if card.Size.Y > board.Size.Y {
			return s.WithCard(board, s.WideCard())
		}
		// The crash is on the left, so the card goes on the right.
		left := min(board.Size.X/2, board.Size.X-card.Size.X)
		board = board.Overlay(card, image.Pt(left, (board.Size.Y-card.Size.Y)/2))
	}
	return widget.Column(0, s.Banner(board, board.Size.Y*5/6), widget.Strip(s.Theme, stats(state, s), s.Room.X))
}

// sizeAt returns the cells that the picture takes with so many eighths to a row or column of the playfield.
func sizeAt(zoom int) image.Point {
	return canvas.CellsTouched(canvas.Box(0, 0, flappy.Width*zoom, totalRows*zoom)).Max
}

// preview shows the bottom left of the picture, since all of it would be too small to enjoy.
func preview(state *flappy.State, s *view.Scene) widget.Block {
	const leastRows = 12
	zoom := max(s.Room.Y*canvas.Eighths/totalRows, canvas.Eighths)
	room := image.Pt(s.Room.X, max(s.Room.Y, leastRows))
	paint := func(p canvas.Painter) { newPicture(state, s, p, zoom).paint() }
	return view.CloseUp(sizeAt(zoom), room, image.Pt(0, sizeAt(zoom).Y), paint)
}

func stats(state *flappy.State, s *view.Scene) []widget.Stat {
	status := state.Status()
	if state.Settings.HasRounds() {
		pipes := s.Stat(pipesText.String(), text.OutOf.With(state.Cleared, flappy.MatchPipes))
		return append(s.RoundsWon(state.Rounds), s.RoundStat(state.Rounds), pipes)
	}
	stats, best := s.Scores(status.Scores[:len(state.Birds)]...)
	stats = append(stats, best)
	if medal, ok := medalName(state); ok {
		stats = append(stats, widget.Stat{Label: widget.Styled(s.Accent, medal)})
	}
	return stats
}

// medalName names the medal of the bird that has gone furthest. Scores added up over rounds earn none.
func medalName(state *flappy.State) (name string, ok bool) {
	phrase, ok := medalsText[flappy.MedalFor(state.Cleared)]
	return phrase.String(), ok && !state.Settings.HasRounds()
}

func (gameView) CardLines(current game.State, s *view.Scene, figures []widget.Span) []widget.Span {
	state := current.(*flappy.State)
	if len(state.Birds) > 1 {
		lines := s.RoundLines(state.Rounds, figures, versusReason(state, s))
		if state.ReachedFinish() {
			lines = append(lines, widget.Styled(s.Faint, finishedText.String()))
		}
		return lines
	}
	if reason, crashed := youCrashedText[state.Birds[0].Hit]; crashed {
		figures = slices.Insert(figures, 0, widget.Styled(s.Text, reason.String()))
	}
	if medal, ok := medalName(state); ok {
		figures = append(figures, widget.Styled(s.Accent, medal))
	}
	return figures
}

// versusReason says why a round between two birds ended in a crash as it did.
func versusReason(state *flappy.State, s *view.Scene) string {
	winner, won := state.RoundWinner()
	switch {
	case !won:
		return crashedTogetherText.String()
	case !state.Birds[winner].Alive() && state.Birds[0].Flown == state.Birds[1].Flown:
		return wasNearerText.With(s.CardName(winner))
	}
	return playerCrashedText[state.Birds[1-winner].Hit].With(s.CardName(1 - winner))
}
