package view

import (
	"image"
	"math"

	"cellcade/game"
	"cellcade/ui/canvas"
)

// An effect is drawn from its progress alone, which runs from 0 to 1, so it keeps
// no state and looks the same in a replay. Places are in eighths of a cell.

// EaseOut starts fast and slows to a stop.
func EaseOut(progress float64) float64 {
	left := 1 - progress
	return 1 - left*left*left
}

// Pulse rises from 0 to 1 and falls back.
func Pulse(progress float64) float64 { return math.Sin(progress * math.Pi) }

// Phase returns the progress of the part of an effect that lies between two points of the whole.
func Phase(progress, from, to float64) float64 { return min(max((progress-from)/(to-from), 0), 1) }

// Scatter returns a particle's own random numbers from 0 to 1, which are the same in every frame.
func Scatter(seed uint64, particle int) func() float64 {
	const steps = 1 << 16
	rng := game.NewRNG(seed, uint64(particle))
	return func() float64 { return float64(rng.Below(steps)) / steps }
}

// Sparks draws sparks that fly out from a point, sink and shrink away. The radius is in eighths across,
// and a wider burst has more sparks. There are none before it starts or after it ends.
func Sparks(p canvas.Painter, centre image.Point, radius int, progress float64, colours ...canvas.Colour) {
	if progress <= 0 {
		return
	}
	sizes := []string{"■", "•", "•", "·"}
	count, fall := 4+radius/5, float64(radius/5)
	for i := range count {
		random := Scatter(uint64(centre.Y), i) // the same for a burst that drifts sideways with the scenery
		age := progress / (0.6 + 0.4*random())
		if age >= 1 {
			continue
		}
		angle := (float64(i) + random()) / float64(count) * 2 * math.Pi
		distance := float64(radius) * (0.5 + 0.5*random()) * EaseOut(age)
		offset := Rounded(distance*math.Cos(angle), distance*math.Sin(angle)/2+fall*age*age)
		p.Speck(CellOf(centre.Add(offset)), sizes[int(age*float64(len(sizes)))], colours[i%len(colours)])
	}
}

// FloatText draws a few words, such as "+16", rising by some rows from a point. They stay inside the painter's area.
func FloatText(p canvas.Painter, from image.Point, rows int, words string, colour canvas.Colour, progress float64) {
	at := FloatingPlace(p, from, rows, words, progress)
	p.Cropped().Overlay(at.X, at.Y, words, colour)
}

// FloatingPlace returns the cell where the words of [FloatText] start.
func FloatingPlace(p canvas.Painter, from image.Point, rows int, words string, progress float64) image.Point {
	width := canvas.Width(words)
	at := CellOf(from).Sub(Rounded(float64(width/2), float64(rows)*EaseOut(progress)))
	return image.Pt(max(min(at.X, p.Bounds().Dx()-width), 0), max(at.Y, 0))
}

// Confetti draws paper that falls through the painter's area.
func Confetti(p canvas.Painter, colours []canvas.Colour, progress float64) {
	const cellsPerPiece, maxPieces = 14, 400
	shapes := []string{"■", "♦", "•", "■"}
	size := p.Bounds().Size()
	for i := range min(size.X*size.Y/cellsPerPiece, maxPieces) {
		random := Scatter(0, i)
		start := 0.45 * random()
		fallen := (progress - start) / (0.35 + 0.2*random())
		if fallen < 0 || fallen >= 1 {
			continue
		}
		sway := 1.5 * math.Sin((2*fallen+random())*2*math.Pi)
		at := Rounded(random()*float64(size.X)+sway, fallen*float64(size.Y))
		p.Speck(at, shapes[i%len(shapes)], colours[i%len(colours)])
	}
}
