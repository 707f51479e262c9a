package canvas

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"

	"cellcade/ui/term"
)

// backgroundSent fills the screen with a colour and returns what the terminal is given.
func backgroundSent(canvas *Canvas, screen *fakeScreen, colour Colour) tcell.Color {
	canvas.Begin(colour)
	canvas.Flush()
	_, background, _ := screen.styles[0][0].Decompose()
	return background
}

func TestRGBIsSentAsTheTerminalTakesIt(t *testing.T) {
	orange := RGB(0xfe8602)
	canvas, screen := newTestCanvas(term.TrueColour, term.EighthBlocks)
	if got := backgroundSent(canvas, screen, orange); got != tcell.NewHexColor(0xfe8602) {
		t.Errorf("in true colour: %v", got)
	}
	canvas.SetDepth(term.Colours256)
	if got := backgroundSent(canvas, screen, orange); got != tcell.Color208 {
		t.Errorf("on a slow link: %v", got)
	}
	canvas, screen = newTestCanvas(term.Colours256, term.EighthBlocks)
	if got := backgroundSent(canvas, screen, orange); got != tcell.Color208 {
		t.Errorf("in 256 colours: %v", got)
	}
}

func TestColoursThatUsersRedefineAreNeverUsed(t *testing.T) {
	check := func(t interface{ Errorf(string, ...any) }, colour Colour) {
		index := nearestOf256(colour)
		if index < 22 || index > 255 {
			t.Errorf("%x becomes colour %d", colour, index)
		}
	}
	for index := range Colour(22) {
		check(t, xtermRGB(index))
	}
	rapid.Check(t, func(t *rapid.T) { check(t, RGB(rapid.Uint32().Draw(t, "colour"))) })
}

func greyPalette() ConsolePalette {
	var palette ConsolePalette
	for i := range palette.Backgrounds {
		palette.Backgrounds[i] = RGB(0xeeeeee - 0x222222*uint32(i))
		palette.Foregrounds[i] = testRed
	}
	return palette
}

func newConsole(font *term.ConsoleFont, palette ConsolePalette) (*Canvas, *fakeScreen) {
	canvas, screen := newTestCanvas(term.ConsoleColours, term.HalfBlocks)
	canvas.look.Font = font
	canvas.look.Palette = palette
	return canvas, screen
}

func TestTheConsolePaletteIsSetWhenItChangesAndRestored(t *testing.T) {
	canvas, screen := newConsole(&term.ConsoleFont{}, greyPalette())
	sentFor := func(draw func(Painter)) string {
		screen.raw.written = ""
		paint(canvas, draw)
		canvas.Flush()
		return screen.raw.written
	}
	plain := func(Painter) {}
	sent := sentFor(plain)
	if !strings.HasPrefix(sent, "\x1b]P0000000") || !strings.HasSuffix(sent, "\x1b]P7eeeeee") {
		t.Errorf("colour 0 must be the darkest and 7 the lightest, but it sent %q", sent)
	}
	if sent := sentFor(plain); sent != "" {
		t.Errorf("for the same palette it sent %q", sent)
	}
	other := greyPalette()
	other.Backgrounds[3] = testBlue
	if sent := sentFor(func(p Painter) { p.UsePalette(other) }); !strings.Contains(sent, "0000ff") {
		t.Errorf("for another palette it sent %q", sent)
	}
	canvas.look.Palette = ConsolePalette{}
	sent = sentFor(plain)
	if sent != "\x1b]R" {
		t.Errorf("for a theme with no palette it sent %q", sent)
	}
}

func TestOnlyARealConsoleIsSentAPalette(t *testing.T) {
	canvas, screen := newConsole(nil, greyPalette())
	paint(canvas, func(p Painter) { p.UsePalette(greyPalette()) })
	canvas.Flush()
	canvas.restoreConsolePalette()
	if screen.raw.written != "" {
		t.Errorf("it sent %q", screen.raw.written)
	}
}

func TestTheConsoleMixesAFillThatItLacks(t *testing.T) {
	table := newGlyphTable(func(text string) string { return text })
	cases := []struct {
		font   term.ConsoleFont
		colour Colour
		want   cell
	}{
		{term.ConsoleFont{}, RGB(0x444444), blankCell(2)},
		{term.ConsoleFont{}, RGB(0x555555), cell{mediumShade, Ink{Fg: 3, Bg: 2}}},
		{term.ConsoleFont{Bright: true}, testRed, cell{fullBlock, Ink{Fg: 0, Bg: 4, Bold: true}}},
	}
	for _, c := range cases {
		got := newConsoleFitter(greyPalette(), c.font, &table).fit(blankCell(c.colour))
		if got != c.want {
			t.Errorf("%x: got %+v, want %+v", c.colour, got, c.want)
		}
	}
}
