package review

import "cellcade/game/twenty48/grid"

// RiskHorizon is how many spawns ahead the chance of losing is worked out exactly.
const RiskHorizon = 4

// lossChance returns the chance of getting stuck within so many spawns, for a player who tries only
// to survive. The board is one that has just slid. This is expectimax too, with no heuristic.
func lossChance(board *grid.Board, fourPercent, spawns int) float64 {
	gaps := board.Count(grid.Empty)
	if gaps > spawns {
		return 0 // there is room for them all, even if nothing merges
	}
	sum := 0.0
	for cell, tile := range board.Tiles() {
		if tile != grid.Empty {
			continue
		}
		spawned := *board
		spawned.Cells[cell] = grid.Two
		sum += float64(100-fourPercent) * leastLossChance(&spawned, fourPercent, spawns-1)
		spawned.Cells[cell] = grid.Four
		sum += float64(fourPercent) * leastLossChance(&spawned, fourPercent, spawns-1)
	}
	return sum / float64(100*gaps)
}

// leastLossChance is the [lossChance] of the safest move, or 1 if there is no move.
func leastLossChance(board *grid.Board, fourPercent, spawns int) float64 {
	least := 1.0
	for _, direction := range grid.Directions {
		after := *board
		slide := after.Slide(direction)
		if slide.Moved {
			least = min(least, lossChance(&after, fourPercent, spawns))
		}
		if least == 0 {
			break
		}
	}
	return least
}

// spawnsBeforeCrumbling returns how many of the next spawns will find every stone still on the board.
// After that there is a new gap, so looking further would see losses that cannot happen.
func spawnsBeforeCrumbling(board *grid.Board, spawns int) int {
	for _, tile := range board.Tiles() {
		if tile.IsStone() {
			spawns = min(spawns, tile.Countdown()-1)
		}
	}
	return spawns
}
