package flappy

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// pose is how a bird stands in one frame.
type pose struct {
	x, y float64 // its centre
	tilt float64 // in radians, with the beak down for positive
	wing float64 // from -1 for up to 1 for down
	hit  flappy.Obstacle
}

// birdColours is the colour of each part of a bird.
type birdColours struct{ body, belly, wing, beak, eye, pupil canvas.Colour }

// birdCentre is the column of the middle of the hit box.
const birdCentre = flappy.BirdColumn + flappy.BirdWidth/2

func (f *picture) paintBirds() {
	if ghost, ok := f.Ghost.(*flappy.State); ok {
		f.paintGhost(ghost.Birds[f.GhostSeat])
	}
	// Tags go under the birds, so that one's number never shows on the other.
	if len(f.state.Birds) > 1 {
		f.paintTag(0)
		f.paintTag(1)
	}
	for seat := range slices.Backward(f.state.Birds) {
		f.paintBird(seat)
	}
	if f.IsYou[1] {
		f.paintBird(1) // again, so that a guest's own bird is never hidden
	}
}

// flightPose returns how a bird stands in flight, or at the moment of its crash.
func (f *picture) flightPose(bird flappy.Bird) pose {
	const steepestClimb, steepestDive, stroke = -0.35, 0.85, 16.0 // the stroke of a wing is in ticks
	p := pose{x: birdCentre, y: inUnits(bird.Y), hit: bird.Hit}
	p.x -= f.flown - inUnits(bird.Flown) // one that has stopped is left behind
	if bird.Hit == flappy.UpperPipe || bird.Hit == flappy.LowerPipe {
		p = f.pressedIntoPipe(p)
	}
	if bird.Hovering || f.savesBytes() {
		return p
	}
	lift := float64(f.state.Settings.Flap) * float64(flappy.TickRate)
	p.tilt = min(max(0.4*float64(bird.Velocity)/lift, steepestClimb), steepestDive)
	p.wing = 2*view.Pulse(min(float64(bird.SinceFlap)/stroke, 1)) - 1
	return p
}

// pressedIntoPipe moves a bird a little way into the pipe that it has hit. The hit box has corners
// and the bird is round, so without this a graze could look like a miss, above all in coarse blocks.
func (f *picture) pressedIntoPipe(p pose) pose {
	const reach = (flappy.PipeWidth + flappy.BirdWidth) / 2 // the most from centre to centre in a crash
	for _, pipe := range f.state.Pipes() {
		if ahead := inUnits(pipe.Left) + flappy.PipeWidth/2 - p.x; math.Abs(ahead) < reach {
			p.x += ahead / reach
			break
		}
	}
	depth := max(float64(f.pixel.Y)/float64(f.zoom), 0.5) // at least a pixel, which rounding may lose
	if p.hit == flappy.UpperPipe {
		depth = -depth
	}
	p.y = min(max(p.y+depth, 0.5), flappy.Height-1)
	return p
}

// seatPose adds what is only for show: two birds start apart, and one that has crashed tumbles to the ground.
func (f *picture) seatPose(seat int) pose {
	const apart, joinedBy = 10, 30 // columns; the first pipe is always further off, or 2 seconds away
	p := f.flightPose(f.state.Birds[seat])
	if seat == 1 {
		distance := float64(min(joinedBy, 2*f.state.Settings.Speed))
		p.x -= apart * (1 - view.EaseOut(min(inUnits(f.state.Birds[seat].Flown)/distance, 1)))
	}
	if p.hit == flappy.NoObstacle || f.Beat == 0 {
		return p
	}
	progress := 1.0
	if _, effect, ok := view.Latest[flappy.Crashed](f.Scene, seat); ok {
		progress = effect.Progress()
	}
	return p.tumbled(progress)
}

// tumbled holds a bird where it struck for a moment. Then it bounces back, spins, and lands on its back.
func (p pose) tumbled(progress float64) pose {
	const restingY, bounce, recoil = flappy.Height - 1, 2.2, 5
	t := view.Phase(progress, 0.15, 0.85)
	p.x -= recoil * t
	p.y += (restingY-p.y)*t*t - bounce*4*t*(1-t)
	p.tilt += (-3*math.Pi - p.tilt) * t
	return p
}

func (f *picture) coloursOfBird(seat int) birdColours {
	look := f.Tokens[seat]
	colours := birdColours{
		body: look.Bg, belly: look.Shade, wing: look.Bg.Blend(f.Eye, 0.7), beak: f.Beak, eye: f.Eye, pupil: f.Flash.Fg,
	}
	if !f.Colour.CanBlend() {
		colours.belly = look.Bg
	}
	if f.Colour == term.Mono {
		colours.wing, colours.eye, colours.pupil = look.Bg, look.Bg, look.Fg
	}
	return colours
}

// paintGhost draws the bird of the run that is being raced, mostly see-through.
func (f *picture) paintGhost(bird flappy.Bird) {
	p := f.flightPose(bird)
	if !f.Colour.CanBlend() || !f.hasRoomForShapes() {
		body := f.blockBody(p)
		for y := body.Min.Y; y < body.Max.Y; y++ {
			f.painter.Overlay(body.Min.X, y, strings.Repeat("░", body.Dx()), f.Text.Fg)
		}
		return
	}
	sky := f.skyAt(f.eighths(p.y))
	faint, pale := sky.Blend(f.Eye, 0.35), sky.Blend(f.Eye, 0.6)
	f.paintShapedBird(p, birdColours{body: faint, belly: faint, wing: pale, beak: pale, eye: pale, pupil: sky})
}

// hasRoomForShapes reports whether a bird, which is two rows high, has enough pixels to be drawn from shapes.
func (f *picture) hasRoomForShapes() bool { return f.eighths(2) >= 3*f.pixel.Y }

func (f *picture) paintBird(seat int) {
	// With no colour, only a texture can tell one bird's body from the other's.
	needsTexture := f.Colour == term.Mono && len(f.state.Birds) > 1
	if f.hasRoomForShapes() && !needsTexture {
		f.paintShapedBird(f.seatPose(seat), f.coloursOfBird(seat))
	} else {
		f.paintBlockBird(f.seatPose(seat), f.coloursOfBird(seat), needsTexture && seat == 1)
	}
}

// part is an ellipse about the bird's centre. Both of its axes are in columns, which are half a row high.
type part struct {
	x, y, across, down float64
	colour             canvas.Colour
}

// parts lists a bird's parts from front to back.
func (c birdColours) parts(p pose) []part {
	pupil := part{1.55, -0.55, 0.5, 0.62, c.pupil}
	if p.hit != flappy.NoObstacle {
		pupil = part{1.2, -0.7, 1, 0.3, c.pupil}
	}
	return []part{
		pupil,
		{1.05, -0.6, 1.05, 0.95, c.eye},
		{2.9, 0.45, 0.95, 0.7, c.beak},
		{-1.8, 0.1 + 0.8*p.wing, 1.5, 0.85, c.wing},
		{0, -0.35, 2.8, 1.8, c.body},
		{0, 0, 2.9, 2, c.belly},
		{-3.1, -0.5, 1, 0.6, c.belly},
	}
}

// partAt returns the frontmost part at a place, or -1.
func partAt(parts []part, x, y float64) int {
	return slices.IndexFunc(parts, func(p part) bool {
		dx, dy := (x-p.x)/p.across, (y-p.y)/p.down
		return dx*dx+dy*dy <= 1
	})
}

// paintShapedBird samples the tilted parts down the middle of each column of cells. A block character can
// show an edge across a cell at any height, so the bird rises and falls smoothly and stays sharp.
func (f *picture) paintShapedBird(p pose, colours birdColours) {
	const radius = 4.5 // columns
	parts := colours.parts(p)
	sin, cos := math.Sincos(p.tilt)
	step := f.step.Y
	// It is the top of the body that snaps, so that in coarse blocks the body fills whole ones.
	centre := canvas.Snap(f.point(p.x, p.y-1), image.Pt(canvas.Eighths, step)).Add(f.point(0, 1))
	extent := f.point(radius, radius/2)
	cells := canvas.CellsTouched(image.Rectangle{Min: centre.Sub(extent), Max: centre.Add(extent)})
	for x := cells.Min.X * canvas.Eighths; x < cells.Max.X*canvas.Eighths; x += canvas.Eighths {
		dx := float64(x+canvas.Eighths/2-centre.X) / float64(f.zoom)
		for y := cells.Min.Y * canvas.Eighths; y < cells.Max.Y*canvas.Eighths; y += step {
			dy := float64(2*(y-centre.Y)+step) / float64(f.zoom)
			if i := partAt(parts, dx*cos+dy*sin, dy*cos-dx*sin); i >= 0 {
				f.painter.Fine().Rect(canvas.Box(x, y, canvas.Eighths, step), parts[i].colour)
			}
		}
	}
}

// blockBody returns the cells of a bird that is drawn in whole ones.
func (f *picture) blockBody(p pose) image.Rectangle {
	size := f.point(6, 2).Div(canvas.Eighths)
	corner := f.point(p.x, p.y).Sub(size.Mul(canvas.Eighths / 2))
	return image.Rectangle{Max: size}.Add(view.CellOf(canvas.Snap(corner, image.Pt(canvas.Eighths, canvas.Eighths))))
}

// paintBlockBird draws a block with a wing, an eye and a beak written on it.
func (f *picture) paintBlockBird(p pose, colours birdColours, textured bool) {
	body := f.blockBody(p)
	wing, wingRow := `\`, body.Min.Y
	if p.wing > 0 {
		wing, wingRow = "/", body.Max.Y-1
	}
	eye := "•"
	if p.hit != flappy.NoObstacle {
		eye = "×"
	}
	ink := canvas.Ink{Fg: colours.pupil, Bg: colours.body}
	f.painter.Glow(body, colours.body)
	if textured {
		ink = f.Accent
		f.painter.Fill(body, "▒", f.Text)
	}
	f.painter.Text(body.Min.X, wingRow, wing, ink)
	f.painter.Text(body.Max.X-1-body.Dx()/5, body.Min.Y, eye, ink)
	f.painter.Text(body.Max.X, body.Max.Y-1, ">", canvas.Ink{Fg: f.Eye, Bg: colours.beak, Bold: true})
}

// paintTag tells two birds apart without colour. Each has its number in a column of its own behind
// it, which shows even when one covers the other. Before the start it has its player's name and key.
func (f *picture) paintTag(seat int) {
	p := f.seatPose(seat)
	if f.Count > 0 || f.state.Status().Phase == game.Ready {
		// The first name goes above its bird and the second below, so they cannot meet.
		f.NameTag(f.painter, seat, view.CellOf(f.point(p.x, p.y+[]float64{-2.5, 2.5}[seat])))
		return
	}
	tail := view.CellOf(f.point(p.x-4.5, p.y))
	f.painter.Text(tail.X-1-seat, tail.Y, strconv.Itoa(seat+1), f.Tokens[seat].Ink)
}

func (f *picture) paintEffects() {
	for seat, bird := range f.state.Birds {
		if !bird.Alive() && f.Beat > 0 {
			f.painter.Speck(view.CellOf(f.contact(seat)), "×", f.Danger)
		}
	}
	for _, effect := range f.Effects {
		switch event := effect.Event.(type) {
		case flappy.Flapped:
			f.paintPuff(event, effect.Progress())
		case flappy.Passed:
			f.paintMedal(event, effect.Progress())
		case flappy.Crashed:
			at, look := f.contact(event.Seat), f.Tokens[event.Seat]
			view.Sparks(f.painter, at, f.eighths(12), effect.Progress(), look.Bg, look.Light, f.Eye)
		case flappy.RoundEnded:
			f.paintJolt(effect.Progress())
		}
	}
}

// contact returns where a bird crashed, in eighths. The place stays marked after it has tumbled away.
func (f *picture) contact(seat int) image.Point {
	p := f.flightPose(f.state.Birds[seat])
	return f.point(p.x+1, p.y)
}

// paintPuff draws the air that a flap leaves behind.
func (f *picture) paintPuff(flap flappy.Flapped, progress float64) {
	if f.savesBytes() {
		return
	}
	x := birdCentre - 3 - (f.flown - inUnits(flap.Flown))
	y := inUnits(flap.Y) + 0.5 + progress
	colour := f.Tokens[flap.Seat].Light
	f.painter.Speck(view.CellOf(f.point(x, y)), "•", colour)
	f.painter.Speck(view.CellOf(f.point(x-2, y-0.6)), "·", colour)
}

// paintMedal celebrates behind the bird, where it hides nothing that is still to come.
func (f *picture) paintMedal(pass flappy.Passed, progress float64) {
	if pass.Medal == flappy.NoMedal {
		return
	}
	centre := f.point(birdCentre-9, flappy.Height/3)
	view.Sparks(f.painter, centre, f.eighths(10), progress, f.Confetti...)
	words := " " + medalsText[pass.Medal].String() + " "
	f.painter.Text(0, view.CellOf(centre).Y-int(3*view.EaseOut(progress)), words, f.Selected)
}

// paintJolt draws one soft flash as the course stops.
func (f *picture) paintJolt(progress float64) {
	const length, strongest = 0.15, 0.3
	if f.Colour.CanBlend() && !f.savesBytes() && progress < length {
		f.painter.Tint(f.painter.Bounds(), f.Eye, strongest*(1-progress/length))
	}
}
