package flappy

// This file works out what a bird can do under some settings, so that the course never asks for more.

const (
	widestGap = Height - 3                    // leaves a row of pipe at each end, and one to vary by
	crossing  = PipeWidth + BirdWidth         // columns flown from meeting a pipe to leaving it
	birdFront = BirdColumn + BirdWidth        // the first column ahead of the bird
	sightLine = Width - PipeWidth - birdFront // columns from the bird to the last whole pipe on screen
)

// lift returns the upward speed after a flap, in Units a tick.
func (s *Settings) lift() int { return s.Flap * TickRate }

// rise returns the Units that one flap climbs.
func (s *Settings) rise() int { return s.lift() * (s.lift() + s.Gravity) / (2 * s.Gravity) }

// riseColumns returns the columns flown from a flap to its peak.
func (s *Settings) riseColumns() int { return s.Speed * s.Flap / s.Gravity }

// narrowestGap returns the rows that hold a bird, a flap that comes a few ticks
// early, and a row by which the gap may move at each pipe met on the way up.
func (s *Settings) narrowestGap() int {
	const birdRows, ticksEarly = 1, 4
	flapRows := (s.rise() + ticksEarly*s.lift() + Unit - 1) / Unit
	pipesMet := 1 + s.riseColumns()/sightLine
	return birdRows + flapRows + pipesMet
}

// firstGap returns the rows in the first gap. A storm starts with room to narrow.
func (s *Settings) firstGap() int {
	if s.Storm {
		return max(s.Gap, s.narrowestGap()+stormNarrowing)
	}
	return max(s.Gap, s.narrowestGap())
}

// pipeSpacing returns the columns from pipe to pipe, with at least
// a third of a second of open sky between them, and time for a flap to peak.
func (s *Settings) pipeSpacing() int {
	openSky := max(s.Speed/3, s.riseColumns())
	spacing := max(s.Spacing, crossing+openSky)
	return min(spacing, Width)
}

// reach returns the rows that a person can climb or dive in so many columns, towards a gap of so many rows.
func (s *Settings) reach(gap, columns int) int {
	ticks := min(columns, sightLine) * TickRate / s.Speed // nobody steers for a pipe that is out of sight
	// A climb is a flap at the top of each arc, but no more than eight a second.
	climb := min(s.lift()/2, s.lift()-s.Gravity*TickRate/16) * ticks
	// A dive may have to wait for a flap to wear off, but can use half the gap's spare room.
	falling := max(ticks-s.lift()/s.Gravity-2, 0) // each division may be a tick out
	spare := (gap-1)*Unit - s.rise()
	dive := s.Gravity*falling*falling/2 + spare/2
	eitherWay := min(climb, dive)
	return max(eitherWay, 0) / Unit
}
