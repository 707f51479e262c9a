package twenty48

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
)

// drawn reads rows separated by slashes, with _ for an empty cell and #n for a stone.
func drawn(text string) Board {
	rows := strings.Split(text, "/")
	b := Board{Width: len(strings.Fields(rows[0])), Height: len(rows)}
	for i, word := range strings.Fields(strings.Join(rows, " ")) {
		if n, _ := strconv.Atoi(strings.TrimPrefix(word, "#")); word[0] == '#' {
			b.Cells[i] = Stone(n)
		} else if n > 0 {
			b.Cells[i] = Tile(bits.TrailingZeros(uint(n)))
		}
	}
	return b
}

func TestSlideInEveryDirection(t *testing.T) {
	for _, c := range []struct {
		before, after string // of a slide to the left
		gained        int
	}{
		{"2 2 4 _", "4 4 _ _", 4},
		{"4 4 4 _", "8 4 _ _", 8},
		{"8 8 16 _", "16 16 _ _", 16},
		{"2 2 2 2", "4 4 _ _", 8},
		{"2 _ _ 2", "4 _ _ _", 4},
		{"2 4 2 4", "2 4 2 4", 0},
		{"_ 4 2 2 4 4 _ 8", "4 4 8 8 _ _ _ _", 12},
		{"_ #3 #3", "#3 #3 _", 0},
		{"2 #3 2", "2 #3 2", 0},
		{"524288 524288 _", "1048576 _ _", 1048576},
	} {
		for _, direction := range Directions {
			orient := func(line string) Board {
				cells := strings.Fields(line)
				if direction == game.Right || direction == game.Down {
					slices.Reverse(cells)
				}
				if direction == game.Up || direction == game.Down {
					return drawn(strings.Join(cells, "/"))
				}
				return drawn(strings.Join(cells, " "))
			}
			board := orient(c.before)
			if slide := board.Slide(direction); board != orient(c.after) || slide.Gained != c.gained || slide.Moved != (c.before != c.after) {
				t.Errorf("%s %s: got %v, gaining %d", c.before, direction, board.Tiles(), slide.Gained)
			}
		}
	}
}

func stateOf(board string) *State {
	s := new(Defaults).Start(1).(*State)
	s.Board, s.Settings.FourPercent = drawn(board), 0
	return s
}

func TestABlockedMoveChangesNothing(t *testing.T) {
	s := stateOf("2 4 _/8 _ _/_ _ _")
	before := s.Position
	if s.Apply(game.Input{Action: game.Left}) != game.Ignored || s.Position != before || s.Undos() != 0 {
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
	if status := s.Status(); s.Board != drawn("2048 16 2/4 8 32/8 4 8") || status.Phase != game.Over || status.Wins[0] != 1 {
		t.Errorf("want a win on the locking move; got %v, %+v", s.Board.Tiles(), status)
	}
	if s.Apply(game.Input{Action: game.Undo}) != game.Helped || s.Status().Phase != game.Playing {
		t.Error("undo does not work after the end")
	}
}

func TestTargets(t *testing.T) {
	for _, c := range []struct{ width, height, goal int }{{3, 3, 256}, {3, 4, 1024}, {4, 4, 2048}, {8, 8, 2048}} {
		if goal := (&Settings{Width: c.width, Height: c.height}).Goal(); goal != c.goal {
			t.Errorf("%+v: got %d", c, goal)
		}
	}
	if _, err := Game.With(game.Choices{"width": "3", "height": "3", "target": "2048"}); err == nil {
		t.Error("2048 cannot be made on 3x3")
	}
}

func TestMovesUndoAndRedo(t *testing.T) {
	sum := func(b Board) (total int) {
		for _, tile := range b.Tiles() {
			total += tile.Value()
		}
		return total
	}
	rapid.Check(t, func(t *rapid.T) {
		settings := Defaults
		settings.Width, settings.Height = rapid.IntRange(3, 8).Draw(t, "width"), rapid.IntRange(3, 8).Draw(t, "height")
		p := NewPlay(settings, rapid.Uint64().Draw(t, "seed"))
		for _, direction := range rapid.SliceOfN(rapid.SampledFrom(Directions[:]), 20, 200).Draw(t, "moves") {
			before := p.Position
			if !p.Move(direction) {
				continue
			}
			after := p.Position
			if spawned := sum(after.Board) - sum(before.Board); spawned != 2 && spawned != 4 || p.Undos() != min(p.Moves, settings.Undo) || p.Redo() {
				t.Fatalf("a move added %d and left %d undos", spawned, p.Undos())
			}
			if !p.Undo() || p.Position != before || !p.Redo() || p.Position != after {
				t.Fatal("undo and redo do not retrace the move")
			}
			if p.Undo(); !p.Move(direction) || p.Position != after {
				t.Fatal("undo can fish for another tile")
			}
		}
	})
}
