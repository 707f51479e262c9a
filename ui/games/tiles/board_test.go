package tiles

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

var (
	trueColour = term.Abilities{Colour: term.TrueColour, Unicode: true}
	console    = term.Abilities{
		Colour: term.ConsoleColours, Unicode: true, Console: true,
		Font: &term.ConsoleFont{HalfBlocks: true, Bright: true},
	}
)

// sizedScreen is as much of a screen as a canvas needs if it is never flushed.
type sizedScreen struct {
	tcell.Screen
	size image.Point
}

func (s sizedScreen) Size() (int, int) { return s.size.X, s.size.Y }

// painted returns a board of some tiles at rest, and a canvas of its size that shows it.
func painted(t testing.TB, terminal term.Abilities, room image.Point, tiles ...grid.Tile) (*board, *canvas.Canvas) {
	look, err := theme.Load("dark", "auto", terminal)
	if err != nil {
		t.Fatal(err)
	}
	play := twenty48.NewPlay(twenty48.Defaults, 1)
	clear(play.Board.Tiles())
	copy(play.Board.Tiles(), tiles)
	b := newScene(&view.Scene{Theme: look}).newBoard(&play, 0, room)
	c := canvas.New(sizedScreen{size: b.size})
	c.SetLook(look.Look())
	c.Begin(look.Page)
	b.paint(c.Painter(c.Bounds()))
	return b, c
}

var everyTile = []grid.Tile{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 17, 0, grid.Stone(12)}

func TestABoardAtRestHasOnlyWholeAndHalfCells(t *testing.T) {
	for rows := 4; rows < 60; rows++ {
		for columns := 17; columns < 150; columns += 7 {
			b, c := painted(t, trueColour, image.Pt(columns, rows), everyTile...)
			for i := range b.size.X * b.size.Y {
				if glyph, _ := c.At(i%b.size.X, i/b.size.X); !strings.ContainsAny(glyph, " ▀░·×0123456789kleft") {
					t.Fatalf("in %dx%d there is a %q", columns, rows, glyph)
				}
			}
		}
	}
}

// digitPixels draws the pixels of the first tile that have its number's colour, leaving out the empty rows.
func digitPixels(b *board, c *canvas.Canvas) (rows []string) {
	box, colour := b.box(0), b.lookOf(b.play.Board.Tiles()[0]).Fg
	for y := box.Min.Y / view.Pixel.Y; y < box.Max.Y/view.Pixel.Y; y++ {
		row := ""
		for x := box.Min.X / view.Pixel.X; x < box.Max.X/view.Pixel.X; x++ {
			glyph, ink := c.At(x, y/2)
			if glyph == "▀" && y%2 == 0 {
				ink.Bg = ink.Fg
			}
			row += map[bool]string{true: "#", false: "."}[ink.Bg == colour]
		}
		if strings.Contains(row, "#") {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestThreeLargeDigitsFitAStandardWindow(t *testing.T) {
	got := strings.Join(digitPixels(painted(t, trueColour, image.Pt(58, 21), 8)), "\n")
	want := `.###.###.###.
...#.#...#...
.###.###.###.
.#.....#.#.#.
.###.###.###.`
	if got != want {
		t.Errorf("a 256 is\n%s", got)
	}
}

func TestDigitsGrowWithTheTiles(t *testing.T) {
	for _, test := range []struct {
		terminal term.Abilities
		room     image.Point
		height   int // of a 64, in pixels; 0 for plain text
	}{
		{trueColour, image.Pt(38, 17), 0},
		{trueColour, image.Pt(58, 21), 5},
		{trueColour, image.Pt(96, 37), 10},
		{trueColour, image.Pt(170, 57), 15},
		{console, image.Pt(58, 22), 5},
		{console, image.Pt(104, 45), 10},
	} {
		if got := len(digitPixels(painted(t, test.terminal, test.room, 6))); got != test.height {
			t.Errorf("in %v a 64 is %d pixels high, want %d", test.room, got, test.height)
		}
	}
}

func TestOnAConsoleTextIsOnlyOnTheEightBackgrounds(t *testing.T) {
	b, c := painted(t, console, image.Pt(38, 17), everyTile[:14]...)
	backgrounds := map[canvas.Colour]bool{}
	for _, colour := range b.consolePalette().Backgrounds {
		backgrounds[colour] = true
	}
	for cell := range 14 {
		at := view.CellOf(view.MiddleOf(b.face(b.box(cell))))
		if glyph, ink := c.At(at.X, at.Y); glyph == " " || !backgrounds[ink.Bg] {
			t.Errorf("tile %d has %q on %06x", cell, glyph, uint32(ink.Bg))
		}
	}
}

func TestTheGoalSuitsTheSettings(t *testing.T) {
	for want, settings := range map[string]game.Choices{
		"Finish with the higher rating (best tile × moves / keys pressed) to win.": {"mode": "classic"},
		"Make 512 first, or lead on score when your rival is stuck, to win.":       {"mode": "sprint"},
		"Make 64 first, or lead on score after 1:05 or when your rival is stuck, to take a round, in the best of 3.": {
			"mode": "sprint", "sprint_target": "64", "sprint_seconds": "65", "rounds": "3",
		},
		"Move fast or get extra tiles. Each 64 or more drops a stone on your rival. Outlast them to win.": {
			"mode": "battle",
		},
	} {
		match, err := duel.Game.Start(game.Header{Settings: settings})
		if err != nil {
			t.Fatal(err)
		}
		if got := Duel.Goal(match.Rules); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
