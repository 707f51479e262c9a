package race

import (
	"cellcade/game"
	"cellcade/game/race"
	"cellcade/ui/text"
)

var _ = text.Register(race.Game.Name, text.Game{
	Title:   text.Phrase{"Race", "飞行棋"},
	Tagline: text.Phrase{"Flying chess, for 2 to 4", "掷骰子赛跑，2 到 4 人"},
	About: text.Phrase{
		"Take turns to roll and walk; the first to reach the last square wins. " +
			"Land on rivals to stomp them back to the start. Otherwise a mine throws you back, " +
			"a frisbee flies you ahead and a rest cancels your move. " +
			"You score the squares you covered, and the winner adds their lead.",
		"轮流掷骰子前进，先到终点者胜。落在对手所在的格子会把对方踩回起点。" +
			"否则，地雷把你炸退，飞盘带你向前飞，休息格让这步作废。得分是走过的格数，胜者再加上领先的格数。",
	},
	Modes: map[string]text.Mode{
		"classic": {Title: text.Classic, Line: text.Phrase{"Roll, stomp and dodge the mines", "掷骰子，踩对手，躲地雷"}},
		"tactics": {
			Title: text.Phrase{"Tactics", "战术"},
			Line:  text.Phrase{"Two planes each: choose which flies", "每人两架飞机，自己选走哪架"},
			About: text.Phrase{
				"You have more than one plane, and win by bringing them all home. After a roll, the board shows " +
					"where each would land: press its number, or click it. A rival can stomp you from up to " +
					"six squares behind, so get clear, or wait behind them. A plane that is home is safe.",
				"你有不止一架飞机，全部到达终点才算获胜。掷骰子后，棋盘会标出每架飞机的落点：按它的编号或点击它即可。" +
					"身后六格之内的对手都可能踩到你，要么甩开，要么跟在对手后面。到达终点的飞机不会被踩。",
			},
		},
	},
	Settings: map[string]text.Setting{
		"seats": {
			Label: text.Phrase{"Seat %d", "座位 %d"},
			Help:  text.Phrase{"Who plays, in order of turn", "参赛者，按行棋顺序排列"},
		},
		"planes": {
			Label: text.Phrase{"Planes", "飞机数"},
			Help: text.Phrase{
				"Planes for each player; with more than one, you choose which moves",
				"每人的飞机数；多于一架时，自己选走哪架",
			},
		},
		"level": {
			Label: text.Phrase{"Computer", "电脑水平"},
			Help:  text.Phrase{"How well a computer chooses its plane", "电脑挑选飞机的水平"},
		},
		"length": {Label: text.Phrase{"Length", "赛道长度"}, Help: text.Phrase{"Squares on the track", "赛道的格数"}},
		"mines": {
			Label: text.Phrase{"Mines", "地雷"},
			Help:  text.Phrase{"Squares that send a plane back", "把飞机炸退的格子"},
		},
		"rests": {
			Label: text.Phrase{"Rests", "休息格"},
			Help:  text.Phrase{"Squares that hold a plane up", "让这步作废或停一轮的格子"},
		},
		"frisbees": {
			Label: text.Phrase{"Frisbees", "飞盘"},
			Help:  text.Phrase{"Squares that send a plane ahead", "带飞机向前飞的格子"},
		},
		"mine_back": {
			Label: text.Phrase{"Mine range", "地雷后退"},
			Help:  text.Phrase{"How far a mine sends a plane", "地雷把飞机炸退几格"},
		},
		"frisbee_ahead": {
			Label: text.Phrase{"Frisbee range", "飞盘前进"},
			Help:  text.Phrase{"How far a frisbee sends a plane", "飞盘带飞机前进几格"},
		},
		"effects_from": {
			Label: text.Phrase{"Count from", "从何处算起"},
			Help:  text.Phrase{"Count from the landing square, or where the turn began", "从落脚的格子算起，或从本回合的起点算起"},
		},
		"rest": {
			Label: text.Phrase{"A rest costs", "休息规则"},
			Help:  text.Phrase{"A rest cancels this move, or makes you miss a turn", "休息格让这步作废，或让你停一轮"},
		},
	},
	Measures: map[game.Measure]text.Phrase{race.Stomps: {"Stomps", "踩子"}},
	Actions: map[game.Action]text.Phrase{
		race.Roll:      {"roll", "掷骰"},
		race.Choose(0): {"plane 1", "一号机"},
		race.Choose(1): {"plane 2", "二号机"},
		race.Choose(2): {"plane 3", "三号机"},
		race.Choose(3): {"plane 4", "四号机"},
	},
	Words: map[string]text.Phrase{
		"landing": {"landing", "落脚处"}, "start": {"turn start", "出发处"},
		"cancel": {"this move", "这步作废"}, "skip": {"next turn", "停一轮"}, "empty": {"empty", "空位"},
	},
	Kinds: map[game.Kind]text.Kind{
		race.SeatsKind:   func(d game.Domain) string { return seatLists.With(d.Least, d.Most) },
		race.SquaresKind: func(game.Domain) string { return squareLists.String() },
	},
	Faults: map[game.Fault]text.Phrase{
		race.OffTrack: {
			"%[1]s has square %[2]s, but on a track of length %[3]s it must be from 1 to %[4]s",
			"%[1]s里有第 %[2]s 格，但赛道长 %[3]s 格时只能是 1 到 %[4]s",
		},
		race.SquareTaken: {"%[1]s has square %[2]s, which is already in %[3]s", "%[1]s里的第 %[2]s 格已经是%[3]s了"},
		race.Impassable: {
			"%[1]s and %[3]s make a track that cannot be finished: no roll leads on from square %[2]s",
			"%[1]s和%[3]s让赛道无法走完：从第 %[2]s 格掷出任何点数都无法前进",
		},
	},
})

var (
	seatLists   = text.Phrase{"a list of %d to %d seats, each human or computer", "%d 到 %d 个座位，每个是真人或电脑"}
	squareLists = text.Phrase{
		"auto or a list of squares between the first and the last, such as [3, 23]",
		"自动，或起点与终点之间的一组格子，如 [3, 23]",
	}
)

// The race's screen. A %s is a player's name, unless a comment says otherwise.
var (
	toRollText     = text.Phrase{"%s to roll", "轮到 %s 掷骰"}
	rollsText      = text.Phrase{"%s rolls", "%s 正在掷骰"}
	movesText      = text.Phrase{"%s moves", "%s 正在前进"}
	planeMarkText  = text.Phrase{"Plane %d:", "飞机 %d："}
	toChooseText   = text.Phrase{"%s to choose a plane", "轮到 %s 选飞机"}
	rolledText     = text.Phrase{"rolled %d: %s", "掷出 %d 点：%s"} // and the outcome
	missesTurnText = text.Phrase{"misses a turn", "停一轮"}

	homeLabel = text.Phrase{"HOME", "终点"}
	stompText = text.Phrase{"STOMP!", "踩！"}
	ghostText = text.Phrase{"ghost", "影子"}

	classicGoalText = text.Phrase{"Roll the die, and bring your plane home first.", "掷骰子，先让自己的飞机到达终点。"}
	tacticsGoalText = text.Phrase{
		"Bring your %d planes home first. You choose which takes each roll.",
		"先让自己的 %d 架飞机都到达终点。每次掷骰后选一架走。",
	}
	pointsText       = text.Phrase{"Scores %s: a point a square, plus the winner's lead", "得分 %s：每走一格得一分，胜者另加领先的格数"}
	homeFirstText    = text.Phrase{"%s got home first, with a %d-square lead", "%s 率先到达终点，领先 %d 格"}
	allHomeFirstText = text.Phrase{"%s got every plane home, with a %d-square lead", "%s 的飞机全部到达终点，领先 %d 格"}
)

var squareNames = map[race.Square]text.Phrase{
	race.Mine: {"mine", "地雷"}, race.Frisbee: {"frisbee", "飞盘"}, race.Rest: {"rest", "休息格"},
}

// effectOf returns what follows the name of a special square in the legend.
func effectOf(kind race.Square, rules race.Settings) string {
	switch {
	case kind == race.Mine:
		return text.Phrase{": back %d", "：退 %d 格"}.With(rules.MineBack)
	case kind == race.Frisbee:
		return text.Phrase{": ahead %d", "：进 %d 格"}.With(rules.FrisbeeAhead)
	case rules.Rest == race.Skip:
		return text.Phrase{": miss a turn", "：停一轮"}.String()
	}
	return text.Phrase{": move cancelled", "：这步作废"}.String()
}

// outcome says what a move does, in the same words before it is chosen and after.
func outcome(move race.Move) string {
	phrase := text.Phrase{"to square %d", "走到第 %d 格"}
	switch {
	case move.Home:
		return text.Phrase{"home!", "到达终点！"}.String()
	case len(move.Victims) > 0:
		phrase = text.Phrase{"stomps a rival on square %d!", "在第 %d 格踩中对手！"}
	case move.Square == race.Mine:
		phrase = text.Phrase{"a mine, back to square %d", "地雷，退到第 %d 格"}
	case move.Square == race.Frisbee:
		phrase = text.Phrase{"frisbee to square %d!", "乘飞盘到第 %d 格！"}
	case move.Square == race.Rest && move.To == move.From:
		return text.Phrase{"rest, move cancelled", "休息格，这步作废"}.String()
	case move.Square == race.Rest:
		return text.Phrase{"rest, miss a turn", "休息格，停一轮"}.String()
	}
	return phrase.With(move.To)
}
