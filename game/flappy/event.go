package flappy

import "cellcade/game"

// Flapped is the event of a flap.
type Flapped struct {
	game.By
	Y     int   // where the bird was
	Flown int64 // and how far along the course
}

// Passed is the event of a bird leaving a pipe behind.
type Passed struct {
	game.By
	Medal Medal // the one that this very pipe earned, if any
}

// Crashed is the event of a bird's flight ending.
type Crashed struct{ game.By }

// RoundEnded is the event of the course coming to a stop. It is reported in seat 0.
type RoundEnded struct{ game.By }

// Obstacle is something that ends a flight.
type Obstacle int

// The obstacles.
const (
	NoObstacle Obstacle = iota
	Ground
	UpperPipe
	LowerPipe
)

// Medal is the award for a score.
type Medal int

// The medals, one for every ten pipes.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	Platinum
)

// MedalFor returns the medal that a score earns.
func MedalFor(score int) Medal { return min(Medal(score/10), Platinum) }
