package term

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

// counter is a screen that counts what reaches it.
type counter struct {
	tcell.Screen
	cells, shows int
}

func (c *counter) Size() (int, int) { return 8, 2 }
func (c *counter) Show()            { c.shows++ }
func (c *counter) Sync()            { c.shows++ }

func (c *counter) Put(int, int, string, tcell.Style) (string, int) {
	c.cells++
	return "", 1
}

func TestOnlyChangedCellsAreSent(t *testing.T) {
	screen := &counter{}
	canvas := NewCanvas(screen)
	for _, frame := range []struct {
		text         string
		cells, shows int
	}{{"hello", 16, 1}, {"hello", 0, 0}, {"hallo", 1, 1}} {
		*screen = counter{}
		canvas.Begin(Paper)
		canvas.Painter(canvas.Bounds()).Text(0, 0, frame.text, Ink{Fg: Pen, Bg: Paper})
		if canvas.Flush(); screen.cells != frame.cells || screen.shows != frame.shows {
			t.Errorf("%+v: sent %d cells in %d shows", frame, screen.cells, screen.shows)
		}
	}
}

func TestPainting(t *testing.T) {
	ink := Ink{Fg: 1, Bg: 2}
	for want, paint := range map[string]func(Painter){
		"a[2Jb   ":       func(p Painter) { p.Text(0, 0, "a\x1b[2J\u009b\x7fb", ink) },
		"  bcd   ":       func(p Painter) { p.Within(Box(2, 0, 3, 1)).Text(-1, 0, "abcdef", ink) },
		"李  x    ":       func(p Painter) { p.Text(0, 0, "李雷", ink); p.Text(3, 0, "x", ink) },
		"e\u0301!      ": func(p Painter) { p.Text(0, 0, "e\u0301!", ink) },
		"▄ ▄     ":       func(p Painter) { p.Pixels(image.Rect(0, 0, 2, 1), 1); p.Pixels(image.Rect(1, 1, 3, 2), 1) },
	} {
		canvas := NewCanvas(&counter{})
		canvas.Begin(Paper)
		paint(canvas.Painter(canvas.Bounds()))
		var got strings.Builder
		for x := range 8 {
			glyph, _ := canvas.At(x, 0)
			got.WriteString(glyph)
		}
		if got.String() != want {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	}
}
