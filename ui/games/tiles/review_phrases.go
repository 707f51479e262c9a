package tiles

import (
	"math"
	"strconv"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
	"cellcade/ui/text"
)

// The review screen and the coach.
var (
	coachText           = text.Phrase{"Coach", "教练"}
	coachWaitingText    = text.Phrase{"Each move that you make is judged here.", "你走的每一步都会在这里得到点评。"}
	accuracyText        = text.Phrase{"Accuracy", "准确率"}
	moveOfMovesText     = text.Phrase{"Move %d of %d", "第 %d 步，共 %d 步"}
	judgingText         = text.Phrase{"Judging…", "分析中…"}
	nothingToReviewText = text.Phrase{"There are no moves to review.", "没有可以复盘的着法。"}
	nothingMarkedText   = text.Phrase{"No move put the game at risk.", "没有哪一步让局面陷入危险。"}
	optionBlockedText   = text.Phrase{"blocked", "走不动"}

	hintMarkedText      = text.Phrase{"next error", "下一处错误"}
	hintNextText        = text.Phrase{"next", "下一处"}
	hintBlunderText     = text.Phrase{"blunder", "败着"}
	hintPlayFromText    = text.Phrase{"play from here", "从这里接着玩"}
	hintOtherPlayerText = text.Phrase{"other side", "另一方"}
)

var directionNames = map[game.Action]text.Phrase{
	game.Up: {"Up", "向上"}, game.Left: {"Left", "向左"}, game.Down: {"Down", "向下"}, game.Right: {"Right", "向右"},
}

// directionName names a move of 2048.
func directionName(direction game.Action) string { return directionNames[direction].String() }

var headlines = [...]text.Phrase{
	review.Forced:     {"%s was the only move", "%s是唯一的走法"},
	review.Best:       {"%s is the best move", "%s是最佳走法"},
	review.Good:       {"%s is a good move", "%s是一步好棋"},
	review.Inaccuracy: {"%s is an inaccuracy", "%s欠佳"},
	review.Mistake:    {"%s is a mistake", "%s是失误"},
	review.Blunder:    {"%s is a blunder", "%s是败着"},
}

// headlineOf says what was played and how good it was.
func headlineOf(verdict *review.Verdict) string {
	return headlines[verdict.Grade].With(directionName(verdict.Played))
}

var gradeCounts = [...]struct{ one, other text.Phrase }{
	review.Inaccuracy: {text.Phrase{"%d inaccuracy", "欠佳 %d"}, text.Phrase{"%d inaccuracies", "欠佳 %d"}},
	review.Mistake:    {text.Phrase{"%d mistake", "失误 %d"}, text.Phrase{"%d mistakes", "失误 %d"}},
	review.Blunder:    {text.Phrase{"%d blunder", "败着 %d"}, text.Phrase{"%d blunders", "败着 %d"}},
}

// gradeCount says how many moves earned one of the marked grades.
func gradeCount(grade review.Grade, count int) string {
	if count == 1 {
		return gradeCounts[grade].one.With(count)
	}
	return gradeCounts[grade].other.With(count)
}

var (
	asGood     = text.Phrase{"%s is just as good.", "%s也一样好。"}
	nearlyBest = text.Phrase{"%s was a little better.", "%s稍好一些。"}

	losesForCertain = text.Phrase{"Loses at once, whatever comes.", "无论出什么都会立刻输掉。"}
	losesOneIn      = text.Phrase{"One chance in %d of losing at once.", "有 1/%d 的可能立刻输掉。"}
	losesPercent    = text.Phrase{"Loses at once %d%% of the time.", "有 %d%% 的可能立刻输掉。"}
	trapsPercent    = text.Phrase{"Loses within %[2]d moves %[1]d%% of the time.", "有 %[1]d%% 的可能在 %[2]d 步内输掉。"}

	// These take the reason's two tiles.
	flaws = map[review.Flaw]text.Phrase{
		review.Untidy:       {"Leaves the tiles harder to merge.", "让方块更难合并。"},
		review.LeavesCorner: {"Lets the %[1]s out of its corner.", "让 %[1]s 离开了角落。"},
		review.MissesCorner: {"Misses a corner for the %[1]s.", "错过了把 %[1]s 送进角落的机会。"},
		review.RisksCorner:  {"May force the %[1]s out of its corner.", "%[1]s 可能被迫离开角落。"},
		review.Strays:       {"Pulls the %[1]s away from the %[2]s.", "让 %[1]s 远离了 %[2]s。"},
		review.Separates:    {"Leaves the %[1]s apart from the %[2]s.", "%[1]s 和 %[2]s 没能挨在一起。"},
		review.LacksPairs:   {"Lines up fewer pairs to merge.", "排好的对子更少。"},
		review.Crowds:       {"Leaves less room than it could.", "本可以腾出更多空位。"},
	}
	separatesPair = text.Phrase{"Leaves the two %[1]ss apart.", "两个 %[1]s 没能挨在一起。"}
)

// explain says in a few words what was wrong with a move. It is empty if nothing was better.
func explain(verdict *review.Verdict) string {
	reason := verdict.Reason
	tile, other := strconv.Itoa(reason.Tile.Value()), strconv.Itoa(reason.Other.Value())
	switch {
	case verdict.Grade == review.Good && ratingFigure(verdict.Option(verdict.Played)) == ratingFigure(verdict.Option(verdict.Best)):
		return asGood.With(directionName(verdict.Best))
	case verdict.Grade == review.Good:
		return nearlyBest.With(directionName(verdict.Best))
	case !verdict.Grade.Marked():
		return ""
	case reason.Flaw == review.RisksLoss:
		return chanceOfLosing(reason.Chance)
	case reason.Flaw == review.RisksTrap:
		return trapsPercent.With(percent(reason.Chance), review.RiskHorizon)
	case reason.Tile == grid.Empty:
		return flaws[reason.Flaw].String()
	case reason.Flaw == review.Separates && tile == other:
		return separatesPair.With(tile)
	}
	return flaws[reason.Flaw].With(tile, other)
}

// ratingFigure returns a direction's standing as a figure from 0 to 100.
func ratingFigure(option review.Option) string { return strconv.Itoa(percent(option.Standing)) }

func percent(chance float64) int { return int(math.Round(100 * chance)) }

func chanceOfLosing(chance float64) string {
	oneIn := math.Round(1 / chance)
	switch {
	case percent(chance) == 100:
		return losesForCertain.String()
	case percent(1/oneIn) == percent(chance):
		return losesOneIn.With(int(oneIn))
	}
	return losesPercent.With(percent(chance))
}
