// Package view draws the games. Each game has a [View], and a line in [Games].
//
// A view gets the state as it is now, and a [Scene] with the events that are still being
// animated and the time into the current step. It changes neither.
package view

import (
	"image"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/twenty48/review"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// Scene is all that a view knows besides the state of its game.
type Scene struct {
	*theme.Theme
	live.Moment
	Beat time.Duration // one slide or hop, or 0 if nothing is animated
	// Frugal asks for as few bytes as can be, since the player has turned animation off.
	// A slow link does not set it, so a board keeps its shape as the link comes and goes.
	Frugal bool

	Room    image.Point // a view that needs more returns the least that it can do with
	Preview bool        // draw only the board

	Players   []string
	SeatHints [game.MaxSeats][]widget.Hint // each person's own keys, steering first; none once there is a card
	Best      int
	Ghost     game.State      // the run that this one is played against, at the same point, or nil
	GhostSeat int             // the seat in that run whose score is the one to beat
	Verdict   *review.Verdict // the coach's, on the last move, or nil
	Message   string          // a prompt or a tip
	Count     int             // 3, 2 or 1 during a countdown, and otherwise 0
	Card      *widget.Card    // nil until there is a result

	// Act plays an action for a click on part of the board. It is nil in a replay or a preview.
	Act func(game.Action)
}

// latest returns a seat's newest event of one type, if it is still being animated.
func latest[E game.Event](s *Scene, seat int) (event E, effect live.Effect, ok bool) {
	for _, effect := range slices.Backward(s.Effects) {
		if event, ok := effect.Event.(E); ok && effect.Actor() == seat {
			return event, effect, true
		}
	}
	return event, effect, false
}

// beats returns the age of an effect in beats.
func (s *Scene) beats(effect live.Effect) float64 { return float64(effect.Age) / float64(s.Beat) }

// savesBytes reports whether nothing is animated, perhaps because the link is slow,
// so that a frame should change few cells. A preview is drawn only once, so it never does.
func (s *Scene) savesBytes() bool { return s.Beat == 0 && !s.Preview }

// withMessage returns the scene with a message, unless it already has one.
func (s *Scene) withMessage(message string) *Scene {
	changed := *s
	if changed.Message == "" {
		changed.Message = message
	}
	return &changed
}

// name returns a player's name, cut to a width, in their colour.
func (s *Scene) name(seat, width int) widget.Span {
	return widget.Styled(s.Names[seat], widget.Clip(s.Players[seat], width))
}
