package tiles

import (
	"math"
	"strconv"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
	"cellcade/ui/text"
)

// The coach, and a second try at a move.
var (
	coachLabel   = text.Phrase{"Coach", "教练"}
	coachWaiting = text.Phrase{"Each move that you make is judged here.", "你走的每一步都会在这里得到点评。"}
	yourLastMove = text.Phrase{"Your last move", "你的上一步"}
	tryAgain     = text.Phrase{"Second try", "再试一次"}
	findTheBest  = text.Phrase{"Can you find the best move?", "你能找到最佳走法吗？"}
	findABetter  = text.Phrase{"%s was %s here. Can you find a better move?", "当时选了%s：%s。你能找到更好的吗？"}
)

// retryOutcome tells the player whether a second try has found the move.
func retryOutcome(grade review.Grade) text.Phrase {
	switch {
	case grade.Marked():
		return text.Phrase{"Not that one", "不是这一步"}
	case grade == review.Good:
		return text.Phrase{"That works too", "这样也行"}
	}
	return text.Phrase{"You found it!", "你找到了！"}
}

// The review screen.
var (
	accuracyIs      = text.Phrase{"Accuracy %.1f%%", "准确率 %.1f%%"}
	moveOfMoves     = text.Phrase{"Move %d of %d", "第 %d 步，共 %d 步"}
	graphCaption    = text.Phrase{"Safety after each move", "每步之后的安全度"}
	safetyAtMove    = text.Phrase{"Safety, move %d/%d", "安全度，第 %d/%d 步"}
	judging         = text.Phrase{"Judging…", "分析中…"}
	nothingToReview = text.Phrase{"There are no moves to review.", "没有可以复盘的着法。"}
	nothingMarked   = text.Phrase{"No move put the game at risk.", "没有哪一步让局面陷入危险。"}

	nextMarkedHint = text.Phrase{"next error", "下一处错误"}
	blunderHint    = text.Phrase{"next blunder", "下个败着"}
	playFromHint   = text.Phrase{"play from here", "从这里接着玩"}
	otherSideHint  = text.Phrase{"other side", "另一方"}
)

var reviewHelp = []text.Phrase{
	{
		"Safety runs from 0, a lost board, to 100, a safe and tidy one. The board is as it was before the move, " +
			"and each direction shows the safety that it led to.",
		"安全度从 0（必输）到 100（安全而整齐）。棋盘是走这一步之前的样子，每个方向后面是走它之后的安全度。",
	},
	{
		"★ is the best move. An inaccuracy (?!) gives away a little safety, a mistake (?) a lot, and a blunder (??) " +
			"risks the game. Accuracy is 100 if every move was the best, and about 30 for random ones.",
		"★ 是最佳走法。欠佳（?!）损失少许安全度，失误（?）损失很多，败着（??）可能输掉整局。" +
			"每步都最佳时准确率是 100，随便乱走大约是 30。",
	},
	{
		"The graph is the safety after each move, from the first to the last. " +
			"The dots under it are errors, and ↑ is the move that is shown.",
		"图表是从第一步到最后一步的安全度。下方的圆点是错误，↑ 是当前这一步。",
	},
}

// describe tells of the turning point in one sentence.
func describe(point review.TurningPoint) string {
	sentence := text.Phrase{"Move %d cost the most: safety fell from %d to %d.", "第 %d 步损失最大：安全度从 %d 降到 %d。"}
	switch {
	case point.Decisive && point.MovesLeft == 0:
		sentence = text.Phrase{
			"Move %d ended the game: safety fell from %d to %d, and no move was left.",
			"第 %d 步断送了这一局：安全度从 %d 降到 %d，随即无路可走。",
		}
	case point.Decisive:
		sentence = text.Phrase{
			"Move %d turned the game: safety fell from %d to %d, and never came back.",
			"第 %d 步是转折点：安全度从 %d 降到 %d，再也没能恢复。",
		}
	}
	return sentence.With(point.At+1, percent(point.Before), percent(point.After))
}

// A verdict. It is in the past tense, so that it is never taken for advice on the next move.
var (
	played         = text.Phrase{"Played %s: %s", "这步%s：%s"}
	optionsCaption = text.Phrase{"How safe each choice was, 0–100", "当时各走法的安全度，0–100"}
	safetyLabel    = text.Phrase{"Safety", "安全度"}
	wasBlocked     = text.Phrase{"was blocked", "当时走不动"}

	directions = map[game.Action]text.Phrase{
		game.Up: {"Up", "向上"}, game.Left: {"Left", "向左"}, game.Down: {"Down", "向下"}, game.Right: {"Right", "向右"},
	}
	grades = [...]text.Phrase{
		review.Forced:     {"the only move", "唯一的走法"},
		review.Best:       {"the best move", "最佳走法"},
		review.Good:       {"a good move", "好棋"},
		review.Inaccuracy: {"an inaccuracy", "欠佳"},
		review.Mistake:    {"a mistake", "失误"},
		review.Blunder:    {"a blunder", "败着"},
	}
)

// gradeCounts say how many moves earned each of the marked grades.
var gradeCounts = [...]text.Phrase{
	review.Inaccuracy: {"Inaccuracies %d", "欠佳 %d"},
	review.Mistake:    {"Mistakes %d", "失误 %d"},
	review.Blunder:    {"Blunders %d", "败着 %d"},
}

var (
	asGood     = text.Phrase{"%s was just as good.", "%s也一样好。"}
	nearlyBest = text.Phrase{"%s was a little better.", "%s稍好一些。"}

	losesPercent = text.Phrase{"Loses at once %d%% of the time.", "有 %d%% 的可能立刻输掉。"}
	trapsPercent = text.Phrase{"Loses within %[2]d moves %[1]d%% of the time.", "有 %[1]d%% 的可能在 %[2]d 步内输掉。"}

	// These take the reason's two tiles.
	flaws = map[review.Flaw]text.Phrase{
		review.Untidy:       {"Leaves the tiles harder to merge.", "让方块更难合并。"},
		review.LeavesCorner: {"Lets the %[1]s out of its corner.", "让 %[1]s 离开了角落。"},
		review.MissesCorner: {"Misses a corner for the %[1]s.", "错过了把 %[1]s 送进角落的机会。"},
		review.RisksCorner:  {"May force the %[1]s out of its corner.", "%[1]s 可能被迫离开角落。"},
		review.Strays:       {"Pulls the %[1]s away from the %[2]s.", "让 %[1]s 远离了 %[2]s。"},
		review.Separates:    {"Leaves the %[1]s apart from the %[2]s.", "%[1]s 和 %[2]s 没能挨在一起。"},
		review.LacksPairs:   {"Lines up fewer pairs to merge.", "可合并的方块更少。"},
		review.Crowds:       {"Leaves less room than it could.", "本可以腾出更多空位。"},
	}
	separatesPair = text.Phrase{"Leaves the two %[1]ss apart.", "两个 %[1]s 没能挨在一起。"}
)

// explain says in a few words what was wrong with a move. It is empty if nothing was better.
func explain(verdict *review.Verdict) string {
	reason := verdict.Reason
	tile, other := strconv.Itoa(reason.Tile.Value()), strconv.Itoa(reason.Other.Value())
	safety := func(direction game.Action) int { return percent(verdict.Option(direction).Standing) }
	switch {
	case verdict.Grade == review.Good && safety(verdict.Played) == safety(verdict.Best):
		return asGood.With(directions[verdict.Best].String())
	case verdict.Grade == review.Good:
		return nearlyBest.With(directions[verdict.Best].String())
	case !verdict.Grade.Marked():
		return ""
	case reason.Flaw == review.RisksLoss:
		return losesPercent.With(percent(reason.Chance))
	case reason.Flaw == review.RisksTrap:
		return trapsPercent.With(percent(reason.Chance), review.RiskHorizon)
	case reason.Tile == grid.Empty:
		return flaws[reason.Flaw].String()
	case reason.Flaw == review.Separates && tile == other:
		return separatesPair.With(tile)
	}
	return flaws[reason.Flaw].With(tile, other)
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }
