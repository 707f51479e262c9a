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
	// Arrange, if it is set, then changes the state. It reaches at once what would take many steps.
	Arrange func(game.State)
}

// Demo returns the preview of a mode.
func (e Entry) Demo(mode game.Mode) *game.Match {
	demo := e.Demos[mode.Name]
	match, err := e.Start(game.Header{Seed: demo.Seed, Settings: mode.Over(e.New()).With(demo.Settings)})
	if err != nil {
		panic(err) // the settings are the program's own, and the conformance suite starts every demo
	}
	match.Apply(game.Input{Action: game.Start})
	for range demo.Steps {
		if e.DemoPilot == nil {
			match.Autostep()
			continue
		}
		for seat := range match.Seats {
			match.Apply(game.Input{Seat: seat, Action: e.DemoPilot(match.State, seat)})
		}
		match.Tick()
	}
	if demo.Arrange != nil {
		demo.Arrange(match.State)
	}
	return match
}

// Preview returns the board of a demo in the middle of some room. That is blank if the board does not fit.
func (e Entry) Preview(demo *game.Match, t *theme.Theme, room image.Point) widget.Block {
	board := e.Layout(demo.State, &Scene{Theme: t, Room: room, Preview: true, Players: demo.Players})
	return widget.FirstFit(room, board, widget.Space(1, 1)).Centred(room)
}
