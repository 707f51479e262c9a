// Package snake is the rules of Snake, and a computer that plays it.
package snake

import "cellcade/game"

// Game is Snake, alone or against a rival.
var Game = &game.Game{
	Name:    "snake",
	Title:   "Snake",
	Tagline: "Eat, grow, don't crash",
	About: "Steer the snake to the apples. Each one scores a point and adds a square to its tail. " +
		"A wall or a body ends the game, and filling the board wins it. " +
		"With two snakes the survivor wins, and head to head is a draw.",
	New: func() game.Rules { return new(Defaults) },
}

const (
	maxWidth, maxHeight = 140, 80
	maxSpeed            = 60

	alone game.Seat = "none"
)

// Settings are the rules of one game.
type Settings struct {
	Width, Height int
	Speed         int
	SpeedUp       bool
	Walls         bool
	StartLength   int
	Apples        int
	Maze          Maze
	Opponent      game.Seat
}

// Defaults fit an 80x24 window.
var Defaults = Settings{Width: 28, Height: 20, Speed: 8, SpeedUp: true, Walls: true, StartLength: 3, Apples: 1, Maze: noMaze, Opponent: alone}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	return []game.Setting{
		{Name: "width", Help: "Squares across", Value: game.Number(&s.Width, 5, maxWidth), Role: game.Size},
		{Name: "height", Help: "Squares down", Value: game.Number(&s.Height, 5, maxHeight), Role: game.Size},
		{Name: "speed", Help: "Steps a second at the start", Value: game.Number(&s.Speed, 1, maxSpeed)},
		{Name: "speed_up", Help: "One more step a second for every ten apples", Value: game.Switch(&s.SpeedUp)},
		{Name: "walls", Help: "Whether the edges kill; otherwise they wrap around", Value: game.Switch(&s.Walls)},
		{Name: "start_length", Help: "Squares in a new snake", Value: game.Number(&s.StartLength, 1, 100)},
		{Name: "apples", Help: "Apples on the board at once", Value: game.Number(&s.Apples, 1, 100)},
		{Name: "maze", Help: "Walls inside the board", Value: &s.Maze},
		{Name: "opponent", Help: "Who steers a second snake", Value: game.Choice(&s.Opponent, alone, game.Human, game.Computer)},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	board, seats := s.board(), len(s.Seats())
	if len(board.startingLanes(seats)) < seats {
		return game.Conflict("maze width height opponent", "leaves no room to start: each snake needs %d free squares in a line", shortestLane)
	}
	if most := (len(board.all(Empty)) - 1) / seats; s.StartLength > most {
		return game.Conflict("start_length width height maze", "must be at most %d, to leave room for an apple", most)
	}
	return nil
}

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat {
	if s.Opponent == alone {
		return []game.Seat{game.Human}
	}
	return []game.Seat{game.Human, s.Opponent}
}

// Controls implements [game.Rules].
func (s *Settings) Controls() []game.Control { return game.Steering() }

// Start implements [game.Rules].
func (s *Settings) Start(seed uint64) game.State { return newState(*s, seed) }
