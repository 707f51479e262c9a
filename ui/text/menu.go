package text

import "time"

// The menu and the screens that it opens.
var (
	DailyGame   = Phrase{"Daily game", "每日挑战"}
	Continue    = Phrase{"Continue", "继续游戏"}
	CanContinue = Phrase{"continue", "可继续"}
	SetUp       = Phrase{"Set up", "调整玩法"}
	Quit        = Phrase{"Quit", "退出"}

	NoSaves       = Phrase{"No unfinished games", "没有未完成的对局"}
	Unreadable    = Phrase{"cannot be read", "无法读取"}
	AskDeleteSave = Phrase{"Delete this game? Its score still counts.", "删除这局游戏？得分仍然有效。"}
)

// dateAndTime is a layout for [time.Time.Format].
var dateAndTime = Phrase{"Jan _2 15:04", "1月2日 15:04"}

// DateAndTime returns a moment of this year or so.
func DateAndTime(t time.Time) string { return t.Format(dateAndTime.String()) }
