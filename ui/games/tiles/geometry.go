package tiles

import (
	"image"

	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

// The columns that a tile needs for three and for four large digits, with a margin.
const (
	threeDigitsWide = 13
	fourDigitsWide  = 17
)

// geometry is where the parts of a board rest, in eighths of a cell. Every edge lies on a whole pixel.
type geometry struct {
	columns    int
	pitch, gap image.Point     // from one tile to the next; the part of that which is between them
	lip        int             // the height of the shaded edge under a tile's face
	tray       image.Rectangle // the tiles and the gaps around them
	size       image.Point     // in cells
}

// largestGeometry makes the tiles as tall as fit. If none fit, it returns the smallest.
func (s *scene) largestGeometry(board *grid.Board, room image.Point) (g geometry) {
	for rows := max(room.Y/board.Height, 1); rows > 0; rows-- {
		if rows > 1 && rows%2 == 1 && s.inWholeCells() {
			continue // the face would have no middle row
		}
		for _, width := range tileWidths(rows) {
			g = s.newGeometry(board, width, rows)
			if g.size.X <= room.X && g.size.Y <= room.Y {
				return g
			}
		}
	}
	return g
}

// tileWidths returns the columns that a tile may take at a pitch of so many rows, best first.
// A tile is about square, but is stretched by up to half if that makes room for large digits.
func tileWidths(rows int) (widths []int) {
	if rows <= 2 {
		return []int{6, 5, 4, 3} // from "131072" to "128" or "1k"
	}
	square := 2*rows - 1
	for _, width := range []int{fourDigitsWide, threeDigitsWide} {
		if width > square && 2*width <= 3*square {
			widths = append(widths, width)
		}
	}
	if square < threeDigitsWide {
		widths = append(widths, square+1) // large digits need an odd width to be centred
	}
	return append(widths, square, square-1)
}

// inWholeCells is true without half blocks, and for a board that has a border because it has no colour of its own.
func (s *scene) inWholeCells() bool { return s.Grain.PixelHeight() > 1 || s.Board == s.Page }

// newGeometry takes the width of a tile in columns, and the pitch in rows.
func (s *scene) newGeometry(board *grid.Board, width, rows int) geometry {
	const wideGapRows = 8
	g := geometry{columns: board.Width, gap: view.Pixel}
	switch {
	case rows == 1:
		g.gap.Y = 0
	case s.inWholeCells() && rows == 2:
		g.gap.Y *= 2
	case s.inWholeCells() || rows >= wideGapRows:
		g.gap = view.Pixel.Mul(2)
	}
	if rows > 1 && !s.inWholeCells() {
		g.lip = view.Pixel.Y
	}
	g.pitch = image.Pt(width*canvas.Eighths+g.gap.X, rows*canvas.Eighths)
	g.tray = canvas.Box(0, 0, board.Width*g.pitch.X+g.gap.X, board.Height*g.pitch.Y+g.gap.Y)
	if g.gap == view.Pixel && (rows%2 == 0 || width >= threeDigitsWide) {
		g.tray = g.tray.Add(image.Pt(0, view.Pixel.Y)) // which centres a number that starts at the top of a row
	}
	g.size = canvas.CellsTouched(g.tray).Max
	return g
}

// box returns where the tile in a cell of the board rests, with its lip.
func (g geometry) box(cell int) image.Rectangle {
	corner := g.tray.Min.Add(g.gap).Add(image.Pt(cell%g.columns*g.pitch.X, cell/g.columns*g.pitch.Y))
	return image.Rectangle{corner, corner.Add(g.pitch.Sub(g.gap))}
}

// face returns the part of a tile's box that is above its lip.
func (g geometry) face(box image.Rectangle) image.Rectangle {
	box.Max.Y -= g.lip
	return box
}
