package view

import (
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// Defaults is all of a [View] but its Layout, for a game with no animation and the usual cards.
type Defaults struct{}

// Timing implements [View].
func (Defaults) Timing(game.Event, time.Duration) live.Timing { return live.Timing{} }

// Glides implements [View].
func (Defaults) Glides(game.State) bool { return false }

// ShowsKeys implements [View].
func (Defaults) ShowsKeys(game.State) bool { return false }

// MayAct implements [View].
func (Defaults) MayAct(game.State, int) bool { return true }

// Goal implements [View].
func (Defaults) Goal(game.Rules) string { return "" }

// Header implements [View].
func (Defaults) Header(game.State, *Scene) string { return "" }

// Standing implements [View].
func (Defaults) Standing(match *game.Match) string { return ScoreLine(match) }

// CardTitle implements [View].
func (Defaults) CardTitle(game.State, *Scene) string { return "" }

// CardLines implements [View].
func (Defaults) CardLines(_ game.State, _ *Scene, lines []widget.Span) []widget.Span { return lines }

// NextLabel implements [View].
func (Defaults) NextLabel(match *game.Match) text.Phrase {
	if len(match.Seats) == 1 {
		return text.PlayOn
	}
	return text.NextRound
}

// Demo implements [View] with the opening position.
func (Defaults) Demo(string) Demo { return Demo{} }

// NewObserver implements [View].
func (Defaults) NewObserver() Observer { return noObserver{} }

type noObserver struct{}

func (noObserver) Follow(*game.Match, func(work, done func())) {}
