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
}

// Demo returns the preview of a mode.
func (e Entry) Demo(mode game.Mode) *game.Match {
	demo := e.Demos[mode.Name]
	match, err := e.Start(game.Header{Seed: demo.Seed, Settings: mode.Over(e.New()).With(demo.Settings)})
	if err != nil {
		panic(err) // the settings are the program's own, and the conformance suite starts every demo
	}
	// Only reflexes and dice games are left to the computer, because a deep search would hold up the menu.
	_, realTime := match.State.(game.Ticker)
	match.Apply(game.Input{Action: game.Start})
	byReflex := realTime && match.Advise(0).Pace == 0
	_, takesTurns := match.State.(game.TurnTaker)
	for step := range demo.Steps {
		if byReflex || takesTurns {
			match.Autostep()
		} else {
			pressInTurn(match, step)
		}
	}
	return match
}

// Preview returns the board of a demo in the middle of some room. That is blank if the board does not fit.
func (e Entry) Preview(demo *game.Match, t *theme.Theme, room image.Point) widget.Block {
	board := e.Layout(demo.State, &Scene{Theme: t, Room: room, Preview: true, Players: demo.Players})
	return widget.FirstFit(room, board, widget.Space(1, 1)).Centred(room)
}

// pressInTurn has each seat take one of the first four controls, a different one at each step.
func pressInTurn(match *game.Match, step int) {
	controls := match.Rules.Controls()
	controls = controls[:min(len(controls), 4)]
	for seat := range match.Seats {
		match.Apply(game.Input{Seat: seat, Action: controls[(step+seat)%len(controls)].Action})
	}
}
