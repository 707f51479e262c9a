package games

import (
	"fmt"
	"testing"

	"github.com/gdamore/tcell/v2"

	"cellcade/game"
	"cellcade/ui/canvas"
	"cellcade/ui/games/race"
	"cellcade/ui/games/tiles"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// fakeConsole is a Linux console. It works out how the first cells of its top row look from a distance.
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

func (c *fakeConsole) Size() (int, int)                    { return 80, 24 }
func (c *fakeConsole) Sync()                               {}
func (c *fakeConsole) LockRegion(int, int, int, int, bool) {}
func (c *fakeConsole) Tty() (tcell.Tty, bool)              { return &c.palette, true }

func (c *fakeConsole) Put(x, y int, glyph string, style tcell.Style) (string, int) {
	if y > 0 || x >= len(c.fills) {
		return "", 1
	}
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

// backdrop draws a screen, and so chooses the console's palette.
type backdrop func(canvas.Painter, *theme.Theme)

// menus keeps the theme's own palette.
func menus(canvas.Painter, *theme.Theme) {}

// opening draws the start of a game.
func opening(t *testing.T, entry view.Entry, settings game.Choices) backdrop {
	match, err := entry.Start(game.Header{Settings: settings})
	if err != nil {
		t.Fatal(err)
	}
	return func(p canvas.Painter, th *theme.Theme) {
		scene := &view.Scene{Theme: th, Room: p.Bounds().Size(), Players: []string{"A", "B", "C", "D"}, Preview: true}
		p.Place(entry.Layout(match.State, scene))
	}
}

// show returns a console that shows one cell in each ink.
func show(t *theme.Theme, behind backdrop, glyph string, inks []canvas.Ink) *fakeConsole {
	console := &fakeConsole{}
	screen := canvas.New(console)
	screen.SetLook(t.Look())
	screen.Begin(t.Page)
	p := screen.Painter(screen.Bounds())
	behind(p, t)
	for x, ink := range inks {
		p.Text(x, 0, glyph, ink)
	}
	screen.Flush()
	return console
}

func TestTextCanBeReadInEveryConsolePalette(t *testing.T) {
	backdrops := map[string]backdrop{
		"menus":        menus,
		"race of four": opening(t, race.Entry, game.Choices{"seats": "human,human,human,human"}),
		"race of two":  opening(t, race.Entry, game.Choices{"seats": "human,human"}),
	}
	for _, entry := range single {
		backdrops[entry.Name] = opening(t, entry, nil)
	}
	onEachConsole(t, func(t *testing.T, th *theme.Theme) {
		inks := []canvas.Ink{
			th.Text, th.Faint, th.Accent, th.Good, th.Alert, th.Selected, th.Notice, th.Names[0], th.Names[1],
		}
		for name, behind := range backdrops {
			for i, ratio := range show(th, behind, "a", inks).ratios[:len(inks)] {
				if ratio < 3 {
					t.Errorf("%s: ink %d has a contrast of %.1f", name, i, ratio)
				}
			}
		}
	})
}

func TestASolidOfAnyHueShowsOnAConsole(t *testing.T) {
	onEachConsole(t, func(t *testing.T, th *theme.Theme) {
		for _, hue := range hues(th.Scheme) {
			checkFills(t, th, menus, th.Page, th.Scheme.Solid(hue).Bg)
		}
	})
}

func TestTilesUpTo2048AllDifferOnAConsole(t *testing.T) {
	onEachConsole(t, func(t *testing.T, th *theme.Theme) {
		checkFills(t, th, opening(t, tiles.Twenty48, nil), upTo2048(th)...)
	})
}

// checkFills checks that up to sixteen colours all look different.
func checkFills(t *testing.T, th *theme.Theme, behind backdrop, colours ...canvas.Colour) {
	t.Helper()
	var inks []canvas.Ink
	for _, colour := range colours {
		inks = append(inks, canvas.Ink{Fg: colour, Bg: colour})
	}
	fills := show(th, behind, " ", inks).fills[:len(inks)]
	for i, a := range fills {
		for j, b := range fills[:i] {
			if a.Oklab().Distance(b.Oklab()) < theme.SubtleGap {
				t.Errorf("%x looks like %x", colours[i], colours[j])
			}
		}
	}
}
