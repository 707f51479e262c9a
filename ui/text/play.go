package text

import (
	"strconv"
	"strings"

	"cellcade/game"
)

// Playing a game.
var (
	ScoreLabel   = Phrase{"Score", "得分"}
	BestLabel    = Phrase{"Best", "最高分"}
	GetReady     = Phrase{"Get ready: %d", "准备：%d"}
	PressToStart = Phrase{"Press %s to start", "按 %s 开始"}
	PressAnyKey  = Phrase{"Press to start", "按下即开始"}
	NotReady     = Phrase{"Not ready yet", "还没准备好"}
	Example      = Phrase{"Example:", "示例："}
	IsReady      = Phrase{"Ready!", "已准备！"}
	Tip          = Phrase{"Next, try %s %s", "下一步建议：%s 向%s"}
	NotSaving    = Phrase{"Not saving: %s", "无法保存：%s"}
	TooSmall     = Phrase{
		"Paused: this needs a window of %dx%d. Make it larger.",
		"已暂停：需要 %dx%d 的窗口，请把窗口调大。",
	}
	TooSmallOrLower = Phrase{
		"Paused: this needs a window of %dx%d. Make it larger, or lower %s in the game's set-up.",
		"已暂停：需要 %dx%d 的窗口。请把窗口调大，或在“调整玩法”里减小%s。",
	}
)

// The pause menu.
var (
	Paused       = Phrase{"Paused", "已暂停"}
	Resume       = Phrase{"Resume", "继续"}
	Restart      = Phrase{"Restart", "重新开始"}
	SaveAndLeave = Phrase{"Save and leave", "保存并离开"}
	AskRestart   = Phrase{"Give up this game and start again?", "放弃这局，重新开始？"}
	AskLeave     = Phrase{"Leave this game? It will be here when you come back.", "离开这局？回来时可以接着玩。"}

	AskLeaveUnsaved = Phrase{
		"This game is not saved. It will be if the disk allows before you quit. Leave it?",
		"这局还没能保存。退出前只要磁盘允许就会保存。仍要离开吗？",
	}
)

// A match of several rounds.
var (
	RoundLabel = Phrase{"Round", "局数"}
	RoundsWon  = Phrase{"won %d/%d", "胜 %d/%d"}
	OutOf      = Phrase{"%d/%d", "%d/%d"}
	Decider    = Phrase{"decider", "加赛"}
)

// The result card.
var (
	GameOver     = Phrase{"Game over", "游戏结束"}
	YouWin       = Phrase{"You win!", "你赢了！"}
	Wins         = Phrase{"%s wins!", "%s 获胜！"}
	Leads        = Phrase{"%s leads", "%s 领先"}
	AllSquare    = Phrase{"All square", "打成平手"}
	Draw         = Phrase{"A draw", "平局"}
	ScoreOfOne   = Phrase{"Score %d", "得分 %d"}
	ScoresOfTwo  = Phrase{"Score %d to %d", "比分 %d 比 %d"}
	ScoresOfMany = Phrase{"Scores %s", "得分 %s"}
	RoundsOfTwo  = Phrase{"Rounds won %d–%d", "胜局 %d 比 %d"}
	MatchesSoFar = Phrase{"Wins so far: %s", "累计胜场 %s"}
	NewBest      = Phrase{"★ New best!", "★ 新纪录！"}
	Again        = Phrase{"Again", "再来一局"}
	PlayOn       = Phrase{"Play on", "继续"}
	NextRound    = Phrase{"Next round", "下一局"}
	Review       = Phrase{"Review", "复盘"}
	Watch        = Phrase{"Watch", "回放"}
	Menu         = Phrase{"Menu", "菜单"}
)

// Replays.
var (
	Replay         = Phrase{"Replay", "回放"}
	Playing        = Phrase{"Playing", "播放中"}
	ReviewTooSmall = Phrase{"This review needs a window of %dx%d.", "复盘需要 %dx%d 的窗口。"}
	TheEnd         = Phrase{"The end", "已结束"}
	ReplayHelp     = Phrase{
		"A game is played back move by move. The bar at the top shows how far it is, and a click on it goes there.",
		"逐步回放一局游戏。顶部的进度条显示播放到哪里，点击即可跳转。",
	}
	AtSpeed = Phrase{"%s ×%g", "%s ×%g"}
)

// standInNames are those that a stored file gives a player who has none. Files are always in English.
var (
	loneComputer = Phrase{"Computer", "电脑"}
	standInNames = []Phrase{{"Player %d", "玩家 %d"}, {"Computer %d", "电脑 %d"}}
)

// Player returns a stored name as a screen shows it.
func Player(name string) string {
	if name == loneComputer[english] {
		return loneComputer.String()
	}
	word, digits, _ := strings.Cut(name, " ")
	number, err := strconv.Atoi(digits)
	for _, phrase := range standInNames {
		if err == nil && number >= 1 && number <= game.MaxSeats && phrase[english] == word+" %d" {
			return phrase.With(number)
		}
	}
	return game.Printable(name)
}

// A match of rounds between two players.
var (
	GoalOfOneRound = Phrase{"%s to win.", "%s即获胜。"}
	GoalOfRounds   = Phrase{"%s to take a round, in the best of %d.", "%s即赢一局，%d 局中赢得多的获胜。"}
	WonMoreRounds  = Phrase{"%s won more rounds, %d to %d", "%s 赢的局数更多，%d 比 %d"}
	LevelOnRounds  = Phrase{"Level on rounds, at %d each", "各赢 %d 局，不分胜负"}
)
