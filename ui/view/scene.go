package view

import (
	"image"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/canvas"
	"cellcade/ui/text"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// Scene is all that a view knows besides the state of its game.
type Scene struct {
	*theme.Theme
	live.Moment
	Beat   time.Duration // one slide or hop, or 0 if nothing is animated
	Paused bool

	Room    image.Point // a view that needs more returns the least that it can do with
	Preview bool        // draw only the board

	IsYou     [game.MaxSeats]bool // whose terminal this is, if the players have one each
	Players   []string
	SeatHints [game.MaxSeats][]widget.Hint // each person's own keys, steering first; none once there is a card
	Best      int
	Ghost     game.State   // the run that this one is played against, at the same point, or nil
	GhostSeat int          // the seat in that run whose score is the one to beat
	Observer  Observer     // the one that the view made for this match
	Message   string       // a prompt or a tip
	Count     int          // 3, 2 or 1 during a countdown, and otherwise 0
	Card      *widget.Card // nil until there is a result

	// Act plays an action for a click on part of the board. It is nil in a replay or a preview.
	Act func(game.Action)
}

// Latest returns a seat's newest event of one type, if it is still being animated.
func Latest[E game.Event](s *Scene, seat int) (event E, effect live.Effect, ok bool) {
	for _, effect := range slices.Backward(s.Effects) {
		if event, ok := effect.Event.(E); ok && effect.Actor() == seat {
			return event, effect, true
		}
	}
	return event, effect, false
}

// AtRest reports whether the picture of a real-time game stands still, and so must be clean in any font.
func (s *Scene) AtRest(state game.State) bool {
	return s.Preview || s.Paused || state.Status().Phase != game.Playing
}

// Beats returns the age of an effect in beats.
func (s *Scene) Beats(effect live.Effect) float64 { return float64(effect.Age) / float64(s.Beat) }

// WithMessage returns the scene with a message, unless it already has one.
func (s *Scene) WithMessage(message string) *Scene {
	changed := *s
	if changed.Message == "" {
		changed.Message = message
	}
	return &changed
}

// Name returns a player's name, cut to a width, in their colour.
func (s *Scene) Name(seat, width int) widget.Span {
	name := s.Players[seat]
	if s.IsYou[seat] && canvas.Width(text.NameAndYou.With(name)) <= width {
		name = text.NameAndYou.With(name)
	}
	return widget.Styled(s.Names[seat], widget.Clip(name, width))
}

// WithRoom returns the scene with another room.
func (s *Scene) WithRoom(room image.Point) *Scene {
	changed := *s
	changed.Room = room
	return &changed
}

// NameTag writes a player's name and steering keys in their colour, centred on a cell.
// It is moved, and then the name is cut, to stay inside the painter's area.
func (s *Scene) NameTag(p canvas.Painter, seat int, middle image.Point) {
	const longestName = 16
	room := p.Bounds().Size()
	keys := ""
	if hints := s.SeatHints[seat]; len(hints) > 0 {
		keys = "  " + hints[0].Keys
	}
	nameWidth := min(room.X-canvas.Width(keys)-2, longestName)
	words := " " + widget.Clip(s.Players[seat], max(nameWidth, 1)) + keys + " "
	width := canvas.Width(words)
	x := min(middle.X-width/2, room.X-width)
	y := min(middle.Y, room.Y-1)
	p.Cropped().Text(max(x, 0), max(y, 0), words, s.Tokens[seat].Ink)
}
