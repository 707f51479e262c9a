// Package grid is the board of 2048: its tiles, and how they slide and merge.
// The rules and the search are both built on it.
package grid

import (
	"slices"

	"cellcade/game"
)

// MaxSide is the longest side of a board.
const MaxSide = 8

// Directions are the four moves. Whatever has one entry for each move keeps this order.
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

// MergedAt reports whether a cell now holds a merged tile.
func (s *Slide) MergedAt(cell int) bool { return s.Merged>>cell&1 == 1 }

// Slide moves every tile as far as it goes. Equal neighbours merge once,
// starting from the wall that they move towards.
func (b *Board) Slide(direction game.Action) Slide {
	var slide Slide
	switch direction {
	case game.Left:
		for y := range b.Height {
			b.slideLine(&slide, y*b.Width, 1, b.Width)
		}
	case game.Right:
		for y := range b.Height {
			b.slideLine(&slide, (y+1)*b.Width-1, -1, b.Width)
		}
	case game.Up:
		for x := range b.Width {
			b.slideLine(&slide, x, b.Width, b.Height)
		}
	case game.Down:
		for x := range b.Width {
			b.slideLine(&slide, (b.Height-1)*b.Width+x, -b.Width, b.Height)
		}
	}
	return slide
}

// slideLine slides one row or column, which starts at the cell by the wall and runs away from it in steps.
func (b *Board) slideLine(slide *Slide, wall, step, length int) {
	free := wall
	mergeable := Empty // the last tile placed, unless it has already merged
	for i := range length {
		from := wall + i*step
		tile := b.Cells[from]
		if tile == Empty {
			continue
		}
		to := free
		if tile == mergeable && !tile.IsStone() {
			to -= step
			tile++
			mergeable = Empty
			slide.Gained += tile.Value()
			slide.Merged |= 1 << to
		} else {
			free += step
			mergeable = tile
		}
		b.Cells[from] = Empty
		b.Cells[to] = tile
		slide.To[from] = uint8(to)
		slide.Moved = slide.Moved || to != from
	}
}

// CanSlide reports whether a move would change the board.
func (b *Board) CanSlide(direction game.Action) bool {
	trial := *b
	return trial.Slide(direction).Moved
}

// Stuck reports whether no move is possible.
func (b *Board) Stuck() bool {
	if slices.Contains(b.Tiles(), Empty) {
		return false
	}
	// On a full board, whatever merges one way also merges the opposite way.
	return !b.CanSlide(game.Left) && !b.CanSlide(game.Up)
}

// Top returns the highest tile that has a number.
func (b *Board) Top() Tile {
	top := Empty
	for _, tile := range b.Tiles() {
		if !tile.IsStone() {
			top = max(top, tile)
		}
	}
	return top
}

// Best returns the highest value on the board.
func (b *Board) Best() int { return b.Top().Value() }

// Count returns how many cells hold a tile, which may be [Empty].
func (b *Board) Count(tile Tile) int {
	count := 0
	for _, other := range b.Tiles() {
		if other == tile {
			count++
		}
	}
	return count
}

// Drop puts a tile in a random empty cell and returns that cell, if there was one.
func (b *Board) Drop(tile Tile, rng *game.RNG) (cell int, ok bool) {
	empty := make([]int, 0, len(b.Cells))
	for i, other := range b.Tiles() {
		if other == Empty {
			empty = append(empty, i)
		}
	}
	if len(empty) == 0 {
		return 0, false
	}
	cell = empty[rng.Below(len(empty))]
	b.Cells[cell] = tile
	return cell, true
}
