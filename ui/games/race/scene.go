package race

import (
	"slices"

	"cellcade/game/race"
	"cellcade/ui/view"
)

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
		Scene: shared, colours: coloursOf(shared.Theme).forSeats(shared.Theme, state.Seats()),
		state: state, seat: state.Next, tumble: 1, choices: state.Choices, log: state.Log,
	}
	for _, effect := range s.Effects {
		switch event := effect.Event.(type) {
		case race.Rolled:
			s.tumble = effect.Progress()
		case race.Moved:
			s.turn = &turn{Move: event.Move, plan: planTurn(event.Move)}
			s.turn.beats = effect.Progress() * s.turn.plan.end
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
