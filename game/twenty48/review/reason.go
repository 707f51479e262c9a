package review

import (
	"image"
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// Flaw is a way in which a move was worse than the best one.
type Flaw int

// The flaws. Each is a fact about the move played that is not true, or less so, of the best move.
const (
	Untidy       Flaw = iota // nothing below applies, but the search likes the board less
	RisksLoss                // the next spawn ends the game, with some Chance
	RisksTrap                // the game ends within [RiskHorizon] spawns, with some Chance
	LeavesCorner             // Tile is the top tile, and slides out of its corner
	MissesCorner             // Tile is the top tile, and could have gone into a corner
	RisksCorner              // the next spawn can leave only moves that take Tile out of its corner
	Strays                   // Tile slides away from Other, the top tile
	Separates                // Tile ends up apart from Other, which is its equal or its half
	Crowds                   // fewer cells are left empty
	LacksPairs               // fewer equal tiles are left side by side
)

// Reason says what was wrong with a move.
type Reason struct {
	Flaw        Flaw
	Tile, Other grid.Tile
	Chance      float64
}

const (
	// notableRisk is the least extra chance of losing that is given as the reason.
	notableRisk = 0.04
	// notableTile is the least tile that is worth naming, a 16.
	notableTile grid.Tile = 4
)

// result is a board after a move, before the spawn.
type result struct {
	grid.Board
	slide grid.Slide
}

func resultOf(board *grid.Board, direction game.Action) *result {
	r := &result{Board: *board}
	r.slide = r.Slide(direction)
	return r
}

// explain compares a move with the best one, and returns the gravest difference that it can name.
func explain(board *grid.Board, chosen, best Option, fourPercent int) Reason {
	played, better := resultOf(board, chosen.Direction), resultOf(board, best.Direction)
	nextSpawn := spawnsBeforeCrumbling(board, 1)
	atOnce := lossChance(&played.Board, fourPercent, nextSpawn)
	top := board.Top()
	switch {
	case atOnce-lossChance(&better.Board, fourPercent, nextSpawn) >= notableRisk:
		return Reason{Flaw: RisksLoss, Chance: atOnce}
	case chosen.risk-best.risk >= notableRisk:
		return Reason{Flaw: RisksTrap, Chance: chosen.risk}
	case cornered(&better.Board) && !cornered(&played.Board) && cornered(board):
		return Reason{Flaw: LeavesCorner, Tile: top}
	case cornered(&better.Board) && !cornered(&played.Board) && better.Top() == top:
		return Reason{Flaw: MissesCorner, Tile: top}
	case cornered(&better.Board) && canBeDislodged(&played.Board) && !canBeDislodged(&better.Board):
		return Reason{Flaw: RisksCorner, Tile: played.Top()}
	}
	return explainOrder(board, played, better)
}

// explainOrder names whichever flaw concerns the biggest tile.
func explainOrder(board *grid.Board, played, better *result) Reason {
	gravest := strayTile(board, played, better)
	separated := separatedPair(played, better)
	if separated.Tile > gravest.Tile {
		gravest = separated
	}
	switch {
	case gravest.Tile >= notableTile:
		return gravest
	case played.Count(grid.Empty) < better.Count(grid.Empty):
		return Reason{Flaw: Crowds}
	case pairs(&played.Board) < pairs(&better.Board):
		return Reason{Flaw: LacksPairs}
	}
	return Reason{Flaw: Untidy}
}

// cornered reports whether a top tile is in a corner.
func cornered(board *grid.Board) bool {
	tiles := board.Tiles()
	corners := []grid.Tile{tiles[0], tiles[board.Width-1], tiles[len(tiles)-board.Width], tiles[len(tiles)-1]}
	return slices.Contains(corners, board.Top())
}

// canBeDislodged reports whether some spawn leaves moves, but none that keeps the top tile in a corner.
func canBeDislodged(board *grid.Board) bool {
	for cell, tile := range board.Tiles() {
		for _, spawn := range []grid.Tile{grid.Two, grid.Four} {
			spawned := *board
			spawned.Cells[cell] = spawn
			if tile == grid.Empty && !spawned.Stuck() && !canKeepCorner(&spawned) {
				return true
			}
		}
	}
	return false
}

func canKeepCorner(board *grid.Board) bool {
	return slices.ContainsFunc(grid.Directions[:], func(direction game.Action) bool {
		after := resultOf(board, direction)
		return after.slide.Moved && cornered(&after.Board)
	})
}

// strayTile finds the biggest tile that ends up further from the top tile than it was, and than it need be.
func strayTile(board *grid.Board, played, better *result) Reason {
	top := board.Top()
	home := slices.Index(board.Tiles(), top)
	distanceIn := func(r *result, cell int) int {
		return distance(board, int(r.slide.To[cell]), int(r.slide.To[home]))
	}
	reason := Reason{Flaw: Strays, Other: top}
	for cell, tile := range board.Tiles() {
		if tile.IsStone() || tile <= notableTile || played.slide.MergedAt(int(played.slide.To[cell])) {
			continue
		}
		if distanceIn(played, cell) > max(distance(board, cell, home), distanceIn(better, cell)) {
			reason.Tile = max(reason.Tile, tile)
		}
	}
	return reason
}

// separatedPair finds the biggest tile that only the best move leaves beside its equal or its half.
func separatedPair(played, better *result) Reason {
	for tile := better.Top(); tile >= notableTile; tile-- {
		for _, other := range []grid.Tile{tile, tile - 1} {
			if other >= notableTile && gap(&better.Board, tile, other) == 1 && gap(&played.Board, tile, other) > 1 {
				return Reason{Flaw: Separates, Tile: tile, Other: other}
			}
		}
	}
	return Reason{}
}

// pairs counts the places where two tiles that could merge are side by side.
func pairs(board *grid.Board) int {
	count := 0
	for i, first := range board.Tiles() {
		for j, second := range board.Tiles()[:i] {
			if first == second && first.Value() > 0 && distance(board, i, j) == 1 {
				count++
			}
		}
	}
	return count
}

// gap returns the least distance between two cells that hold those tiles, or 0 if there are no such cells.
func gap(board *grid.Board, a, b grid.Tile) int {
	var distances []int
	for i, first := range board.Tiles() {
		for j, second := range board.Tiles() {
			if first == a && second == b && i != j {
				distances = append(distances, distance(board, i, j))
			}
		}
	}
	if distances == nil {
		return 0
	}
	return slices.Min(distances)
}

// distance counts the steps from one cell to another.
func distance(board *grid.Board, from, to int) int {
	step := image.Pt(to%board.Width-from%board.Width, to/board.Width-from/board.Width)
	return max(step.X, -step.X) + max(step.Y, -step.Y)
}
