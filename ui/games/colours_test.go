package games

import (
	"testing"

	"cellcade/ui/canvas"
	"cellcade/ui/games/flappy"
	"cellcade/ui/games/race"
	"cellcade/ui/games/snake"
	"cellcade/ui/games/tiles"
	"cellcade/ui/theme"
)

func TestTheColoursSuitEveryTerminal(t *testing.T) {
	t.Run("shared", func(t *testing.T) { checkColours(t, func(th *theme.Theme) *theme.Palette { return &th.Palette }) })
	t.Run("tiles", func(t *testing.T) { checkColours(t, tiles.ColoursOf) })
	t.Run("snake", func(t *testing.T) { checkColours(t, snake.ColoursOf) })
	t.Run("flappy", func(t *testing.T) { checkColours(t, flappy.ColoursOf) })
	t.Run("race", func(t *testing.T) { checkColours(t, race.ColoursOf) })
}

func TestPlayersDifferFromTheFieldAndEachOther(t *testing.T) {
	inEachScheme(t, func(t *testing.T, th *theme.Theme) {
		checkApart(t, 0.05, th.Field[1], th.Wall,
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
	checkColours(t, func(th *theme.Theme) *[]made {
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
	inEachScheme(t, func(t *testing.T, th *theme.Theme) {
		for _, hue := range hues(th.Scheme) {
			checkApart(t, 0.05, th.Page, th.Scheme.Solid(hue).Bg)
		}
	})
}

// upTo2048 returns the colours of an empty square and of each tile.
func upTo2048(th *theme.Theme) []canvas.Colour {
	all := []canvas.Colour{th.Well.Bg}
	for exponent := 1; exponent <= 11; exponent++ {
		all = append(all, tiles.ColoursOf(th).Tile(exponent).Bg)
	}
	return all
}

func TestTilesUpTo2048AllDiffer(t *testing.T) {
	inEachScheme(t, func(t *testing.T, th *theme.Theme) {
		checkApart(t, 0.025, upTo2048(th)...)
		checkApart(t, 0.05, th.Well.Bg, tiles.ColoursOf(th).Stone.Bg)
	})
}

func TestThingsOnTheSnakesFieldDiffer(t *testing.T) {
	inEachScheme(t, func(t *testing.T, th *theme.Theme) {
		c := snake.ColoursOf(th)
		for _, floor := range th.Field {
			checkApart(t, 0.08, floor, th.Wall, th.Tokens[0].Bg, th.Tokens[1].Bg, c.Apple.Bg)
			// These have shapes of their own, so they need only show.
			for _, thing := range []theme.Shaded{c.Exit, c.Bonus, c.Portals[0], c.Portals[1]} {
				checkApart(t, 0.05, floor, thing.Bg)
			}
		}
	})
}

func TestBirdsAndPipesShowInEverySky(t *testing.T) {
	inEachScheme(t, func(t *testing.T, th *theme.Theme) {
		c := flappy.ColoursOf(th)
		for _, behind := range []canvas.Colour{
			c.Day.Top, c.Day.Horizon, c.Day.Far, c.Day.Near,
			c.Dusk.Top, c.Dusk.Horizon, c.Dusk.Far, c.Dusk.Near,
			c.Night.Top, c.Night.Horizon, c.Night.Far, c.Night.Near,
		} {
			checkApart(t, 0.08, behind, c.Pipe.Bg, th.Tokens[0].Bg, th.Tokens[1].Bg)
		}
	})
}

func TestTheKindsOfSquareInTheRaceDiffer(t *testing.T) {
	inEachScheme(t, func(t *testing.T, th *theme.Theme) {
		c := race.ColoursOf(th)
		checkApart(t, theme.SubtleGap, th.Page, c.Track[0].Bg, c.Track[1].Bg)
		for _, plain := range c.Track {
			checkApart(t, 0.04, plain.Bg, c.Mine.Bg, c.Rest.Bg, c.Frisbee.Bg, c.Die.Bg)
			checkApart(t, 0.03, plain.Bg, th.Tokens[0].Bg, th.Tokens[1].Bg, th.Tokens[2].Bg, th.Tokens[3].Bg)
		}
	})
}
