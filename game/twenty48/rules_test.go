package twenty48

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/grid/gridtest"
)

// stateOf returns a game at a board, in which only 2s spawn.
func stateOf(board string) *State {
	s := Game.New().Start(1, 0).(*State)
	s.Board = gridtest.Parse(board)
	s.Settings.FourPercent = 0
	return s
}

func TestABlockedMoveChangesNothing(t *testing.T) {
	s := stateOf("2 4 _/8 _ _/_ _ _")
	before := s.Position
	effect := s.Apply(game.Input{Action: game.Left})
	if effect != game.Ignored || s.Position != before || s.Undos() != 0 {
		t.Errorf("got %+v", s.Position)
	}
}

func TestTheGameEndsOnTheSpawnThatLocksIt(t *testing.T) {
	s := stateOf("1024 1024 16/4 8 32/8 4 8")
	s.Settings.Target = 2048
	if s.Status().Phase != game.Playing {
		t.Fatal("a full board with a pair is not over")
	}
	s.Apply(game.Input{Action: game.Left})
	status := s.Status()
	if s.Board != gridtest.Parse("2048 16 2/4 8 32/8 4 8") || status.Phase != game.Over || status.Wins[0] != 1 {
		t.Errorf("want a win on the locking move; got %v, %+v", s.Board.Tiles(), status)
	}
	effect := s.Apply(game.Input{Action: game.Undo})
	if effect != game.Helped || s.Status().Phase != game.Playing {
		t.Error("undo does not work after the end")
	}
}

func TestTargets(t *testing.T) {
	for _, test := range []struct{ width, height, goal int }{{3, 3, 256}, {3, 4, 1024}, {4, 4, 2048}, {8, 8, 2048}} {
		settings := Settings{Width: test.width, Height: test.height}
		if settings.Goal() != test.goal {
			t.Errorf("%+v: got %d", test, settings.Goal())
		}
	}
	if _, err := Game.With(game.Choices{"width": "3", "height": "3", "target": "2048"}); err == nil {
		t.Error("2048 cannot be made on 3x3")
	}
}

func TestTheGoalMovesOnAfterAWin(t *testing.T) {
	for board, want := range map[string]int{"2 4": 2048, "1024 4": 2048, "2048 4": 4096, "8192 2048": 16384} {
		got := stateOf(board).NextGoal()
		if got != want {
			t.Errorf("%s: the next goal is %d, want %d", board, got, want)
		}
	}
}

func TestFigures(t *testing.T) {
	s := stateOf("64 64 _/_ _ _/_ _ _")
	s.Apply(game.Input{Action: game.Left})
	want := []game.Figure{{Measure: game.BestTile, Value: 128}, {Measure: game.Moves, Value: 1}}
	if !slices.Equal(s.Figures(0), want) {
		t.Errorf("got %v", s.Figures(0))
	}
}

func sum(board grid.Board) int {
	total := 0
	for _, tile := range board.Tiles() {
		total += tile.Value()
	}
	return total
}

// checkMove plays a move, takes it back, redoes it, takes it back and plays it again.
func checkMove(t *rapid.T, p *Play, direction game.Action) {
	before := p.Position
	p.Move(direction)
	moveAgain := func() bool {
		_, moved := p.Move(direction)
		return moved
	}
	after := p.Position
	spawned := sum(after.Board) - sum(before.Board)
	if spawned != 2 && spawned != 4 || p.Undos() != min(p.Moves, p.Settings.Undo) {
		t.Fatalf("a move added %d and left %d undos", spawned, p.Undos())
	}
	for _, step := range []struct {
		name string
		do   func() bool
		want Position
	}{
		{"redo with nothing undone", p.Redo, after},
		{"undo", p.Undo, before},
		{"redo", p.Redo, after},
		{"undo again", p.Undo, before},
		{"the same move again", moveAgain, after},
	} {
		step.do()
		if p.Position != step.want {
			t.Fatalf("%s gives %+v, want %+v", step.name, p.Position, step.want)
		}
	}
}

func TestMovesUndoAndRedo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := Defaults
		settings.Width = rapid.IntRange(3, grid.MaxSide).Draw(t, "width")
		settings.Height = rapid.IntRange(3, grid.MaxSide).Draw(t, "height")
		p := NewPlay(settings, rapid.Uint64().Draw(t, "seed"))
		for _, direction := range rapid.SliceOfN(rapid.SampledFrom(grid.Directions[:]), 20, 200).Draw(t, "moves") {
			if p.Board.CanSlide(direction) {
				checkMove(t, &p, direction)
			}
		}
	})
}
