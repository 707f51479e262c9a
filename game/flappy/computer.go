package flappy

import "cellcade/game"

// Advise implements [game.State]. A computer opponent plays at its level, and any other seat gets the autopilot.
func (s *State) Advise(seat int) game.PendingMove {
	if !s.canFlap(seat) {
		return game.PendingMove{}
	}
	flaps := s.autopilotFlaps(seat)
	if seat == 1 && s.Settings.Opponent != game.Friend {
		flaps = s.rivalFlaps(seat, skills[game.Level(s.Settings.Opponent)])
	}
	return game.PendingMove{Decide: func() game.Action {
		if flaps {
			return Flap
		}
		return ""
	}}
}

// autopilotFlaps flaps at the last moment that keeps the bird above the floor of the next corridor.
// That is enough, since every corridor has room for a whole flap and is within reach of the one before.
func (s *State) autopilotFlaps(seat int) bool {
	bird := &s.Birds[seat]
	return bird.Hovering || bird.Y+bird.Velocity+halfBird > s.course.next().corridorBottom
}

// skill is how a computer opponent falls short of the autopilot.
type skill struct {
	timingError int // the standard deviation of a flap's moment, in milliseconds
	recovery    int // the fewest ticks between two flaps
	foresight   int // how much of a gap's swing it allows for, in percent
}

var skills = map[game.Level]skill{
	game.Easy:   {timingError: 115, recovery: 11, foresight: 0},
	game.Normal: {timingError: 72, recovery: 9, foresight: 50},
	game.Expert: {timingError: 46, recovery: 8, foresight: 90},
}

// rivalFlaps flies as a person does. It means to flap a little above the floor of the next gap, but each flap
// comes early or late, its finger needs time to recover, and it is partly fooled by a swinging gap.
func (s *State) rivalFlaps(seat int, level skill) bool {
	bird := &s.Birds[seat]
	if bird.SinceFlap < level.recovery {
		return false
	}
	pipe := s.course.next()
	floor := pipe.Bottom + (pipe.corridorBottom-pipe.Bottom)*level.foresight/100
	// A bird falls faster than it climbs, so a late flap needs more of the spare room than an early one.
	spare := pipe.corridorBottom - pipe.corridorTop - Unit - s.Settings.rise()
	aim := floor - halfBird - spare*3/5

	early := s.timingError(bird, level)
	if early < 0 && bird.SinceFlap < -early {
		return false
	}
	// It acts on where the bird will be that much later, or for a late flap, on where it was.
	seenY := bird.Y + bird.Velocity*early + s.Settings.Gravity*early*early/2
	return bird.Hovering || seenY > aim
}

// timingError returns the ticks by which a bird's next flap is early, or negative if it is late.
// Each flap has a stream of the seed to itself, so the computer needs no memory and leaves the course's luck alone.
func (s *State) timingError(bird *Bird, level skill) int {
	const firstStream = 1 << 32
	rng := game.NewRNG(s.seed, firstStream+uint64(bird.Flaps))
	// The sum of twelve uniform draws is close to normal, here with a standard deviation of 1,000.
	sum := 0
	for range 12 {
		sum += rng.Below(1001) - 500
	}
	return sum * level.timingError * TickRate / 1_000_000
}
