package view

import (
	"slices"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
)

// Games is the arcade, in the order of the menu.
var Games = append(singleGames, entry(cup.Game, cupView))

// singleGames is every game but the cup, which is drawn with their views.
var singleGames = []Entry{
	entry(twenty48.Game, twenty48View),
	entry(duel.Game, duelView),
	entry(snake.Game, snakeView),
	entry(flappy.Game, flappyView),
	entry(race.Game, raceView),
}

// Library returns the games without their views.
func Library() (library game.Library) {
	for _, e := range Games {
		library = append(library, e.Game)
	}
	return library
}

// Of returns a game's entry.
func Of(g *game.Game) Entry { return find(Games, g) }

func find(entries []Entry, g *game.Game) Entry {
	return entries[slices.IndexFunc(entries, func(e Entry) bool { return e.Game == g })]
}
