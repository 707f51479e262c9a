package search_test

import (
	"math"
	"testing"

	"cellcade/game/twenty48"
	"cellcade/game/twenty48/search"
)

// selfPlay has the computer play until it makes the goal or is stuck.
func selfPlay(settings twenty48.Settings, seed uint64, effort search.Effort, goal int) twenty48.Play {
	play := twenty48.NewPlay(settings, seed)
	for play.Board.Best() < goal && !play.Board.Stuck() {
		play.Move(search.Best(play.Board, settings.FourPercent, effort))
	}
	return play
}

func TestMoreEffortScoresMore(t *testing.T) {
	settings := twenty48.Defaults
	settings.Width = 3
	settings.Height = 3
	weaker := 0
	for _, effort := range []search.Effort{search.OnePly, search.TwoPly, search.Brief} {
		score := selfPlay(settings, 1, effort, math.MaxInt).Score
		if score <= weaker {
			t.Errorf("effort %d scores %d, and the one below it %d", effort, score, weaker)
		}
		weaker = score
	}
}

func TestFullWins(t *testing.T) {
	play := selfPlay(twenty48.Defaults, 1, search.Full, 2048)
	if !play.Won() {
		t.Errorf("stuck at %d", play.Board.Best())
	}
}
