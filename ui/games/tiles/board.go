package tiles

import (
	"image"
	"math"
	"slices"
	"strconv"

	"cellcade/game/duel"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// board draws one seat's tiles.
type board struct {
	*scene
	geometry
	play    *twenty48.Play
	seat    int
	looks   []theme.Shaded // of the tiles from 2 upwards, repeating
	battler *duel.Side     // the same play, while it is in a battle; or nil
}

// newBoard returns a board that is as large as fits.
func (s *scene) newBoard(play *twenty48.Play, seat int, room image.Point) *board {
	b := &board{scene: s, geometry: s.largestGeometry(&play.Board, room), play: play, seat: seat, looks: s.Tiles}
	if s.Colour == term.ConsoleColours && !b.hasLargeDigits() {
		// A console has only eight backgrounds. On a tile of any other colour, text would sit in a box.
		backgrounds := s.consolePalette().Backgrounds
		isNoBackground := func(look theme.Shaded) bool { return !slices.Contains(backgrounds[:], look.Bg) }
		b.looks = slices.DeleteFunc(slices.Clone(s.Tiles), isNoBackground)
	}
	return b
}

func (b *board) block() widget.Block { return widget.Picture(b.size, b.paint) }

func (b *board) paint(p canvas.Painter) {
	p.UsePalette(b.consolePalette())
	b.paintTray(p)
	p = p.Cropped() // a tile that pops, falls or shakes can cross the edge
	sprites := b.sprites()
	for _, sprite := range sprites {
		b.paintBody(p, sprite)
	}
	b.paintParticles(p)
	for i, back := range sprites {
		// Of two tiles that are sliding together, only the front one shows its number.
		covers := func(front sprite) bool { return view.MiddleOf(back.box).In(front.box) }
		if !slices.ContainsFunc(sprites[i+1:], covers) {
			b.paintNumber(p, back)
		}
	}
	b.paintPoints(p)
}

// paintTray draws the board under the tiles.
func (b *board) paintTray(p canvas.Painter) {
	if b.Colour != term.ConsoleColours { // which has no background to spare for it
		p.Fine().Rect(b.tray, b.Board)
	}
	if b.Board == b.Page && b.gap.Y > 0 {
		p.Place(widget.Border(b.Border, b.Page))
	}
	for cell := range b.play.Board.Tiles() {
		well := b.box(cell)
		p.Fine().Rect(well, b.Well.Bg)
		if b.Well.Bg == b.Board || b.gap.Y == 0 {
			b.caption(p, b.face(well), "·", b.Well)
		}
		if b.battler != nil {
			b.paintDanger(p, well)
		}
	}
}

func (b *board) lookOf(tile grid.Tile) theme.Shaded {
	if tile.IsStone() {
		return b.Stone
	}
	return b.looks[(int(tile)-1)%len(b.looks)]
}

// paintBody draws a tile without its number. In true colour its face is lit from above, one row at a time.
func (b *board) paintBody(p canvas.Painter, tile sprite) {
	const light = 0.5
	look := b.lookOf(tile.tile)
	box := image.Rectangle{tile.box.Min.Sub(tile.swell), tile.box.Max.Add(tile.swell)}
	face := b.face(box)
	switch {
	case b.Colour == term.Colours256:
		look.Shade = look.Bg.In256().Blend(theme.Black, 0.22) // the theme's own would come out in another hue
	case !b.Colour.CanBlend():
		look.Shade = look.Bg
	}
	p.Fine().Rect(canvas.Box(box.Min.X, face.Max.Y, box.Dx(), b.lip), look.Shade)
	if b.Colour != term.TrueColour {
		p.Fine().Rect(face, look.Bg)
		return
	}
	rows := canvas.CellsTouched(face)
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		colour := look.Bg.Blend(look.Light, light*float64(rows.Max.Y-1-y)/float64(rows.Dy()))
		band := canvas.Box(face.Min.X, y*canvas.Eighths, face.Dx(), canvas.Eighths)
		p.Fine().Rect(band.Intersect(face), colour.Blend(tile.tint, tile.tintAmount))
	}
}

// paintNumber uses the tile's own box, since a number that swelled with it would flicker between sizes.
// A stone gets a rough face instead, and says how many moves it has left.
func (b *board) paintNumber(p canvas.Painter, tile sprite) {
	face, ink := b.face(tile.box), b.lookOf(tile.tile).Ink
	columns := inPixels(face).X
	largeDigits := (columns - 1) / 4
	short := tileLabel(tile.tile.Value(), largeDigits)
	switch {
	case tile.tile.IsStone():
		p.Fill(view.CellsInside(face), "░", canvas.Ink{Fg: ink.Bg.Blend(ink.Fg, 0.5), Bg: ink.Bg})
		moves := stoneMoves.With(tile.tile.Countdown())
		if canvas.Width(moves) > columns {
			moves = "×" + strconv.Itoa(tile.tile.Countdown())
		}
		b.caption(p, face, moves, ink)
	case b.hasLargeDigits() && len(short) <= largeDigits:
		b.paintLarge(p, face, short, ink)
	default:
		b.caption(p, face, tileLabel(tile.tile.Value(), columns), ink)
	}
}

// hasLargeDigits reports whether the board's numbers are in the large font, or else in plain text.
// A board that must save bytes has plain text, unless that would be lost on its tiles.
func (b *board) hasLargeDigits() bool {
	const vast = 19 // columns
	tile := inPixels(b.box(0))
	fits := tile.X >= threeDigitsWide && tile.Y >= (view.FontHeight+2)*b.Grain.PixelHeight()
	return fits && (b.Motion > term.NoMotion || tile.X >= vast)
}

// numberRows returns the most rows that a tile's number takes.
func (b *board) numberRows() int {
	if !b.hasLargeDigits() {
		return 1
	}
	return (view.FontHeight*b.digitScale(b.box(0), 1).Y + 1) / 2
}

func inPixels(box image.Rectangle) image.Point {
	return image.Pt(box.Dx()/view.Pixel.X, box.Dy()/view.Pixel.Y)
}

// digitScale returns the scale at which so many digits take two thirds of a box's height, or all of its width
// but a margin. It is 0 across if they do not fit.
func (s *scene) digitScale(box image.Rectangle, digits int) image.Point {
	room, step := inPixels(box), s.Grain.PixelHeight()
	across := (room.X - 2) / (4*digits - 1)
	down := min(across, 2*room.Y/(3*view.FontHeight))
	down = (down + step - 1) / step * step
	return image.Pt(min(across, down), down)
}

// paintLarge writes digits in the middle of a box, as large as fit.
func (s *scene) paintLarge(p canvas.Painter, box image.Rectangle, digits string, ink canvas.Ink) {
	scale := s.digitScale(box, len(digits))
	if scale.X <= 0 {
		s.caption(p, box, digits, ink)
		return
	}
	size := view.LargeSize(digits, scale)
	corner := view.MiddleOf(box).Sub(image.Pt(size.X*view.Pixel.X, size.Y*view.Pixel.Y).Div(2))
	corner.Y-- // so that a tie is rounded up the screen, away from the lip
	// Many fonts show a hairline above a stroke that starts half way down a row.
	corner = canvas.Snap(corner, image.Pt(canvas.Eighths, canvas.Eighths))
	view.Large(p, image.Pt(corner.X/view.Pixel.X, corner.Y/view.Pixel.Y), digits, scale, ink.Fg)
}

// caption writes one line of plain text in the middle of a box that is already painted in the ink's background.
func (s *scene) caption(p canvas.Painter, box image.Rectangle, words string, ink canvas.Ink) {
	at := view.CellOf(view.MiddleOf(box).Add(image.Pt((1-canvas.Width(words))*canvas.Eighths/2, 0)))
	if s.Colour.CanBlend() {
		p.Overlay(at.X, at.Y, words, ink.Fg) // which keeps the shading
	} else {
		p.Text(at.X, at.Y, words, ink)
	}
}

// tileLabel shortens a value that has too many digits to 128k or 1M, which still tell values apart.
func tileLabel(value, digits int) string {
	label := strconv.Itoa(value)
	for _, unit := range []string{"k", "M"} {
		if len(label) > digits && value >= 1024 {
			value /= 1024
			label = strconv.Itoa(value) + unit
		}
	}
	return label
}

// As a player's slack falls below floodSlack, red rises in their empty cells. Below hurrySlack they are told why.
const (
	floodSlack = 0.6
	hurrySlack = 0.35
)

// paintDanger marks one empty cell, since any of them may get the stone or the extra tile. It holds steady, and
// needs no animation. The red is a texture, so that it is never taken for a red tile.
func (b *board) paintDanger(p canvas.Painter, well image.Rectangle) {
	flood, depth := view.CellsInside(well), max(1-b.battler.Slack()/floodSlack, 0)
	flood.Min.Y = flood.Max.Y - int(math.Round(depth*float64(flood.Dy())))
	p.Fill(flood, "░", canvas.Ink{Fg: b.Danger, Bg: b.Well.Bg})
	ink := canvas.Ink{Fg: b.Text.Fg, Bg: b.Well.Bg, Bold: true}
	switch {
	case len(b.battler.Incoming) > 0:
		b.caption(p, b.face(well), "↓", ink)
	case b.battler.Slack() < hurrySlack:
		b.caption(p, b.face(well), "!", ink)
	}
}
