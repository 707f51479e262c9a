package text

import (
	"strings"

	"cellcade/game"
	"cellcade/game/store"
)

// The scores screen.
var (
	Scores    = Phrase{"Scores", "排行榜"}
	NoScores  = Phrase{"No scores yet", "还没有成绩"}
	WinsTally = Phrase{"Wins  %s", "胜场  %s"}

	totals = Phrase{"%d played, %d finished, %d won, %d points", "共 %d 局，完成 %d 局，获胜 %d 局，%d 分"}
	wins   = Phrase{"%s: %d", "%s：%d"}
	draws  = Phrase{"drawn: %d", "平局：%d"}
)

// Totals returns a game's totals in words.
func Totals(t store.Totals) string { return totals.With(t.Played, t.Finished, t.Won, t.Points) }

// Tally returns the wins among some players in words.
func Tally(t store.Tally) string {
	var parts []string
	for seat, name := range t.Players[:min(len(t.Players), game.MaxSeats)] {
		parts = append(parts, wins.With(Player(name), t.Wins[seat]))
	}
	return strings.Join(append(parts, draws.With(t.Draws)), listSeparator.String())
}
