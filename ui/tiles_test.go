package ui

import (
	"image"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/games"
)

// dealt returns a game of 2048 whose board starts with some tiles.
func dealt(t *testing.T, tiles []grid.Tile, set ...string) *rig {
	r := playing(t, "2048", set...)
	setTiles(&r.game().State.(*twenty48.State).Play, tiles...)
	r.frame()
	return r
}

func setTiles(play *twenty48.Play, tiles ...grid.Tile) {
	clear(play.Board.Tiles())
	copy(play.Board.Tiles(), tiles)
	play.Score = play.Board.Best()
}

// inPlainDigits returns a game like [dealt], in a window that is too small for large digits.
func inPlainDigits(t *testing.T, tiles []grid.Tile) *rig {
	r := dealt(t, tiles)
	r.resize(70, 24)
	return r
}

func TestAMoveShowsItsFinalNumbersAfterOneBeat(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := inPlainDigits(t, []grid.Tile{0, 6, 0, 6, 0, 0, 0, 3})
		opening := r.picture()
		r.press("left")
		if r.picture() == opening {
			t.Error("the first frame shows no movement")
		}
		r.pass(4 * live.Frame)
		early := r.cellOf("128").Add(image.Pt(0, 1)) // the points float above the tile's number
		r.want("+128")
		r.pass(time.Second)
		r.wantNone("+128")
		if r.cellOf("128") != early || !r.wake.IsZero() {
			t.Errorf("the 128 was at %v, but at rest it wakes at %v and shows\n%s", early, r.wake, r.text())
		}
	})
}

// cellOf returns where some text first is on the screen.
func (r *rig) cellOf(words string) image.Point {
	r.t.Helper()
	for y, line := range strings.Split(r.text(), "\n") {
		if before, _, found := strings.Cut(line+" ", words); found {
			return image.Pt(canvas.Width(before), y)
		}
	}
	r.t.Fatalf("no %q on the screen:\n%s", words, r.text())
	return image.Point{}
}

func TestNoAnimationHoldsUpAKeyOrOutlivesAnUndo(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := inPlainDigits(t, []grid.Tile{10, 10})
		opening := r.cellOf("1024")
		r.press("right down z z")
		if r.cellOf("1024") != opening || len(r.game().Inputs) != 4 {
			t.Errorf("after %v it shows\n%s", r.game().Inputs, r.text())
		}
	})
}

func TestWithoutAnimationAMoveIsOneFrame(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := dealt(t, []grid.Tile{10, 10}, "ui.animation_ms=0")
		r.press("right")
		r.want("Score 3,072")
		r.wantNone("+2,048")
		if !r.wake.IsZero() {
			t.Errorf("it wakes at %v", r.wake)
		}
	})
}

func TestASlowLinkHasPlainDigitsOnTilesInTheSamePlaces(t *testing.T) {
	r := dealt(t, []grid.Tile{9, 3})
	r.want("▀")
	rowAboveTheDigits := strings.Split(r.snapshot(), "\n")[2]
	r.slow = true
	r.frame()
	r.want("512 8")
	if strings.Split(r.snapshot(), "\n")[2] != rowAboveTheDigits {
		t.Errorf("the tiles have moved:\n%s", r.picture())
	}
}

func TestOnlyALargeNewTileRingsTheBell(t *testing.T) {
	for want, tiles := range [][]grid.Tile{{8, 8, 0, 0, 9}, {8, 8}} {
		r := dealt(t, tiles, "ui.bell=true")
		r.press("left")
		if r.bells != want {
			t.Errorf("%v rang %d times", tiles, r.bells)
		}
	}
}

func TestTheBannerNamesTheNextGoal(t *testing.T) {
	for tile, want := range map[grid.Tile]string{
		10: "Join the tiles to make 2048",
		11: "2048! You win. Next goal: 4096",
		13: "8192! Next goal: 16384",
	} {
		dealt(t, []grid.Tile{tile}).want(want)
	}
}

func TestAGhostIsComparedAtTheSameMove(t *testing.T) {
	for ghostScore, want := range map[int]string{4: "You lead +60", 64: "Ghost tied", 100: "Ghost leads +36"} {
		r := dealt(t, []grid.Tile{6})
		ghost := *r.game().State.(*twenty48.State)
		ghost.Score = ghostScore
		scene := r.scene(image.Pt(80, 22))
		scene.Ghost = &ghost
		r.canvas.Begin(r.Theme.Page)
		r.canvas.Painter(r.canvas.Bounds()).Place(games.Of(twenty48.Game).Layout(r.game().State, scene))
		r.want(want)
	}
}

func TestADuelIsComparedWithTheGhostsBetterSide(t *testing.T) {
	rival := circling(t, duel.Game, nil, 0)
	for i := range 20 {
		rival.Apply(game.Input{Seat: 1, Action: grid.Directions[i%4]})
	}
	r := newRig(t, xterm, t.TempDir())
	r.Challenge(rival)
	r.press(strings.Repeat("w a s d ", 5))
	if r.game().Status().Scores[0] == 0 {
		t.Fatal("nothing was scored")
	}
	r.want("Ghost tied")
}

// battling returns a battle between Ada and Bo whose countdown is over.
func battling(t *testing.T, set ...string) (*rig, *duel.State) {
	r := playing(t, "duel", append(set, "duel.mode=battle", "ui.players=Ada,Bo")...)
	r.pass(3 * live.CountdownBeat)
	return r, r.game().State.(*duel.State)
}

func TestTheCountdownShowsWhoIsWhoAndTakesNoMoves(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "duel", "duel.mode=sprint", "ui.players=Ada,Bo")
		r.press("a j")
		r.want("Ada WASD Bo IJKL")
		r.pass(3 * live.CountdownBeat)
		inputs := r.game().Inputs
		if len(inputs) != 1 || inputs[0].Action != game.Start {
			t.Errorf("the inputs are %v", inputs)
		}
	})
}

func TestABattleShowsItsDangers(t *testing.T) {
	for _, set := range []string{"ui.animation_ms=64", "ui.animation_ms=0", "ui.theme=mono"} {
		inBubble(t, set, func(t *testing.T) {
			r, state := battling(t, set)
			r.wantNone("Rating", "Moves", "Stone!", "Faster!")
			setTiles(&state.Sides[0].Play, 5, 5)
			r.press("a")
			r.pass(time.Second)
			r.want("↓ Stone coming ↓", "↓ ↓ ↓")
			r.pass(time.Second)
			r.wantNone("Stone!")
			r.want("10 left")
			r.pass(8 * time.Second)
			r.want("Faster!")
			marks := strings.Count(r.text(), "!")
			if marks < 20 {
				t.Errorf("the empty cells are not marked:\n%s", r.text())
			}
		})
	}
}

func TestTheCardSaysWhyABattleEnded(t *testing.T) {
	inBubble(t, "buried", func(t *testing.T) {
		r, state := battling(t)
		setTiles(&state.Sides[0].Play, 5, 5)
		setTiles(&state.Sides[1].Play, 0, 2, 1, 2, 2, 1, 2, 1, 1, 2, 1, 2, 2, 1, 2, 1)
		r.press("a")
		r.pass(6 * time.Second)
		r.want("Ada wins!", "Bo was buried")
	})
	inBubble(t, "out of pace", func(t *testing.T) {
		r, _ := battling(t, "ui.animation_ms=0")
		r.press("j k l")
		for range 30 {
			r.pass(time.Second)
			if r.game().Status().Phase == game.Playing {
				r.press("j k")
			}
		}
		r.want("Bo wins!", "Ada fell behind the pace")
	})
}

func TestFinishingEarlyDoesNotBeatTheComputer(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "duel", "duel.opponent=expert", "ui.animation_ms=0")
		r.press("left down p")
		r.choose("Finish now")
		r.want("Finished")
		r.pass(5 * time.Second)
		r.want("Computer wins!")
	})
}

func TestTheGoalIsNotCutShortInTheSmallestWindow(t *testing.T) {
	for tile, want := range map[grid.Tile]string{1: "Goal: 2048", 11: "You win!"} {
		r := playing(t, "2048")
		r.game().State.(*twenty48.State).Board.Cells[0] = tile
		r.resize(40, 16)
		r.want(want)
	}
}

func TestAClassicDuelsCardSaysWhatTheRatingIsMadeOf(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := playing(t, "duel", "ui.players=Ada,Bo", "ui.animation_ms=0")
		state := r.game().State.(*duel.State)
		setTiles(&state.Sides[0].Play, 7)
		setTiles(&state.Sides[1].Play, 9)
		r.press("a d l p") // the first key is blocked
		r.choose("Finish now")
		r.pass(time.Second)
		r.want("Bo wins!", "best tile × moves / keys pressed", "Ada: 128 × 1 / 2 = 64.0", "Bo: 512 × 1 / 1 = 512.0")
		r.wantNone("Score")
	})
}
