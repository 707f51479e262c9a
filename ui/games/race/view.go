// Package race is how the race looks: its track, its planes, its die, its colours and its phrases.
package race

import (
	"image"
	"slices"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Entry is the game and its view.
var Entry = view.Entry{Game: race.Game, View: raceView{}}

type raceView struct{ view.Defaults }

// scene adds the game's colours to what every view knows.
type scene struct {
	*view.Scene
	*colours
}

func newScene(s *view.Scene) *scene { return &scene{s, coloursOf(s.Theme)} }

var demos = map[string]view.Demo{
	"classic": {Settings: raceDemoTrack.With(game.Choices{"seats": "human,human,human"}), Seed: 6, Steps: 4},
	"tactics": {Settings: raceDemoTrack, Seed: 50, Steps: 13},
}

func (raceView) Demo(mode string) view.Demo { return demos[mode] }

func (raceView) Goal(game.Rules) string { return goalText.String() }

// raceDemoTrack is short enough for the menu to show it with large squares.
var raceDemoTrack = game.Choices{
	"length": "21", "mines": "5,16", "rests": "12", "frisbees": "2,9", "frisbee_ahead": "6",
}

// raceScene is a race as it is shown, which lags the rules while a turn is being animated.
type raceScene struct {
	*scene
	state   *race.State
	seat    int         // whose turn is shown
	tumble  float64     // how far the die is through its roll, and 1 at rest
	turn    *raceTurn   // nil unless a plane is taking a roll
	choices []race.Move // none until the die is at rest
	log     []race.Move
}

func newRaceScene(state *race.State, s *scene) *raceScene {
	r := &raceScene{scene: s, state: state, seat: state.Next, tumble: 1, choices: state.Choices, log: state.Log}
	for _, effect := range s.Effects {
		switch event := effect.Event.(type) {
		case race.Rolled:
			r.tumble = effect.Progress()
		case race.Moved:
			r.turn = &raceTurn{Move: event.Move, beats: effect.Progress() * planRaceTurn(event.Move).end}
		}
	}
	if r.tumble < 1 {
		r.choices = nil
	}
	if r.turn != nil {
		if r.turn.Chosen {
			r.tumble = 1 // the choice may have been made before the die came to rest
		}
		r.seat = r.turn.Seat
		r.log = raceLogWhileMoving(r.log, r.turn.landed())
	}
	return r
}

// raceLogWhileMoving leaves out what the animation has yet to show: any turns
// sat out since the latest move, and that move itself until its plane has landed.
func raceLogWhileMoving(log []race.Move, landed bool) []race.Move {
	for i, move := range slices.Backward(log) {
		switch {
		case move.Roll == 0:
		case landed:
			return log[:i+1]
		default:
			return log[:i]
		}
	}
	return nil
}

// square returns where a plane is shown to be, or where it last touched the track.
func (r *raceScene) square(id race.PlaneID) int {
	switch {
	case r.turn == nil:
	case id == r.turn.PlaneID:
		return r.turn.square()
	case slices.Contains(r.turn.Victims, id) && !r.turn.landed():
		return r.turn.Landed
	}
	return r.state.Planes(id.Seat)[id.Plane].At
}

func (raceView) Layout(current game.State, shared *view.Scene) widget.Block {
	state, s := current.(*race.State), newScene(shared)
	r := newRaceScene(state, s)
	if s.Preview {
		return r.board(s.Room)
	}
	size := r.panelSize()
	if s.Card == nil {
		return widget.Column(0, r.board(s.Room.Sub(image.Pt(0, size.rows))), r.panel(size))
	}
	// The card takes the panel's rows, so that the board changes only if the card is taller.
	card := s.WideCard()
	card = card.Centred(image.Pt(card.Size.X, max(size.rows, card.Size.Y)))
	return s.WithCard(r.board(s.Room.Sub(image.Pt(0, card.Size.Y))), card)
}

// panelSize returns the largest panel that suits the room, unless that alone would cost the board its pictures.
func (r *raceScene) panelSize() racePanelSize {
	hasPictures := func(size racePanelSize) bool {
		return fitRaceGrid(len(r.state.Track), r.Room.Sub(image.Pt(0, size.rows))).hasPictures()
	}
	switch {
	case r.Room.X >= 110 && r.Room.Y >= 38:
		return raceLargePanel
	case r.Room.X >= 76 && r.Room.Y >= 20 && (hasPictures(raceMediumPanel) || !hasPictures(raceSmallPanel)):
		return raceMediumPanel
	}
	return raceSmallPanel
}

func (raceView) CardLines(current game.State, s *view.Scene, lines []widget.Span) []widget.Span {
	state := current.(*race.State)
	const nameWidth = 12
	if !state.Over() {
		return lines // it was its record that ran out
	}
	reason := homeFirstText
	if state.Settings.Planes > 1 {
		reason = allHomeFirstText
	}
	why := reason.With(widget.Clip(s.Players[state.Next], nameWidth), state.Lead())
	return append([]widget.Span{widget.Styled(s.Text, why)}, lines...)
}
