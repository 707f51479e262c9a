// Package games is the list of games. Each folder in it has all that one game looks like and says.
package games

import (
	"cellcade/game"
	"cellcade/ui/games/cup"
	"cellcade/ui/games/flappy"
	"cellcade/ui/games/race"
	"cellcade/ui/games/snake"
	"cellcade/ui/games/tiles"
	"cellcade/ui/view"
)

// All is the arcade, in the order of the menu. The cup comes last, and is drawn with the views of the others.
var All = append(single, cup.NewEntry(single))

var single = view.Entries{
	tiles.Twenty48,
	tiles.Duel,
	snake.Entry,
	flappy.Entry,
	race.Entry,
}

// Library returns the games without their views.
func Library() (library game.Library) {
	for _, e := range All {
		library = append(library, e.Game)
	}
	return library
}

// Of returns a game's entry.
func Of(g *game.Game) view.Entry { return All.Of(g) }
