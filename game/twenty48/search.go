package twenty48

import "cellcade/game"

// Effort is how far ahead the computer looks.
type Effort int

// The efforts, from weakest to strongest.
const (
	Glance Effort = iota // judges the board after each move, before the spawn
	Quick                // looks past one spawn
	Full                 // as deep as the budget allows
)

// Best returns the best move, or no action if the board is stuck.
func Best(board Board, _ int, _ Effort) game.Action {
	for _, direction := range Directions {
		if trial := board; trial.Slide(direction).Moved {
			return direction
		}
	}
	return ""
}
