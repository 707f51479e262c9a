package race

import "cellcade/game"

// Actor makes each event that embeds a move a [game.Event].
func (m Move) Actor() int { return m.Seat }

// The events of a turn, in the order in which they are reported. Each that follows from
// a move carries all of it, so that a view can tell when in the turn to show it.
type (
	// Rolled is a throw of the die.
	Rolled struct {
		game.By
		Face       int
		MustChoose bool // whether the move waits for the player's choice
	}
	// Moved is a plane taking a roll.
	Moved struct{ Move }
	// Stomped is a landing on one or more rivals.
	Stomped struct{ Move }
	// HitMine is a landing on a mine.
	HitMine struct{ Move }
	// Won is the move that brought a player's last plane home.
	Won struct{ Move }
)

func (s *State) reportMove(m Move) {
	s.Report(Moved{m})
	switch {
	case len(m.Victims) > 0:
		s.Report(Stomped{m})
	case m.Square == Mine:
		s.Report(HitMine{m})
	}
	if s.Over() {
		s.Report(Won{m})
	}
}
