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
	"cellcade/ui/screen"
	"cellcade/ui/term"
	"cellcade/ui/theme"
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

// lineDigits returns the screen with everything but the strokes of large digits taken out.
func (r *rig) lineDigits() string {
	return strings.Map(func(glyph rune) rune {
		if strings.ContainsRune("\n╹╻┃╸┛┓┫╺┗┏┣━┻┳", glyph) {
			return glyph
		}
		return -1
	}, r.text())
}

func TestAMoveShowsItsFinalNumbersAfterOneBeat(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := dealt(t, []grid.Tile{0, 6, 0, 6, 0, 0, 0, 3})
		opening := r.picture()
		r.press("left")
		if r.picture() == opening {
			t.Error("the first frame shows no movement")
		}
		r.pass(4 * live.Frame)
		early := r.lineDigits()
		r.want("╺┓╺┓┏┓", "┃┏┛┣┫", "╺┻┗╸┗┛")
		r.want("+128")
		r.pass(time.Second)
		r.wantNone("+128")
		if r.lineDigits() != early || !r.wake.IsZero() {
			t.Errorf("at rest it wakes at %v and shows\n%s\nbut after one beat\n%s", r.wake, r.lineDigits(), early)
		}
	})
}

func TestNoAnimationHoldsUpAKeyOrOutlivesAnUndo(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := dealt(t, []grid.Tile{10, 10})
		opening := r.lineDigits()
		r.press("right down z z")
		if r.lineDigits() != opening || len(r.game().Inputs) != 4 {
			t.Errorf("after %v it shows\n%s", r.game().Inputs, r.text())
		}
	})
}

func TestWithoutAnimationAMoveIsOneFrame(t *testing.T) {
	inBubble(t, "", func(t *testing.T) {
		r := dealt(t, []grid.Tile{10, 10}, "ui.animation_ms=0")
		r.press("right")
		r.want("Score 3,072")
		r.wantNone("+2,048", "┏")
		if !r.wake.IsZero() {
			t.Errorf("it wakes at %v", r.wake)
		}
	})
}

func TestASlowLinkLeavesTheBoardAsItIs(t *testing.T) {
	r := dealt(t, []grid.Tile{10, 3})
	before := r.text()
	r.slow = true
	r.frame()
	if r.text() != before {
		t.Errorf("it went from\n%s\nto\n%s", before, r.text())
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

func TestDigitsGrowWithTheTiles(t *testing.T) {
	realConsole := console
	realConsole.Font = &term.ConsoleFont{HalfBlocks: true, Bright: true}
	for _, c := range []struct {
		terminal term.Abilities
		window   image.Point
		rows     int
	}{
		{xterm, image.Pt(40, 16), 1},
		{xterm, image.Pt(80, 24), 3},
		{xterm, image.Pt(120, 40), 5},
		{xterm, image.Pt(160, 48), 6},
		{realConsole, image.Pt(80, 25), 3},
		{realConsole, image.Pt(128, 48), 6},
	} {
		r := newRig(t, c.terminal, t.TempDir())
		r.Play(screen.Request{Game: twenty48.Game})
		setTiles(&r.game().State.(*twenty48.State).Play, 6)
		r.resize(c.window.X, c.window.Y)
		rows := r.rowsWith(r.Theme.Scheme.Solid(r.Theme.Scheme.Red.Blend(theme.Black, 0.14)).Fg)
		if rows < c.rows || rows > c.rows+1 {
			t.Errorf("in %v a 64 is %d rows high, want %d:\n%s", c.window, rows, c.rows, r.picture())
		}
	}
}

// rowsWith counts the rows in which a colour is used, near the top left corner of the window.
func (r *rig) rowsWith(colour canvas.Colour) (rows int) {
	for y := 1; y < r.window.size.Y/2; y++ {
		for x := range r.window.size.X / 3 {
			glyph, ink := r.canvas.At(x, y)
			if ink.Bg == colour || ink.Fg == colour && glyph != " " {
				rows++
				break
			}
		}
	}
	return rows
}

func TestAGhostIsComparedAtTheSameMove(t *testing.T) {
	for ghostScore, want := range map[int]string{4: "Ghost 60 up", 64: "Ghost tied", 100: "Ghost 36 down"} {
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
		r.want("Ada Bo WASD IJKL")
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
			r.want("↓ Stone! ↓", "↓ ↓ ↓")
			r.pass(time.Second)
			r.wantNone("Stone!")
			r.want("×10")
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
