package race

import (
	"testing"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/theme"
	"cellcade/ui/theme/themetest"
	"cellcade/ui/view"
)

func TestTheColoursSuitEveryTerminal(t *testing.T) {
	themetest.CheckColours(t, coloursOf)
	for _, seats := range []string{"human,human", "human,human,human,human"} {
		match, err := race.Game.Start(game.Header{Settings: game.Choices{"seats": seats}})
		if err != nil {
			t.Fatal(err)
		}
		themetest.CheckConsoleText(t, func(th *theme.Theme) canvas.ConsolePalette {
			return newScene(match.State.(*race.State), &view.Scene{Theme: th}).consolePalette()
		})
	}
}

func TestTheKindsOfSquareDiffer(t *testing.T) {
	themetest.EachScheme(t, func(t *testing.T, th *theme.Theme) {
		c := coloursOf(th)
		themetest.Apart(t, theme.SubtleGap, th.Page, c.Track[0].Bg, c.Track[1].Bg)
		for _, plain := range c.Track {
			themetest.Apart(t, 0.04, plain.Bg, c.Mine.Bg, c.Rest.Bg, c.Frisbee.Bg, c.Die.Bg)
			themetest.Apart(t, 0.03, plain.Bg, th.Tokens[0].Bg, th.Tokens[1].Bg, th.Tokens[2].Bg, th.Tokens[3].Bg)
		}
	})
}
