package tiles

import (
	"image"
	"math"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/live"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/ui/canvas"
	"cellcade/ui/view"
)

// When each part of a move's animation ends, in beats. After the slide, every number
// is final and in its place. The rest is decoration, which the next move cuts short.
const (
	slideEnds     = 0.8 // so that a frame shows the result before the beat is over
	popEnds       = 4
	pointsEnd     = 9
	sparksEnd     = 12
	milestoneEnds = 30
)

// When each part of a stone's story ends, in beats from its own event.
const (
	stoneFlightEnds = 9
	stoneFallEnds   = 1.5
	stoneDustEnds   = 10
)

const (
	sparkTile     grid.Tile = 6 // the least merge that throws sparks: 64
	milestoneTile grid.Tile = 8 // the least new best tile that rings the bell: 256, the goal of the smallest board
)

func (boardsView) Timing(event game.Event, beat time.Duration) live.Timing {
	const bumpEnds, finishEnds = 2, 12
	switch event := event.(type) {
	case twenty48.Slid:
		_, merged := largestMerge(event)
		switch {
		case isMilestone(event):
			return live.Timing{Length: milestoneEnds * beat, Big: true}
		case merged >= sparkTile:
			return live.Timing{Length: sparksEnd * beat}
		case merged != grid.Empty:
			return live.Timing{Length: pointsEnd * beat}
		}
		return live.Timing{Length: popEnds * beat}
	case twenty48.Replaced:
		return live.Timing{Length: popEnds * beat} // for as long as a move that it cuts short
	case duel.Blocked:
		return live.Timing{Length: bumpEnds * beat}
	case duel.StoneSent:
		return live.Timing{Length: stoneFlightEnds * beat}
	case duel.StoneLanded:
		return live.Timing{Length: stoneDustEnds * beat, Big: true}
	case duel.StoneCrumbled, duel.Penalised:
		return live.Timing{Length: stoneDustEnds * beat}
	case duel.RoundEnded:
		// A sudden end plays out before the card. A classic round can be undone, so there no key may wait.
		sudden := event.Verdict.Reason != duel.Rating && event.Verdict.Reason != duel.Score
		return live.Timing{Length: finishEnds * beat, Blocks: sudden, Big: true}
	}
	return live.Timing{}
}

// isMilestone reports whether a move made a large tile that is the best so far.
func isMilestone(slid twenty48.Slid) bool {
	_, merged := largestMerge(slid)
	return merged >= milestoneTile && merged > slid.Before.Top()
}

// largestMerge returns the highest tile that a move made, or Empty, and its cell.
func largestMerge(slid twenty48.Slid) (cell int, merged grid.Tile) {
	for from, tile := range slid.Before.Tiles() {
		to := int(slid.To[from])
		if tile != grid.Empty && slid.MergedAt(to) && tile+1 > merged {
			cell, merged = to, tile+1
		}
	}
	return cell, merged
}

// sprite is a tile as it is drawn in one frame.
type sprite struct {
	tile       grid.Tile
	box        image.Rectangle
	swell      image.Point // how far it has grown past each side of its box; negative if it has shrunk
	tint       canvas.Colour
	tintAmount float64
}

func (b *board) ownEffects() []live.Effect {
	return slices.DeleteFunc(slices.Clone(b.Effects), func(effect live.Effect) bool { return effect.Actor() != b.seat })
}

// sinceLastMove returns the seat's effects from its latest move or undo on. Older ones name cells that have changed.
func (b *board) sinceLastMove() (effects []live.Effect) {
	for _, effect := range b.ownEffects() {
		switch effect.Event.(type) {
		case twenty48.Slid, twenty48.Replaced:
			effects = effects[:0]
		}
		effects = append(effects, effect)
	}
	return effects
}

// sprites returns the tiles, from back to front.
func (b *board) sprites() []sprite {
	sprites := make([]sprite, len(b.play.Board.Tiles()))
	for cell, tile := range b.play.Board.Tiles() {
		sprites[cell] = sprite{tile: tile, box: b.box(cell)}
	}
	for _, effect := range b.sinceLastMove() {
		beats := b.Beats(effect)
		switch event := effect.Event.(type) {
		case twenty48.Slid:
			if beats < slideEnds {
				return b.sliding(event, beats)
			}
			b.settle(sprites, event, view.Phase(beats, slideEnds, popEnds))
		case duel.Blocked:
			b.bump(sprites, event.Direction, effect.Progress())
		case duel.Penalised:
			b.grow(&sprites[event.Cell], view.Phase(beats, 0, popEnds-slideEnds))
			sprites[event.Cell].tint, sprites[event.Cell].tintAmount = b.Danger, 1-effect.Progress()
		case duel.StoneLanded:
			fallen := view.Phase(beats, 0, stoneFallEnds)
			height := view.Between(image.Pt(0, -b.pitch.Y), image.Point{}, fallen*fallen)
			sprites[event.Cell].box = sprites[event.Cell].box.Add(b.snap(height))
			sprites[event.Cell].swell = b.swell(b.gap, 2*(1-fallen))
		}
	}
	sprites = slices.DeleteFunc(sprites, func(s sprite) bool { return s.tile == grid.Empty })
	slices.SortStableFunc(sprites, func(a, b sprite) int { return a.swell.X - b.swell.X })
	return sprites
}

// sliding returns the tiles as they were before a move, on their way to where it took them.
func (b *board) sliding(slid twenty48.Slid, beats float64) (sprites []sprite) {
	// The first frame is already on its way, so that a key is answered at once.
	lead := float64(live.Frame) / float64(b.Beat)
	share := math.Sin(view.Phase(beats, -lead, slideEnds) * math.Pi / 2)
	for from, tile := range slid.Before.Tiles() {
		if tile != grid.Empty {
			start := b.box(from)
			way := b.box(int(slid.To[from])).Min.Sub(start.Min)
			come := b.snap(view.Between(image.Point{}, way, share))
			sprites = append(sprites, sprite{tile: tile, box: start.Add(come)})
		}
	}
	return sprites
}

// snap rounds a distance to what the terminal can show, so that a moving tile keeps its shape.
func (b *board) snap(distance image.Point) image.Point {
	step := image.Pt(int(b.Grain), int(b.Grain))
	if b.inWholeCells() {
		step.Y = canvas.Eighths
	}
	if b.inWholeCells() || !b.Colour.CanBlend() {
		step.X = canvas.Eighths // without blending, a corner cannot lie inside a cell
	}
	return canvas.Snap(distance, step)
}

// settle pops the merged tiles and grows the new one.
func (b *board) settle(sprites []sprite, slid twenty48.Slid, progress float64) {
	arrived := make([]bool, len(sprites))
	for from, tile := range slid.Before.Tiles() {
		if tile != grid.Empty {
			arrived[slid.To[from]] = true
		}
	}
	for cell := range sprites {
		tile := &sprites[cell]
		switch {
		case slid.MergedAt(cell):
			// It swells at once and then eases back, like something that has been struck.
			most := image.Pt(view.Pixel.X, min(b.gap.Y, view.Pixel.Y))
			tile.swell = b.swell(most, view.Pulse(math.Sqrt(0.06+0.94*progress)))
			tile.tint, tile.tintAmount = b.Flash.Bg, 0.45*(1-progress)
		case !arrived[cell]:
			b.grow(tile, progress)
		}
	}
}

// grow brings a tile up to its size from one that already holds its number.
func (b *board) grow(tile *sprite, progress float64) {
	face := b.face(tile.box).Size()
	besideNumber := (face.Y - b.numberRows()*canvas.Eighths) / 2
	tile.swell = b.swell(image.Pt(-face.X/5, -min(face.Y/5, besideNumber)), 1-view.EaseOut(progress))
}

// swell returns an amount of a change in size. It is in whole columns, so that the corners stay sharp.
func (b *board) swell(most image.Point, amount float64) image.Point {
	columns := int(math.Round(float64(most.X) * amount / canvas.Eighths))
	return b.snap(image.Pt(columns*canvas.Eighths, int(float64(most.Y)*amount)))
}

// bump leans the tiles against the wall that they could not pass.
func (b *board) bump(sprites []sprite, direction game.Action, progress float64) {
	towards := map[game.Action]image.Point{
		game.Up: {0, -2}, game.Down: {0, 2}, game.Left: {-4, 0}, game.Right: {4, 0},
	}
	lean := b.snap(view.Between(image.Point{}, towards[direction], view.Pulse(progress)))
	for cell := range sprites {
		sprites[cell].box = sprites[cell].box.Add(lean)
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
