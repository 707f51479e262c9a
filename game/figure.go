package game

import "time"

// Measure names a figure that is listed beside a score. It appears in stored files. A game may declare its own.
type Measure string

// The measures that shared packages read.
const (
	BestTile Measure = "best_tile" // the statistics count how often each was reached
	Moves    Measure = "moves"     // a ghost keeps to the same number
	Seconds  Measure = "seconds"
)

// Figure is one measure of how a player did.
type Figure struct {
	Measure Measure `json:"measure"`
	Value   int     `json:"value"`
}

// Figures returns the game's own figures for a seat, and then the time on its clock if it has one.
func (m *Match) Figures(seat int) []Figure {
	figures := m.State.Figures(seat)
	if m.Elapsed > 0 {
		figures = append(figures, Figure{Seconds, int(m.Elapsed / time.Second)})
	}
	return figures
}
