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

	survival float64 // the chance of lasting another 100 moves
	cost     search.Cost
	risk     float64 // the chance of being stuck within [RiskHorizon] spawns
}

// Verdict is the judgement of one move.
type Verdict struct {
	Options      [4]Option // in the order of [grid.Directions]
	Played, Best game.Action
	Grade        Grade
	Reason       Reason // what was wrong, if the grade is marked
	// Regret is how much worse than the best the move was, from 0 to 1 for as bad as losing.
	Regret float64

	board grid.Board // before the move
}

// Option returns the rating of a direction.
func (v *Verdict) Option(direction game.Action) Option {
	return v.Options[slices.Index(grid.Directions[:], direction)]
}

// Judge grades a legal move. It is not told what spawned afterwards, so luck cannot sway it.
// It always gives the same answer, and is safe for concurrent use.
//
// A brief search clears most moves in about a millisecond. A move that it would mark is put to
// the search that gives tips, which can take a tenth of a second.
func Judge(board grid.Board, played game.Action, fourPercent int) Verdict {
	brief := search.Rate(board, fourPercent, search.Brief)
	verdict := Verdict{Played: played, Options: rate(&board, brief, fourPercent), board: board}
	best := verdict.Option(played) // so that it wins a tie
	for _, option := range verdict.Options {
		if option.betterThan(best) {
			best = option
		}
	}
	verdict.compare(best)
	if !verdict.Grade.Marked() {
		return verdict
	}

	full := search.Rate(board, fourPercent, search.Full)
	verdict.Options = rate(&board, agreedCosts(brief, full), fourPercent)
	tip := verdict.Option(full.Best())
	for i, option := range verdict.Options {
		// The computer sometimes takes a risk to avoid a worse one later, so nothing is rated above its choice.
		verdict.Options[i].Standing = min(option.Standing, tip.Standing)
	}
	verdict.compare(tip)
	if verdict.Grade.Marked() {
		verdict.Reason = explain(&board, verdict.Option(played), tip, fourPercent)
	}
	return verdict
}

// agreedCosts puts each move only as far behind the best as both searches do.
func agreedCosts(brief, full search.Costs) search.Costs {
	agreed := brief
	for i, cost := range full {
		if cost != search.Blocked {
			behind := cost - full.Least()
			agreed[i] = min(brief[i], brief.Least()+behind)
		}
	}
	return agreed
}

func rate(board *grid.Board, costs search.Costs, fourPercent int) (options [4]Option) {
	outlook := newOutlook(board)
	for i, direction := range grid.Directions {
		options[i].Direction = direction
		after := resultOf(board, direction)
		if !after.slide.Moved {
			continue
		}
		risk := lossChance(&after.Board, fourPercent, spawnsBeforeCrumbling(board, RiskHorizon))
		options[i] = Option{
			Direction: direction,
			Legal:     true,
			Standing:  outlook.standing(costs[i], risk),
			survival:  outlook.survival(costs[i], risk),
			cost:      costs[i],
			risk:      risk,
		}
	}
	return options
}

func (o Option) betterThan(other Option) bool {
	if o.Standing == other.Standing {
		return o.Legal && o.cost < other.cost
	}
	return o.Standing > other.Standing
}

// compare grades the move played beside the best one.
func (v *Verdict) compare(best Option) {
	chosen := v.Option(v.Played)
	v.Best = best.Direction
	v.Regret = regret(chosen, best, v.board.Top())
	v.Grade = grade(chosen, best)
	hasChoice := slices.ContainsFunc(v.Options[:], func(o Option) bool { return o.Legal && o != chosen })
	if !hasChoice {
		v.Grade = Forced
	}
}

func regret(chosen, best Option, top grid.Tile) float64 {
	stake := search.LossCost(max(top, minStake))
	extraCost := float64(chosen.cost-best.cost) / float64(stake)
	extraRisk := chosen.risk - best.risk
	return min(max(extraCost, extraRisk, 0), 1)
}

func grade(chosen, best Option) Grade {
	survivalDrop := best.survival - chosen.survival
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
