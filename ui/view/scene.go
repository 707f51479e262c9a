// Package view draws the games, one file a game.
package view

import (
	"image"
	"time"

	"cellcade/game"
	"cellcade/ui/layout"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

// Frame is the time between two frames of an animation.
const Frame = 16 * time.Millisecond

// Scene is all that a view knows besides the state of its game.
type Scene struct {
	*theme.Theme
	Room    image.Point // a view that needs more returns the least that it can do with
	Preview bool        // draw only the board

	Players []string
	Best    int
	Message string // a prompt or a tip
	Hints   []Hint // for the footer, unless the view takes them
	Card    *Card  // nil until there is a result

	Beat  time.Duration                // one slide or hop, or 0 for no animation
	Since [game.MaxSeats]time.Duration // each seat's last input

	// The view sets these.
	Moving    bool // another frame is needed
	Spectacle bool // and play waits for it, until a key skips it
}

// beats returns how far a seat's last move is into an animation of some length.
func (s *Scene) beats(seat int, length float64) float64 {
	if float64(s.Since[seat]) >= length*float64(s.Beat) {
		return length
	}
	s.Moving = true
	return float64(s.Since[seat]) / float64(s.Beat)
}

// name returns a player's name, cut to a width, in their colour.
func (s *Scene) name(seat, width int) layout.Span {
	return layout.In(s.Names[seat], layout.Clip(s.Players[seat], width))
}

// glow fills cells as brightly as the terminal can: with eight colours, only text can be bright.
func (s *Scene) glow(p term.Painter, cells image.Rectangle, colour term.Colour) {
	if p.Clear(cells, colour); s.Flat && !s.Mono() && s.Glyphs != theme.ASCII {
		p.Fill(cells, "█", term.Ink{Fg: colour, Bg: colour, Bold: true})
	}
}

// Entry is a game and how it is drawn.
type Entry struct {
	*game.Game
	Layout func(game.State, *Scene) layout.Block
	demo   game.Choices // the settings of its preview
}

func entry[S game.State](g *game.Game, draw func(S, *Scene) layout.Block, demo game.Choices) Entry {
	return Entry{g, func(state game.State, s *Scene) layout.Block { return draw(state.(S), s) }, demo}
}
