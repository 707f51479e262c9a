package view

import (
	"image"
	"math"

	"cellcade/game"
	"cellcade/ui/canvas"
)

// An effect is drawn from its progress alone, which runs from 0 to 1, so it keeps
// no state and looks the same in a replay. Places are in eighths of a cell.

// easeOut starts fast and slows to a stop.
func easeOut(progress float64) float64 {
	left := 1 - progress
	return 1 - left*left*left
}

// pulse rises from 0 to 1 and falls back.
func pulse(progress float64) float64 { return math.Sin(progress * math.Pi) }

// phase returns the progress of the part of an effect that lies between two points of the whole.
func phase(progress, from, to float64) float64 { return min(max((progress-from)/(to-from), 0), 1) }

// scatter returns a particle's own random numbers from 0 to 1, which are the same in every frame.
func scatter(seed uint64, particle int) func() float64 {
	const steps = 1 << 16
	rng := game.NewRNG(seed, uint64(particle))
	return func() float64 { return float64(rng.Below(steps)) / steps }
}

// burst is sparks that fly out from a point and shrink away.
type burst struct {
	centre  image.Point
	radius  int // across; it is half as many eighths down
	fall    int // how far the sparks have sunk by the end
	sparks  int
	colours []canvas.Colour
}

func (b burst) draw(p canvas.Painter, progress float64) {
	sizes := []string{"■", "•", "•", "·"}
	for i := range b.sparks {
		random := scatter(uint64(b.centre.X<<16^b.centre.Y), i)
		age := progress / (0.6 + 0.4*random())
		if age >= 1 {
			continue
		}
		angle := (float64(i) + random()) / float64(b.sparks) * 2 * math.Pi
		distance := float64(b.radius) * (0.5 + 0.5*random()) * easeOut(age)
		offset := rounded(distance*math.Cos(angle), distance*math.Sin(angle)/2+float64(b.fall)*age*age)
		glyph := sizes[int(age*float64(len(sizes)))]
		p.Speck(cellOf(b.centre.Add(offset)), glyph, b.colours[i%len(b.colours)])
	}
}

// floatText draws a few words, such as "+16", rising by some rows from a point. They stay inside the painter's area.
func floatText(p canvas.Painter, from image.Point, rows int, words string, colour canvas.Colour, progress float64) {
	at := floatingPlace(p, from, rows, words, progress)
	p.Cropped().Overlay(at.X, at.Y, words, colour)
}

// floatingPlace returns the cell where the words of [floatText] start.
func floatingPlace(p canvas.Painter, from image.Point, rows int, words string, progress float64) image.Point {
	width := canvas.Width(words)
	at := cellOf(from).Sub(rounded(float64(width/2), float64(rows)*easeOut(progress)))
	return image.Pt(max(min(at.X, p.Bounds().Dx()-width), 0), max(at.Y, 0))
}

// Confetti draws paper that falls through the painter's area.
func Confetti(p canvas.Painter, colours []canvas.Colour, progress float64) {
	const cellsPerPiece, maxPieces = 14, 400
	shapes := []string{"■", "♦", "•", "■"}
	size := p.Bounds().Size()
	for i := range min(size.X*size.Y/cellsPerPiece, maxPieces) {
		random := scatter(0, i)
		start := 0.45 * random()
		fallen := (progress - start) / (0.35 + 0.2*random())
		if fallen < 0 || fallen >= 1 {
			continue
		}
		sway := 1.5 * math.Sin((2*fallen+random())*2*math.Pi)
		at := rounded(random()*float64(size.X)+sway, fallen*float64(size.Y))
		p.Speck(at, shapes[i%len(shapes)], colours[i%len(colours)])
	}
}
