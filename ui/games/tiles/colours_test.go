package tiles

import (
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
	"cellcade/ui/theme/themetest"
	"cellcade/ui/view"
)

// upTo2048 returns the colours of an empty square and of each tile.
func upTo2048(th *theme.Theme) []canvas.Colour {
	all := []canvas.Colour{th.Well.Bg}
	for exponent := 1; exponent <= 11; exponent++ {
		all = append(all, coloursOf(th).Tile(exponent).Bg)
	}
	return all
}

func paletteOf(th *theme.Theme) canvas.ConsolePalette {
	return newScene(&view.Scene{Theme: th}).consolePalette()
}

func TestTheColoursSuitEveryTerminal(t *testing.T) {
	themetest.CheckColours(t, coloursOf)
	themetest.CheckConsoleText(t, paletteOf)
}

func TestTilesUpTo2048AllDiffer(t *testing.T) {
	themetest.EachScheme(t, func(t *testing.T, th *theme.Theme) {
		themetest.Apart(t, 0.025, upTo2048(th)...)
		themetest.Apart(t, 0.05, th.Well.Bg, coloursOf(th).Stone.Bg)
	})
	themetest.CheckConsoleFills(t, func(th *theme.Theme) (canvas.ConsolePalette, []canvas.Colour) {
		return paletteOf(th), upTo2048(th)
	})
}
