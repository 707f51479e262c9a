package duel

import (
	"strings"
	"testing"

	"cellcade/game"
)

func load(s *State, data string) game.Effect {
	return s.Apply(game.Input{Action: game.Load, Data: data})
}

func TestSavingNeedsAPause(t *testing.T) {
	s := start(1, nil)
	play(s, 0, "left save")
	if slot, _ := s.Slot(0); slot != "" || s.Sides[0].Note != PauseFirst {
		t.Errorf("saved while playing: slot %q, note %v", slot, s.Sides[0].Note)
	}
}

func TestALoadedBoardKeepsItsHistory(t *testing.T) {
	first := start(1, nil)
	play(first, 0, "left down right up up undo left hold save")
	_, data := first.Slot(0)

	second := start(2, nil)
	other := second.Sides[1].Position
	play(second, 0, "hold")
	if load(second, data) != game.Helped || second.Sides[1].Position != other {
		t.Fatal("the load failed, or touched the other board")
	}
	for range 3 {
		if second.Sides[0].Position != first.Sides[0].Position {
			t.Fatal("the loaded board or its history differs")
		}
		play(first, 0, "undo")
		play(second, 0, "undo")
	}
}

func TestADamagedSlotIsRefused(t *testing.T) {
	s := start(2, nil)
	play(s, 0, "hold")
	for _, data := range []string{"1:ld", "x:l.", "1:q.", "1:z."} {
		if load(s, data) != game.Ignored {
			t.Errorf("loaded %q", data)
		}
	}
}

func TestLoadsPastTheLimitAreNotReplayed(t *testing.T) {
	data := "7:" + strings.Repeat("l", maxLoadedKeys*2/3) + "."
	for revision, want := range []game.Effect{game.Ignored, game.Played} {
		s := deal(revision, 1, nil)
		play(s, 0, "hold")
		if got := load(s, data); got != game.Helped {
			t.Fatalf("revision %d: the first load gave %v", revision, got)
		}
		if got := load(s, data); got != want || got == game.Played && s.Sides[0].Note != TooManyLoads {
			t.Errorf("revision %d: the second load gave %v, with note %v", revision, got, s.Sides[0].Note)
		}
	}
}
