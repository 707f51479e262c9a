// Package race is how the race looks: its track, its planes, its die, its colours and its phrases.
package race

import (
	"image"
	"slices"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// Entry is the game and its view.
var Entry = view.Entry{Game: race.Game, View: raceView{}, Demos: demos}

type raceView struct{ view.Defaults }

// demoTrack is short enough for the menu to show it with large squares.
var demoTrack = game.Choices{"length": "21", "mines": "5,16", "rests": "12", "frisbees": "2,9", "frisbee_ahead": "6"}

var demos = map[string]view.Demo{
	"classic": {Settings: demoTrack.With(game.Choices{"seats": "human,human,human"}), Seed: 6, Steps: 4},
	"tactics": {Settings: demoTrack, Seed: 50, Steps: 13},
}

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
func (raceView) CardLines(current game.State, s *view.Scene, _ []widget.Span) []widget.Span {
	state := current.(*race.State)
	reason := homeFirstText
	if state.Settings.Planes > 1 {
		reason = allHomeFirstText
	}
	why := reason.With(widget.Clip(s.Players[state.Next], nameWidth), state.Lead())
	scores := state.Status().Scores
	points := pointsText.With(text.JoinNumbers(scores[:state.Seats()], " · "))
	return []widget.Span{widget.Styled(s.Text, why), widget.Styled(s.Faint, points)}
}

// scene is a race as it is shown, which lags the rules while a turn is being animated.
type scene struct {
	*view.Scene
	colours
	state   *race.State
	seat    int         // whose turn is shown
	tumble  float64     // how far the die is through its roll, and 1 at rest
	turn    *turn       // nil unless a plane is taking a roll
	choices []race.Move // none until the die is at rest
	log     []race.Move
}

func newScene(state *race.State, shared *view.Scene) *scene {
	s := &scene{
		Scene: shared, colours: *ColoursOf(shared.Theme),
		state: state, seat: state.Next, tumble: 1, choices: state.Choices, log: state.Log,
	}
	if s.Colour == term.ConsoleColours && state.Seats() > 2 {
		// A console has only eight backgrounds, so rests and frisbees share those of the third and fourth players.
		s.Rest = s.Tokens[2].Ink
		s.Frisbee = s.Tokens[3].Ink
	}
	for _, effect := range s.Effects {
		switch event := effect.Event.(type) {
		case race.Rolled:
			s.tumble = effect.Progress()
		case race.Moved:
			s.turn = newTurn(event.Move, effect.Progress())
		}
	}
	if s.tumble < 1 {
		s.choices = nil
	}
	if s.turn != nil {
		if s.turn.Chosen {
			s.tumble = 1 // the choice may have been made before the die came to rest
		}
		s.seat = s.turn.Seat
		s.log = logWhileMoving(s.log, s.turn.landed())
	}
	return s
}

// logWhileMoving leaves out what the animation has yet to show: any turns
// sat out since the latest move, and that move itself until its plane has landed.
func logWhileMoving(log []race.Move, landed bool) []race.Move {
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

// standingPlanes returns the planes that are shown at rest on each square, in the order of the seats.
func (s *scene) standingPlanes() [][]race.PlaneID {
	planes := make([][]race.PlaneID, len(s.state.Track))
	for seat := range s.state.Seats() {
		for number, plane := range s.state.Planes(seat) {
			id, square := race.PlaneID{Seat: seat, Plane: number}, plane.At
			switch {
			case s.turn == nil:
			case s.turn.isMoving(id):
				continue
			case id == s.turn.PlaneID:
				square = s.turn.From
			case slices.Contains(s.turn.Victims, id):
				square = s.turn.Landed
			}
			planes[square] = append(planes[square], id)
		}
	}
	return planes
}

// ghostSquares returns where the ghost's planes stood after as many turns. While a turn is
// being animated, that is before it: the ghost has the same dice, and would give the roll away.
func (s *scene) ghostSquares() (squares []int) {
	ghost, ok := s.Ghost.(*race.State)
	if !ok {
		return nil
	}
	for _, plane := range ghost.Planes(s.GhostSeat) {
		squares = append(squares, plane.At)
	}
	if s.turn == nil || s.turn.landed() || ghost.Turns() < s.state.Turns() {
		return squares
	}
	log := logWhileMoving(ghost.Log, true)
	last := log[len(log)-1]
	if last.Seat == s.GhostSeat {
		squares[last.Plane] = last.From
	}
	for _, victim := range last.Victims {
		if victim.Seat == s.GhostSeat {
			squares[victim.Plane] = last.Landed
		}
	}
	return squares
}
