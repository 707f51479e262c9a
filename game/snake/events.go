package snake

import (
	"image"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

// Ate is reported when a snake eats.
type Ate struct {
	game.By
	At     image.Point
	Food   grid.Square // [grid.Apple] or [grid.Fruit]
	Points int
}

// Crashed is reported when a snake dies. Its head stays on the square before the obstacle.
type Crashed struct{ game.By }

// Filled is reported when the snakes cover the whole board.
type Filled struct{ game.By }

// TimeRanOut is reported when a round reaches its time limit.
type TimeRanOut struct{ game.By }

// ExitOpened is reported when the last apple of a level is eaten.
type ExitOpened struct {
	game.By
	At image.Point
}

// Exited is reported when the snake leaves a level.
type Exited struct {
	game.By
	At     image.Point
	Points int
}

// Obstacle is what a snake crashed into.
type Obstacle int

// The obstacles.
const (
	NoObstacle Obstacle = iota
	Wall
	MovingWall
	ClosedExit
	OwnBody
	RivalBody
	RivalHead // both snakes crash
)

// Ending is why a round, or a try at a level, came to an end.
type Ending int

// The endings.
const (
	NotEnded Ending = iota
	Crash           // each [Snake] says what it hit, if anything
	FullBoard
	TimeUp
	Exit
)
