package twenty48

import (
	"slices"

	"cellcade/game"
)

// Position is everything that undo restores. That includes the generator, so
// undo cannot be used to fish for a better tile.
type Position struct {
	Board    Board
	Score    int
	Moves    int // those that changed the board
	Attempts int // those and, in a duel, the blocked ones
	rng      game.RNG
}

// Play is one player's board and its history.
type Play struct {
	Position
	Settings Settings
	Before   Board // the board that Last started from
	Last     Slide // the latest move, or the zero Slide if anything has happened since

	past, future []Position
}

// NewPlay deals the opening tiles.
func NewPlay(settings Settings, seed uint64) Play {
	p := Play{Settings: settings}
	p.Board = Board{Width: settings.Width, Height: settings.Height}
	p.rng = game.NewRNG(seed, 0)
	for range settings.StartTiles {
		p.Spawn(&p.rng)
	}
	return p
}

// Spawn adds a 2 or a 4, and reports whether there was room.
func (p *Play) Spawn(rng *game.RNG) bool {
	tile := Tile(1)
	if rng.Below(100) < p.Settings.FourPercent {
		tile = 2
	}
	return p.Board.Drop(tile, rng)
}

// Move slides the tiles and spawns one. If it is blocked, it reports false and changes nothing.
func (p *Play) Move(direction game.Action) bool {
	before := p.Position
	slide := p.Board.Slide(direction)
	if !slide.Moved {
		return false
	}
	p.Before, p.Last = before.Board, slide
	p.past, p.future = append(p.past, before), p.future[:0]
	p.past = p.past[max(len(p.past)-p.Settings.Undo, 0):]
	p.Score += p.Last.Gained
	p.Moves++
	p.Attempts++
	p.Spawn(&p.rng)
	return true
}

// Undo takes back a move, if there is one.
func (p *Play) Undo() bool { return p.travel(&p.past, &p.future) }

// Redo repeats the move last taken back, if there is one.
func (p *Play) Redo() bool { return p.travel(&p.future, &p.past) }

// Won reports whether the target is on the board.
func (p *Play) Won() bool {
	// Making a tile scores its value, which spares most of a game the search.
	return p.Score >= p.Settings.Goal() && p.Board.Best() >= p.Settings.Goal()
}

// Undos returns how many moves can be taken back.
func (p *Play) Undos() int { return len(p.past) }

func (p *Play) travel(from, to *[]Position) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, p.Position)
	p.Position, *from = (*from)[last], (*from)[:last]
	p.Last = Slide{}
	return true
}

// IsDirection reports whether an action is one of the four moves.
func IsDirection(action game.Action) bool { return slices.Contains(Directions[:], action) }
