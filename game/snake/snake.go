// Package snake is the rules of Snake: the classic game, two snakes against each other, and a tour of levels.
package snake

import (
	"cellcade/game"
	"cellcade/game/snake/grid"
)

// The revisions of the rules, each named for what it changed.
const (
	// Two snakes start on [game.Start] and not on a player's key, and a drawn
	// maze never shuts the snake inside one small part of the drawing.
	fairStarts = 1
)

// Game is Snake.
var Game = &game.Game{
	Name:     "snake",
	Modes:    modes,
	Revision: fairStarts,
	Rules:    defaults,
}

var modes = []game.Mode{
	{Name: "classic", Preset: game.Choices{"tour": "false", "opponent": string(alone)}},
	{Name: "tour", Preset: game.Choices{"tour": "true", "opponent": string(alone)}},
	{Name: "versus", Preset: game.Choices{"tour": "false"}, Seating: seating},
}

// ShortMatch is the settings of a versus match that takes a minute or two, and at most 175 seconds of play.
var ShortMatch = game.Choices{"rounds": "5", "round_seconds": "25"}

func seating(rival game.Opponent) game.Choices { return rival.Choices("opponent", "skill") }

// The faults of settings that are impossible together.
const (
	NoRoomToStart game.Fault = "no room to start" // quotes the free squares that a snake needs
	TooLong       game.Fault = "snake too long"   // quotes the greatest start_length
	TourIsSolo    game.Fault = "tour is solo"
)

// The figures that are listed beside a score.
const (
	Length    game.Measure = "length"
	TourLevel game.Measure = "level"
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

	Opponent     game.Seat
	Skill        game.Level
	Rounds       int
	RoundSeconds int // 0 for no limit

	Tour       bool
	StartLevel int

	revision int
}

// defaults fit an 80x24 window.
func defaults(revision int) game.Rules {
	return &Settings{
		Width: 28, Height: 20, Speed: 8, SpeedUp: true, Walls: true, StartLength: 3, Apples: 1, Maze: noMaze,
		Opponent: alone, Skill: game.Normal, Rounds: 1,
		StartLevel: 1,
		revision:   revision,
	}
}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	speedUp := game.RoleIf(s.Speed < maxSpeed, game.Difficulty)
	size := game.RoleIf(!s.Tour, game.Size)
	board := game.RoleIf(!s.Tour, game.Difficulty)
	versus := game.RoleIf(s.Opponent != alone, game.Difficulty)
	computer := game.RoleIf(s.Opponent == game.Computer, game.Difficulty)
	tour := game.RoleIf(s.Tour, game.Difficulty)
	return []game.Setting{
		{Name: "width", Value: game.Number(&s.Width, 5, maxWidth), Role: size},
		{Name: "height", Value: game.Number(&s.Height, 5, maxHeight), Role: size},
		{Name: "speed", Value: game.Number(&s.Speed, 1, maxSpeed)},
		{Name: "speed_up", Value: game.Switch(&s.SpeedUp), Role: speedUp},
		{Name: "walls", Value: game.Switch(&s.Walls), Role: board},
		{Name: "start_length", Value: game.Number(&s.StartLength, 1, 100), Role: board},
		{Name: "apples", Value: game.Number(&s.Apples, 1, 100), Role: board},
		{Name: "maze", Value: &s.Maze, Role: board},
		{Name: "opponent", Value: game.Choice(&s.Opponent, alone, game.Human, game.Computer)},
		{Name: "skill", Value: game.Choice(&s.Skill, game.Levels...), Role: computer, Absent: string(game.Normal)},
		{Name: "rounds", Value: game.Number(&s.Rounds, 1, 15), Role: versus, Absent: "1"},
		{Name: "round_seconds", Value: game.Number(&s.RoundSeconds, 0, 600), Role: versus, Absent: "0"},
		{Name: "tour", Value: game.Switch(&s.Tour), Absent: "false"},
		{Name: "start_level", Value: game.Number(&s.StartLevel, 1, len(Levels)), Role: tour, Absent: "1"},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error {
	if s.Tour && s.Opponent != alone {
		return game.Conflict([]string{"opponent", "tour"}, TourIsSolo)
	}
	if s.Tour {
		return nil // its levels bring their own boards
	}
	seats := len(s.Seats())
	floor := s.Width * s.Height
	if s.Maze != noMaze {
		board := s.board()
		if len(startingLanes(&board, seats)) < seats {
			return game.Conflict([]string{"maze", "width", "height", "opponent"}, NoRoomToStart, shortestLane)
		}
		floor = len(board.All(grid.Empty))
	}
	longest := (floor - 1) / seats
	if s.StartLength > longest {
		return game.Conflict([]string{"start_length", "width", "height", "maze"}, TooLong, longest)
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
func (s *Settings) Start(seed uint64, _ int) game.State { return newState(*s, seed) }
