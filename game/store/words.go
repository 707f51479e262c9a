package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cellcade/game"
)

// Title names a class by how it differs from the game's defaults.
func (c Class) Title(g *game.Game) string {
	standard := strings.Fields(Difficulty(g.New()))
	var parts []string
	for pair := range strings.SplitSeq(c.Settings, " ") {
		if name, value, ok := strings.Cut(pair, "="); ok && !slices.Contains(standard, pair) {
			if strings.Contains(value, "#") {
				value = "drawn"
			}
			parts = append(parts, strings.ReplaceAll(name, "_", " ")+" "+value)
		}
	}
	if c.Daily {
		parts = append(parts, "daily")
	}
	title := cmp.Or(game.Printable(strings.Join(parts, ", ")), "standard")
	switch {
	case c.Autoplay:
		return title + " (autoplay)"
	case c.Assisted:
		return title + " (assisted)"
	}
	return title
}

// Summary returns the totals in words.
func (t Totals) Summary() string {
	return fmt.Sprintf("%d played, %d finished, %d won, %d points", t.Played, t.Finished, t.Won, t.Points)
}

// Summary returns the tally in words.
func (t Tally) Summary() string {
	var parts []string
	for seat, name := range t.Players[:min(len(t.Players), game.MaxSeats)] {
		parts = append(parts, fmt.Sprintf("%s: %d", game.Printable(name), t.Wins[seat]))
	}
	return fmt.Sprintf("%s, drawn: %d", strings.Join(parts, ", "), t.Draws)
}
