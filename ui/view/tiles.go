package view

import (
	"image"
	"math"
	"strconv"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/widget"
)

// tileGrid is the geometry of a 2048 board, in pixels.
type tileGrid struct {
	*Scene
	columns       int
	pitch, face   image.Point
	corner, total image.Point // of the first tile; of the whole board
	lip           int         // the shaded edge under a face
}

// newGrid takes the pitch of the tiles in cells. A face always has a whole row
// in its middle, for the number.
func newGrid(s *Scene, board *grid.Board, columns, rows int) tileGrid {
	g := tileGrid{Scene: s, columns: board.Width, pitch: image.Pt(columns, 2*rows), face: image.Pt(columns-1, max(2*rows-2, 2))}
	switch {
	case rows == 1:
		g.corner = image.Pt(1, 0)
	case s.tileGrain() == 1:
		g.corner, g.lip = image.Pt(1, 2-rows%2), 1
	case columns < 8:
		g.corner = image.Pt(1, 2)
	default:
		g.pitch.X++
		g.corner = image.Pt(2, 2)
	}
	g.total = image.Pt(board.Width*g.pitch.X, board.Height*g.pitch.Y).Add(g.corner)
	return g
}

// tileGrain is whole cells for a board that the palette cannot set off from the page, which gets a border instead.
func (s *Scene) tileGrain() int {
	if s.Board == s.Page {
		return 2
	}
	return s.Grain()
}

func (g tileGrid) size() image.Point { return image.Pt(g.total.X, (g.total.Y+1)/2) }

// largestGrid shrinks the tiles until the board fits, and then narrows them.
func largestGrid(s *Scene, board *grid.Board, room image.Point) (g tileGrid) {
	for rows := max(room.Y/board.Height, 1); rows > 0; rows-- {
		if rows > 1 && rows%s.tileGrain() != 0 {
			continue
		}
		for _, narrowest := range []int{7, 5, 4 + min(rows-1, 1)} {
			if g = newGrid(s, board, max(2*rows, narrowest), rows); g.size().X <= room.X && g.size().Y <= room.Y {
				return g
			}
		}
	}
	return g
}

// tileTiming gives a move one beat to slide, and one more to flash if it merged.
func tileTiming(event game.Event, beat time.Duration) live.Timing {
	switch event := event.(type) {
	case twenty48.Slid:
		if event.Slide.Merged == 0 {
			return live.Timing{Length: beat}
		}
		return live.Timing{Length: 2 * beat}
	case twenty48.Replaced:
		return live.Timing{Length: 2 * beat} // for as long as a slide that it cuts short
	}
	return live.Timing{}
}

// tiles draws a board as large as fits, with the seat's last move sliding and then flashing.
func (s *Scene) tiles(play *twenty48.Play, seat int, room image.Point) widget.Block {
	g := largestGrid(s, &play.Board, room)
	slid, effect, moving := latest[twenty48.Slid](s, seat)
	if _, undone, ok := latest[twenty48.Replaced](s, seat); ok && undone.Age <= effect.Age {
		moving = false
	}
	return widget.Picture(g.size(), func(p term.Painter) {
		p.UsePalette(s.Console.Tiles)
		p.Pixels(image.Rect(0, max(g.corner.Y-s.tileGrain(), 0), g.total.X, g.total.Y), s.Board)
		if s.Board == s.Page && g.corner.Y > 0 {
			p.Place(widget.Border(s.Border, s.Page))
		}
		for i := range play.Board.Tiles() {
			g.well(p, g.place(i))
		}
		if moving && effect.Age < s.Beat {
			g.slide(p, slid, s.beats(effect))
			return
		}
		for i, tile := range play.Board.Tiles() {
			g.tile(p, g.place(i), tile, moving && slid.Slide.Merged>>i&1 == 1)
		}
	})
}

func (g tileGrid) place(cell int) image.Point {
	return g.corner.Add(image.Pt(cell%g.columns*g.pitch.X, cell/g.columns*g.pitch.Y))
}

func (g tileGrid) slide(p term.Painter, slid twenty48.Slid, beats float64) {
	// The first frame is already on its way, so the key is answered at once.
	lead := float64(live.Frame) / float64(g.Beat)
	way := math.Sin((beats + lead) / (1 + lead) * math.Pi / 2)
	for i, tile := range slid.Before.Tiles() {
		from := g.place(i)
		trip := g.place(int(slid.Slide.To[i])).Sub(from)
		g.tile(p, from.Add(image.Pt(int(float64(trip.X)*way), int(float64(trip.Y/2)*way)*2)), tile, false)
	}
}

// middle returns the row of cells where a face has its text.
func (g tileGrid) middle(at image.Point) image.Rectangle {
	return term.Box(at.X, (at.Y+g.face.Y/2-1)/2, g.face.X, 1)
}

func (g tileGrid) well(p term.Painter, at image.Point) {
	p.Pixels(term.Box(at.X, at.Y, g.face.X, g.face.Y+g.lip), g.Well.Bg)
	if g.Well.Bg == g.Board || g.pitch.Y == 2 {
		p.Centre(g.middle(at), "·", g.Well)
	}
}

func (g tileGrid) tile(p term.Painter, at image.Point, tile grid.Tile, flashing bool) {
	var look theme.Shaded
	switch {
	case tile == grid.Empty:
		return
	case tile.Countdown() > 0:
		look = g.Stone
	case flashing:
		look = g.Flash
	default:
		look = g.Tile(int(tile))
	}
	face := image.Rectangle{at, at.Add(g.face)}
	p.Pixels(face, look.Bg)
	p.Pixels(term.Box(at.X, face.Max.Y, g.face.X, g.lip), look.Shade)
	if moves := tile.Countdown(); moves > 0 {
		p.Fill(image.Rect(at.X, (at.Y+1)/2, face.Max.X, face.Max.Y/2), "░", term.Ink{Fg: g.Marker.Fg, Bg: look.Bg})
		p.Centre(g.middle(at), "×"+strconv.Itoa(moves), look.Ink)
		return
	}
	label := tileLabel(tile.Value(), g.face.X)
	// Large digits need a face that would also hold 2048, or the sizes would jump about.
	for scale := g.face.Y / 9; scale > 0 && g.face.X >= 17; scale-- {
		pixel := image.Pt(scale, (scale+g.Grain()-1)/g.Grain()*g.Grain())
		short := tileLabel(tile.Value(), (g.face.X-1)/4)
		if margin := g.face.Sub(largeSize(short, pixel)); margin.X >= 2 {
			large(p, at.Add(image.Pt(margin.X/2, (margin.Y+1)/2/g.Grain()*g.Grain())), short, pixel, look.Fg)
			return
		}
	}
	p.Centre(g.middle(at), label, look.Ink)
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
