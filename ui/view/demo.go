package view

import (
	"image"

	"cellcade/game"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// Demo describes a game that is well under way, for a still preview.
type Demo struct {
	Settings game.Choices // laid over the mode's own
	Seed     uint64
	Steps    int // how many ticks or rounds of moves are played
	// Pilot chooses the moves, for a game whose own computer is too slow for the menu.
	Pilot func(state game.State, seat int) game.Action
	// Arrange, if it is set, then changes the state. It reaches at once what would take many steps.
	Arrange func(game.State)
}

// Preview is a match to be shown as a still picture of its board.
type Preview struct {
	Match    *game.Match
	view     View
	observer Observer
}

// Preview prepares a picture of a match.
func (e Entry) Preview(match *game.Match) *Preview {
	observer := e.NewObserver()
	observer.Follow(match, func(work, done func()) {
		work()
		done()
	})
	return &Preview{Match: match, view: e.View, observer: observer}
}

// PreviewMode plays a mode's demo. That can take milliseconds, so keep the result for later frames.
func (e Entry) PreviewMode(mode game.Mode) *Preview {
	demo := e.Demos[mode.Name]
	match, err := e.Start(game.Header{Seed: demo.Seed, Settings: mode.Over(e.New()).With(demo.Settings)})
	if err != nil {
		panic(err) // the settings are the program's own, and the conformance suite starts every demo
	}
	match.Apply(game.Input{Action: game.Start})
	for range demo.Steps {
		if demo.Pilot == nil {
			match.Autostep()
			continue
		}
		for seat := range match.Seats {
			match.Apply(game.Input{Seat: seat, Action: demo.Pilot(match.State, seat)})
		}
		match.Tick()
	}
	if demo.Arrange != nil {
		demo.Arrange(match.State)
	}
	return e.Preview(match)
}

// Block returns the board, or the zero Block if it does not fit in some room.
func (p *Preview) Block(t *theme.Theme, room image.Point) widget.Block {
	scene := &Scene{Theme: t, Room: room, Preview: true, Players: p.Match.Players, Observer: p.observer}
	return widget.FirstFit(room, p.view.Layout(p.Match.State, scene), widget.Block{})
}

// Beside returns the board as an illustration to go with other things, and the size that any board may take there.
// Both are zero if it would be too small. The preview may be nil.
func (p *Preview) Beside(s *Scene, room image.Point) (board widget.Block, most image.Point) {
	const leastWidth, leastHeight, mostHeight, widthPerRow = 36, 10, 28, 4
	room.Y = min(room.Y, mostHeight)
	room.X = min(room.X, widthPerRow*room.Y)
	if p == nil || room.X < leastWidth || room.Y < leastHeight {
		return widget.Block{}, image.Point{}
	}
	return p.Block(s.Theme, room), room
}
