package flappy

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
		return (&picture{Scene: &view.Scene{Theme: th}, colours: coloursOf(th), sky: coloursOf(th).Day}).consolePalette()
	})
}

func TestBirdsAndPipesShowInEverySky(t *testing.T) {
	themetest.EachScheme(t, func(t *testing.T, th *theme.Theme) {
		c := coloursOf(th)
		for _, now := range []sky{c.Day, c.Dusk, c.Night} {
			for _, behind := range []canvas.Colour{now.Top, now.Horizon, now.Far, now.Near} {
				themetest.Apart(t, 0.08, behind, c.Pipe.Bg, th.Tokens[0].Bg, th.Tokens[1].Bg)
			}
		}
	})
}
