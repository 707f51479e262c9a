package tiles

import (
	"image"

	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
)

// tileLayout is the geometry of a 2048 board, in eighths of a cell. A cell can show only one edge and
// two colours, so at rest each edge has a cell to itself, and a face has whole rows for its number.
type tileLayout struct {
	columns     int
	pitch, gap  image.Point     // from one tile to the next; the part of that which is between them
	lip         int             // the height of the shaded edge under a tile's face
	notch       int             // the height of the one-column cut in each corner of a large tile
	tray        image.Rectangle // the tiles and the gaps around them
	sizeInCells image.Point
}

// wideGapRows is the pitch from which the gap between tiles is a whole row.
const wideGapRows = 8

// largestTileLayout makes the tiles as tall as fit, and lets them be a little narrower than square.
func (s *scene) largestTileLayout(board *grid.Board, room image.Point) (layout tileLayout) {
	for rows := max(room.Y/board.Height, 1); rows > 0; rows-- {
		if rows > 1 && rows%2 == 1 && s.tileStep() == canvas.Eighths {
			continue // the face would have no middle row
		}
		narrowest, widest := s.tileWidths(rows)
		for width := widest; width >= narrowest; width-- {
			layout = s.newTileLayout(board, width, rows)
			if layout.sizeInCells.X <= room.X && layout.sizeInCells.Y <= room.Y {
				return layout
			}
		}
	}
	return layout
}

// tileWidths returns the columns that a tile may take at a pitch of so many rows.
func (s *scene) tileWidths(rows int) (narrowest, widest int) {
	square := 2*rows - rows/wideGapRows
	switch {
	case rows <= 2:
		return 3, 6 // from "128" or "1k" to "131072"
	case s.tileStep() == int(term.HalfBlocks) && rows >= 5:
		return square - 2, max(square, 13) // a console's lines are thin, so make room for solid digits
	}
	return square - 2, square
}

// tileStep is the finest step in eighths. It is a whole cell where the palette cannot set
// a board off from the page, since that board gets a border.
func (s *scene) tileStep() int {
	if s.Board == s.Page {
		return canvas.Eighths
	}
	return int(s.Grain)
}

// newTileLayout takes the width of a tile in columns, and the pitch in rows.
func (s *scene) newTileLayout(board *grid.Board, width, rows int) tileLayout {
	const cell, thinLip = canvas.Eighths, 3
	l := tileLayout{columns: board.Width, gap: image.Pt(cell, cell)}
	wholeCells := s.tileStep() == cell
	if !wholeCells && rows > 1 {
		l.lip = max(thinLip, s.tileStep())
	}
	if rows >= wideGapRows {
		l.notch = l.lip
	}
	top := 0
	switch {
	case rows == 1:
		l.gap.Y = 0
	case rows >= wideGapRows || wholeCells && width >= 7:
		l.gap.X = 2 * cell
	case !wholeCells:
		// The lip and the gap take one row between them. With an even pitch they share a cell.
		l.gap.Y = cell - l.lip
		top = l.lip * (1 - rows%2)
	}
	l.pitch = image.Pt(width*cell+l.gap.X, rows*cell)
	l.tray = canvas.Box(0, top, board.Width*l.pitch.X+l.gap.X, board.Height*l.pitch.Y+l.gap.Y)
	l.sizeInCells = canvas.CellsTouched(l.tray).Max
	return l
}

// box returns where the tile in a cell of the board rests, with its lip.
func (l tileLayout) box(cell int) image.Rectangle {
	corner := l.tray.Min.Add(l.gap).Add(image.Pt(cell%l.columns*l.pitch.X, cell/l.columns*l.pitch.Y))
	return image.Rectangle{corner, corner.Add(l.pitch.Sub(l.gap))}
}

// face returns the part of a tile's box that is above its lip.
func (l tileLayout) face(box image.Rectangle) image.Rectangle {
	box.Max.Y -= l.lip
	return box
}
