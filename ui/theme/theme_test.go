package theme_test

import (
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/theme/themetest"
)

func load(t *testing.T, name string, terminal term.Abilities) *theme.Theme {
	t.Helper()
	loaded, err := theme.Load(name, "auto", terminal)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestTheSharedColoursSuitEveryTerminal(t *testing.T) {
	themetest.CheckColours(t, func(th *theme.Theme) *theme.Palette { return &th.Palette })
	themetest.CheckConsoleText(t, func(th *theme.Theme) canvas.ConsolePalette { return th.Console })
}

func TestPlayersDifferFromTheFieldAndEachOther(t *testing.T) {
	themetest.EachScheme(t, func(t *testing.T, th *theme.Theme) {
		themetest.Apart(t, 0.05, th.Field[1], th.Wall,
			th.Tokens[0].Bg, th.Tokens[1].Bg, th.Tokens[2].Bg, th.Tokens[3].Bg)
	})
}

func hues(s theme.Scheme) []canvas.Colour {
	return []canvas.Colour{s.Red, s.Orange, s.Yellow, s.Green, s.Cyan, s.Blue, s.Violet, s.Magenta}
}

// A new game should not have to ask what kind of terminal it is on.
func TestEveryHelperSuitsEveryTerminal(t *testing.T) {
	type made struct {
		solid, darkened, distinct theme.Shaded
		heading, onItself, onWell canvas.Ink
		contrasting, opposite     canvas.Colour
	}
	themetest.CheckColours(t, func(th *theme.Theme) *[]made {
		s := th.Scheme
		pieces := s.Distinct(theme.PieceGap, th.Board)
		var all []made
		for _, hue := range hues(s) {
			all = append(all, made{
				solid: s.Solid(hue), darkened: s.Solid(hue.Blend(theme.Black, 0.7)), distinct: s.Solid(pieces.Add(hue)),
				heading: s.Heading(hue), onItself: s.TextOn(hue, hue), onWell: s.TextOn(th.Well.Bg, hue),
				contrasting: theme.WithContrast(hue, s.Surface(0.2), 21), opposite: theme.Opposite(hue),
			})
		}
		return &all
	})
}

func TestASolidOfAnyHueShowsOnThePage(t *testing.T) {
	themetest.EachScheme(t, func(t *testing.T, th *theme.Theme) {
		for _, hue := range hues(th.Scheme) {
			themetest.Apart(t, 0.05, th.Page, th.Scheme.Solid(hue).Bg)
		}
	})
	for i := range hues(theme.Scheme{}) {
		themetest.CheckConsoleFills(t, func(th *theme.Theme) (canvas.ConsolePalette, []canvas.Colour) {
			return th.Console, []canvas.Colour{th.Page, th.Scheme.Solid(hues(th.Scheme)[i]).Bg}
		})
	}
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
