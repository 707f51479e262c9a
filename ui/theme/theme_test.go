package theme_test

import (
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
)

func load(t *testing.T, name string, terminal term.Abilities) *theme.Theme {
	t.Helper()
	loaded, err := theme.Load(name, "auto", terminal)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestASchemeKnowsItsKindOnEveryTerminal(t *testing.T) {
	for _, depth := range []term.Depth{term.OwnColours, term.TrueColour} {
		for _, name := range []string{"dark", "light", "terminal", "mono"} {
			s := load(t, name, term.Abilities{Colour: depth}).Scheme
			if s.IsLight() != (name == "light") || s.HasOneHue() != (name == "mono") {
				t.Errorf("%s at depth %d: IsLight is %v, and HasOneHue is %v", name, depth, s.IsLight(), s.HasOneHue())
			}
		}
	}
}

func TestTheTerminalsBackgroundShowsInItsOwnThemeAndWithoutColours(t *testing.T) {
	own, mono := load(t, "terminal", term.Abilities{Colour: term.TrueColour}), load(t, "dark", term.Abilities{})
	if own.Page != canvas.Paper || mono.Page != canvas.Paper || mono.Colour != term.Mono {
		t.Errorf("the pages are %x and %x, and the depth without colours is %d", own.Page, mono.Page, mono.Colour)
	}
}

func TestOnlyRGBThemesChangeTheConsolePalette(t *testing.T) {
	console := term.Abilities{Colour: term.ConsoleColours, Unicode: true, Console: true, Font: &term.ConsoleFont{}}
	cases := map[string]bool{"dark": true, "testdata/green.yaml": true, "terminal": false, "mono": false}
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
		{term.Abilities{Unicode: true, NoEighths: true}, term.HalfBlocks},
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
