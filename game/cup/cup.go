// Package cup is a match across the other games: two players play short contests until one has won enough.
//
// A cup is an ordinary game whose state holds the match being played and passes inputs
// and ticks on to it. So it is saved, resumed, replayed and tallied like any other.
package cup

import (
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/race"
	"cellcade/game/snake"
)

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

// Contest is one of the cup's events: a mode of a game, at settings that keep it short.
type Contest struct {
	Name string
	Game *game.Game

	mode     string
	settings game.Choices
	// revision is fixed, so that a stored cup plays as it did when the game's rules are revised.
	revision int
}

// Contests lists the events. A change to one needs a new revision of the cup.
var Contests = []Contest{
	{Name: "sprint", Game: duel.Game, mode: "sprint", settings: duel.ShortSprint, revision: 1},
	{Name: "battle", Game: duel.Game, mode: "battle", revision: 1},
	{Name: "snakes", Game: snake.Game, mode: "versus", settings: snake.ShortMatch, revision: 1},
	{Name: "birds", Game: flappy.Game, mode: "versus", settings: flappy.ShortMatch, revision: 1},
	{Name: "race", Game: race.Game, mode: "tactics", settings: race.Sprint},
}

// Mode returns the mode that the contest is played in.
func (c Contest) Mode() game.Mode {
	mode, _ := c.Game.FindMode(c.mode)
	return mode
}

func (c Contest) start(cup Settings, seed uint64, first int) *game.Match {
	rival := game.Friend
	if cup.Opponent == game.Computer {
		rival = game.Opponent(cup.Level)
	}
	settings := c.Mode().Preset.With(c.Mode().Seating(rival)).With(c.settings)
	match, err := c.Game.StartRevision(game.Header{Revision: c.revision, Seed: seed, First: first, Settings: settings})
	if err != nil {
		panic(err) // the settings are the program's own, and a test starts every contest
	}
	return match
}
