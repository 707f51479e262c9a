package flappy

import (
	"slices"

	"cellcade/game"
)

// Pipe is a pair of pipes with a gap between them. Its exported places are in Units.
type Pipe struct {
	Number      int // 1 for the first of a game
	Top, Bottom int // the edges of the gap
	// Left is the left edge, for drawing. It moves every tick, while crashes are judged by whole
	// columns. Whenever the pipe can be hit, it is at least half a column into the hit box.
	Left int

	column int // the left edge, in whole columns
	// The corridor is the part of the gap that is open for as long as a bird is in it.
	// It is the whole gap unless the pipe swings.
	corridorTop, corridorBottom int
	swing                       int // how far the gap moves down and back; negative for up
}

func (p Pipe) passed() bool { return p.column+PipeWidth <= BirdColumn }

// course deals pipes whose corridors can each be reached from the one before.
type course struct {
	settings Settings
	rng      game.RNG
	pipes    []Pipe // those on screen, and one more
}

// newCourse returns a course that starts at the pipe with some number.
func newCourse(s Settings, first int, rng game.RNG) course {
	c := course{settings: s, rng: rng}
	runUp := min(s.Speed*5/2, sightLine)
	gap := s.corridor(first) / Unit
	centred := (Height-gap)/2 + gap
	c.deal(Pipe{Number: first, column: birdFront + runUp, corridorBottom: centred * Unit}, s.reach(gap, runUp))
	c.scroll(0, 0)
	return c
}

// deal adds a pipe, after moving its corridor by a random number of rows within reach.
func (c *course) deal(p Pipe, reach int) {
	height := c.settings.corridor(p.Number)
	up := min(reach, (p.corridorBottom-height)/Unit-1)
	down := min(reach, Height-1-p.corridorBottom/Unit)
	p.corridorBottom += (c.rng.Below(up+down+1) - up) * Unit
	p.corridorTop = p.corridorBottom - height
	p.swing = c.settings.swing(p.Number)
	if p.corridorTop+p.corridorBottom > Height*Unit {
		p.swing = -p.swing // there is more room towards the middle of the sky
	}
	c.pipes = append(c.pipes, p)
}

// dealNext adds the pipe that follows the last one.
func (c *course) dealNext() {
	s := &c.settings
	next := c.last()
	next.Number++
	next.column += s.pipeSpacing()
	reach := s.reach(s.corridor(next.Number)/Unit, s.pipeSpacing()-crossing)
	c.deal(next, max(reach, 1)) // even the narrowest gap allows for one row
}

func (c *course) last() Pipe { return c.pipes[len(c.pipes)-1] }

// visible returns the pipes on screen from left to right. There is always one.
func (c *course) visible() []Pipe { return c.pipes[:len(c.pipes)-1] }

// next returns the first pipe on screen that is yet to be passed, or else the last one on screen.
func (c *course) next() Pipe {
	pipes := c.visible()
	for _, pipe := range pipes {
		if !pipe.passed() {
			return pipe
		}
	}
	return pipes[len(pipes)-1]
}

// scroll moves the course from one distance flown to another, and reports whether a pipe went past the birds.
func (c *course) scroll(from, to int64) (passed bool) {
	columns := int(to/Unit - from/Unit)
	for i := range c.pipes {
		p := &c.pipes[i]
		wasAhead := !p.passed()
		p.column -= columns
		if wasAhead && p.passed() {
			passed = true
		}
	}
	if c.pipes[0].column+PipeWidth <= 0 {
		c.pipes = slices.Delete(c.pipes, 0, 1)
	}
	for c.last().column < Width {
		c.dealNext()
	}
	for i := range c.pipes {
		p := &c.pipes[i]
		p.Left = p.column*Unit - int(to%Unit) + Unit/2
		p.Top, p.Bottom = p.gap()
	}
	return passed
}
