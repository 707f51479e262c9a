package theme

import (
	"cellcade/ui/canvas"
)

// ConsolePalettes are the sixteen colours that each kind of screen needs most on a Linux console.
// Whatever has text on it should be among the backgrounds. All are zero in a flat palette.
type ConsolePalettes struct {
	Menus, Tiles, Review, Snake, Race canvas.ConsolePalette
}

func (p *Palette) consolePalettes() ConsolePalettes {
	page, text, faint, accent := p.Page, p.consoleText(), p.Faint.Fg, p.Selected.Bg
	player := func(seat int) canvas.Colour { return p.Tokens[seat].Bg }
	tile := func(exponent int) canvas.Colour { return p.Tiles[exponent-1].Bg }
	// Numbers need a dark colour and a pale one. On a dark page the first tile is the pale one.
	againstPage, spare := tile(1), p.Names[1].Fg
	if opposite(page) == black {
		againstPage, spare = text, tile(1)
	}
	return ConsolePalettes{
		Menus: canvas.ConsolePalette{
			Backgrounds: [8]canvas.Colour{page, text, accent, p.Well.Bg, p.Danger, p.Good.Fg, player(1), player(2)},
			Foregrounds: [8]canvas.Colour{faint, p.Border, p.Board, p.Alert.Fg, p.Accent.Fg, tile(4), tile(8), tile(9)},
		},
		// Each tile that is not a background lies between two that are, so a mixture can show it too.
		Tiles: canvas.ConsolePalette{
			Backgrounds: [8]canvas.Colour{page, p.Well.Bg, againstPage, tile(4), tile(6), tile(8), tile(10), tile(11)},
			Foregrounds: [8]canvas.Colour{p.Board, tile(2), tile(3), tile(5), tile(7), tile(9), spare, faint},
		},
		Review: canvas.ConsolePalette{
			Backgrounds: [8]canvas.Colour{page, p.Well.Bg, againstPage, tile(4), tile(6), tile(8), tile(10), tile(11)},
			Foregrounds: [8]canvas.Colour{p.Board, tile(2), tile(3), tile(5), tile(7), tile(9), p.Good.Fg, faint},
		},
		Snake: canvas.ConsolePalette{
			Backgrounds: [8]canvas.Colour{page, text, p.Field[0], p.Wall, player(0), player(1), p.Apple.Bg, p.Exit.Bg},
			Foregrounds: [8]canvas.Colour{
				faint, p.Field[1], p.Tokens[0].Shade, p.Tokens[1].Shade,
				p.Bonus.Bg, p.Portals[0].Bg, p.Portals[1].Bg, p.Accent.Fg,
			},
		},
		Race: canvas.ConsolePalette{
			Backgrounds: [8]canvas.Colour{
				page, text, p.Track[0].Bg, p.Mine.Bg, player(0), player(1), player(2), player(3),
			},
			Foregrounds: [8]canvas.Colour{
				faint, p.Board, p.Track[1].Bg, p.Rest.Bg, p.Frisbee.Bg, p.Border, p.Accent.Fg, p.Alert.Fg,
			},
		},
	}
}

// consoleText is the text colour, made strong enough to serve on every other background of a palette too.
func (p *Palette) consoleText() canvas.Colour {
	const strong = 12
	return withContrast(p.Text.Fg, p.Page, strong)
}

// RaceConsole returns the race's console palette. With two players, the
// special squares take over the backgrounds of the third and the fourth.
func (p *Palette) RaceConsole(players int) canvas.ConsolePalette {
	palette := p.Console.Race
	if players == 2 && !p.Flat {
		palette.Backgrounds[6] = p.Rest.Bg
		palette.Backgrounds[7] = p.Frisbee.Bg
	}
	return palette
}

// FlappyConsole returns flappy's console palette, which follows the sky from day to night.
func (p *Palette) FlappyConsole(sky Sky) canvas.ConsolePalette {
	return canvas.ConsolePalette{
		Backgrounds: [8]canvas.Colour{
			p.Page, p.consoleText(), sky.Top, sky.Horizon, sky.Near, p.Pipe.Bg, p.Tokens[0].Bg, p.Tokens[1].Bg,
		},
		Foregrounds: [8]canvas.Colour{
			p.Faint.Fg, sky.Cloud, sky.Far, p.Pipe.Light, p.Pipe.Shade, p.Soil, p.Beak, p.Danger,
		},
	}
}
