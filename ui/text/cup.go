package text

import (
	"strconv"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/snake"
)

var _ = register(cup.Game.Name, Game{
	Title:   Phrase{"Cup", "杯赛"},
	Tagline: Phrase{"A match across the games", "横跨各个游戏的比赛"},
	About: Phrase{
		"Two players play short events until one has won enough of them: a sprint and a battle at 2048, " +
			"two snakes, two birds and a race with tactics. " +
			"The first is drawn by lot, and the loser of each picks the next.",
		"两名玩家进行一场场短赛，直到一方赢够场数：2048 竞速和大战、双蛇、双鸟，以及战术飞行棋。" +
			"第一场由抽签决定，之后由上一场的输家挑选。",
	},
	Modes: map[string]Mode{
		"classic": {Title: classic, Line: Phrase{"Short events; the loser picks next", "多场短赛，输家挑下一场"}},
	},
	Settings: map[string]Setting{
		"opponent": {opponentLabel, Phrase{"Who the second player is", "第二名玩家是谁"}},
		"level":    {Phrase{"Level", "电脑水平"}, Phrase{"How well a computer plays", "电脑玩得有多好"}},
		"wins":     {Phrase{"Wins", "获胜场数"}, Phrase{"Events that it takes to win the cup", "赢几场才能夺得奖杯"}},
	},
	Actions: map[game.Action]Phrase{cup.Pick: {"pick", "选定"}},
})

// Contest is the phrases of one of the cup's events.
type Contest struct {
	Title Phrase
	goal  Phrase // takes what [figuresOf] returns
}

// ContestGoal says how an event is won under its rules.
func ContestGoal(name string, rules game.Rules) string {
	return Contests[name].goal.With(figuresOf(rules)...)
}

// figuresOf returns the numbers that the goal of an event quotes.
func figuresOf(rules game.Rules) []any {
	switch rules := rules.(type) {
	case *duel.Settings:
		if rules.Mode == duel.Sprint {
			return []any{strconv.Itoa(rules.SprintGoal()), rules.SprintSeconds}
		}
	case *snake.Settings:
		return []any{rules.Rounds, rules.RoundSeconds}
	case *flappy.Settings:
		return []any{rules.Rounds}
	}
	return nil
}

// Contests has the phrases of each event, by its name.
var Contests = map[string]Contest{
	"sprint": {
		Phrase{"2048 sprint", "2048 竞速"},
		Phrase{
			"The first to %s wins, or else the higher score after %d seconds.",
			"先合成 %s 的获胜；%d 秒后仍未合成，则得分高的获胜。",
		},
	},
	"battle": {
		Phrase{"2048 battle", "2048 大战"},
		Phrase{"Big merges drop stones on your rival. Keep moving, and outlast them.", "合成大方块可向对手扔石头。不停移动，坚持到最后。"},
	},
	"snakes": {
		Phrase{"Two snakes", "双蛇对战"},
		Phrase{
			"Best of %d. Don't crash, and be the longer snake after %d seconds.",
			"最多比 %d 局。别撞上；如果 %d 秒后都没撞上，较长的蛇获胜。",
		},
	},
	"birds": {
		Phrase{"Two birds", "双鸟对战"},
		Phrase{
			"Best of %d, in a rising storm. The first to crash loses the round.",
			"在越来越猛的风雨中最多比 %d 局。先撞上的输掉本局。",
		},
	},
	"race": {
		Phrase{"Tactics race", "战术飞行棋"},
		Phrase{
			"Bring both your planes home first. You choose which takes each roll.",
			"先让自己的两架飞机都到达终点。每次掷骰后选一架走。",
		},
	},
}

// Playing a cup.
var (
	FirstTo     = Phrase{"First to %d", "先赢 %d 场者夺杯"}
	PicksNext   = Phrase{"%s picks the next event", "由 %s 挑选下一场"}
	EventNumber = Phrase{"Event %d", "第 %d 场"}
	PressAnyKey = Phrase{"Press your key", "按自己的键"}
	IsReady     = Phrase{"Ready!", "已准备！"}
	TakesEvent  = Phrase{"%s takes the event", "%s 拿下这一场"}
	EventDrawn  = Phrase{"The event is drawn", "这一场打平"}
	Drawn       = Phrase{"drawn", "平局"}
	WinsTheCup  = Phrase{"%s wins the cup!", "%s 夺得奖杯！"}
	CupStanding = Phrase{"Cup: %d to %d", "大比分 %d 比 %d"}
	RoundsSoFar = Phrase{"Rounds: %d to %d", "小比分 %d 比 %d"}
	NextEvent   = Phrase{"Next event", "下一场"}
	CupsWon     = Phrase{"Cups won: %d to %d", "夺杯次数 %d 比 %d"}
	CupsTitle   = Phrase{"Cups won", "夺杯次数"}
	NoCups      = Phrase{"Nobody has won a cup yet", "还没有人夺得奖杯"}
	HeadToHead  = Phrase{"%s  %d–%d  %s", "%s  %d–%d  %s"}
)
