package flappy

// A storm narrows the gaps and then makes them swing. A gap is at the end of its swing, and so at its slowest,
// as the birds go through. It is made taller than its corridor by as much as it moves in that time,
// so the corridor is never touched, and a course in a storm is as sure to be within reach as any other.

// StormPeak is the number of the pipe at which a storm stops getting worse.
const StormPeak = 40

const (
	stormNarrowing = 2        // the fewest rows that the corridor loses on the way to the peak
	lastStillPipe  = 8        // the number of the last pipe that does not swing
	firstSwing     = Unit     // of the pipe after that
	peakSwing      = 3 * Unit // from the peak on
	swingColumns   = 24       // flown while a gap goes from one end of its swing to the other
)

// corridor returns the height in Units of a pipe's corridor.
func (s *Settings) corridor(number int) int {
	first := s.firstGap() * Unit
	if !s.Storm {
		return first
	}
	return ramp(number, 1, first, s.narrowestGap()*Unit)
}

// swing returns the Units by which a pipe's gap moves.
func (s *Settings) swing(number int) int {
	if !s.Storm || number <= lastStillPipe {
		return 0
	}
	return ramp(number, lastStillPipe+1, firstSwing, peakSwing)
}

// ramp returns a value that goes steadily from first, at the starting pipe, to last, at the peak.
func ramp(number, start, first, last int) int {
	return first + (last-first)*(min(number, StormPeak)-start)/(StormPeak-start)
}

// gap returns the edges of a pipe's gap, which depend only on how far it is from the birds.
func (p Pipe) gap() (top, bottom int) {
	const levelWithBirds = (BirdColumn + (BirdWidth-PipeWidth)/2) * Unit
	atEdgeOfCrossing := p.displacement(crossing * Unit / 2)
	top = p.corridorTop - max(atEdgeOfCrossing, 0)
	bottom = p.corridorBottom - min(atEdgeOfCrossing, 0)
	shift := p.displacement(p.Left - levelWithBirds)
	// A row of pipe always shows at each end.
	shift = max(shift, Unit-top)
	shift = min(shift, (Height-1)*Unit-bottom)
	return top + shift, bottom + shift
}

// displacement returns how far the gap has swung when the pipe is some Units before or after the birds.
func (p Pipe) displacement(distance int) int {
	const span = swingColumns * Unit
	along := max(distance, -distance) % (2 * span)
	along = min(along, 2*span-along)
	// This is the smoothstep curve, 3t² - 2t³, with t in Units.
	t := along / swingColumns
	return p.swing * (t * t / Unit * (3*Unit - 2*t) / Unit) / Unit
}
