package cup

import (
	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/ui/text"
)

var _ = text.Register(cup.Game.Name, text.Game{
	Title:   text.Phrase{"Cup", "杯赛"},
	Tagline: text.Phrase{"A match across the games", "横跨各个游戏的比赛"},
	About: text.Phrase{
		"Two players play short events until one has won enough of them: a sprint and a battle at 2048, " +
			"two snakes, two birds and a race with tactics. " +
			"The first is drawn by lot, and the loser of each picks the next.",
		"两名玩家进行一场场短赛，直到一方赢够场数：2048 竞速和落石、双蛇、双鸟，以及战术飞行棋。" +
			"第一场由抽签决定，之后由上一场的输家挑选。",
	},
	Modes: map[string]text.Mode{
		"classic": {Title: text.Classic, Line: text.Phrase{"Short events; the loser picks next", "多场短赛，输家挑下一场"}},
	},
	Settings: map[string]text.Setting{
		"opponent": {Label: text.OpponentLabel, Help: text.Phrase{"Who the second player is", "第二名玩家是谁"}},
		"level":    {Label: text.Phrase{"Level", "电脑水平"}, Help: text.Phrase{"How well a computer plays", "电脑玩得有多好"}},
		"wins": {
			Label: text.Phrase{"Wins", "获胜场数"},
			Help:  text.Phrase{"Events that it takes to win the cup", "赢几场才能夺得奖杯"},
		},
	},
	Actions: map[game.Action]text.Phrase{cup.Pick: {"pick", "选定"}},
})

// contestTitles has the title of each event, by its name.
var contestTitles = map[string]text.Phrase{
	"sprint": {"2048 sprint", "2048 竞速"},
	"battle": {"2048 battle", "2048 落石"},
	"snakes": {"Two snakes", "双蛇对战"},
	"birds":  {"Two birds", "双鸟对战"},
	"race":   {"Tactics race", "战术飞行棋"},
}

// Playing a cup.
var (
	firstToText     = text.Phrase{"First to %d", "先赢 %d 场者夺杯"}
	picksNextText   = text.Phrase{"%s picks the next event", "由 %s 挑选下一场"}
	eventTitleText  = text.Phrase{"Event %d: %s", "第 %d 场：%s"}
	getReadyText    = text.Phrase{"get ready", "准备"}
	takesEventText  = text.Phrase{"%s takes the event", "%s 拿下这一场"}
	eventDrawnText  = text.Phrase{"The event is drawn", "这一场打平"}
	drawnText       = text.Phrase{"drawn", "平局"}
	winsTheCupText  = text.Phrase{"%s wins the cup!", "%s 夺得奖杯！"}
	cupStandingText = text.Phrase{"Events won: %d to %d", "大比分 %d 比 %d"}
	nextEventText   = text.Phrase{"Next event", "下一场"}
	cupsTitleText   = text.Phrase{"Cups won", "夺杯次数"}
	noCupsText      = text.Phrase{"Nobody has won a cup yet", "还没有人夺得奖杯"}
	headToHeadText  = text.Phrase{"%s  %d–%d  %s", "%s  %d–%d  %s"}
)
