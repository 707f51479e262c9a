package duel

import (
	"testing"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

func countdowns(side *Side) (total int) {
	for _, tile := range side.Board.Tiles() {
		total += tile.Countdown()
	}
	return total
}

func TestAStoneWarnsLandsAndCrumbles(t *testing.T) {
	s := start(1, game.Choices{"mode": "battle", "width": "8", "height": "8"})
	rival := &s.Sides[1]
	s.Sides[0].Board.Cells = [64]grid.Tile{6, 6}
	play(s, 0, "right")
	sent := eventsOf[StoneSent](s)
	if len(sent) != 1 || sent[0] != (StoneSent{Cell: 7}) {
		t.Fatalf("the merge sent %+v", sent)
	}
	for range warningTicks {
		if len(rival.Incoming) != 1 || countdowns(rival) != 0 {
			t.Fatal("the stone came with no warning")
		}
		s.Tick()
	}
	landed := eventsOf[StoneLanded](s)
	if len(landed) != 1 || landed[0].Seat != 1 || !rival.Board.Cells[landed[0].Cell].IsStone() {
		t.Fatalf("the landing was reported as %+v", landed)
	}
	const life = stoneMoves + movesPerDoubling
	for rival.Moves < life {
		if got := countdowns(rival); got != life-rival.Moves {
			t.Fatalf("the stone shows %d after %d moves", got, rival.Moves)
		}
		play(s, 1, string(grid.Directions[rival.Attempts%4]))
	}
	if countdowns(rival) != 0 || len(eventsOf[StoneCrumbled](s)) != 1 {
		t.Error("the stone never crumbled")
	}
}

func TestStandingStillLosesABattle(t *testing.T) {
	s := start(1, game.Choices{"mode": "battle"})
	idle := &s.Sides[1]
	for s.Period() > 0 {
		if s.Ticks%5 == 0 {
			play(s, 0, string(s.Advise(0).Decide()))
		}
		slack, empty := idle.Slack(), idle.Board.Count(grid.Empty)
		s.Tick()
		if idle.Board.Count(grid.Empty) < empty && slack > 0 {
			t.Fatalf("an extra tile came with %.2f of slack left", slack)
		}
	}
	extra := len(eventsOf[Penalised](s))
	if got := s.Verdict(); got != (Verdict{OutOfPace, 0}) || extra == 0 {
		t.Errorf("after %d ticks and %d extra tiles: %+v", s.Ticks, extra, got)
	}
}
