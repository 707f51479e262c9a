package flappy

import "cellcade/game"

const (
	widestGap = Height - 3                    // leaves a row of pipe at each end, and one to vary by
	crossing  = PipeWidth + BirdWidth         // columns flown from meeting a pipe to leaving it
	birdFront = BirdColumn + BirdWidth        // the first column ahead of the bird
	longLead  = Width - PipeWidth - birdFront // from the bird to the last whole pipe on screen
)

// Pipe is a pair of pipes with a gap between them.
type Pipe struct {
	Column      int // its left edge on the playfield
	Top, Bottom int // the gap's first row, and the first row below it
}

func (p Pipe) passed() bool { return p.Column+PipeWidth <= BirdColumn }

// course deals pipes that can each be reached from the one before.
type course struct {
	pipes   []Pipe // those on screen, and one more
	spacing int
	reach   int // the most rows by which a gap differs from the last
	rng     game.RNG
}

func newCourse(s *Settings, seed uint64) course {
	gap := max(s.Gap, s.narrowestGap())
	// Between pipes there is a third of a second, and time for a flap to peak.
	spacing := min(max(s.Spacing, crossing+s.Speed/3, crossing+s.riseColumns()), Width)
	reach := max(s.reach(gap, spacing-crossing), 1) // the narrowest gap allows for one row
	c := course{pipes: make([]Pipe, 0, Width/crossing+2), spacing: spacing, reach: reach, rng: game.NewRNG(seed, 0)}
	lead, top := min(s.Speed*5/2, longLead), (Height-gap)/2
	c.add(Pipe{birdFront + lead, top, top + gap}, s.reach(gap, lead))
	c.scroll(0)
	return c
}

// add appends a pipe after moving its gap up or down at random.
func (c *course) add(p Pipe, reach int) {
	up, down := min(reach, p.Top-1), min(reach, Height-1-p.Bottom)
	shift := c.rng.Below(up+down+1) - up
	c.pipes = append(c.pipes, Pipe{p.Column, p.Top + shift, p.Bottom + shift})
}

// scroll moves the pipes leftwards, and reports whether one went past the birds.
func (c *course) scroll(columns int) (passed bool) {
	for i := range c.pipes {
		p := &c.pipes[i]
		before := p.passed()
		p.Column -= columns
		passed = passed || p.passed() != before
	}
	if c.pipes[0].Column+PipeWidth <= 0 {
		c.pipes = append(c.pipes[:0], c.pipes[1:]...)
	}
	for last := c.pipes[len(c.pipes)-1]; last.Column < Width; last = c.pipes[len(c.pipes)-1] {
		last.Column += c.spacing
		c.add(last, c.reach)
	}
	return passed
}

// rise returns the Units that one flap climbs.
func (s *Settings) rise() int {
	speed := s.Flap * tickRate
	return speed * (speed + s.Gravity) / (2 * s.Gravity)
}

// riseColumns returns the columns flown from a flap to its peak.
func (s *Settings) riseColumns() int { return s.Speed * s.Flap / s.Gravity }

// narrowestGap returns the rows that hold a bird, a flap that comes a few ticks
// early, and a row by which the gap may move at each pipe met on the way up.
func (s *Settings) narrowestGap() int {
	const ticksEarly = 4
	flap := (s.rise() + ticksEarly*s.Flap*tickRate + Unit - 1) / Unit
	return 1 + flap + 1 + s.riseColumns()/longLead
}

// reach returns the rows that a person can climb or dive in so many columns.
func (s *Settings) reach(gap, columns int) int {
	ticks := min(columns, longLead) * tickRate / s.Speed // nobody steers for a pipe that is out of sight
	// A climb is a flap at the top of each arc, but no more than eight a second.
	climb := min(s.Flap*tickRate/2, s.Flap*tickRate-s.Gravity*tickRate/16) * ticks
	// A dive may have to wait for a flap to wear off, but can use half the gap's spare room.
	falling := max(ticks-s.Flap*tickRate/s.Gravity-2, 0) // each division may be a tick out
	dive := s.Gravity*falling*falling/2 + ((gap-1)*Unit-s.rise())/2
	return max(min(climb, dive), 0) / Unit
}
