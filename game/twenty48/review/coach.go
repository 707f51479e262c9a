package review

import (
	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
)

// Coach judges each move of a game of 2048 as it is made, if its settings ask for that.
// Its methods belong to one goroutine, which the judging never holds up.
type Coach struct {
	inputs        int        // how many the match had when it was last followed
	before, after grid.Board // the move that is being judged, or was last
	verdict       *Verdict
}

// Verdict returns the verdict on the latest move that has one, or nil. It outlasts
// one undo, so that the player can try again with the four directions rated.
func (c *Coach) Verdict() *Verdict { return c.verdict }

// Follow catches up with a match. It has start run work on another goroutine, and then done on this one.
func (c *Coach) Follow(match *game.Match, start func(work, done func())) {
	state, ok := match.State.(*twenty48.State)
	if !ok || !state.Coach || len(match.Inputs) == c.inputs {
		return
	}
	c.inputs = len(match.Inputs)
	for _, event := range match.Events {
		if slid, ok := event.(twenty48.Slid); ok {
			c.before = slid.Before
			c.after = state.Board
			c.judge(match.Inputs[c.inputs-1].Action, state.Settings.FourPercent, start)
		}
	}
	if state.Board != c.before && state.Board != c.after {
		*c = Coach{inputs: c.inputs}
	}
}

func (c *Coach) judge(played game.Action, fourPercent int, start func(work, done func())) {
	before, after := c.before, c.after
	var verdict Verdict
	start(func() { verdict = Judge(before, played, fourPercent) }, func() {
		if c.before == before && c.after == after { // or else the player has moved on
			c.verdict = &verdict
		}
	})
}
