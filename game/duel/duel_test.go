package duel

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// start returns a round whose countdown, if it has one, is over.
func start(seed uint64, choices game.Choices) *State {
	s := deal(Game.Revision, seed, choices)
	s.Apply(game.Input{Action: game.Start})
	return s
}

func deal(revision int, seed uint64, choices game.Choices) *State {
	rules, err := Game.With(choices)
	if err != nil {
		panic(err)
	}
	rules.(*Settings).revision = revision
	return rules.Start(seed, 0).(*State)
}

// play applies some actions, and returns the effect of the last.
func play(s *State, seat int, actions string) (last game.Effect) {
	for action := range strings.FieldsSeq(actions) {
		last = s.Apply(game.Input{Seat: seat, Action: game.Action(action)})
	}
	return last
}

// lock fills a 4x4 board so that it is stuck, with one tile of its own in the corner.
func lock(side *Side, corner grid.Tile) {
	for i := range side.Board.Tiles() {
		side.Board.Cells[i] = grid.Tile(1 + (i+i/4)%2)
	}
	side.Board.Cells[0] = corner
}

// eventsOf takes the state's events, and returns those of one type.
func eventsOf[E game.Event](s *State) (found []E) {
	for _, event := range s.TakeEvents() {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}

func TestTheSameKeysGiveTheSameBoards(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := start(rapid.Uint64().Draw(t, "seed"), nil)
		key := rapid.SampledFrom([]string{"up", "left", "down", "right", "undo"})
		keys := strings.Join(rapid.SliceOf(key).Draw(t, "keys"), " ")
		opening := s.Sides[1].Position
		play(s, 0, keys)
		if s.Sides[1].Position != opening {
			t.Fatal("one player's keys touched the other board")
		}
		play(s, 1, keys)
		if s.Sides[0].Position != s.Sides[1].Position {
			t.Fatalf("the boards differ: %v and %v", s.Sides[0].Position, s.Sides[1].Position)
		}
	})
}

func TestCounters(t *testing.T) {
	s := start(1, nil)
	side := &s.Sides[0]
	side.Board.Cells = [64]grid.Tile{5}
	for _, step := range []struct {
		actions                          string
		moves, attempts, rating, blocked int
	}{
		{"left up", 0, 2, 0, 2},
		{"right", 1, 3, 107, 0},
		{"hold left down", 1, 3, 107, 0},
		{"undo", 0, 2, 0, 0},
	} {
		play(s, 0, step.actions)
		got := [...]int{side.Moves, side.Attempts, side.Rating(), len(eventsOf[Blocked](s))}
		if got != [...]int{step.moves, step.attempts, step.rating, step.blocked} {
			t.Errorf("got %v, want %+v", got, step)
		}
	}
}

func TestFiguresAreTheSeatsOwn(t *testing.T) {
	s := start(1, nil)
	s.Sides[1].Board.Cells = [64]grid.Tile{5, 5}
	play(s, 1, "left")
	want := []game.Figure{{Measure: game.BestTile, Value: 64}, {Measure: game.Moves, Value: 1}}
	if got := s.Figures(1); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestVerdicts(t *testing.T) {
	type half struct {
		stuck           bool
		corner          grid.Tile
		score, attempts int
	}
	const free, stuck = false, true
	for _, c := range []struct {
		name, mode, opponent string
		left, right          half
		want                 Verdict
	}{
		{"a stuck player waits", "classic", "human", half{stuck, 5, 0, 10}, half{free, 9, 0, 10}, Verdict{}},
		{"rating first", "classic", "human", half{stuck, 6, 1, 15}, half{stuck, 5, 99, 10}, Verdict{Rating, 0}},
		{"then score", "classic", "human", half{stuck, 6, 1, 20}, half{stuck, 5, 99, 10}, Verdict{Score, 1}},
		{"else a draw", "classic", "human", half{stuck, 5, 8, 10}, half{stuck, 5, 8, 10}, Verdict{Score, Nobody}},
		{"a computer stops ahead", "classic", "easy", half{stuck, 5, 0, 10}, half{free, 6, 0, 10}, Verdict{Rating, 1}},
		{"and not before", "classic", "easy", half{stuck, 6, 0, 10}, half{free, 6, 0, 10}, Verdict{}},
		{"first to it", "sprint", "human", half{free, 8, 99, 10}, half{stuck, 9, 1, 10}, Verdict{ReachedGoal, 1}},
		{"stuck but level", "sprint", "human", half{stuck, 5, 50, 10}, half{free, 5, 50, 10}, Verdict{}},
		{"stuck and passed", "sprint", "human", half{stuck, 5, 50, 10}, half{free, 5, 54, 10}, Verdict{Overtaken, 1}},
		{"both stuck", "sprint", "human", half{stuck, 5, 60, 10}, half{stuck, 5, 54, 10}, Verdict{Score, 0}},
		{"last to move", "battle", "human", half{free, 3, 0, 10}, half{stuck, 9, 999, 10}, Verdict{Stuck, 0}},
		{"a stone", "battle", "human", half{stuck, grid.Stone(3), 9, 10}, half{free, 3, 0, 10}, Verdict{Buried, 1}},
		{"both out", "battle", "human", half{stuck, 5, 0, 10}, half{stuck, 5, 4, 10}, Verdict{Score, 1}},
	} {
		s := start(1, game.Choices{"mode": c.mode, "opponent": c.opponent})
		for seat, h := range []half{c.left, c.right} {
			side := &s.Sides[seat]
			side.Board.Cells = [64]grid.Tile{h.corner}
			side.Score, side.Moves, side.Attempts = h.score, 10, h.attempts
			if h.stuck {
				lock(side, h.corner)
			}
		}
		if got := s.Verdict(); got != c.want {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestUndoFromTheCardTakesTheWinBack(t *testing.T) {
	s := start(1, nil)
	play(s, 0, "left down right finish")
	if status := s.Status(); status.Phase != game.Over || status.Wins[0] != 1 {
		t.Fatalf("after finishing: %+v", status)
	}
	effect := play(s, 0, "undo")
	status := s.Status()
	if effect != game.Helped || status.Phase != game.Playing || status.Wins[0] != 0 {
		t.Errorf("after undo: %v, %+v", effect, status)
	}
}

func TestTheComputerPlaysOnAfterFinishNow(t *testing.T) {
	for _, actions := range []string{"left finish", "finish"} {
		s := start(1, game.Choices{"opponent": "expert"})
		play(s, 0, actions)
		status := s.Status()
		if status.Phase != game.Playing {
			t.Fatalf("after %s: %+v", actions, status)
		}
		if play(s, 0, "right") != game.Ignored {
			t.Error("the person can still move")
		}
		for !s.Verdict().Decided() {
			play(s, 1, string(s.Advise(1).Decide()))
		}
		if got := s.Verdict(); got != (Verdict{Rating, 1}) {
			t.Errorf("after %s: %+v", actions, got)
		}
	}
}

func TestTheFirstRevisionPlaysAsItDid(t *testing.T) {
	s := deal(0, 1, game.Choices{"opponent": "expert"})
	play(s, 0, "left finish")
	status := s.Status()
	if status.Phase != game.Over || status.Wins[0] != 1 {
		t.Errorf("after finishing: %+v", status)
	}
	s = deal(0, 1, game.Choices{"mode": "battle"})
	if s.Status().AwaitsStart || play(s, 0, "left") != game.Played || s.Period() == 0 {
		t.Errorf("a key did not start the battle: %+v", s.Status())
	}
}

func TestEachRoundOfASprintOrABattleAwaitsItsCountdown(t *testing.T) {
	for _, mode := range []string{"sprint", "battle"} {
		s := deal(Game.Revision, 1, game.Choices{"mode": mode, "rounds": "3"})
		for round := 1; round <= 2; round++ {
			early := play(s, 0, "left")
			if !s.Status().AwaitsStart || early != game.Ignored || s.Period() != 0 {
				t.Fatalf("round %d of a %s did not wait: %+v", round, mode, s.Status())
			}
			play(s, 0, "start")
			status := s.Status()
			if status.AwaitsStart || status.Phase != game.Playing {
				t.Fatalf("round %d of a %s did not start: %+v", round, mode, status)
			}
			lock(&s.Sides[0], 5)
			lock(&s.Sides[1], 5)
			s.checkEnding()
			play(s, 0, "continue")
		}
	}
}

func TestATimedSprintGoesToTheHigherScore(t *testing.T) {
	s := start(1, game.Choices{"mode": "sprint", "sprint_seconds": "30"})
	play(s, 1, "left down right up left down")
	for s.Period() > 0 {
		s.Tick()
	}
	want := []RoundEnded{{game.By{Seat: 1}, Verdict{TimeUp, 1}}}
	if got := eventsOf[RoundEnded](s); s.Ticks != 30 || !reflect.DeepEqual(got, want) {
		t.Errorf("after %d seconds: %+v", s.Ticks, got)
	}
}

func TestAMatchEndsOnceItCannotBeLevelled(t *testing.T) {
	s := start(1, game.Choices{"rounds": "3"})
	first := s.Sides[0].Board
	play(s, 1, "left down right finish")
	if s.Status().Phase != game.Break {
		t.Fatalf("after one round: %+v", s.Status())
	}
	play(s, 0, "continue")
	if s.Sides[0].Board == first || s.Status().Phase != game.Ready {
		t.Error("the second round did not start afresh")
	}
	play(s, 1, "left down right finish")
	if s.Status().Phase != game.Over || s.Status().Wins[1] != 2 {
		t.Errorf("after two rounds: %+v", s.Status())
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
