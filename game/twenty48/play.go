package twenty48

import (
	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// Position is everything that undo restores. That includes the generator, so
// undo cannot be used to fish for a better tile.
type Position struct {
	Board    grid.Board
	Score    int
	Moves    int // those that changed the board
	Attempts int // those and, in a duel, the blocked ones
	rng      game.RNG
}

// Play is one player's board and its history.
type Play struct {
	Position
	Settings Settings
	Before   grid.Board // the board that the latest move started from

	past, future []Position
}

// Table is a [game.State] in which every seat plays 2048. Such a game can be reviewed.
type Table interface {
	// PlayAt returns the board in front of a seat.
	PlayAt(seat int) *Play
}

// NewPlay deals the opening tiles.
func NewPlay(settings Settings, seed uint64) Play {
	p := Play{Settings: settings}
	p.Board = grid.Board{Width: settings.Width, Height: settings.Height}
	p.rng = game.NewRNG(seed, 0)
	for range settings.StartTiles {
		p.Spawn(&p.rng)
	}
	return p
}

// Spawn adds a 2 or a 4, and returns its cell, if there was room.
func (p *Play) Spawn(rng *game.RNG) (cell int, ok bool) {
	tile := grid.Two
	if rng.Below(100) < p.Settings.FourPercent {
		tile = grid.Four
	}
	return p.Board.Drop(tile, rng)
}

// Move slides the tiles, spawns one, and returns the event of that. A blocked move changes nothing.
func (p *Play) Move(direction game.Action) (slid Slid, moved bool) {
	before := p.Position
	slide := p.Board.Slide(direction)
	if !slide.Moved {
		return Slid{}, false
	}
	p.Before = before.Board
	p.remember(before)
	p.Score += slide.Gained
	p.Moves++
	p.Attempts++
	p.Spawn(&p.rng)
	return Slid{Slide: slide, Before: before.Board}, true
}

// remember makes a position the next to be restored by undo, and forgets what could be redone.
func (p *Play) remember(position Position) {
	p.past = append(p.past, position)
	if len(p.past) > p.Settings.Undo {
		p.past = p.past[1:]
	}
	p.future = p.future[:0]
}

// Undo takes back a move, if there is one.
func (p *Play) Undo() bool { return p.restore(&p.past, &p.future) }

// Redo repeats the move last taken back, if there is one.
func (p *Play) Redo() bool { return p.restore(&p.future, &p.past) }

// Undos returns how many moves can be taken back.
func (p *Play) Undos() int { return len(p.past) }

// restore pops a position from one stack, and pushes the present one on the other.
func (p *Play) restore(from, to *[]Position) bool {
	last := len(*from) - 1
	if last < 0 {
		return false
	}
	*to = append(*to, p.Position)
	p.Position = (*from)[last]
	*from = (*from)[:last]
	return true
}

// Won reports whether the target is on the board.
func (p *Play) Won() bool {
	// Making a tile scores its value, so for most of a game the board need not be looked at.
	return p.Score >= p.Settings.Goal() && p.Board.Best() >= p.Settings.Goal()
}

// NextGoal returns the tile to aim for: the target, and once that is made, twice the best tile.
func (p *Play) NextGoal() int { return max(p.Settings.Goal(), 2*p.Board.Best()) }

// Figures returns the best tile and the number of moves.
func (p *Play) Figures() []game.Figure {
	return []game.Figure{{Measure: game.BestTile, Value: p.Board.Best()}, {Measure: game.Moves, Value: p.Moves}}
}
