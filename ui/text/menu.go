package text

import "time"

// The menu and the screens that it opens.
var (
	DailyGame   = Phrase{"Daily game", "每日挑战"}
	Continue    = Phrase{"Continue", "继续游戏"}
	CanContinue = Phrase{"saved", "未完"}
	SetUp       = Phrase{"Set up", "调整玩法"}
	Quit        = Phrase{"Quit", "退出"}

	TwoPlayersLine = Phrase{"Every game for you and a friend", "所有能和朋友一起玩的游戏"}
	DailyGameLine  = Phrase{"The same game for everyone today", "今天所有人玩的都是同一局"}
	ContinueLine   = Phrase{"Go back to an unfinished game", "回到未完成的对局"}
	ScoresLine     = Phrase{"Best games, replays and statistics", "最好成绩、回放和统计"}
	SettingsLine   = Phrase{"Theme, language, names and keys", "主题、语言、名字和按键"}
	QuitLine       = Phrase{"Unfinished games are kept", "未完成的对局都会保留"}

	MenuHelp = Phrase{"A digit starts its game at once. ★ is your best score.", "按数字键立即开始对应的游戏。★ 是你的最高分。"}

	StillToPlay     = Phrase{"to play", "待挑战"}
	PlayedToday     = Phrase{"played", "已玩过"}
	Today           = Phrase{"Today", "今天"}
	StreakOf        = Phrase{"streak %d", "连续%d天"}
	StreakLabel     = Phrase{"Streak", "连续打卡"}
	PlaysWith       = Phrase{"plays with %s", "用 %s"}
	GameLabel       = Phrase{"Game", "游戏"}
	PlayedLabel     = Phrase{"Played", "局数"}
	UnfinishedGames = Phrase{"Unfinished games", "未完成的对局"}
	LastPlayed      = Phrase{"Last played", "上次玩的时间"}

	NoSaves       = Phrase{"No unfinished games", "没有未完成的对局"}
	Unreadable    = Phrase{"cannot be read", "无法读取"}
	AskDeleteFile = Phrase{"Delete this file for good? Nothing in it is kept.", "永久删除这个文件？其中的内容不会保留。"}
	AskDeleteSave = Phrase{"Delete this game? Its score still counts.", "删除这局游戏？得分仍然有效。"}
)

// dateAndTime is a layout for [time.Time.Format].
var dateAndTime = Phrase{"Jan _2 15:04", "1月2日 15:04"}

// DateAndTime returns a moment of this year or so.
func DateAndTime(t time.Time) string { return t.Format(dateAndTime.String()) }
