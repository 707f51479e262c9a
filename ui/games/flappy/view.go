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
var Entry = view.Entry{Game: flappy.Game, View: flappyView{}}

type flappyView struct{ view.Defaults }

// scene adds the game's colours to what every view knows.
type scene struct {
	*view.Scene
	*colours
}

func newScene(s *view.Scene) *scene { return &scene{s, coloursOf(s.Theme)} }

var demos = map[string]view.Demo{
	"classic": {Seed: 12, Steps: 200},
	"storm":   {Seed: 12, Steps: 1420},
	"versus":  {Seed: 12, Steps: 200, Settings: game.Choices{"opponent": "normal"}},
}

func (flappyView) Demo(mode string) view.Demo { return demos[mode] }

func (flappyView) Goal(rules game.Rules) string {
	return goalText.With(rules.(*flappy.Settings).Rounds)
}

func (flappyView) Timing(event game.Event, beat time.Duration) live.Timing {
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

// flappyRows is the height of the playfield and the row of ground under it.
const flappyRows = flappy.Height + 1

func (flappyView) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*flappy.State), newScene(shared)
	if s.Preview {
		return flappyPreview(state, s)
	}
	const leastZoom = canvas.Eighths / 2
	rows := s.Room.Y - 1 // the score strip takes one
	zoom := max(min(s.Room.X*canvas.Eighths/flappy.Width, rows*canvas.Eighths/flappyRows), leastZoom)
	board := widget.Picture(flappySize(zoom), func(p canvas.Painter) { newFlappyPicture(state, s, p, zoom).paint() })
	if s.Card != nil {
		card := s.TallCard()
		if card.Size.Y > board.Size.Y {
			return s.WithCard(board, s.WideCard())
		}
		// The crash is on the left, so the card goes on the right.
		left := min(board.Size.X/2, board.Size.X-card.Size.X)
		board = board.Overlay(card, image.Pt(left, (board.Size.Y-card.Size.Y)/2))
	}
	return widget.Column(0, s.Banner(board, board.Size.Y*5/6), s.Strip(flappyStats(state, s)))
}

// flappySize returns the cells that the picture takes with so many eighths to a row or column of the playfield.
func flappySize(zoom int) image.Point {
	return canvas.CellsTouched(canvas.Box(0, 0, flappy.Width*zoom, flappyRows*zoom)).Max
}

// flappyPreview shows the bottom left of the picture, since all of it would be too small to enjoy.
func flappyPreview(state *flappy.State, s *scene) widget.Block {
	const leastRows = 12
	zoom := max(s.Room.Y*canvas.Eighths/flappyRows, canvas.Eighths)
	whole := flappySize(zoom)
	shown := image.Pt(min(s.Room.X, whole.X), min(max(s.Room.Y, leastRows), whole.Y))
	return widget.Picture(shown, func(p canvas.Painter) {
		p = p.Within(canvas.Box(0, shown.Y-whole.Y, whole.X, whole.Y))
		newFlappyPicture(state, s, p, zoom).paint()
	})
}

func flappyStats(state *flappy.State, s *scene) []widget.Stat {
	status := state.Status()
	if state.Settings.HasRounds() {
		pipes := s.Stat(pipesLabelText.String(), text.OutOf.With(state.Cleared, flappy.MatchPipes))
		return append(s.RoundsWon(state.Rounds), s.RoundStat(state.Rounds), pipes)
	}
	stats, best := s.Scores(status.Scores[:len(state.Birds)]...)
	stats = append(stats, best)
	if medal, ok := flappyMedal(state); ok {
		stats = append(stats, widget.Stat{Label: widget.Styled(s.Accent, medal), Value: widget.Styled(s.Text, "")})
	}
	return stats
}

// flappyMedal names the medal of the bird that has gone furthest. Scores added up over rounds earn none.
func flappyMedal(state *flappy.State) (name string, ok bool) {
	phrase, ok := medalsText[flappy.MedalFor(state.Cleared)]
	return phrase.String(), ok && !state.Settings.HasRounds()
}

func (flappyView) CardLines(current game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	state := current.(*flappy.State)
	ending := flappyEnding(state, s)
	if ending != "" {
		lines = slices.Insert(lines, 0, widget.Styled(s.Text, ending))
	}
	if medal, ok := flappyMedal(state); ok {
		lines = append(lines, widget.Styled(s.Accent, medal))
	}
	return lines
}

// flappyEnding says why a round ended.
func flappyEnding(state *flappy.State, s *view.Scene) string {
	const nameWidth = 16
	winner, won := state.RoundWinner()
	switch {
	case len(state.Birds) == 1:
		return youCrashedText[state.Birds[0].Hit].String()
	case won && !state.Birds[winner].Alive() && state.Birds[0].Flown == state.Birds[1].Flown:
		return birdWasNearerText.With(s.Name(winner, nameWidth).Text)
	case won:
		loser := 1 - winner
		return birdCrashedText[state.Birds[loser].Hit].With(s.Name(loser, nameWidth).Text)
	case !state.Birds[0].Alive():
		return birdsCrashedTogetherText.String()
	}
	return birdsFinishedText.String()
}
