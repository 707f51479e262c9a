package theme

import (
	"fmt"
	"reflect"
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
)

// rgbThemes has the least contrast of each theme that is tested in RGB.
var rgbThemes = map[string]float64{
	"dark": 4.5, "light": 4.5, "contrast": 7,
	"testdata/grey.yaml": 4.5, "testdata/green.yaml": 4.5, "testdata/faded.yaml": 4.5,
}

func load(t *testing.T, name string, terminal term.Abilities) *Theme {
	t.Helper()
	theme, err := Load(name, "auto", terminal)
	if err != nil {
		t.Fatal(err)
	}
	return theme
}

// findAll returns every value of one type in a palette, by its path, so that a new entry cannot go unchecked.
func findAll[T any](palette Palette) map[string]T {
	found := map[string]T{}
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		value, isWanted := reflect.TypeAssert[T](v)
		switch {
		case isWanted:
			found[path] = value
		case v.Type() == reflect.TypeFor[canvas.ConsolePalette]():
			// These only repeat the other entries.
		case v.Kind() == reflect.Struct:
			for field, inner := range v.Fields() {
				walk(path+"."+field.Name, inner)
			}
		case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
			for i := range v.Len() {
				walk(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
			}
		}
	}
	walk("Palette", reflect.ValueOf(palette))
	return found
}

func TestTextIsReadableInTrueColourAndIn256(t *testing.T) {
	for name, least := range rgbThemes {
		for path, ink := range findAll[canvas.Ink](load(t, name, term.Abilities{Colour: term.Colours256}).Palette) {
			ratio := min(ink.Fg.Contrast(ink.Bg), ink.Fg.In256().Contrast(ink.Bg.In256()))
			if ratio < least {
				t.Errorf("%s: %s has a contrast of %.1f", name, path, ratio)
			}
		}
	}
}

func TestEveryEntryOfAnRGBPaletteIsSet(t *testing.T) {
	for path, colour := range findAll[canvas.Colour](load(t, "dark", term.Abilities{Colour: term.Colours256}).Palette) {
		if !colour.IsRGB() {
			t.Errorf("%s is not derived", path)
		}
	}
}

func TestThingsThatMeetOnScreenDiffer(t *testing.T) {
	for name := range rgbThemes {
		p := load(t, name, term.Abilities{Colour: term.Colours256})
		first, second := p.Tokens[0].Bg, p.Tokens[1].Bg
		groups := []struct {
			name    string
			gap     float64
			colours []canvas.Colour
		}{
			{"tokens", 0.05, []canvas.Colour{p.Field[1], p.Wall, first, second, p.Tokens[2].Bg, p.Tokens[3].Bg}},
		}
		for _, group := range groups {
			checkDistinct(t, name+", "+group.name, group.gap, group.colours)
		}
	}
}

func checkDistinct(t *testing.T, name string, gap float64, colours []canvas.Colour) {
	t.Helper()
	for i, a := range colours {
		for j, b := range colours[:i] {
			distance := a.Oklab().Distance(b.Oklab())
			if distance < gap || a.In256() == b.In256() {
				t.Errorf("%s: %d and %d are %.3f apart, or the same in 256 colours", name, j, i, distance)
			}
		}
	}
}

func TestTextIsReadableInEightColours(t *testing.T) {
	// Bold is given no credit, since some console fonts do not show it.
	terminals := map[string][8]uint32{
		"VGA":   {0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa},
		"xterm": {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5},
	}
	for name := range rgbThemes {
		for path, ink := range findAll[canvas.Ink](load(t, name, term.Abilities{Colour: term.OwnColours}).Palette) {
			if max(ink.Fg, ink.Bg) > canvas.White || (ink.Bold && ink.Fg == canvas.Black) {
				t.Fatalf("%s: %s cannot be shown", name, path)
			}
			for terminal, looks := range terminals {
				ratio := canvas.RGB(looks[ink.Fg]).Contrast(canvas.RGB(looks[ink.Bg]))
				if ratio < 3 {
					t.Errorf("%s on %s: %s has a contrast of %.1f", name, terminal, path, ratio)
				}
			}
		}
	}
}

func TestWithoutColoursOnlyTheDefaultsAreUsed(t *testing.T) {
	theme := load(t, "dark", term.Abilities{})
	for path, colour := range findAll[canvas.Colour](theme.Palette) {
		if colour != canvas.Paper && colour != canvas.Pen {
			t.Errorf("%s is %v", path, colour)
		}
	}
	if theme.Colour != term.Mono {
		t.Error("it does not say that it is mono")
	}
}

func TestTerminalKeepsToTheTerminalsOwnColours(t *testing.T) {
	theme := load(t, "terminal", term.Abilities{Colour: term.TrueColour})
	for path, colour := range findAll[canvas.Colour](theme.Palette) {
		if colour > canvas.Bright+canvas.White && colour != canvas.Paper && colour != canvas.Pen {
			t.Errorf("%s is %v", path, colour)
		}
	}
	if theme.Page != canvas.Paper {
		t.Error("it paints over the terminal's background")
	}
}

func TestOnlyRGBThemesChangeTheConsolePalette(t *testing.T) {
	console := term.Abilities{Colour: term.ConsoleColours, Unicode: true, Console: true, Font: &term.ConsoleFont{}}
	cases := map[string]bool{"dark": true, "testdata/grey.yaml": true, "terminal": false, "mono": false}
	for name, want := range cases {
		changes := load(t, name, console).Look().Palette != canvas.ConsolePalette{}
		if changes != want {
			t.Errorf("%s: got %v", name, changes)
		}
	}
}

func TestBlocksFollowTheFont(t *testing.T) {
	cases := []struct {
		terminal term.Abilities
		want     term.Grain
	}{
		{term.Abilities{Unicode: true}, term.EighthBlocks},
		{term.Abilities{Unicode: true, Console: true, Font: &term.ConsoleFont{HalfBlocks: true}}, term.HalfBlocks},
		{term.Abilities{Unicode: true, Console: true, Font: &term.ConsoleFont{}}, term.WholeCells},
		{term.Abilities{Unicode: true, Console: true}, term.WholeCells},
		{term.Abilities{}, term.WholeCells},
	}
	for _, c := range cases {
		if got := load(t, "auto", c.terminal).Grain; got != c.want {
			t.Errorf("%+v: got %d, want %d", c.terminal, got, c.want)
		}
	}
}
