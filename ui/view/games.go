package view

import (
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
)

// Games is the arcade, in the order of the menu.
var Games = []Entry{
	entry(twenty48.Game, drawTwenty48, nil),
	entry(duel.Game, drawDuel, game.Choices{"width": "3", "height": "4"}),
	entry(snake.Game, drawSnake, game.Choices{"width": "19", "height": "12", "apples": "2", "start_length": "18"}),
	entry(flappy.Game, drawFlappy, nil),
	entry(race.Game, drawRace, game.Choices{"length": "64", "seats": "human,human,human"}),
}

// Library returns the games without their views.
func Library() (library game.Library) {
	for _, e := range Games {
		library = append(library, e.Game)
	}
	return library
}

// Of returns a game's entry.
func Of(g *game.Game) Entry {
	return Games[slices.IndexFunc(Games, func(e Entry) bool { return e.Game == g })]
}

// Demo returns a match that is well under way, for a still preview. Only
// reflexes are consulted, because a deep search would hold up the menu.
func (e Entry) Demo() *game.Match {
	match, _ := e.Start(game.Header{Seed: 12, Settings: e.demo})
	if _, realTime := match.State.(game.Ticker); realTime && match.Advise(0).Pace == 0 {
		for played := time.Duration(0); played < 3330*time.Millisecond && match.Autostep(); {
			played += match.Period()
		}
		return match
	}
	controls := match.Rules.Controls()
	moves := controls[:min(len(controls), 4)]
	for step := range len(moves)*len(moves)*8/len(match.Seats) + 9 {
		for seat := range match.Seats {
			match.Apply(game.Input{Seat: seat, Action: moves[(step+seat)%len(moves)].Action})
		}
	}
	return match
}
