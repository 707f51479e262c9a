package theme

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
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
	ink := plain(c.palette.slots[front], c.palette.slots[bg&7])
	coverage := map[string]float64{"░": 0.25, "▒": 0.5, "█": 1}[glyph]
	c.fills[x] = ink.Bg.Blend(ink.Fg, coverage)
	c.ratios[x] = ink.Fg.Contrast(ink.Bg)
	return "", 1
}

// onEachConsole draws in each RGB theme, with a font that has bright colours and with one that has not.
func onEachConsole(t *testing.T, draw func(*Theme, canvas.Painter), check func(name string, console *fakeConsole)) {
	for name := range rgbThemes {
		for _, font := range []term.ConsoleFont{{Bright: true}, {}} {
			theme := load(t, name, term.Abilities{Colour: term.ConsoleColours, Unicode: true, Console: true, Font: &font})
			console := &fakeConsole{}
			canvas := canvas.New(console)
			canvas.SetLook(theme.Look())
			canvas.Begin(theme.Page)
			draw(theme, canvas.Painter(canvas.Bounds()))
			canvas.Flush()
			check(fmt.Sprintf("%s with %+v", name, font), console)
		}
	}
}

func TestTextIsReadableOnTheConsoleWhateverTheScreen(t *testing.T) {
	palettes := map[string]func(*Theme) canvas.ConsolePalette{
		"menus": func(t *Theme) canvas.ConsolePalette { return t.Console },
	}
	inkNames := strings.Fields("Text Faint Accent Good Alert Selected Notice Names[0] Names[1]")
	for screen, paletteOf := range palettes {
		draw := func(theme *Theme, p canvas.Painter) {
			p.UsePalette(paletteOf(theme))
			inks := findAll[canvas.Ink](theme.Palette)
			for x, ink := range inkNames {
				p.Text(x, 0, "a", inks["Palette."+ink])
			}
		}
		onEachConsole(t, draw, func(name string, console *fakeConsole) {
			for x, ink := range inkNames {
				if console.ratios[x] < 3 {
					t.Errorf("%s, %s: %s has a contrast of %.1f", name, screen, ink, console.ratios[x])
				}
			}
		})
	}
}
