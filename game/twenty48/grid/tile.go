package grid

// Tile is what one cell holds: nothing, a power of two by its exponent, or a stone.
type Tile uint8

// The tiles that the rules name.
const (
	Empty Tile = 0
	Two   Tile = 1
	Four  Tile = 2
)

// stoneBase plus n is a stone with n moves left.
const stoneBase Tile = 128

// Stone returns a tile that slides but never merges, and lasts so many moves.
func Stone(moves int) Tile { return stoneBase + Tile(moves) }

// IsStone reports whether the tile is a stone.
func (t Tile) IsStone() bool { return t > stoneBase }

// Countdown returns the moves that a stone has left, or 0 for any other tile.
func (t Tile) Countdown() int { return max(int(t)-int(stoneBase), 0) }

// Value returns the number on the tile, or 0 if it has none.
func (t Tile) Value() int {
	if t == Empty || t.IsStone() {
		return 0
	}
	return 1 << t
}
