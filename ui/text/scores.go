package text

import (
	"slices"
	"strings"

	"cellcade/game"
	"cellcade/game/store"
)

// The scores screen.
var (
	Scores    = Phrase{"Scores", "排行榜"}
	NoScores  = Phrase{"No scores yet", "还没有成绩"}
	WinsTally = Phrase{"Wins  %s", "胜场  %s"}

	standard = Phrase{"standard", "标准"}
	daily    = Phrase{"daily", "每日挑战"}
	assisted = Phrase{"%s (assisted)", "%s（有辅助）"}
	autoplay = Phrase{"%s (autoplay)", "%s（自动演示）"}
	totals   = Phrase{"%d played, %d finished, %d won, %d points", "共 %d 局，完成 %d 局，获胜 %d 局，%d 分"}
	wins     = Phrase{"%s: %d", "%s：%d"}
	draws    = Phrase{"drawn: %d", "平局：%d"}
)

// TableTitle names a score table by how it differs from the game's defaults.
func TableTitle(g *game.Game, class store.Class) string {
	differences := differences(g, class)
	if len(differences) == 0 {
		differences = []string{standard.String()}
	}
	return withHelp(class, strings.Join(differences, listSeparator.String()))
}

// Variant is as [TableTitle], but empty for an ordinary game.
func Variant(g *game.Game, class store.Class) string {
	return strings.TrimSpace(withHelp(class, strings.Join(differences(g, class), listSeparator.String())))
}

func differences(g *game.Game, class store.Class) (parts []string) {
	defaults := strings.Fields(store.Difficulty(g.New()))
	for pair := range strings.SplitSeq(class.Settings, " ") {
		if name, value, ok := strings.Cut(pair, "="); ok && !slices.Contains(defaults, pair) {
			if strings.Contains(value, "#") {
				value = "drawn"
			}
			parts = append(parts, game.Printable(strings.ReplaceAll(name, "_", " ")+" "+value))
		}
	}
	if class.Daily {
		parts = append(parts, daily.String())
	}
	return parts
}

func withHelp(class store.Class, title string) string {
	switch {
	case class.Autoplay:
		return autoplay.With(title)
	case class.Assisted:
		return assisted.With(title)
	}
	return title
}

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
