package race

import "cellcade/game"

// logLength is more turns than any screen shows.
const logLength = 16

// State is a race in progress.
type State struct {
	game.Reporter
	Position
	Face    int    // the latest roll, or 0 before the first
	Choices []Move // what that roll would do for each plane, while the player has yet to choose
	Log     []Move // the latest turns, oldest first. A Roll of 0 is a turn sat out
	Counts  [game.MaxSeats]Counts

	die game.RNG
}

// Counts is what one player has done so far.
type Counts struct {
	Moves  int
	Stomps int // rivals' planes sent back to the start
}

// Rolled is the event of a throw of the die.
type Rolled struct{ game.By }

// Moved is the event of a plane taking a roll, with all that follows from it.
type Moved struct {
	Move
	Won bool // whether it brought the player's last plane home
}

// Actor implements [game.Event].
func (m Moved) Actor() int { return m.Seat }

// Apply implements [game.State].
func (s *State) Apply(in game.Input) game.Effect {
	if in.Seat != s.Next || s.Over() {
		return game.Ignored
	}
	if in.Action == Roll && s.Choices == nil {
		s.takeRoll(1 + s.die.Below(DieFaces))
		return game.Played
	}
	for _, move := range s.Choices {
		if in.Action == Choose(move.Plane) {
			move.Chosen = true
			s.makeMove(move)
			return game.Played
		}
	}
	return game.Ignored
}

func (s *State) takeRoll(face int) {
	s.Face = face
	moves := s.moves(face)
	s.Report(Rolled{game.By{Seat: s.Next}})
	if len(moves) > 1 {
		s.Choices = moves
	} else {
		s.makeMove(moves[0])
	}
}

func (s *State) makeMove(move Move) {
	s.Choices = nil
	skipped := s.play(move)
	s.Counts[move.Seat].Moves++
	s.Counts[move.Seat].Stomps += len(move.Victims)
	s.addToLog(move)
	s.Report(Moved{Move: move, Won: s.Over()})
	for _, seat := range skipped {
		s.addToLog(Move{PlaneID: PlaneID{Seat: seat}})
	}
}

func (s *State) addToLog(move Move) {
	if len(s.Log) == logLength {
		s.Log = s.Log[1:]
	}
	s.Log = append(s.Log, move)
}

// Turns returns the moves that all the players have made.
func (s *State) Turns() (turns int) {
	for _, counts := range s.Counts {
		turns += counts.Moves
	}
	return turns
}

// Lead returns how many squares the player in Next is ahead of the nearest rival.
func (s *State) Lead() int {
	nearest := 0
	for seat := range s.Seats() {
		if seat != s.Next {
			nearest = max(nearest, s.Covered(seat))
		}
	}
	return s.Covered(s.Next) - nearest
}

// Status implements [game.State]. Each player scores the squares covered, and the winner adds their lead.
func (s *State) Status() game.Status {
	status := game.Status{Phase: game.Playing}
	for seat := range s.Seats() {
		status.Scores[seat] = s.Covered(seat)
	}
	if s.Over() {
		status.Phase = game.Over
		status.Wins[s.Next] = 1
		status.Scores[s.Next] += s.Lead()
	}
	return status
}

// Figures implements [game.State].
func (s *State) Figures(seat int) []game.Figure {
	return []game.Figure{
		{Measure: game.Moves, Value: s.Counts[seat].Moves},
		{Measure: Stomps, Value: s.Counts[seat].Stomps},
	}
}
