package duel

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

func start(seed uint64, choices game.Choices) *State {
	rules, err := Game.With(choices)
	if err != nil {
		panic(err)
	}
	return rules.Start(seed).(*State)
}

func play(s *State, seat int, actions string) (last game.Effect) {
	for action := range strings.FieldsSeq(actions) {
		last = s.Apply(game.Input{Seat: seat, Action: game.Action(action)})
	}
	return last
}

// lock fills a board so that it is stuck, with one tile of the exponent given.
func lock(side *Side, best grid.Tile) {
	for i := range side.Board.Tiles() {
		side.Board.Cells[i] = grid.Tile(1 + (i+i/4)%2)
	}
	side.Board.Cells[0] = best
}

func TestTheSameKeysGiveTheSameBoards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := start(rapid.Uint64().Draw(t, "seed"), nil)
		moves := rapid.SliceOf(rapid.SampledFrom([]string{"up", "left", "down", "right", "undo"})).Draw(t, "moves")
		opening := s.Sides[1].Position
		if play(s, 0, strings.Join(moves, " ")); s.Sides[1].Position != opening {
			t.Fatal("one player's keys touched the other board")
		}
		if play(s, 1, strings.Join(moves, " ")); s.Sides[0].Position != s.Sides[1].Position {
			t.Fatalf("the boards differ: %v and %v", s.Sides[0].Position, s.Sides[1].Position)
		}
	})
}

func TestCounters(t *testing.T) {
	s := start(1, nil)
	side := &s.Sides[0]
	side.Board.Cells = [64]grid.Tile{5}
	for _, step := range []struct {
		actions                 string
		moves, attempts, rating int
	}{
		{"left up", 0, 2, 0},
		{"right", 1, 3, 107},
		{"hold left down", 1, 3, 107},
		{"undo", 0, 2, 0},
	} {
		play(s, 0, step.actions)
		if side.Moves != step.moves || side.Attempts != step.attempts || side.Rating() != step.rating {
			t.Errorf("after %s: %d of %d, rating %d; want %+v", step.actions, side.Moves, side.Attempts, side.Rating(), step)
		}
	}
}

func TestVerdicts(t *testing.T) {
	type half struct {
		stuck           bool
		best            grid.Tile
		score, attempts int
	}
	for _, c := range []struct {
		name, mode, opponent string
		left, right          half
		lead                 int
		decided              bool
	}{
		{"a stuck player waits", "classic", "human", half{true, 5, 0, 10}, half{false, 9, 0, 10}, 0, false},
		{"rating beats score", "classic", "human", half{true, 6, 1, 15}, half{true, 5, 99, 10}, 1, true},
		{"then score", "classic", "human", half{true, 6, 1, 20}, half{true, 5, 99, 10}, -1, true},
		{"else a draw", "classic", "human", half{true, 5, 8, 10}, half{true, 5, 8, 10}, 0, true},
		{"a computer stops once ahead", "classic", "easy", half{true, 5, 0, 10}, half{false, 6, 0, 10}, -1, true},
		{"and not before", "classic", "easy", half{true, 6, 0, 10}, half{false, 6, 0, 10}, 0, false},
		{"first to the target", "sprint", "human", half{false, 8, 99, 10}, half{true, 9, 1, 10}, -1, true},
		{"stuck but ahead", "sprint", "human", half{true, 5, 50, 10}, half{false, 5, 50, 10}, 0, false},
		{"stuck and passed", "sprint", "human", half{true, 5, 50, 10}, half{false, 5, 54, 10}, -1, true},
		{"both stuck", "sprint", "human", half{true, 5, 60, 10}, half{true, 5, 54, 10}, 1, true},
		{"last able to move", "battle", "human", half{false, 3, 0, 10}, half{true, 9, 999, 10}, 1, true},
	} {
		s := start(1, game.Choices{"mode": c.mode, "opponent": c.opponent})
		for seat, h := range []half{c.left, c.right} {
			side := &s.Sides[seat]
			side.Board.Cells, side.Score, side.Moves, side.Attempts = [64]grid.Tile{h.best}, h.score, 10, h.attempts
			if h.stuck {
				lock(side, h.best)
			}
		}
		if lead, decided := s.Verdict(); decided != c.decided || decided && lead != c.lead {
			t.Errorf("%s: lead %d, decided %v", c.name, lead, decided)
		}
	}
}

func TestUndoFromTheCardTakesTheWinBack(t *testing.T) {
	s := start(1, nil)
	play(s, 0, "left down right finish")
	if status := s.Status(); status.Phase != game.Over || status.Wins[0] != 1 {
		t.Fatalf("after finishing: %+v", status)
	}
	if effect := play(s, 0, "undo"); effect != game.Helped || s.Status().Phase != game.Playing || s.Status().Wins[0] != 0 {
		t.Errorf("after undo: %v, %+v", effect, s.Status())
	}
}

func TestAMatchEndsOnceItCannotBeLevelled(t *testing.T) {
	s := start(1, game.Choices{"rounds": "3"})
	first := s.Sides[0].Board
	if play(s, 1, "left down right finish"); s.Status().Phase != game.Break {
		t.Fatalf("after one round: %+v", s.Status())
	}
	if play(s, 0, "continue"); s.Sides[0].Board == first || s.Status().Phase != game.Ready {
		t.Error("the second round did not start afresh")
	}
	if play(s, 1, "left down right finish"); s.Status().Phase != game.Over || s.Status().Wins[1] != 2 {
		t.Errorf("after two rounds: %+v", s.Status())
	}
}

func TestSaveAndLoad(t *testing.T) {
	first := start(1, nil)
	play(first, 0, "left down right up up undo left save")
	if slot, _ := first.Slot(0); slot != "" || first.Sides[0].Note != PauseFirst {
		t.Errorf("saved while playing: slot %q, note %v", slot, first.Sides[0].Note)
	}
	play(first, 0, "hold save")
	_, data := first.Slot(0)

	second := start(2, nil)
	other := second.Sides[1].Position
	play(second, 0, "hold")
	for _, bad := range []string{data[:len(data)-1], "x:l.", "1:q.", "1:z."} {
		if second.Apply(game.Input{Action: game.Load, Data: bad}) != game.Ignored {
			t.Errorf("loaded %q", bad)
		}
	}
	if second.Apply(game.Input{Action: game.Load, Data: data}) != game.Helped || second.Sides[1].Position != other {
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

func TestNoHelpInSprintOrBattle(t *testing.T) {
	for _, mode := range []string{"sprint", "battle"} {
		s := start(1, game.Choices{"mode": mode})
		play(s, 0, "left down")
		for _, action := range []string{"undo", "hold", "save", "load", "finish"} {
			if play(s, 0, action) != game.Ignored {
				t.Errorf("%s works in %s", action, mode)
			}
		}
	}
}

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
	play(s, 0, "left")
	for range warningTicks {
		if len(rival.Incoming) != 1 || countdowns(rival) != 0 {
			t.Fatal("the stone came with no warning")
		}
		s.Tick()
	}
	for left := stoneMoves + stoneMovesMore; left > 0; left = stoneMoves + stoneMovesMore - rival.Moves {
		if countdowns(rival) != left {
			t.Fatalf("the stone shows %d with %d moves left", countdowns(rival), left)
		}
		play(s, 1, string(grid.Directions[rival.Attempts%4]))
	}
	if countdowns(rival) != 0 {
		t.Error("the stone never crumbled")
	}
}

func TestStandingStillLosesABattle(t *testing.T) {
	s := start(1, game.Choices{"mode": "battle"})
	for play(s, 0, "left"); s.Period() > 0; s.Tick() {
		if thought := s.Advise(0); s.Ticks%5 == 0 {
			play(s, 0, string(thought.Decide()))
		}
	}
	if status := s.Status(); status.Wins != [game.MaxSeats]int{1} {
		t.Errorf("after %d ticks: %+v", s.Ticks, status)
	}
}
