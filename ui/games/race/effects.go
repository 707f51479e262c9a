package race

import (
	"fmt"
	"image"
	"math"

	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// drawTurn draws the planes that are in motion, and what is happening to them.
func (b *raceBoard) drawTurn() {
	t := b.turn
	switch {
	case !t.isMoving(t.PlaneID):
	case !t.landed():
		b.drawHop()
	case t.cheer() > 0:
		b.drawCheer(t.cheer())
	case len(t.Victims) > 0:
		b.drawStomp(t.aftermath())
	case t.Square == race.Mine:
		b.drawMine(t.aftermath())
	case t.Square == race.Frisbee:
		b.drawFrisbee(t.aftermath())
	default:
		b.drawRest(t.aftermath())
	}
}

// raised returns a point lifted by a number of squares' heights.
func (b *raceBoard) raised(at image.Point, squares float64) image.Point {
	return at.Sub(view.Rounded(0, squares*float64(b.grid.unit().Y)))
}

// squaresAcross returns the width in eighths of a number of squares.
func (b *raceBoard) squaresAcross(squares float64) int {
	return int(squares * float64(b.grid.unit().X))
}

func (b *raceBoard) facing(square int) racePose { return racePose{facesLeft: b.grid.runsLeft(square)} }

// sinking returns how far a square is pressed down, in eighths. A stomp or a mine sends a ripple through the board.
func (b *raceBoard) sinking(square int) int {
	const reach, waveWidth = 6.0, 1.6 // in squares
	t := b.turn
	if t == nil || !t.landed() || len(t.Victims) == 0 && t.Square != race.Mine || !b.hasSprites() {
		return 0
	}
	offset := b.grid.centre(square).Sub(b.grid.centre(t.Landed))
	distance := math.Hypot(float64(offset.X), float64(2*offset.Y)) / float64(b.grid.unit().X)
	front := (reach+waveWidth)*view.Phase(t.aftermath(), 0, 0.7) + waveWidth/2
	strength := view.Pulse(view.Phase(front-distance, 0, waveWidth)) * max(1-distance/reach, 0)
	step := int(b.Grain)
	return int(math.Round(0.45*strength*float64(b.grid.unit().Y)/float64(step))) * step
}

// drawHop draws the plane in an arc from one square to the next. Onto a rival it climbs high and drops straight down.
func (b *raceBoard) drawHop() {
	t := b.turn
	whole, fraction := math.Modf(t.hops())
	square := t.From + int(whole)
	across, height := fraction, 0.4*view.Pulse(fraction)
	if len(t.Victims) > 0 && square == t.Landed-1 {
		across = view.EaseOut(view.Phase(fraction, 0, 0.6))
		height = 1.5 * (across - math.Pow(view.Phase(fraction, 0.7, 1), 2))
	}
	if !b.grid.hasPictures() {
		height = 0
	}
	b.drawPlane(t.PlaneID, b.raised(b.grid.along(float64(square)+across), height), b.facing(square))
}

// drawThrown draws a plane spinning through the air from one square to another.
func (b *raceBoard) drawThrown(id race.PlaneID, from, to int, progress float64) {
	const quarterTurns = 8
	pose := b.facing(to)
	pose.quarterTurns = int(math.Round(progress * quarterTurns))
	at := view.Between(b.grid.centre(from), b.grid.centre(to), progress)
	// The arc is flattened near the top of the board, so that the plane stays in sight.
	headroom := float64(at.Y)/float64(b.grid.unit().Y) - 0.5
	b.drawPlane(id, b.raised(at, min(1.6*view.Pulse(progress), headroom)), pose)
}

// drawWords floats a few words up from a square.
func (b *raceBoard) drawWords(square int, words string, colour canvas.Colour, progress float64) {
	view.FloatText(b.p, b.raised(b.grid.centre(square), 0.6), 1+b.grid.square.Y/2, words, colour, progress)
}

func (b *raceBoard) sparks(square int, squares float64, colours ...canvas.Colour) view.Burst {
	return view.Burst{
		Centre:  b.grid.centre(square),
		Radius:  b.squaresAcross(squares),
		Fall:    b.grid.unit().Y / 2,
		Sparks:  12 * b.grid.square.Y,
		Colours: colours,
	}
}

func (b *raceBoard) drawStomp(progress float64) {
	const flattened = 0.25 // when the victims are thrown
	t := b.turn
	centre := b.grid.centre(t.Landed).Add(image.Pt(0, b.sinking(t.Landed)))
	b.sparks(t.Landed, 3, b.Flash.Bg, b.Tokens[t.Victims[0].Seat].Bg).Draw(b.p, view.Phase(progress, 0, 0.7))
	for i, victim := range t.Victims {
		if progress < flattened {
			b.drawPlane(victim, centre, racePose{squash: 0.75})
		} else {
			b.drawThrown(victim, t.Landed, 0, view.Phase(progress, flattened+0.03*float64(i), 1))
		}
	}
	pose := b.facing(t.Landed)
	pose.squash = 0.4 * (1 - view.Phase(progress, 0, flattened))
	b.drawPlane(t.PlaneID, b.raised(centre, 0.25*(1-view.Phase(progress, flattened, 2*flattened))), pose)
	b.drawWords(t.Landed, stompText.String(), b.Accent.Fg, progress)
}

func (b *raceBoard) drawMine(progress float64) {
	t := b.turn
	b.drawFireball(b.grid.centre(t.Landed), view.Phase(progress, 0, 0.75))
	b.sparks(t.Landed, 3.5, b.Danger, b.Accent.Fg, b.Flash.Bg).Draw(b.p, progress)
	b.drawThrown(t.PlaneID, t.Landed, t.To, view.Phase(progress, 0.1, 1))
	b.drawWords(t.Landed, fmt.Sprintf("%+d", t.To-t.Landed), b.Text.Fg, progress)
}

// drawFireball draws puffs that swell and drift apart. Each is white inside
// yellow inside red, and the hotter colours burn out first and leave smoke.
func (b *raceBoard) drawFireball(centre image.Point, progress float64) {
	const puffs = 7
	if b.Colour == term.Mono {
		return
	}
	layers := []struct {
		colour     canvas.Colour
		size, life float64
	}{
		{b.Track[1].Bg.Blend(b.Text.Fg, 0.25), 1.3, 1},
		{b.Danger, 1.3, 0.75},
		{b.Accent.Fg, 0.95, 0.6},
		{b.Flash.Bg, 0.65, 0.4},
	}
	for _, layer := range layers {
		swell := view.Pulse(view.EaseOut(view.Phase(progress, 0, layer.life))*0.5 + 0.5*math.Pow(view.Phase(progress, 0, layer.life), 2))
		for i := range puffs {
			random := view.Scatter(uint64(b.turn.Landed), i)
			angle := (float64(i) + random()) / puffs * 2 * math.Pi
			distance := float64(b.squaresAcross(0.4+0.7*random())) * view.EaseOut(progress)
			at := centre.Add(view.Rounded(distance*math.Cos(angle), distance*math.Sin(angle)/2))
			width := b.squaresAcross(layer.size * swell * (0.7 + 0.5*random()))
			b.p.Fine().Disc(canvas.Box(at.X-width/2, at.Y-width/4, width, width/2), layer.colour)
		}
	}
}

// glide returns the place on the track of a plane that a square is sending on, starting and stopping gently.
func (t *raceTurn) glide(progress float64) float64 {
	eased := (1 - math.Cos(progress*math.Pi)) / 2
	return float64(t.Landed) + float64(t.To-t.Landed)*eased
}

// drawFrisbee draws the plane riding a frisbee along the track, with a trail behind it.
func (b *raceBoard) drawFrisbee(progress float64) {
	const trail = 16
	t := b.turn
	flight := func(progress float64) image.Point {
		return b.raised(b.grid.along(t.glide(progress)), 0.5*min(3*view.Pulse(progress), 1))
	}
	for i := 1; i <= trail; i++ {
		earlier := progress - 0.02*float64(i)
		drift := 2 * (view.Scatter(0, int(earlier*50))() - 0.5) * float64(i) / trail
		if earlier > 0 {
			colour := b.Flash.Bg.Blend(b.Good.Fg, 2*float64(i)/trail)
			b.p.Speck(view.CellOf(b.raised(flight(earlier), drift/2)), []string{"★", "•", "·"}[(i-1)*3/trail], colour)
		}
	}
	at := flight(progress)
	if b.hasSprites() {
		size := image.Pt(b.squaresAcross(1.7*min(5*view.Pulse(progress), 1)), b.grid.unit().Y*2/3)
		disc := image.Rectangle{Max: size}.Add(at.Sub(image.Pt(size.X/2, 0)))
		b.p.Fine().Disc(disc.Add(image.Pt(0, size.Y/4)), b.Frisbee.Bg)
		b.p.Fine().Disc(disc, b.Flash.Bg)
	}
	b.drawPlane(t.PlaneID, at, b.facing(int(t.glide(progress))))
	b.drawWords(t.Landed, fmt.Sprintf("%+d", t.To-t.Landed), b.Good.Fg, progress)
}

// drawRest draws the plane dozing, and sliding back if the rest cancels its roll.
func (b *raceBoard) drawRest(progress float64) {
	t := b.turn
	place := t.glide(view.Phase(progress, 0.55, 1))
	b.drawPlane(t.PlaneID, b.grid.along(place), b.facing(int(place)))
	for i, letter := range []string{"z", "Z", "Z"} {
		start := 0.15 * float64(i)
		if progress > start {
			from := b.raised(b.grid.centre(t.Landed), 0.5).Add(image.Pt(2*i*canvas.Eighths, 0))
			view.FloatText(b.p, from, 1+i*b.grid.square.Y/4, letter, b.Text.Fg, view.Phase(progress, start, 1))
		}
	}
}

// drawCheer draws a victory roll over the goal, among fireworks.
func (b *raceBoard) drawCheer(progress float64) {
	t := b.turn
	b.sparks(t.To, 4, b.Confetti...).Draw(b.p, progress)
	b.sparks(t.To, 2.5, b.Tokens[t.Seat].Bg, b.Flash.Bg).Draw(b.p, view.Phase(progress, 0.3, 1))
	b.drawThrown(t.PlaneID, t.To, t.To, progress)
}
