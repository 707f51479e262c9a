package tiles

import (
	"image"
	"math"

	"cellcade/game/duel"
	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

// When each part of a stone's story ends, in beats from its own event.
const (
	stoneFlightEnds = 9
	stoneFallEnds   = 1.5
	stoneDustEnds   = 10
)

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

// paintFlyingStones throws each new stone from the tile that sent it to the top of the rival's board.
// The corners are those of the two boards, in cells.
func (s *scene) paintFlyingStones(p canvas.Painter, boards [2]*board, corners [2]image.Point) {
	for _, effect := range s.Effects {
		sent, ok := effect.Event.(duel.StoneSent)
		if !ok {
			continue
		}
		sender, rival := boards[sent.Seat], boards[1-sent.Seat]
		from := corners[sent.Seat].Mul(canvas.Eighths).Add(view.MiddleOf(sender.box(sent.Cell)))
		to := corners[rival.seat].Mul(canvas.Eighths).Add(image.Pt(rival.tray.Dx()/2, 0))
		// It is a comet of sparks, since anything solid would hide the numbers that it passes.
		const puffs, lag = 4, 0.06
		for i := range puffs {
			progress := view.Phase(effect.Progress()-float64(i)*lag, 0, 1)
			centre := image.Pt(view.Between(from, to, progress).X, view.Between(from, to, view.EaseOut(progress)).Y)
			view.Sparks(p, centre, sender.pitch.X/2, 0.1+0.15*float64(i), s.Danger, s.Stone.Light)
		}
	}
}
