package view

import (
	"image"

	"cellcade/ui/canvas"
	"cellcade/ui/widget"
)

// NameTag writes a player's name and steering keys in their colour, centred on a cell.
// It is moved, and then the name is cut, to stay inside the painter's area.
func (s *Scene) NameTag(p canvas.Painter, seat int, middle image.Point) {
	const longestName = 16
	room := p.Bounds().Size()
	keys := ""
	if hints := s.SeatHints[seat]; len(hints) > 0 {
		keys = "  " + hints[0].Keys
	}
	nameWidth := min(room.X-canvas.Width(keys)-2, longestName)
	words := " " + widget.Clip(s.Players[seat], max(nameWidth, 1)) + keys + " "
	width := canvas.Width(words)
	x := min(middle.X-width/2, room.X-width)
	y := min(middle.Y, room.Y-1)
	p.Cropped().Text(max(x, 0), max(y, 0), words, s.Tokens[seat].Ink)
}
