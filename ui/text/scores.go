package text

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/store"
)

// The scores screen.
var (
	Scores     = Phrase{"Scores", "排行榜"}
	NoScores   = Phrase{"No scores yet", "还没有成绩"}
	InAllModes = Phrase{"In all modes: %s", "所有模式：%s"}
	WinsTally  = Phrase{"Wins  %s", "胜场  %s"}

	ScoresHelp = Phrase{
		"Each mode and set of settings has its own top ten. A game that used undo, a tip, a chosen seed or a ghost " +
			"is listed apart as assisted. A challenge plays the same game again, against the ghost of that run.",
		"每种模式和设置各有一张前十名榜单。用过撤销、提示、指定种子或影子的对局单独列为“有辅助”。挑战就是和那一局的影子重玩同一局。",
	}

	DateLabel      = Phrase{"Date", "日期"}
	StillPlaying   = Phrase{"%s (unfinished)", "%s（未完成）"}
	HintChallenge  = Phrase{"challenge", "挑战"}
	HintStatistics = Phrase{"stats", "统计"}
	AskDeleteScore = Phrase{
		"Delete the game in which %s scored %d? Its replay goes too.",
		"删除 %s 得了 %d 分的这局？回放也会一并删除。",
	}

	totals       = Phrase{"%d played, %d finished, %d won, %d points", "共 %d 局，完成 %d 局，获胜 %d 局，%d 分"}
	shortTotals  = Phrase{"%d played, %d finished, %d won", "共 %d 局，完成 %d 局，获胜 %d 局"}
	seriesTotals = Phrase{"%d played, %d finished", "共 %d 局，完成 %d 局"}
	wins         = Phrase{"%s: %d", "%s：%d"}
	draws        = Phrase{"drawn: %d", "平局：%d"}
)

// The statistics.
var (
	Statistics      = Phrase{"Statistics", "统计"}
	NoFinishedGames = Phrase{"No finished games yet", "还没有结束的对局"}
	GamesLabel      = Phrase{"Games ended", "已结束局数"}
	AverageLabel    = Phrase{"Average", "平均分"}
	RecentAverage   = Phrase{"Average of last %d", "最近 %d 局平均"}
	RecentScores    = Phrase{"Recent scores", "最近的得分"}
)

// Measure labels a figure. One that only a newer version knows goes by its stored name.
func Measure(measure game.Measure) string {
	return cmp.Or(vocabulary.Measures[measure].String(), game.Printable(string(measure)))
}

// Clock writes a length of time as minutes and seconds, such as "2:05".
func Clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

func figureValue(figure game.Figure) string {
	switch figure.Measure {
	case game.Seconds:
		return Clock(figure.Value)
	case game.BestTile:
		return strconv.Itoa(figure.Value)
	}
	return Number(figure.Value)
}

func labelledFigure(figure game.Figure) string {
	return settingIs.With(strings.ToLower(Measure(figure.Measure)), figureValue(figure))
}

// FigureIn returns one of an entry's figures, or nothing if it lacks that one.
func FigureIn(entry store.Entry, measure game.Measure) string {
	for _, figure := range entry.Figures {
		if figure.Measure == measure {
			return figureValue(figure)
		}
	}
	return ""
}

// Figures lists an entry's figures with their labels.
func Figures(entry store.Entry) string {
	var parts []string
	for _, figure := range entry.Figures {
		parts = append(parts, labelledFigure(figure))
	}
	return strings.Join(parts, listSeparator.String())
}

// Percent returns a share, which is 0% or 100% only if it is none or all.
func Percent(part, whole int) string {
	percent := 100 * part / whole
	if percent == 0 && part > 0 {
		return "<1%"
	}
	return strconv.Itoa(percent) + "%"
}

// Totals returns a game's totals in words.
func Totals(t store.Totals) string { return totals.With(t.Played, t.Finished, t.Won, t.Points) }

// ShortTotals is [Totals] for a narrow window.
func ShortTotals(t store.Totals) string { return shortTotals.With(t.Played, t.Finished, t.Won) }

// SeriesTotals is [Totals] for a game that has no points.
func SeriesTotals(t store.Totals) string { return seriesTotals.With(t.Played, t.Finished) }

// Tally returns the wins among some players in words.
func Tally(t store.Tally) string {
	var parts []string
	for seat, name := range t.Players[:min(len(t.Players), game.MaxSeats)] {
		parts = append(parts, wins.With(Player(name), t.Wins[seat]))
	}
	return strings.Join(append(parts, draws.With(t.Draws)), listSeparator.String())
}
