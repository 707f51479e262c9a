package snake

import (
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
	"cellcade/ui/theme/themetest"
	"cellcade/ui/view"
)

func TestTheColoursSuitEveryTerminal(t *testing.T) {
	themetest.CheckColours(t, coloursOf)
	themetest.CheckConsoleText(t, func(th *theme.Theme) canvas.ConsolePalette {
		return field{Scene: &view.Scene{Theme: th}, colours: coloursOf(th)}.consolePalette()
	})
}

func TestThingsOnTheFieldDiffer(t *testing.T) {
	themetest.EachScheme(t, func(t *testing.T, th *theme.Theme) {
		c := coloursOf(th)
		for _, floor := range th.Field {
			themetest.Apart(t, 0.08, floor, th.Wall, th.Tokens[0].Bg, th.Tokens[1].Bg, c.Apple.Bg)
			// These have shapes of their own, so they need only show.
			for _, thing := range []theme.Shaded{c.Exit, c.Bonus, c.Portals[0], c.Portals[1]} {
				themetest.Apart(t, 0.05, floor, thing.Bg)
			}
		}
	})
}
