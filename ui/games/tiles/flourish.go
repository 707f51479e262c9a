package tiles

import (
	"image"
	"slices"

	"cellcade/game/duel"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// paintTrails draws a streak behind each tile that has moved, whose tail then catches up with it.
func (b *board) paintTrails(p canvas.Painter) {
	slid, effect, ok := view.Latest[twenty48.Slid](b.Scene, b.seat)
	if !ok || b.Colour != term.TrueColour || b.Beats(effect) >= trailEnds {
		return
	}
	progress := b.Beats(effect) / trailEnds
	for from, tile := range slid.Before.Tiles() {
		if tile == grid.Empty || int(slid.To[from]) == from {
			continue
		}
		head := b.boxOnTheWay(slid, from, b.slideShare(b.Beats(effect)))
		tail := b.boxOnTheWay(slid, from, progress)
		p.Fine().Rect(head.Union(tail), b.Well.Bg.Blend(b.lookOf(tile).Bg, 0.25*(1-progress)))
	}
}

// paintParticles draws sparks, dust and confetti, which pass over the tiles and under their numbers.
func (b *board) paintParticles(p canvas.Painter) {
	sparks := func(cell int, progress float64, colours ...canvas.Colour) {
		view.Sparks(p, view.MiddleOf(b.box(cell)), b.pitch.X*3/2, progress, colours...)
	}
	for _, effect := range b.ownEffects() {
		beats := b.Beats(effect)
		switch event := effect.Event.(type) {
		case twenty48.Slid:
			cell, merged := largestMerge(event)
			if merged >= sparkTile {
				sparks(cell, view.Phase(beats, slideEnds, sparksEnd), b.lookOf(merged).Bg, b.Flash.Bg, b.Accent.Fg)
			}
			if isMilestone(event) && merged.Value() >= b.play.Settings.Goal() {
				view.Confetti(p, b.Confetti, view.Phase(beats, slideEnds, milestoneEnds))
			}
		case duel.StoneLanded:
			sparks(event.Cell, view.Phase(beats, stoneFallEnds, stoneDustEnds), b.Stone.Light, b.Danger)
		case duel.StoneCrumbled:
			sparks(event.Cell, effect.Progress(), b.Stone.Light, b.Stone.Fg)
		}
	}
}

// paintPoints lifts the points of the latest move that scored, from its largest merge towards the number above.
func (b *board) paintPoints(p canvas.Painter) {
	taken := b.numberRows()
	free := b.pitch.Y/canvas.Eighths - taken
	for _, effect := range slices.Backward(b.ownEffects()) {
		slid, isMove := effect.Event.(twenty48.Slid)
		beats := b.Beats(effect)
		if isMove && slid.Gained > 0 && beats >= slideEnds && beats < pointsEnd && free > 0 {
			cell, _ := largestMerge(slid)
			words := pointsGained.With(slid.Gained)
			from := view.MiddleOf(b.face(b.box(cell))).Sub(image.Pt(0, (taken+1)*canvas.Eighths/2))
			at := view.FloatingPlace(p, from, free-1, words, view.Phase(beats, slideEnds, pointsEnd))
			p.Text(at.X, at.Y, words, b.Selected)
			return
		}
	}
}
