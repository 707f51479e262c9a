package grid_test

import (
	"slices"
	"strings"
	"testing"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/grid/gridtest"
)

// facing returns a board of one row or column, whose first cell is at the wall that a direction moves towards.
func facing(direction game.Action, line string) grid.Board {
	cells := strings.Fields(line)
	if direction == game.Right || direction == game.Down {
		slices.Reverse(cells)
	}
	if direction == game.Up || direction == game.Down {
		return gridtest.Parse(strings.Join(cells, "/"))
	}
	return gridtest.Parse(strings.Join(cells, " "))
}

func TestSlideInEveryDirection(t *testing.T) {
	for _, test := range []struct {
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
		for _, direction := range grid.Directions {
			board := facing(direction, test.before)
			slide := board.Slide(direction)
			if board != facing(direction, test.after) {
				t.Errorf("%s %s: got %v", test.before, direction, board.Tiles())
			}
			if slide.Gained != test.gained || slide.Moved != (test.before != test.after) {
				t.Errorf("%s %s: gained %d, and moved is %t", test.before, direction, slide.Gained, slide.Moved)
			}
		}
	}
}
