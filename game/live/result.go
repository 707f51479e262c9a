package live

import (
	"cellcade/game"
	"cellcade/game/store"
)

// Result is how a match stands, for a card, a cup or a review.
type Result struct {
	game.Status
	Class store.Class // the table that it goes in
	// Best is the highest score from any other game, or from earlier in this one. It never falls during a game.
	Best int
	// IsRecord is set once the game is over, if a lone player or a person who won has beaten every other game's score.
	IsRecord bool
	// Triumph is set for that, and if a person has won a series or a challenge.
	Triumph bool
}

// Result returns how the match stands. It can be asked for at any time.
func (m *Match) Result() Result {
	result := Result{Status: m.Status(), Class: store.ClassOf(m.Match)}
	highest := m.bestOfOthers(result.Class)
	result.Best = max(highest, m.Peak)
	// Until the records have been read, any score would pass for a record.
	if result.Phase != game.Over || m.host.Files.Scoreboard(m.Game).Pending {
		return result
	}
	winner, won := result.Winner()
	personWon := won && m.Seats[winner] == game.Human
	isAlone := len(m.Seats) == 1 && len(m.People) == 1
	isOwnScore := m.Origin != game.Branched // most of such a score was made in another game
	result.IsRecord = (personWon || isAlone) && isOwnScore && result.Scores[winner] > highest
	beatGhost := m.Ghost != nil && m.Lead() > 0
	result.Triumph = result.IsRecord || beatGhost || personWon && m.Game.IsSeries
	return result
}

// bestOfOthers returns the score to beat, which may be a ghost's. Taking help moves a game to another
// table, but the best in the table that it started in still stands.
func (m *Match) bestOfOthers(class store.Class) int {
	board := m.host.Files.Scoreboard(m.Game)
	best := board.Best(class, m.ID)
	if !m.Origin.Assisted() {
		best = max(best, board.Best(class.Unassisted(), m.ID))
	}
	if m.Ghost != nil {
		best = max(best, m.Ghost.Final)
	}
	return best
}

// InProgress reports whether giving the game up would lose anything.
func (m *Match) InProgress() bool { return m.Touched() && m.Status().Phase != game.Over }

// Close hands the match to the store. Unless it is over or given up, it can be resumed.
func (m *Match) Close(givenUp bool) { m.host.Files.Close(m.Journal, givenUp) }
