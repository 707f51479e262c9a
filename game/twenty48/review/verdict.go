package review

import (
	"slices"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/search"
)

// Grade is how good a move was.
type Grade int

// The grades, from best to worst.
const (
	Forced Grade = iota // the only legal move
	Best
	Good // nearly as good as the best
	Inaccuracy
	Mistake
	Blunder
)

// Marked reports whether the grade is one of the three that a review points out.
func (g Grade) Marked() bool { return g >= Inaccuracy }

// String returns the name that the command line uses.
func (g Grade) String() string {
	return [...]string{"forced", "best", "good", "inaccuracy", "mistake", "blunder"}[g]
}

// How much a move must give away, beside the best one, to earn each mark.
const (
	inaccuracyStanding = 0.06
	mistakeStanding    = 0.15 // either this or the next
	mistakeSurvival    = 0.07
	blunderSurvival    = 0.15  // either this or the next
	blunderRisk        = 0.095 // just under a tenth, so that betting the game on no 4 spawning counts
)

// minStake is the least top tile that regret is measured against, or else the opening would outweigh the rest.
const minStake grid.Tile = 6

// Option is one of the four directions, rated.
type Option struct {
	Direction game.Action
	Legal     bool
	Standing  float64 // how the game stands after it, from 0 for lost to 1 for safe and tidy

	cost search.Cost
	risk float64 // the chance of being stuck within [RiskHorizon] spawns
}

// Verdict is the judgement of one move.
type Verdict struct {
	Options      [4]Option // in the order of [grid.Directions]
	Played, Best game.Action
	Grade        Grade
	Reason       Reason // what was wrong, if the grade is marked
	// Regret is how much worse than the best the move was, from 0 to 1 for as bad as losing.
	Regret float64
}

// Option returns the rating of a direction.
func (v *Verdict) Option(direction game.Action) Option {
	return v.Options[slices.Index(grid.Directions[:], direction)]
}

// Judge grades a legal move. It is not told what spawned afterwards, so luck cannot sway it.
// It takes about a millisecond, always gives the same answer, and is safe for concurrent use.
func Judge(board grid.Board, played game.Action, fourPercent int) Verdict {
	outlook := newOutlook(&board)
	verdict := Verdict{Played: played, Options: rate(&board, fourPercent, outlook)}
	legal := slices.DeleteFunc(slices.Clone(verdict.Options[:]), func(o Option) bool { return !o.Legal })
	chosen := verdict.Option(played)
	best := chosen // so that it wins a tie
	for _, option := range legal {
		if option.betterThan(best) {
			best = option
		}
	}
	verdict.Best = best.Direction
	verdict.Regret = regret(chosen, best, board.Top())
	verdict.Grade = grade(chosen, best, outlook)
	if len(legal) == 1 {
		verdict.Grade = Forced
	}
	if verdict.Grade.Marked() {
		verdict.Reason = explain(&board, chosen, best, fourPercent)
	}
	return verdict
}

func rate(board *grid.Board, fourPercent int, outlook outlook) (options [4]Option) {
	costs := search.Rate(*board, fourPercent, search.Brief)
	for i, direction := range grid.Directions {
		options[i].Direction = direction
		after := *board
		slide := after.Slide(direction)
		if !slide.Moved {
			continue
		}
		risk := lossChance(&after, fourPercent, spawnsBeforeCrumbling(board, RiskHorizon))
		options[i] = Option{direction, true, outlook.standing(costs[i], risk), costs[i], risk}
	}
	return options
}

func (o Option) betterThan(other Option) bool {
	if o.Standing == other.Standing {
		return o.cost < other.cost
	}
	return o.Standing > other.Standing
}

func regret(chosen, best Option, top grid.Tile) float64 {
	stake := search.LossCost(max(top, minStake))
	extraCost := float64(chosen.cost-best.cost) / float64(stake)
	extraRisk := chosen.risk - best.risk
	return min(max(extraCost, extraRisk, 0), 1)
}

func grade(chosen, best Option, outlook outlook) Grade {
	survivalDrop := outlook.survival(best.cost, best.risk) - outlook.survival(chosen.cost, chosen.risk)
	standingDrop := best.Standing - chosen.Standing
	switch {
	case chosen == best:
		return Best
	case survivalDrop >= blunderSurvival || chosen.risk-best.risk >= blunderRisk:
		return Blunder
	case survivalDrop >= mistakeSurvival || standingDrop >= mistakeStanding:
		return Mistake
	case standingDrop >= inaccuracyStanding:
		return Inaccuracy
	}
	return Good
}
