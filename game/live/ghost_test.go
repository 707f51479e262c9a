package live

import (
	"fmt"
	"testing"

	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/game/twenty48"
)

func startSeed1(t *testing.T, g *game.Game) *game.Match {
	match, err := g.Start(game.Header{Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestARealTimeGhostKeepsToTheTickUntilItsRunEnds(t *testing.T) {
	const runTicks = 300
	run, match := startSeed1(t, flappy.Game), startSeed1(t, flappy.Game)
	for run.Ticks < runTicks {
		run.Autostep()
	}
	ghost := newGhost(run)
	ghost.keepUp(match)
	if ghost.State().Status().Phase != game.Ready {
		t.Error("the ghost starts before the player")
	}
	for match.Ticks < 2*runTicks {
		match.Autostep()
		ghost.keepUp(match)
		if ghost.shown.Ticks != min(match.Ticks, runTicks) {
			t.Fatalf("at tick %d the ghost is at %d", match.Ticks, ghost.shown.Ticks)
		}
	}
}

func TestATurnBasedGhostKeepsToTheMoveNumberThroughBothPlayersUndos(t *testing.T) {
	play := func(match *game.Match, actions ...game.Action) *game.Match {
		for _, action := range actions {
			if !match.Apply(game.Input{Action: action}) {
				t.Fatalf("%s is not a move after %d inputs", action, len(match.Inputs))
			}
		}
		return match
	}
	board := func(state game.State) string { return fmt.Sprint(state.(*twenty48.State).Board) }
	run := play(startSeed1(t, twenty48.Game), game.Left, game.Down, game.Undo, game.Right, game.Tip, game.Up)
	ghost, match := newGhost(run), startSeed1(t, twenty48.Game)
	for _, step := range []struct {
		action game.Action
		ghosts []game.Action
	}{
		{game.Left, []game.Action{game.Left}},
		{game.Down, []game.Action{game.Left, game.Right}},
		{game.Tip, []game.Action{game.Left, game.Right}},
		{game.Undo, []game.Action{game.Left}},
		{game.Right, []game.Action{game.Left, game.Right}},
		{game.Up, []game.Action{game.Left, game.Right, game.Up}},
		{game.Down, []game.Action{game.Left, game.Right, game.Up}},
	} {
		ghost.keepUp(play(match, step.action))
		want := play(startSeed1(t, twenty48.Game), step.ghosts...)
		if board(ghost.State()) != board(want.State) {
			t.Fatalf("after %d inputs the ghost has not played %v", len(match.Inputs), step.ghosts)
		}
	}
}
