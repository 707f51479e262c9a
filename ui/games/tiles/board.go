package tiles

import (
	"image"
	"slices"
	"strconv"

	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
	"cellcade/ui/widget"
)

// tileBoard draws one seat's 2048 board. Its geometry is in tiles_layout.go, and its animation in tiles_motion.go.
type tileBoard struct {
	*scene
	tileLayout
	play   *twenty48.Play
	seat   int
	danger battleDanger
}

// tiles returns a lone player's board, as large as fits.
func (s *scene) tiles(play *twenty48.Play, room image.Point) widget.Block {
	return s.newTileBoard(play, 0, room).block()
}

func (s *scene) newTileBoard(play *twenty48.Play, seat int, room image.Point) *tileBoard {
	return &tileBoard{scene: s, tileLayout: s.largestTileLayout(&play.Board, room), play: play, seat: seat}
}

func (b *tileBoard) block() widget.Block { return widget.Picture(b.sizeInCells, b.paint) }

func (b *tileBoard) paint(p canvas.Painter) {
	p.UsePalette(b.consolePalette())
	b.paintTray(p)
	p = p.Cropped() // a tile that pops, falls or shakes can cross the edge
	b.paintTrails(p)
	sprites := b.sprites()
	for _, sprite := range sprites {
		b.paintBody(p, sprite)
	}
	b.paintParticles(p)
	for i, sprite := range sprites {
		// Of two tiles that are sliding together, only the front one shows its number.
		covers := func(front tileSprite) bool { return view.MiddleOf(sprite.box).In(front.box) }
		if !slices.ContainsFunc(sprites[i+1:], covers) {
			b.paintNumber(p, sprite)
		}
	}
	b.paintPoints(p)
}

// paintTray draws the empty board.
func (b *tileBoard) paintTray(p canvas.Painter) {
	tray, border := b.Board, b.Border
	if b.danger.stones > 0 {
		border = b.Danger
	}
	if b.danger.stones > 0 && b.Board != b.Page {
		tray = b.Danger
	}
	b.slab(p, b.tray, tray)
	if b.Board == b.Page && b.gap.Y > 0 {
		p.Place(widget.Border(border, b.Page))
	}
	for cell := range b.play.Board.Tiles() {
		well := b.box(cell)
		b.slab(p, well, b.Well.Bg)
		if b.Well.Bg == b.Board || b.gap.Y == 0 {
			b.caption(p, b.face(well), "·", b.Well)
		}
		b.paintDanger(p, well)
	}
}

// slab fills a rectangle with its corners clipped. A curve would blur, since a cell can show only one straight edge.
func (b *tileBoard) slab(p canvas.Painter, box image.Rectangle, colour canvas.Colour) {
	b.slabPart(p, box, box, colour)
}

// slabPart fills as much of a slab as lies within a part of it.
func (b *tileBoard) slabPart(p canvas.Painter, box, part image.Rectangle, colour canvas.Colour) {
	top := canvas.Box(box.Min.X+canvas.Eighths, box.Min.Y, box.Dx()-2*canvas.Eighths, b.notch)
	middle := canvas.Box(box.Min.X, top.Max.Y, box.Dx(), box.Dy()-2*b.notch)
	bottom := top.Add(image.Pt(0, box.Dy()-b.notch))
	for _, strip := range [...]image.Rectangle{top, middle, bottom} {
		p.Fine().Rect(strip.Intersect(part), colour)
	}
}

// caption writes one line of plain text in the middle of a rectangle in eighths.
func (b *tileBoard) caption(p canvas.Painter, box image.Rectangle, words string, ink canvas.Ink) {
	at := view.CellOf(view.MiddleOf(box).Add(image.Pt((1-canvas.Width(words))*canvas.Eighths/2, 0)))
	b.writeOn(p, at.X, at.Y, words, ink)
}

func (b *tileBoard) lookOf(tile grid.Tile) theme.Shaded {
	if tile.IsStone() {
		return b.Stone
	}
	return b.Tile(int(tile))
}

// paintNumber uses the tile's own box, since a number that swelled with it would flicker between sizes.
func (b *tileBoard) paintNumber(p canvas.Painter, sprite tileSprite) {
	face := b.face(sprite.box)
	if sprite.tile.IsStone() {
		b.paintStone(p, face, sprite.tile.Countdown())
		return
	}
	value, ink := sprite.tile.Value(), b.lookOf(sprite.tile).Ink
	isLarge := b.wantsLargeDigits(face) && b.number(p, face, strconv.Itoa(value), ink)
	if !isLarge {
		b.caption(p, face, tileLabel(value, face.Dx()/canvas.Eighths), ink)
	}
}

// wantsLargeDigits is false for a board that must save bytes, unless plain text would be lost on its tiles.
func (b *tileBoard) wantsLargeDigits(face image.Rectangle) bool {
	const vast = 19 // columns
	return b.Motion > term.NoMotion || face.Dx() >= vast*canvas.Eighths
}

// paintBody draws a tile without its number. In true colour its face is lit from above, one row at a time.
func (b *tileBoard) paintBody(p canvas.Painter, sprite tileSprite) {
	const light = 0.5
	look := b.lookOf(sprite.tile)
	if b.Colour.CanBlend() {
		look.Bg = look.Bg.Blend(sprite.tint, sprite.tintAmount)
		look.Light = look.Light.Blend(sprite.tint, sprite.tintAmount)
	}
	box := image.Rectangle{sprite.box.Min.Sub(sprite.swell), sprite.box.Max.Add(sprite.swell)}
	face := b.face(box)
	rows := canvas.CellsTouched(face)
	lit := b.Colour == term.TrueColour && rows.Dy() >= 3
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		colour := look.Bg
		if lit {
			colour = colour.Blend(look.Light, light*float64(rows.Max.Y-1-y)/float64(rows.Dy()-1))
		}
		band := canvas.Box(face.Min.X, y*canvas.Eighths, face.Dx(), canvas.Eighths)
		b.slabPart(p, box, band.Intersect(face), colour)
	}
	b.slabPart(p, box, canvas.Box(box.Min.X, face.Max.Y, box.Dx(), b.lip), look.Shade)
}

// paintStone gives a stone a rough face, and says how many moves it has left.
func (b *tileBoard) paintStone(p canvas.Painter, face image.Rectangle, moves int) {
	grain := b.Stone.Bg.Blend(b.Stone.Fg, 0.5)
	p.Fill(view.CellsInside(face), "░", canvas.Ink{Fg: grain, Bg: b.Stone.Bg})
	b.caption(p, face, stoneMovesText.With(moves), b.Stone.Ink)
}

// tileLabel shortens a value that is too wide, to 128k or 1M, which still tell values apart.
func tileLabel(value, width int) string {
	label := strconv.Itoa(value)
	for _, unit := range []string{"k", "M"} {
		if len(label) > width && value >= 1024 {
			value /= 1024
			label = strconv.Itoa(value) + unit
		}
	}
	return label
}
