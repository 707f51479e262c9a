package tiles

import (
	"image"
	"slices"

	"cellcade/game/duel"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

// paintTrails draws a streak behind each tile that has moved, whose tail then catches up with it.
func (b *board) paintTrails(p canvas.Painter) {
	slid, effect, ok := view.Latest[twenty48.Slid](b.Scene, b.seat)
	if !ok || !b.Colour.CanBlend() || b.Beats(effect) >= trailEnds {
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
	for _, effect := range b.ownEffects() {
		switch event := effect.Event.(type) {
		case twenty48.Slid:
			b.celebrate(p, event, b.Beats(effect))
		case duel.StoneLanded:
			b.sparks(p, event.Cell, view.Phase(b.Beats(effect), stoneFallEnds, stoneDustEnds), b.Stone.Light, b.Danger)
		case duel.StoneCrumbled:
			b.sparks(p, event.Cell, effect.Progress(), b.Stone.Light, b.Stone.Fg)
		}
	}
}

// celebrate throws sparks for a large merge, and confetti for a goal.
func (b *board) celebrate(p canvas.Painter, slid twenty48.Slid, beats float64) {
	cell, merged := largestMerge(slid)
	if merged >= sparkTile {
		look := b.lookOf(merged)
		b.sparks(p, cell, view.Phase(beats, slideEnds, sparksEnd), look.Bg, b.Flash.Bg, b.Accent.Fg)
	}
	if isMilestone(slid) && merged.Value() >= b.play.Settings.Goal() {
		view.Confetti(p, b.Confetti, view.Phase(beats, slideEnds, milestoneEnds))
	}
}

func (b *board) sparks(p canvas.Painter, cell int, progress float64, colours ...canvas.Colour) {
	view.Sparks(p, view.MiddleOf(b.box(cell)), b.pitch.X*3/2, progress, colours...)
}

// paintPoints shows the points of the latest move that scored, at its largest merge.
func (b *board) paintPoints(p canvas.Painter) {
	for _, effect := range slices.Backward(b.ownEffects()) {
		slid, isMove := effect.Event.(twenty48.Slid)
		beats := b.Beats(effect)
		if isMove && slid.Gained > 0 && beats >= slideEnds && beats < pointsEnd {
			cell, _ := largestMerge(slid)
			b.floatPoints(p, cell, slid.Gained, view.Phase(beats, slideEnds, pointsEnd))
			return
		}
	}
}

// floatPoints lifts a move's points through the rows between a tile's number and the number above it.
func (b *board) floatPoints(p canvas.Painter, cell, points int, progress float64) {
	face := b.face(b.box(cell))
	taken := b.numberRows()
	free := b.pitch.Y/canvas.Eighths - taken
	if free < 1 {
		return
	}
	words := pointsGained.With(points)
	from := view.MiddleOf(face).Sub(image.Pt(0, (taken+1)*canvas.Eighths/2))
	at := view.FloatingPlace(p, from, free-1, words, progress)
	p.Text(at.X, at.Y, words, b.Selected)
}
