package review

import (
	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
)

// Coach judges each move of a game of 2048 as it is made, if its settings ask for that.
// Its methods belong to one goroutine, which the judging never holds up.
type Coach struct {
	// Retry is the reviewed move that the game was played on from, if any. A move
	// on its board is judged whatever the settings say, and in a duel too.
	Retry *Move

	inputs        int        // how many the match had when it was last followed
	seat          int        // whose move is being judged, or was last
	before, after grid.Board // that move
	verdict       *Verdict
}

// Verdict returns the verdict on the latest move that has one, or nil. It outlasts
// one undo, so that the player can try again with the four directions rated.
func (c *Coach) Verdict() *Verdict { return c.verdict }

// Follow catches up with a match. It has start run work on another goroutine, and then done on this one.
func (c *Coach) Follow(match *game.Match, start func(work, done func())) {
	table, ok := match.State.(twenty48.Table)
	if !ok || len(match.Inputs) == c.inputs {
		return
	}
	c.inputs = len(match.Inputs)
	for _, event := range match.Events {
		if slid, ok := event.(twenty48.Slid); ok && c.judges(table, &slid.Before) {
			play := table.PlayAt(slid.Seat)
			c.seat = slid.Seat
			c.before = slid.Before
			c.after = play.Board
			c.judge(match.Inputs[c.inputs-1].Action, play.Settings.FourPercent, start)
		}
	}
	board := table.PlayAt(c.seat).Board
	if board != c.before && board != c.after {
		*c = Coach{Retry: c.Retry, inputs: c.inputs}
	}
}

// judges reports whether a move on that board gets a verdict.
func (c *Coach) judges(table twenty48.Table, board *grid.Board) bool {
	solo, ok := table.(*twenty48.State)
	return ok && solo.Coach || c.Retry != nil && c.Retry.Board == *board
}

func (c *Coach) judge(played game.Action, fourPercent int, start func(work, done func())) {
	before, after := c.before, c.after
	earlier := c.verdict
	if c.Retry != nil && c.Retry.Board == before {
		earlier = c.Retry.Verdict()
	}
	// A brief search might prefer a third move, and so find fault with the advice that was given.
	if earlier != nil && earlier.board == before && earlier.Best == played {
		c.verdict = &Verdict{Options: earlier.Options, Played: played, board: before}
		c.verdict.compare(earlier.Option(played))
		return
	}
	var verdict Verdict
	start(func() { verdict = Judge(before, played, fourPercent) }, func() {
		if c.before == before && c.after == after { // or else the player has moved on
			c.verdict = &verdict
		}
	})
}
