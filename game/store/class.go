package store

import (
	"strings"

	"cellcade/game"
)

// Class is what the games in one table have in common.
type Class struct {
	Settings string `json:"settings"` // as [Difficulty] returns them
	Daily    bool   `json:"daily"`
	Assisted bool   `json:"assisted"`
	Autoplay bool   `json:"autoplay"` // has its own table, or it would push out people's assisted games
}

// ClassOf returns the table that a match goes in as it stands.
func ClassOf(match *game.Match) Class { return classOf(match.Rules, match.Origin, match.Assisted) }

func classOf(rules game.Rules, origin game.Origin, assisted bool) Class {
	return Class{
		Settings: Difficulty(rules), Daily: origin.IsDaily(), Assisted: assisted, Autoplay: origin == game.Autoplay,
	}
}

// Unassisted returns the table for the score that a game of this class had before its first help.
func (c Class) Unassisted() Class { return Class{Settings: c.Settings, Daily: c.Daily} }

// Difficulty returns the settings that give rules their own tables, as name=value with spaces between.
// One at its Absent value is left out, so that adding a setting to a game does not rename its tables.
// The revision is left out too: a game competes with those played before its rules were mended.
func Difficulty(rules game.Rules) string {
	var pairs []string
	for _, s := range rules.Settings() {
		value := s.Value.String()
		if s.Role.SplitsTables() && (s.Absent == "" || value != s.Absent) {
			pairs = append(pairs, s.Name+"="+value)
		}
	}
	return strings.Join(pairs, " ")
}

// Choices returns the settings that the class stands for.
func (c Class) Choices(g *game.Game) game.Choices {
	choices := game.Choices{}
	for _, s := range g.New().Settings() {
		if s.Absent != "" {
			choices[s.Name] = s.Absent
		}
	}
	for pair := range strings.SplitSeq(c.Settings, " ") {
		if name, value, ok := strings.Cut(pair, "="); ok {
			choices[name] = value
		}
	}
	return choices
}

// currentSettings returns what [Difficulty] now makes of settings that an earlier release stored.
// That joins the tables that were split by a setting with no effect.
func currentSettings(g *game.Game, stored string) string {
	rules, err := g.With(Class{Settings: stored}.Choices(g))
	if err != nil {
		return stored
	}
	return Difficulty(rules)
}
