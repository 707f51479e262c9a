package canvas

import (
	"image"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"cellcade/ui/term"
)

var (
	testRed   = RGB(0xff0000)
	testBlue  = RGB(0x0000ff)
	testBlack = RGB(0x000000)
	testInk   = Ink{Fg: testRed, Bg: testBlack}
)

// fakeScreen is a screen of 8 by 2 cells that keeps what reaches it.
type fakeScreen struct {
	tcell.Screen
	cells, shows int
	styles       [2][8]tcell.Style
	raw          rawOutput
}

// rawOutput keeps what is written past tcell, straight to the terminal.
type rawOutput struct {
	tcell.Tty
	written string
}

func (r *rawOutput) Write(data []byte) (int, error) {
	r.written += string(data)
	return len(data), nil
}

func (s *fakeScreen) Size() (int, int)       { return 8, 2 }
func (s *fakeScreen) Show()                  { s.shows++ }
func (s *fakeScreen) Sync()                  { s.shows++ }
func (s *fakeScreen) Tty() (tcell.Tty, bool) { return &s.raw, true }

func (s *fakeScreen) LockRegion(int, int, int, int, bool) {}

func (s *fakeScreen) Put(x, y int, _ string, style tcell.Style) (string, int) {
	s.cells++
	s.styles[y][x] = style
	return "", 1
}

func newTestCanvas(depth term.Depth, grain term.Grain) (*Canvas, *fakeScreen) {
	screen := &fakeScreen{}
	canvas := New(screen)
	display := term.Display{Colour: depth, Grain: grain}
	canvas.SetLook(Look{Display: display, Substitute: func(text string) string { return text }})
	return canvas, screen
}

// paint starts a frame on black and draws it.
func paint(canvas *Canvas, draw func(Painter)) {
	canvas.Begin(testBlack)
	draw(canvas.Painter(canvas.Bounds()))
}

func topRow(canvas *Canvas) string {
	var row strings.Builder
	for x := range canvas.Bounds().Dx() {
		glyph, _ := canvas.At(x, 0)
		row.WriteString(glyph)
	}
	return strings.TrimRight(row.String(), " ")
}

func TestOnlyChangedCellsAreSent(t *testing.T) {
	canvas, screen := newTestCanvas(term.TrueColour, term.EighthBlocks)
	frames := []struct {
		text         string
		cells, shows int
	}{{"hello", 16, 1}, {"hello", 0, 0}, {"hallo", 1, 1}}
	for _, frame := range frames {
		*screen = fakeScreen{}
		paint(canvas, func(p Painter) { p.Text(0, 0, frame.text, testInk) })
		canvas.Flush()
		if screen.cells != frame.cells || screen.shows != frame.shows {
			t.Errorf("%+v: sent %d cells in %d shows", frame, screen.cells, screen.shows)
		}
	}
}

func TestText(t *testing.T) {
	cases := map[string]func(Painter){
		"a[2Jb":    func(p Painter) { p.Text(0, 0, "a\x1b[2J\u009b\x7fb", testInk) },
		"  bcd":    func(p Painter) { p.Within(Box(2, 0, 3, 1)).Text(-1, 0, "abcdef", testInk) },
		"e\u0301!": func(p Painter) { p.Text(0, 0, "e\u0301!", testInk) },
		"李  x": func(p Painter) {
			p.Text(0, 0, "李雷", testInk)
			p.Text(3, 0, "x", testInk)
		},
	}
	for want, draw := range cases {
		canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
		paint(canvas, draw)
		if got := topRow(canvas); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDrawingOutsideAnAreaIsReported(t *testing.T) {
	area := Box(1, 0, 3, 1)
	cases := []struct {
		name string
		draw func(Painter)
		want image.Rectangle
	}{
		{"text that fits", func(p Painter) { p.Text(0, 0, "abc", testInk) }, image.Rectangle{}},
		{"long text", func(p Painter) { p.Text(0, 0, "abcde", testInk) }, Box(4, 0, 2, 1)},
		{"a tall fill", func(p Painter) { p.Clear(Box(0, 0, 1, 2), testRed) }, Box(1, 0, 1, 2)},
		{"an eighth too far", func(p Painter) { p.Fine().Rect(Box(-1, 0, 2, 2), testRed) }, Box(0, 0, 2, 1)},
		{"a wide part", func(p Painter) { p.Within(Box(2, 0, 2, 1)).Text(0, 0, "ab", testInk) }, Box(4, 0, 1, 1)},
		{"cropped text", func(p Painter) { p.Cropped().Text(0, 0, "abcde", testInk) }, image.Rectangle{}},
	}
	for _, c := range cases {
		canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
		paint(canvas, func(p Painter) { c.draw(p.Within(area)) })
		if canvas.Overflow() != c.want {
			t.Errorf("%s: got %v, want %v", c.name, canvas.Overflow(), c.want)
		}
	}
}

func TestANewLookIsSentInFull(t *testing.T) {
	canvas, screen := newTestCanvas(term.TrueColour, term.EighthBlocks)
	draw := func(p Painter) { p.Text(0, 0, "★", testInk) }
	paint(canvas, draw)
	canvas.Flush()
	screen.cells = 0

	canvas.SetLook(Look{Display: term.Display{Grain: term.WholeCells}, Substitute: func(string) string { return "*" }})
	paint(canvas, draw)
	canvas.Flush()
	if topRow(canvas) != "*" || screen.cells != 16 {
		t.Errorf("it shows %q, and sent %d cells", topRow(canvas), screen.cells)
	}
}

func TestTheCellAfterALowerBlockIsSentAgainWhenItGoes(t *testing.T) {
	canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
	paint(canvas, func(p Painter) { p.Fine().Rect(Box(0, 4, 3*Eighths, 4), testRed) })
	canvas.Flush()
	canvas.Begin(testBlack)
	sent := canvas.Flush()
	if sent != 4 {
		t.Errorf("it sent %d cells for three blocks", sent)
	}
}

// A guest can type new glyphs for ever, and there are only 65,536 numbers for them.
func TestAnyNumberOfGlyphsCanBeShownInTurn(t *testing.T) {
	canvas, _ := newTestCanvas(term.TrueColour, term.EighthBlocks)
	for i := range rune(70_000) {
		want := string([]rune{'一' + i/10, '\u0300' + i%10})
		paint(canvas, func(p Painter) { p.Text(0, 0, want, testInk) })
		if got, _ := canvas.At(0, 0); got != want {
			t.Fatalf("glyph %d is %q, want %q", i, got, want)
		}
	}
}
