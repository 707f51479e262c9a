// Package cup is a match across the other games: two players play short contests until one has won enough.
//
// A cup is an ordinary game whose state holds the match being played and passes inputs
// and ticks on to it. So it is saved, resumed, replayed and tallied like any other.
package cup

import "cellcade/game"

// Game is the cup.
var Game = &game.Game{
	Name:  "cup",
	Modes: []game.Mode{{Name: "classic", Seating: seating}},
	Rules: func(int) game.Rules { return &Settings{Opponent: game.Human, Level: game.Normal, Wins: 3} },

	IsSeries: true,
}

func seating(rival game.Opponent) game.Choices { return rival.Choices("opponent", "level") }

// Pick starts the contest under the cursor.
const Pick game.Action = "pick"

// Settings are the rules of a cup.
type Settings struct {
	Opponent game.Seat
	Level    game.Level
	Wins     int
}

// Settings implements [game.Rules].
func (s *Settings) Settings() []game.Setting {
	levelRole := game.RoleIf(s.Opponent == game.Computer, game.Difficulty)
	return []game.Setting{
		{Name: "opponent", Value: game.Choice(&s.Opponent, game.Human, game.Computer)},
		{Name: "level", Value: game.Choice(&s.Level, game.Levels...), Role: levelRole},
		{Name: "wins", Value: game.Number(&s.Wins, 1, 5)},
	}
}

// Check implements [game.Rules].
func (s *Settings) Check() error { return nil }

// Seats implements [game.Rules].
func (s *Settings) Seats() []game.Seat { return []game.Seat{game.Human, s.Opponent} }

// Controls implements [game.Rules]. These pick a contest, and each contest then brings its own.
func (s *Settings) Controls() []game.Control {
	return game.Steering(game.Control{Action: Pick, Solo: "enter space"})
}

// Start implements [game.Rules]. Nobody has lost yet, so the first contest is drawn by lot.
func (s *Settings) Start(seed uint64, _ int) game.State {
	state := &State{Settings: *s, rng: game.NewRNG(seed, 0)}
	state.open(state.rng.Below(len(Contests)))
	return state
}
