package flappy

// The limits of a bird's Y.
const (
	halfBird = Unit / 2
	ceilingY = halfBird
	groundY  = Height*Unit - halfBird
)

// Bird is one player's bird.
type Bird struct {
	Y        int      // its centre, in Units from the top
	Velocity int      // in Units a tick, and negative on the way up
	Flown    int64    // the Scroll that it has reached, which stops when it crashes
	Hit      Obstacle // what it crashed into this round
	// Hovering holds it level until its first flap, or for the first second of a round.
	Hovering bool

	SinceFlap int // ticks
	Flaps     int // in all rounds
	Score     int // in all rounds
}

// Alive reports whether the bird is still flying.
func (b *Bird) Alive() bool { return b.Hit == NoObstacle }

// move carries the bird through one tick. The ceiling only stops it.
func (b *Bird) move(gravity int) {
	b.SinceFlap++
	if b.Hovering {
		return
	}
	b.Y = min(b.Y+b.Velocity, groundY)
	b.Velocity += gravity
	if b.Y < ceilingY {
		b.Y = ceilingY
		b.Velocity = 0
	}
}

// touching returns what the bird's hit box touches, given the next pipe.
func (b *Bird) touching(pipe Pipe) Obstacle {
	atPipe := pipe.column < birdFront && !pipe.passed()
	switch {
	case b.Y == groundY:
		return Ground
	case atPipe && b.Y-halfBird < pipe.Top:
		return UpperPipe
	case atPipe && b.Y+halfBird > pipe.Bottom:
		return LowerPipe
	}
	return NoObstacle
}
