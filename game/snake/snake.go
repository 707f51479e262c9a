// Package snake is the rules of Snake, and a computer that plays it.
package snake

import "cellcade/game"

// Game is Snake, alone or against a rival.
var Game = &game.Game{
	Name:  "snake",
	Modes: modes,
	Rules: func(int) game.Rules { return new(Defaults) },
}

var modes = []game.Mode{
	{Name: "classic", Preset: game.Choices{"opponent": string(alone)}},
	{Name: "versus", Seating: func(rival game.Seat, _ game.Level) game.Choices {
		return game.Choices{"opponent": string(rival)}
	}},
}

// The faults of settings that are impossible together.
const (
	NoRoomToStart game.Fault = "no room to start" // quotes the free squares that a snake needs
	TooLong       game.Fault = "snake too long"   // quotes the greatest start_length
)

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
		{Name: "width", Value: game.Number(&s.Width, 5, maxWidth), Role: game.Size},
		{Name: "height", Value: game.Number(&s.Height, 5, maxHeight), Role: game.Size},
		{Name: "speed", Value: game.Number(&s.Speed, 1, maxSpeed)},
		{Name: "speed_up", Value: game.Switch(&s.SpeedUp)},
		{Name: "walls", Value: game.Switch(&s.Walls)},
		{Name: "start_length", Value: game.Number(&s.StartLength, 1, 100)},
		{Name: "apples", Value: game.Number(&s.Apples, 1, 100)},
		{Name: "maze", Value: &s.Maze},
		{Name: "opponent", Value: game.Choice(&s.Opponent, alone, game.Human, game.Computer)},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	board, seats := s.board(), len(s.Seats())
	if len(board.startingLanes(seats)) < seats {
		return game.Conflict([]string{"maze", "width", "height", "opponent"}, NoRoomToStart, shortestLane)
	}
	if most := (len(board.all(Empty)) - 1) / seats; s.StartLength > most {
		return game.Conflict([]string{"start_length", "width", "height", "maze"}, TooLong, most)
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
