package cup

import (
	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/race"
	"cellcade/game/snake"
)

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
