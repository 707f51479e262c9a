package duel

import (
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/search"
)

const (
	// catchUpPace is the time that any computer takes for a move while its rival can only wait.
	catchUpPace = 80 * time.Millisecond
	// With less than rushSlack left in a battle, a computer moves sooner and twice as often without looking.
	rushSlack = 0.3
)

// skill is how well and how fast a computer plays. Its mistakes are those that people make.
type skill struct {
	effort search.Effort
	pace   time.Duration // the time for a move on a half-full board
	blind  int           // the percentage of its keys that it presses without looking, which may be blocked
	misses int           // the percentage of its moves that overlook a merge
	greed  int           // the percentage of its moves that take the most points, whatever that does to the board
}

var skills = map[game.Level]skill{
	game.Easy:   {effort: search.OnePly, pace: 1100 * time.Millisecond, blind: 30, misses: 35, greed: 20},
	game.Normal: {effort: search.OnePly, pace: 550 * time.Millisecond, blind: 2, misses: 2, greed: 8},
	game.Expert: {effort: search.Brief, pace: 330 * time.Millisecond, greed: 2},
}

// Advise implements [game.State]. A person's board is played at the normal level.
func (s *State) Advise(seat int) game.PendingMove {
	if s.Out(seat) {
		return game.PendingMove{}
	}
	level := game.Normal
	if seat == 1 && s.Settings.Opponent != game.Friend {
		level = game.Level(s.Settings.Opponent)
	}
	return skills[level].plan(s, seat)
}

func (k skill) plan(s *State, seat int) game.PendingMove {
	side := &s.Sides[seat]
	// The dice are seeded from counters that anyone can see, and never from the game's generator.
	// They differ by seat, or else two computers with the same tiles would mirror each other.
	dice := game.NewRNG(uint64(side.Score), uint64(side.Attempts*len(s.Sides)+seat))
	if s.Settings.Mode == Battle && side.Slack() < rushSlack {
		k = k.rushed()
	}
	board, fourPercent := side.Board, side.Settings.FourPercent
	pace := k.thinkingTime(&board, &dice)
	if s.Out(rivalOf(seat)) {
		pace = catchUpPace
	}
	return game.PendingMove{Pace: pace, Decide: func() game.Action { return k.choose(board, fourPercent, dice) }}
}

func (k skill) rushed() skill {
	k.pace = k.pace * 3 / 4
	k.blind *= 2
	return k
}

// thinkingTime is shorter on an open board than on a crowded one, and varies by a quarter either way.
func (k skill) thinkingTime(board *grid.Board, dice *game.RNG) time.Duration {
	fullness := 1 - float64(board.Count(grid.Empty))/float64(len(board.Tiles()))
	variation := float64(75+dice.Below(51)) / 100
	return time.Duration(float64(k.pace) * (0.6 + 0.7*fullness) * variation)
}

func (k skill) choose(board grid.Board, fourPercent int, dice game.RNG) game.Action {
	roll := dice.Below(100)
	moves := movesByPoints(board)
	richest := moves[len(moves)-1]
	switch {
	case roll < k.blind:
		return grid.Directions[dice.Below(len(grid.Directions))]
	case roll < k.blind+k.misses:
		return moves[0]
	case roll < k.blind+k.misses+k.greed && points(board, richest) > 0:
		return richest
	}
	return search.Best(board, fourPercent, k.effort)
}

// movesByPoints returns the legal moves, from the one that scores the least to the one that scores the most.
func movesByPoints(board grid.Board) []game.Action {
	moves := slices.DeleteFunc(slices.Clone(grid.Directions[:]), func(d game.Action) bool { return !board.CanSlide(d) })
	slices.SortStableFunc(moves, func(a, b game.Action) int { return points(board, a) - points(board, b) })
	return moves
}

// points returns what a move would score. It slides its own copy of the board.
func points(board grid.Board, direction game.Action) int { return board.Slide(direction).Gained }
