package flappy

import (
	"image"

	"cellcade/game/flappy"
	"cellcade/ui/view"
)

func (f *picture) effects() {
	for seat, bird := range f.state.Birds {
		if !bird.Alive() && f.Beat > 0 {
			f.painter.Speck(view.CellOf(f.contact(seat)), "×", f.Danger)
		}
	}
	for _, effect := range f.Effects {
		switch event := effect.Event.(type) {
		case flappy.Flapped:
			f.puff(event, effect.Progress())
		case flappy.Passed:
			f.medal(event, effect.Progress())
		case flappy.Crashed:
			at, look := f.contact(event.Seat), f.Tokens[event.Seat]
			view.Sparks(f.painter, at, f.eighths(12), effect.Progress(), look.Bg, look.Light, f.Eye)
		case flappy.RoundEnded:
			f.jolt(effect.Progress())
			if f.state.ReachedFinish() {
				at := f.point(birdCentre, inUnits(f.state.Birds[0].Y))
				view.Sparks(f.painter, at, f.eighths(24), effect.Progress(), f.Confetti...)
			}
		}
	}
}

// contact returns where a bird crashed, in eighths. The place stays marked after it has tumbled away.
func (f *picture) contact(seat int) image.Point {
	p := f.pose(f.state.Birds[seat])
	return f.point(p.x+1, p.y)
}

// puff is the air that a flap leaves behind.
func (f *picture) puff(flap flappy.Flapped, progress float64) {
	if f.savesBytes() {
		return
	}
	x := birdCentre - 3 - (f.flown - inUnits(flap.Flown))
	y := inUnits(flap.Y) + 0.5 + progress
	colour := f.Tokens[flap.Seat].Light
	f.painter.Speck(view.CellOf(f.point(x, y)), "•", colour)
	f.painter.Speck(view.CellOf(f.point(x-2, y-0.6)), "·", colour)
}

// medal celebrates behind the bird, where it hides nothing that is still to come.
func (f *picture) medal(pass flappy.Passed, progress float64) {
	if pass.Medal == flappy.NoMedal || f.state.Settings.HasRounds() {
		return
	}
	centre := f.point(birdCentre-9, flappy.Height/3)
	view.Sparks(f.painter, centre, f.eighths(10), progress, f.Confetti...)
	words := " " + medalsText[pass.Medal].String() + " "
	f.painter.Text(0, view.CellOf(centre).Y-int(3*view.EaseOut(progress)), words, f.Selected)
}

// jolt is one soft flash as the course stops.
func (f *picture) jolt(progress float64) {
	const length, strongest = 0.15, 0.3
	if f.Colour.CanBlend() && !f.savesBytes() && progress < length {
		f.painter.Tint(f.painter.Bounds(), f.Eye, strongest*(1-progress/length))
	}
}
