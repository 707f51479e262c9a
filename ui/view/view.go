// Package view is the contract between the screens and each game's folder in ui/games, and what the games' views share.
//
// A view gets the state as it is now, and a [Scene] with the events that are still being
// animated and the time into the current step. It changes neither.
package view

import (
	"context"
	"encoding/json"
	"image"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// Entry is a game and its view.
type Entry struct {
	*game.Game
	View
	Demos map[string]Demo // the menu's preview of each mode; one with none shows its opening position
}

// Entries is a list of games.
type Entries []Entry

// Of returns the entry of a game that is in the list.
func (list Entries) Of(g *game.Game) Entry {
	return list[slices.IndexFunc(list, func(e Entry) bool { return e.Game == g })]
}

// View says how one game is shown. Embed [Defaults], and only Layout is left to write.
type View interface {
	// Layout returns the board and its panels.
	Layout(game.State, *Scene) widget.Block
	// Timing says how long an event is animated. It returns the zero Timing for one that it does not know.
	Timing(event game.Event, beat time.Duration) live.Timing
	// Glides reports whether the picture moves between ticks, by [live.Moment.Step].
	Glides(game.State) bool
	// ShowsKeys reports whether Layout shows [Scene.SeatHints], so that the footer need not.
	ShowsKeys(game.State) bool
	// MayAct reports whether a seat's keys count, when each player has a keyboard of their own.
	// It is for rules that let two friends at one keyboard press a key for each other.
	MayAct(state game.State, seat int) bool
	// Goal says in a sentence how two players win under some rules.
	Goal(game.Rules) string
	// Header returns the words at the top right of the window, or nothing for the name of the mode.
	Header(game.State, *Scene) string
	// Standing says in a few words how a match stands, for the list of unfinished games.
	Standing(*game.Match) string
	// CardTitle returns the heading of the result card, or nothing for the usual one.
	CardTitle(game.State, *Scene) string
	// CardLines takes the lines that any result card starts with, and returns them with the game's own.
	CardLines(state game.State, s *Scene, lines []widget.Span) []widget.Span
	// NextLabel names the choice that ends a [game.Break].
	NextLabel(*game.Match) text.Phrase
	// NewObserver returns the observer for one match, which Layout then finds in its scene.
	NewObserver() Observer
}

// Observer works out, as a match goes on, what would be too slow to work out while it is drawn.
type Observer interface {
	// Follow is called in each update. It may have start run work on another goroutine, and then done on the loop.
	Follow(match *game.Match, start func(work, done func()))
}

// Tallier is the [View] of a game that has wins and no scores. It draws the game's page on the scores screen.
type Tallier interface {
	Tallies(t *theme.Theme, tallies []store.Tally, size image.Point) widget.Block
}

// Plotter is a [View] that adds a plot of its own to the statistics of a table.
type Plotter interface {
	// PlotTitle is the plot's caption.
	PlotTitle() text.Phrase
	Plot(t *theme.Theme, history store.History, size image.Point) widget.Block
}

// Reviewer is a [View] whose game's moves can be judged afterwards.
type Reviewer interface {
	// NewReview may have playFrom start a game where the match stood after its first inputs,
	// followed by an observer of its choice.
	NewReview(match *game.Match, playFrom func(inputs int, observer Observer)) (Review, error)
}

// Review steps through the moves of a match, while they are judged.
type Review interface {
	// Run judges the moves. It is the only method that is called off the loop.
	Run(context.Context)
	// Update returns when to be called again, or the zero time if only a key can change anything.
	Update(now time.Time, beat time.Duration) (wake time.Time)
	// Layout returns the body of the screen, and the right of its header.
	Layout(*Scene) (body, status widget.Block)
	// Commands lists what keys do, in the order of the footer.
	Commands() []Command
	// Help returns paragraphs that explain the screen.
	Help() []text.Phrase
	// Position returns the move that is shown, from 0, and how many there are.
	Position() (at, length int)
	Seek(at int)
	// MarshalJSON returns the findings, once Run has returned.
	json.Marshaler
}

// Command is something that a key does on a screen that a game supplies.
type Command struct {
	Actions []game.Action // actions of the menus, whose keys the player may have changed
	Key     string        // or else a key of its own
	Help    text.Phrase   // zero if the footer leaves it out
	Do      func(action game.Action, now time.Time)
}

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

// NewObserver implements [View].
func (Defaults) NewObserver() Observer { return noObserver{} }

type noObserver struct{}

func (noObserver) Follow(*game.Match, func(work, done func())) {}
