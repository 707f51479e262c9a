package text

import (
	"strings"
	"time"

	"cellcade/game"
	"cellcade/game/store"
)

// The daily games.
var (
	NotPlayed = Phrase{"not played", "还没玩"}
	Streak    = Phrase{"%d-day streak", "连续打卡 %d 天"}
	NoStreak  = Phrase{"Play to start a streak", "玩一局，开始连续打卡"}
	DailyOn   = Phrase{"Daily %s", "每日挑战 %s"}
	SeedIs    = Phrase{"Seed %s", "种子 %s"}
	Share     = Phrase{"Share", "分享"}
	HintCopy  = Phrase{"copy", "复制"}
	DailyRule = Phrase{
		"Everyone gets the same game today. Only your first try ranks.",
		"今天所有人玩的是同一局。只有首次挑战计入排名。",
	}
	RetryRule = Phrase{
		"Share that line. Only your first try ranks, and a retry races its ghost.",
		"可以分享这一行。只有首次挑战计入排名，再试则与它的影子比。",
	}
	Copied = Phrase{
		"Copied if your terminal allows, and printed when you quit.",
		"已复制（需终端支持），退出时也会打印出来。",
	}

	dailyLine       = Phrase{"cellcade %s %s: score %d", "cellcade %s %s：得分 %d"}
	clauseSeparator = Phrase{", ", "，"}
	helpedLine      = Phrase{"assisted", "有辅助"}
	// longDate is a layout for [time.Time.Format].
	longDate = Phrase{"Monday 2 January 2006", "2006年1月2日"}
	weekdays = [...]Phrase{
		{"Sun", "日"}, {"Mon", "一"}, {"Tue", "二"}, {"Wed", "三"}, {"Thu", "四"}, {"Fri", "五"}, {"Sat", "六"},
	}
)

// LongDate returns a date in full.
func LongDate(date time.Time) string { return date.Format(longDate.String()) }

// Weekday returns the short name of a date's day.
func Weekday(date time.Time) string { return weekdays[date.Weekday()].String() }

// DailyLine returns a day's result as a line to send to friends.
func DailyLine(g *game.Game, first store.Entry, streak int) string {
	parts := []string{dailyLine.With(Of(g).Title, first.Day, first.Score)}
	if len(first.Figures) > 0 {
		parts = append(parts, labelledFigure(first.Figures[0]))
	}
	if first.Assisted {
		parts = append(parts, helpedLine.String())
	}
	if streak > 1 {
		parts = append(parts, Streak.With(streak))
	}
	return strings.Join(parts, clauseSeparator.String())
}
