package duel

import (
	"time"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// The numbers of a battle. A pace is in thousandths of a move a tick.
const (
	ticksPerSecond = 10
	warningTicks   = 15 // from a merge to its stone
	stoneTile      = 6  // the exponent of the least merge that sends one
	stoneMoves     = 10 // how long that stone lasts
	stoneMovesMore = 5  // and how much longer for each doubling

	oneMove   = 1000
	firstPace = 60
	paceTicks = 9           // between rises of the pace by 1
	maxSlack  = 8 * oneMove // how far ahead of the pace a player can get
)

// siege is what a battle adds to a board.
type siege struct {
	Incoming []Threat
	Buried   bool     // an extra tile found no room
	behind   int      // how much of maxSlack is used up
	hazards  game.RNG // apart from the spawns, which stay the same on both boards
}

// Threat is a stone on its way.
type Threat struct {
	Stone grid.Tile
	ticks int
}

// Slack returns how much of a full bar is left before the next extra tile.
func (s *siege) Slack(full int) int { return (maxSlack - s.behind) * full / maxSlack }

// Pace returns the moves a second that are asked for now, in tenths.
func (s *State) Pace() int { return s.pace() * ticksPerSecond * 10 / oneMove }

func (s *State) pace() int { return firstPace + s.Ticks/paceTicks }

// Period implements [game.Ticker].
func (s *State) Period() time.Duration {
	if s.Settings.Mode != Battle || s.Status().Phase != game.Playing {
		return 0
	}
	return time.Second / ticksPerSecond
}

// Tick implements [game.Ticker]. Without the rising pace the slower player
// would nearly always win, since only a move can lock one's own board.
func (s *State) Tick() {
	s.Ticks++
	for i := range s.Sides {
		side := &s.Sides[i]
		for side.behind += s.pace(); side.behind >= maxSlack; side.behind -= oneMove {
			// A full board can still have a move, so standing still would never lose.
			side.Buried = side.Buried || !side.Spawn(&side.hazards)
		}
		for i := range side.Incoming {
			side.Incoming[i].ticks--
		}
		// A stone comes on top of the spawns: one that replaced a spawn would help.
		for len(side.Incoming) > 0 && side.Incoming[0].ticks <= 0 {
			if _, ok := side.Board.Drop(side.Incoming[0].Stone, &side.hazards); !ok {
				break
			}
			side.Incoming = side.Incoming[1:]
		}
	}
}

// strike follows a move: it wears down this board's stones and sends new ones.
func (s *Side) strike(rival *Side) {
	s.behind = max(s.behind-oneMove, 0)
	tiles := s.Board.Tiles()
	for i, tile := range tiles {
		switch {
		case tile.Countdown() == 1:
			tiles[i] = grid.Empty
		case tile.Countdown() > 1:
			tiles[i]--
		case s.Last.Merged>>i&1 == 1 && tile >= stoneTile:
			stone := grid.Stone(min(stoneMoves+stoneMovesMore*int(tile-stoneTile), 99))
			rival.Incoming = append(rival.Incoming, Threat{stone, warningTicks})
		}
	}
}
