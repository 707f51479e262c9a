// Package race is how the race looks: its track, its planes, its die, its colours and its phrases.
package race

import (
	"image"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Entry is the game and its view.
var Entry = view.Entry{Game: race.Game, View: raceView{}}

type raceView struct{ view.Defaults }

// demoTrack is short enough for the menu to show it with large squares.
var demoTrack = game.Choices{"length": "21", "mines": "5,16", "rests": "12", "frisbees": "2,9", "frisbee_ahead": "6"}

var demos = map[string]view.Demo{
	"classic": {Settings: demoTrack.With(game.Choices{"seats": "human,human,human"}), Seed: 6, Steps: 4},
	"tactics": {Settings: demoTrack, Seed: 50, Steps: 13},
}

func (raceView) Demo(mode string) view.Demo { return demos[mode] }

func (raceView) Goal(rules game.Rules) string {
	if planes := rules.(*race.Settings).Planes; planes > 1 {
		return tacticsGoalText.With(planes)
	}
	return classicGoalText.String()
}

func (raceView) Layout(current game.State, shared *view.Scene) widget.Block {
	const leastWidth = 38
	s := newScene(current.(*race.State), shared)
	length := len(s.state.Track)
	if s.Preview {
		return s.board(fitGrid(length, s.Room), s.Room)
	}
	room := image.Pt(max(s.Room.X, leastWidth), s.Room.Y)
	panel := s.panel(room.X)
	rows := panel.Size.Y + 1 // and one for the legend
	if s.Card == nil {
		room.Y -= rows
		g := fitGrid(length, room)
		return widget.Column(0, s.board(g, room), panel, s.legend(g, room.X))
	}
	// The card takes those rows, so that the board changes only if the card is taller.
	card := s.WideCard()
	card = card.Centred(image.Pt(card.Size.X, max(rows, card.Size.Y)))
	room.Y -= card.Size.Y
	return s.WithCard(s.board(fitGrid(length, room), room), card)
}

// CardLines says what the scores are made of, since they can be more than the track is long.
func (raceView) CardLines(current game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	state := current.(*race.State)
	if !state.Over() {
		return lines // it was its record that ran out
	}
	reason := homeFirstText
	if state.Settings.Planes > 1 {
		reason = allHomeFirstText
	}
	why := reason.With(widget.Clip(s.Players[state.Next], nameWidth), state.Lead())
	scores := state.Status().Scores
	points := pointsText.With(text.JoinNumbers(scores[:state.Seats()], " · "))
	return []widget.Span{widget.Styled(s.Text, why), widget.Styled(s.Faint, points)}
}
