package live

import (
	"cellcade/game"
	"cellcade/game/store"
)

// Result is how a match stands, for a card, a cup or a review.
type Result struct {
	game.Status
	Class store.Class // the table that it goes in
	Best  int         // the highest score there from any other game
	// RecordSeat is the seat of the person who has beaten Best by most, or -1.
	RecordSeat int
	// Triumph is set once the game is over, if a person has a new best or has won a series.
	Triumph bool
}

// Result returns how the match stands. It can be asked for at any time.
func (m *Match) Result() Result {
	result := Result{Status: m.Status(), Class: m.Journal.Result().Class, RecordSeat: -1}
	result.Best = m.host.Files.Scoreboard(m.Game).Best(result.Class, m.ID)
	highest := result.Best
	for _, seat := range m.People {
		if result.Scores[seat] > highest {
			highest = result.Scores[seat]
			result.RecordSeat = seat
		}
	}
	winner, won := result.Winner()
	wonSeries := m.IsSeries() && won && m.Seats[winner] == game.Human
	result.Triumph = result.Phase == game.Over && (result.RecordSeat >= 0 || wonSeries)
	return result
}

// InProgress reports whether giving the game up would lose anything.
func (m *Match) InProgress() bool { return len(m.Inputs) > 0 && m.Status().Phase != game.Over }

// Close hands the match to the store. Unless it is over or given up, it can be resumed.
func (m *Match) Close(givenUp bool) { m.host.Files.Close(m.Journal, givenUp) }
