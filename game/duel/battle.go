package duel

import (
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

const ticksPerSecond = 10

// A large merge sends the rival a stone.
const (
	warningTicks     = 15 // from the merge to the landing
	leastAttack      = 6  // the exponent of the least merge that sends one: 64
	stoneMoves       = 10 // how many of the rival's moves that stone lasts
	movesPerDoubling = 5  // how many more it lasts for each doubling of the merge
	maxStoneMoves    = 99
)

// Only a move can lock one's own board, so the slower player would nearly always win. A battle
// therefore sets a rising pace. Each tick adds the pace to a player's debt and each move pays
// off oneMove. Whenever the debt reaches maxDebt, an extra tile pays off oneMove instead.
const (
	oneMove      = 1000
	maxDebt      = 8 * oneMove
	firstPace    = 60 // 0.6 moves a second
	ticksPerRise = 9  // the pace rises by 1 this often
)

// battleSide is what a battle adds to a [Side].
type battleSide struct {
	Incoming []Threat // the next to land comes first

	debt       int
	penalised  bool     // whether an extra tile was the last thing to change the board
	overflowed bool     // whether an extra tile found no room
	hazards    game.RNG // places stones and extra tiles, so that both boards still get the same spawns
}

// Threat is a stone on its way. It waits for as long as the board has no room for it.
type Threat struct {
	Stone     grid.Tile
	ticksLeft int
}

// Slack returns how far a player is from being dealt extra tiles, from 1 down to 0.
func (s *Side) Slack() float64 { return max(1-float64(s.debt)/(maxDebt-oneMove), 0) }

// Pace returns the moves a second that a battle now asks for.
func (s *State) Pace() float64 { return float64(s.debtPerTick()) * ticksPerSecond / oneMove }

func (s *State) debtPerTick() int { return firstPace + s.Ticks/ticksPerRise }

func (s *State) enforcePace(seat int) {
	side := &s.Sides[seat]
	side.debt += s.debtPerTick()
	for side.debt >= maxDebt && !side.overflowed {
		side.debt -= oneMove
		side.penalised = true
		cell, ok := side.Spawn(&side.hazards)
		if !ok {
			// A full board can still have a move. If this did not lose, nor would standing still.
			side.overflowed = true
			return
		}
		s.Report(Penalised{game.By{Seat: seat}, cell})
	}
}

// landStones drops the stones that are due. They come on top of the spawns: one that replaced a spawn would help.
func (s *State) landStones(seat int) {
	side := &s.Sides[seat]
	for i := range side.Incoming {
		side.Incoming[i].ticksLeft--
	}
	for len(side.Incoming) > 0 && side.Incoming[0].ticksLeft <= 0 {
		cell, ok := side.Board.Drop(side.Incoming[0].Stone, &side.hazards)
		if !ok {
			return
		}
		side.Incoming = side.Incoming[1:]
		side.penalised = false
		s.Report(StoneLanded{game.By{Seat: seat}, cell})
	}
}

// afterBattleMove pays off some debt, wears down the mover's stones and sends the rival new ones.
func (s *State) afterBattleMove(seat int, slide *grid.Slide) {
	side := &s.Sides[seat]
	side.debt = max(side.debt-oneMove, 0)
	side.penalised = false
	tiles := side.Board.Tiles()
	for cell, tile := range tiles {
		switch {
		case tile.Countdown() == 1:
			tiles[cell] = grid.Empty
			s.Report(StoneCrumbled{game.By{Seat: seat}, cell})
		case tile.IsStone():
			tiles[cell] = grid.Stone(tile.Countdown() - 1)
		case slide.MergedAt(cell) && tile >= leastAttack:
			rival := &s.Sides[rivalOf(seat)]
			rival.Incoming = append(rival.Incoming, Threat{stoneFor(tile), warningTicks})
			s.Report(StoneSent{game.By{Seat: seat}, cell})
		}
	}
}

func stoneFor(merged grid.Tile) grid.Tile {
	return grid.Stone(min(stoneMoves+movesPerDoubling*int(merged-leastAttack), maxStoneMoves))
}

// whyOut explains the loss of a battle.
func (s *Side) whyOut() Reason {
	switch {
	case s.penalised || s.overflowed:
		return OutOfPace
	case slices.ContainsFunc(s.Board.Tiles(), grid.Tile.IsStone):
		return Buried
	}
	return Stuck
}
