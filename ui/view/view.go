package view

import (
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/widget"
)

// View says how one game is shown. Only Layout is required.
type View[S game.State] struct {
	// Layout returns the board and its panels.
	Layout func(S, *Scene) widget.Block
	// Timing says how long an event is animated. It returns the zero Timing for one that it does not know.
	Timing func(event game.Event, beat time.Duration) live.Timing
	// CardTitle returns the heading of the result card, or nothing for the usual one.
	CardTitle func(S, *Scene) string
	// CardLines takes the lines that any result card starts with, and returns them with the game's own.
	CardLines func(state S, s *Scene, lines []widget.Span) []widget.Span
	// Glides reports whether the picture moves between ticks, by [live.Moment.Step].
	Glides func(S) bool
	// ShowsKeys reports whether Layout shows [Scene.SeatHints], so that the footer need not.
	ShowsKeys func(S) bool
	// Demos has the menu's preview of each mode. One that is left out shows the opening position.
	Demos map[string]Demo
	// DemoPilot chooses the moves of the demos, for a game whose own computer is too slow for the menu.
	DemoPilot func(state game.State, seat int) game.Action
}

// always is a Glides or a ShowsKeys that does not depend on the state.
func always[S game.State](S) bool { return true }

// Entry is a game and its view, for any state of that game. Only its DemoPilot can be nil.
type Entry struct {
	*game.Game
	View[game.State]
}

func entry[S game.State](g *game.Game, v View[S]) Entry {
	return Entry{g, View[game.State]{
		Layout: func(state game.State, s *Scene) widget.Block { return v.Layout(state.(S), s) },
		Timing: func(event game.Event, beat time.Duration) live.Timing {
			if v.Timing == nil {
				return live.Timing{}
			}
			return v.Timing(event, beat)
		},
		CardTitle: func(state game.State, s *Scene) string {
			if v.CardTitle == nil {
				return ""
			}
			return v.CardTitle(state.(S), s)
		},
		CardLines: func(state game.State, s *Scene, lines []widget.Span) []widget.Span {
			if v.CardLines == nil {
				return lines
			}
			return v.CardLines(state.(S), s, lines)
		},
		Glides:    func(state game.State) bool { return v.Glides != nil && v.Glides(state.(S)) },
		ShowsKeys: func(state game.State) bool { return v.ShowsKeys != nil && v.ShowsKeys(state.(S)) },
		Demos:     v.Demos,
		DemoPilot: v.DemoPilot,
	}}
}
