package themetest

import (
	"fmt"
	"testing"

	"github.com/gdamore/tcell/v2"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

// fakeConsole is one row of a Linux console. It works out how each cell looks from a distance.
type fakeConsole struct {
	tcell.Screen
	palette paletteReader
	fills   [16]canvas.Colour // the mixture of each cell's two colours
	ratios  [16]float64       // their contrast
}

// paletteReader takes the sequences that set the console's colours.
type paletteReader struct {
	tcell.Tty
	slots [16]canvas.Colour
}

func (p *paletteReader) Write(sequence []byte) (int, error) {
	var slot, hex uint32
	_, err := fmt.Sscanf(string(sequence), "\x1b]P%1x%6x", &slot, &hex)
	p.slots[slot] = canvas.RGB(hex)
	return len(sequence), err
}

func (c *fakeConsole) Size() (int, int)                    { return len(c.fills), 1 }
func (c *fakeConsole) Sync()                               {}
func (c *fakeConsole) LockRegion(int, int, int, int, bool) {}
func (c *fakeConsole) Tty() (tcell.Tty, bool)              { return &c.palette, true }

func (c *fakeConsole) Put(x, _ int, glyph string, style tcell.Style) (string, int) {
	fg, bg, attributes := style.Decompose()
	front := fg & 7
	if attributes&tcell.AttrBold != 0 {
		front += 8
	}
	ink := canvas.Ink{Fg: c.palette.slots[front], Bg: c.palette.slots[bg&7]}
	coverage := map[string]float64{"░": 0.25, "▒": 0.5, "█": 1}[glyph]
	c.fills[x] = ink.Bg.Blend(ink.Fg, coverage)
	c.ratios[x] = ink.Fg.Contrast(ink.Bg)
	return "", 1
}

// onEachConsole runs a check in each plain theme, with a font that has bright colours and with one that has not.
func onEachConsole(t *testing.T, check func(*testing.T, *theme.Theme)) {
	for _, font := range []term.ConsoleFont{{Bright: true}, {}} {
		terminal := term.Abilities{Colour: term.ConsoleColours, Unicode: true, Console: true, Font: &font}
		t.Run(fmt.Sprint("bright=", font.Bright), func(t *testing.T) { runOn(t, plainThemes(t), terminal, check) })
	}
}

// show returns a console that shows one cell in each ink.
func show(t *theme.Theme, palette canvas.ConsolePalette, glyph string, inks []canvas.Ink) *fakeConsole {
	console := &fakeConsole{}
	screen := canvas.New(console)
	screen.SetLook(t.Look())
	screen.Begin(t.Page)
	p := screen.Painter(screen.Bounds())
	p.UsePalette(palette)
	for x, ink := range inks {
		p.Text(x, 0, glyph, ink)
	}
	screen.Flush()
	return console
}

// CheckConsoleText checks that the text of menus and panels can be read on a Linux console that has a palette.
func CheckConsoleText(t *testing.T, paletteOf func(*theme.Theme) canvas.ConsolePalette) {
	onEachConsole(t, func(t *testing.T, th *theme.Theme) {
		inks := []canvas.Ink{
			th.Text, th.Faint, th.Accent, th.Good, th.Alert, th.Selected, th.Notice, th.Names[0], th.Names[1],
		}
		for i, ratio := range show(th, paletteOf(th), "a", inks).ratios[:len(inks)] {
			if ratio < 3 {
				t.Errorf("ink %d has a contrast of %.1f", i, ratio)
			}
		}
	})
}

// CheckConsoleFills checks that up to sixteen colours all look different on a Linux console that has a palette.
func CheckConsoleFills(t *testing.T, coloursOf func(*theme.Theme) (canvas.ConsolePalette, []canvas.Colour)) {
	onEachConsole(t, func(t *testing.T, th *theme.Theme) {
		palette, colours := coloursOf(th)
		var inks []canvas.Ink
		for _, colour := range colours {
			inks = append(inks, canvas.Ink{Fg: colour, Bg: colour})
		}
		fills := show(th, palette, " ", inks).fills[:len(inks)]
		for i, a := range fills {
			for j, b := range fills[:i] {
				if a.Oklab().Distance(b.Oklab()) < theme.SubtleGap {
					t.Errorf("colour %d looks like colour %d", i, j)
				}
			}
		}
	})
}
