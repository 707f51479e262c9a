package twenty48

import (
	"slices"

	"cellcade/game"
)

// MaxSide is the longest side of a board.
const MaxSide = 8

// Tile is what one cell holds: nothing, a power of two by its exponent, or a stone.
type Tile uint8

const (
	// Empty is a cell with nothing in it.
	Empty Tile = 0
	// stone plus n is a stone with n moves left.
	stone Tile = 128
)

// Stone returns a tile that slides but never merges, and lasts so many moves.
func Stone(moves int) Tile { return stone + Tile(moves) }

// Countdown returns the moves that a stone has left, or 0 for any other tile.
func (t Tile) Countdown() int { return max(int(t)-int(stone), 0) }

// Value returns the number on the tile, or 0 if it has none.
func (t Tile) Value() int {
	if t == Empty || t > stone {
		return 0
	}
	return 1 << t
}

// Directions are the four moves.
var Directions = [4]game.Action{game.Up, game.Left, game.Down, game.Right}

// Board is a grid of tiles, row by row. It is a plain value.
type Board struct {
	Width, Height int
	Cells         [MaxSide * MaxSide]Tile
}

// Tiles returns the cells that are in use.
func (b *Board) Tiles() []Tile { return b.Cells[:b.Width*b.Height] }

// Slide says what a move did, for the score and for the animation.
type Slide struct {
	Moved  bool
	Gained int
	To     [MaxSide * MaxSide]uint8 // where the tile that was in each cell went
	Merged uint64                   // one bit for each cell that now holds a merged tile
}

// Slide moves every tile as far as it goes. Equal neighbours merge once,
// starting from the wall that they move towards.
func (b *Board) Slide(direction game.Action) Slide {
	// Each line starts at that wall and runs away from it.
	lines, length, wall, across, along := b.Height, b.Width, 0, b.Width, 1
	if direction == game.Up || direction == game.Down {
		lines, length, across, along = length, lines, along, across
	}
	if direction == game.Right || direction == game.Down {
		wall, along = (length-1)*along, -along
	}
	var slide Slide
	for ; lines > 0; lines, wall = lines-1, wall+across {
		free, open := wall, Empty // open is the last tile placed, while it can still merge
		for from := wall; from != wall+length*along; from += along {
			tile, to := b.Cells[from], free
			if tile == Empty {
				continue
			}
			if tile == open && tile < stone {
				tile, to, open = tile+1, free-along, Empty
				slide.Gained += tile.Value()
				slide.Merged |= 1 << to
			} else {
				free, open = free+along, tile
			}
			b.Cells[from] = Empty
			b.Cells[to] = tile
			slide.To[from] = uint8(to)
			slide.Moved = slide.Moved || to != from
		}
	}
	return slide
}

// Stuck reports whether no move is possible.
func (b *Board) Stuck() bool {
	if slices.Contains(b.Tiles(), Empty) {
		return false
	}
	// On a full board, whatever merges one way also merges the opposite way.
	trial := *b
	return !trial.Slide(game.Left).Moved && !trial.Slide(game.Up).Moved
}

// Best returns the highest value on the board.
func (b *Board) Best() int {
	best := 0
	for _, tile := range b.Tiles() {
		best = max(best, tile.Value())
	}
	return best
}

// Drop puts a tile in a random empty cell, and reports whether there was one.
func (b *Board) Drop(tile Tile, rng *game.RNG) bool {
	var empty [MaxSide * MaxSide]uint8
	count := 0
	for i, t := range b.Tiles() {
		if t == Empty {
			empty[count] = uint8(i)
			count++
		}
	}
	if count > 0 {
		b.Cells[empty[rng.Below(count)]] = tile
	}
	return count > 0
}
