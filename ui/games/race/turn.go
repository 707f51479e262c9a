package race

import (
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/race"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// The parts of a turn, in beats.
const (
	rollBeats      = 8
	hopBeats       = 1.5
	leapBeats      = 4 // added to the last hop, if it is onto a rival
	aftermathBeats = 14
	cheerBeats     = 12
)

// turn is a move, some way into its animation. Its times are in beats.
type turn struct {
	race.Move
	now           float64
	walk, lastHop float64 // when each starts; the die rolls until the first
	landing       float64 // when the stomp starts, or what the square does
	cheer         float64 // when that starts, for a plane that is home
	end           float64
}

func newTurn(move race.Move, progress float64) *turn {
	t := &turn{Move: move}
	if !move.Chosen {
		t.walk = rollBeats
	}
	t.lastHop = t.walk + hopBeats*float64(move.Landed-move.From-1)
	t.landing = t.lastHop + hopBeats
	if len(move.Victims) > 0 {
		t.landing += leapBeats
	}
	t.cheer = t.landing
	if len(move.Victims) > 0 || move.Square != race.Plain {
		t.cheer += aftermathBeats
	}
	t.end = t.cheer
	if move.Home {
		t.end += cheerBeats
	}
	t.now = progress * t.end
	return t
}

// Timing lets [race.Moved] carry the whole of a move's animation. A roll
// blocks nothing, so that the key that chooses a plane is never spent on skipping it.
func (raceView) Timing(event game.Event, beat time.Duration) live.Timing {
	beats := func(count float64) time.Duration { return time.Duration(count * float64(beat)) }
	switch event := event.(type) {
	case race.Rolled:
		return live.Timing{Length: beats(rollBeats)}
	case race.Moved:
		t := newTurn(event.Move, 0)
		timing := live.Timing{Length: beats(t.end), Blocks: true, BellAfter: beats(t.landing)}
		timing.Big = event.Won || len(event.Victims) > 0 || event.Square == race.Mine
		if event.Won {
			timing.BellAfter = beats(t.cheer)
		}
		return timing
	}
	return live.Timing{}
}

func (t *turn) landed() bool { return t.now >= t.landing }

// hops returns how many squares the plane has walked, with a fraction while it is in the air.
func (t *turn) hops() float64 {
	before := (min(t.now, t.lastHop) - t.walk) / hopBeats
	return max(before, 0) + view.Phase(t.now, t.lastHop, t.landing)
}

// aftermath returns the progress of the stomp or of what the square does.
func (t *turn) aftermath() float64 { return view.Phase(t.now, t.landing, t.cheer) }

// glide returns the place on the track of a plane that a square is sending on, starting and stopping gently.
func (t *turn) glide(progress float64) float64 {
	eased := (1 - math.Cos(progress*math.Pi)) / 2
	return float64(t.Landed) + float64(t.To-t.Landed)*eased
}

// isMoving reports whether a plane is being animated, and so is not drawn on a square.
func (t *turn) isMoving(id race.PlaneID) bool {
	if id == t.PlaneID {
		return t.now > t.walk
	}
	return t.landed() && slices.Contains(t.Victims, id)
}

// paintTurn draws the planes that are in motion, and what is happening to them.
func (b *board) paintTurn() {
	t := b.turn
	switch {
	case !t.isMoving(t.PlaneID):
	case !t.landed():
		b.paintHop()
	case t.Home && t.now >= t.cheer:
		b.paintCheer(view.Phase(t.now, t.cheer, t.end))
	case len(t.Victims) > 0:
		b.paintStomp(t.aftermath())
	case t.Square == race.Mine:
		b.paintMine(t.aftermath())
	case t.Square == race.Frisbee:
		b.paintFrisbee(t.aftermath())
	case t.Square == race.Rest:
		b.paintRest(t.aftermath())
	default:
		b.paintFlying(t.PlaneID, b.grid.centre(t.To), b.facing(t.To))
	}
}

// raised returns a point lifted by a multiple of the air above a square.
func (b *board) raised(at image.Point, heights float64) image.Point {
	return at.Sub(view.Rounded(0, heights*float64(b.grid.airRows()*canvas.Eighths)))
}

// widthOf returns the width in eighths of a number of squares.
func (b *board) widthOf(squares float64) int {
	return int(squares * float64(b.grid.lane.X*canvas.Eighths))
}

// paintHop draws the plane in an arc from one square to the next. Onto a rival it climbs high and drops straight down.
func (b *board) paintHop() {
	t := b.turn
	whole, fraction := math.Modf(t.hops())
	square := t.From + int(whole)
	across, height := fraction, 0.3*view.Pulse(fraction)
	if len(t.Victims) > 0 && square == t.Landed-1 {
		across = view.EaseOut(view.Phase(fraction, 0, 0.6))
		height = 1.5 * (across - math.Pow(view.Phase(fraction, 0.7, 1), 2))
	}
	b.paintFlying(t.PlaneID, b.raised(b.grid.along(float64(square)+across), height), b.facing(square))
}

// paintThrown draws a plane spinning through the air from one square to another.
func (b *board) paintThrown(id race.PlaneID, from, to int, progress float64) {
	const quarterTurns = 8
	spinning := b.facing(to)
	spinning.quarterTurns = int(math.Round(progress * quarterTurns))
	at := view.Between(b.grid.centre(from), b.grid.centre(to), progress)
	b.paintFlying(id, b.raised(at, 1.6*view.Pulse(progress)), spinning)
}

// paintWords floats a few words up from the square that the plane landed on.
func (b *board) paintWords(words string, colour canvas.Colour, progress float64) {
	view.FloatText(b.p, b.raised(b.grid.centre(b.turn.Landed), 0.5), 1, words, colour, progress)
}

func (b *board) paintStomp(progress float64) {
	const flattened = 0.25 // when the victims are thrown
	t := b.turn
	centre := b.grid.centre(t.Landed)
	view.Sparks(b.p, centre, b.widthOf(3), view.Phase(progress, 0, 0.7), b.Text.Fg, b.Tokens[t.Victims[0].Seat].Bg)
	for i, victim := range t.Victims {
		if progress < flattened {
			b.paintFlying(victim, centre, pose{squash: 0.75})
		} else {
			b.paintThrown(victim, t.Landed, 0, view.Phase(progress, flattened+0.03*float64(i), 1))
		}
	}
	onTop := b.raised(centre, 0.25*(1-view.Phase(progress, flattened, 2*flattened)))
	b.paintFlying(t.PlaneID, onTop, b.facing(t.Landed))
	// The word stays on the square, where it does not hide the planes.
	view.FloatText(b.p, view.MiddleOf(view.InEighths(b.grid.cells(t.Landed))), 0, stompText.String(), b.Accent.Fg, 0)
}

func (b *board) paintMine(progress float64) {
	t := b.turn
	centre := view.MiddleOf(view.InEighths(b.grid.cells(t.Landed)))
	if b.Colour != term.Mono {
		b.paintFireball(centre, view.Phase(progress, 0, 0.75))
	}
	view.Sparks(b.p, centre, b.widthOf(3.5), progress, b.Danger, b.Accent.Fg, b.Text.Fg)
	b.paintThrown(t.PlaneID, t.Landed, t.To, view.Phase(progress, 0.1, 1))
	b.paintWords(fmt.Sprintf("%+d", t.To-t.Landed), b.Text.Fg, progress)
}

// paintFireball draws puffs that swell and drift apart. Each is white inside
// yellow inside red, and the hotter colours are smaller and burn out first.
func (b *board) paintFireball(centre image.Point, progress float64) {
	const puffs = 7
	for heat, colour := range []canvas.Colour{b.Danger, b.Selected.Bg, b.Flash.Bg} {
		share := 1 - 0.25*float64(heat) // of the red's size and of its life
		swell := view.Pulse(math.Sqrt(view.Phase(progress, 0, share)))
		for i := range puffs {
			random := view.Scatter(uint64(b.turn.Landed), i)
			sin, cos := math.Sincos((float64(i) + random()) / puffs * 2 * math.Pi)
			distance := float64(b.widthOf(0.4+0.7*random())) * view.EaseOut(progress)
			at := centre.Add(view.Rounded(distance*cos, distance*sin/2))
			width := b.widthOf(share * swell * (0.9 + 0.6*random()))
			b.p.Fine().Disc(canvas.Box(at.X-width/2, at.Y-width/4, width, width/2), colour)
		}
	}
}

// paintFrisbee draws the plane riding a frisbee along the track, with a trail behind it.
func (b *board) paintFrisbee(progress float64) {
	const trail = 16
	t := b.turn
	flight := func(progress float64) image.Point {
		return b.raised(b.grid.along(t.glide(progress)), 0.25*min(3*view.Pulse(progress), 1))
	}
	for i := 1; i <= trail; i++ {
		if earlier := progress - 0.02*float64(i); earlier > 0 {
			b.p.Speck(view.CellOf(flight(earlier)), []string{"•", "·"}[2*(i-1)/trail], b.Good.Fg)
		}
	}
	at := flight(progress)
	width := b.widthOf(1.7 * min(5*view.Pulse(progress), 1))
	underside := b.raised(at, -0.4)
	b.p.Fine().Disc(canvas.Box(at.X-width/2, underside.Y, width, b.grid.airRows()*canvas.Eighths/3), b.Good.Fg)
	b.paintFlying(t.PlaneID, at, b.facing(int(t.glide(progress))))
	b.paintWords(fmt.Sprintf("%+d", t.To-t.Landed), b.Good.Fg, progress)
}

// paintRest draws the plane dozing, and sliding back if the rest cancels its move.
func (b *board) paintRest(progress float64) {
	place := b.turn.glide(view.Phase(progress, 0.55, 1))
	b.paintFlying(b.turn.PlaneID, b.grid.along(place), b.facing(int(place)))
	const snore = "z Z Z"
	b.paintWords(snore[:min(1+int(10*progress), len(snore))], b.Text.Fg, progress)
}

// paintCheer draws a victory roll over the last square, among fireworks.
func (b *board) paintCheer(progress float64) {
	t := b.turn
	centre := b.grid.centre(t.To)
	view.Sparks(b.p, centre, b.widthOf(4), progress, b.Confetti...)
	view.Sparks(b.p, centre, b.widthOf(2.5), view.Phase(progress, 0.3, 1), b.Tokens[t.Seat].Bg, b.Text.Fg)
	b.paintThrown(t.PlaneID, t.To, t.To, progress)
}
