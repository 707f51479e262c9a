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
	"cellcade/ui/widget"
)

// birdPose is how a bird stands in one frame.
type birdPose struct {
	x, y float64 // its centre
	tilt float64 // in radians, with the beak down for positive
	wing float64 // from -1 for up to 1 for down
	hit  flappy.Obstacle
}

// birdColours is the colour of each part of a bird.
type birdColours struct{ body, belly, wing, beak, eye, pupil canvas.Colour }

// birdCentre is the column of the middle of the hit box.
const birdCentre = flappy.BirdColumn + flappy.BirdWidth/2

func (f *flappyPicture) birds() {
	if ghost, ok := f.Ghost.(*flappy.State); ok {
		f.ghost(ghost.Birds[f.GhostSeat])
	}
	// Tags go under the birds, so that one's number never shows on the other.
	if len(f.state.Birds) > 1 {
		f.tag(0)
		f.tag(1)
	}
	for seat := range slices.Backward(f.state.Birds) {
		f.bird(seat)
	}
}

// pose returns how a bird stands in flight, or at the moment of its crash.
func (f *flappyPicture) pose(bird flappy.Bird) birdPose {
	const steepestClimb, steepestDive, stroke = -0.35, 0.85, 16.0 // the stroke of a wing is in ticks
	pose := birdPose{x: birdCentre, y: inUnits(bird.Y), hit: bird.Hit}
	pose.x -= f.flown - inUnits(bird.Flown) // one that has stopped is left behind
	if bird.Hit == flappy.UpperPipe || bird.Hit == flappy.LowerPipe {
		pose = f.pressedIntoPipe(pose)
	}
	if bird.Hovering || f.savesBytes() {
		return pose
	}
	lift := float64(f.state.Settings.Flap) * float64(flappy.TickRate)
	pose.tilt = min(max(0.4*float64(bird.Velocity)/lift, steepestClimb), steepestDive)
	pose.wing = 2*view.Pulse(min(float64(bird.SinceFlap)/stroke, 1)) - 1
	return pose
}

// pressedIntoPipe moves a bird a little way into the pipe that it has hit. The hit box has corners
// and the bird is round, so without this a graze could look like a miss, above all in coarse blocks.
func (f *flappyPicture) pressedIntoPipe(pose birdPose) birdPose {
	const reach = (flappy.PipeWidth + flappy.BirdWidth) / 2 // the most from centre to centre in a crash
	for _, pipe := range f.state.Pipes() {
		ahead := inUnits(pipe.Left) + flappy.PipeWidth/2 - pose.x
		if math.Abs(ahead) < reach {
			pose.x += ahead / reach
			break
		}
	}
	if pose.hit == flappy.UpperPipe {
		pose.y -= 0.5
	} else {
		pose.y += 0.5
	}
	return pose
}

// seatPose adds what is only for show: two birds start apart, and one that has crashed tumbles to the ground.
func (f *flappyPicture) seatPose(seat int) birdPose {
	const apart, joinedBy = 10, 30 // columns; the first pipe is always further off, or 2 seconds away
	pose := f.pose(f.state.Birds[seat])
	if seat == 1 {
		distance := float64(min(joinedBy, 2*f.state.Settings.Speed))
		pose.x -= apart * (1 - view.EaseOut(min(inUnits(f.state.Birds[seat].Flown)/distance, 1)))
	}
	if pose.hit == flappy.NoObstacle || f.Beat == 0 {
		return pose
	}
	progress := 1.0
	if _, effect, ok := view.Latest[flappy.Crashed](f.Scene, seat); ok {
		progress = effect.Progress()
	}
	return pose.tumbled(progress)
}

// tumbled holds a bird where it struck for a moment. Then it bounces back, spins, and lands on its back.
func (pose birdPose) tumbled(progress float64) birdPose {
	const restingY, bounce, recoil = flappy.Height - 1, 2.2, 5
	t := view.Phase(progress, 0.15, 0.85)
	pose.x -= recoil * t
	pose.y += (restingY-pose.y)*t*t - bounce*4*t*(1-t)
	pose.tilt += (-3*math.Pi - pose.tilt) * t
	return pose
}

func (f *flappyPicture) birdColours(seat int) birdColours {
	look := f.Tokens[seat]
	colours := birdColours{
		body: look.Bg, belly: look.Shade, wing: look.Bg.Blend(f.Eye, 0.7), beak: f.Beak, eye: f.Eye, pupil: look.Fg,
	}
	if f.Colour.IsRGB() {
		colours.pupil = f.Night.Top
	}
	if !f.Colour.CanBlend() {
		colours.belly, colours.wing = look.Bg, f.Eye
	}
	if f.Colour == term.Mono {
		colours.wing, colours.eye = look.Bg, look.Bg
	}
	return colours
}

// ghost is the bird of the run that is being raced, mostly see-through.
func (f *flappyPicture) ghost(bird flappy.Bird) {
	pose := f.pose(bird)
	if !f.Colour.CanBlend() || !f.hasRoomForShapes() {
		body := f.blockBody(pose)
		for y := body.Min.Y; y < body.Max.Y; y++ {
			for x := body.Min.X; x < body.Max.X; x++ {
				f.painter.Overlay(x, y, "░", f.Text.Fg)
			}
		}
		return
	}
	sky := f.skyAt(f.eighths(pose.y))
	faint, pale := sky.Blend(f.Eye, 0.35), sky.Blend(f.Eye, 0.6)
	f.shapedBird(pose, birdColours{body: faint, belly: faint, wing: pale, beak: pale, eye: pale, pupil: sky})
}

// hasRoomForShapes reports whether a bird would be enough samples high to be drawn from shapes.
func (f *flappyPicture) hasRoomForShapes() bool {
	leastZoom := map[int]int{1: 6, 4: 8, 8: 12}
	return f.zoom >= leastZoom[f.grid.Y]
}

func (f *flappyPicture) bird(seat int) {
	// With no colour, only a texture can tell one bird's body from the other's.
	needsTexture := f.Colour == term.Mono && len(f.state.Birds) > 1
	if f.hasRoomForShapes() && !needsTexture {
		f.shapedBird(f.seatPose(seat), f.birdColours(seat))
	} else {
		f.blockBird(f.seatPose(seat), f.birdColours(seat), needsTexture && seat == 1)
	}
}

// birdPart is an ellipse about the bird's centre. Both of its axes are in columns, which are half a row high.
type birdPart struct {
	x, y, across, down float64
	colour             canvas.Colour
}

// parts lists a bird's parts from front to back.
func (c birdColours) parts(pose birdPose) []birdPart {
	pupil := birdPart{1.55, -0.55, 0.5, 0.62, c.pupil}
	if pose.hit != flappy.NoObstacle {
		pupil = birdPart{1.2, -0.7, 1, 0.3, c.pupil}
	}
	return []birdPart{
		pupil,
		{1.05, -0.6, 1.05, 0.95, c.eye},
		{2.9, 0.45, 0.95, 0.7, c.beak},
		{-1.8, 0.1 + 0.8*pose.wing, 1.5, 0.85, c.wing},
		{0, -0.35, 2.8, 1.8, c.body},
		{0, 0, 2.9, 2, c.belly},
		{-3.1, -0.5, 1, 0.6, c.belly},
	}
}

// partAt returns the frontmost part at a place, or -1.
func partAt(parts []birdPart, x, y float64) int {
	return slices.IndexFunc(parts, func(p birdPart) bool {
		dx, dy := (x-p.x)/p.across, (y-p.y)/p.down
		return dx*dx+dy*dy <= 1
	})
}

// shapedBird samples the tilted parts down the middle of each column of cells. A block character can
// show an edge across a cell at any height, so the bird rises and falls smoothly and stays sharp.
func (f *flappyPicture) shapedBird(pose birdPose, colours birdColours) {
	const radius = 4.5 // columns
	parts := colours.parts(pose)
	sin, cos := math.Sincos(pose.tilt)
	step := f.grid.Y
	// It is the top of the body that snaps to the grid, so that in coarse blocks the body fills whole ones.
	centre := image.Pt(f.snap(pose.x, canvas.Eighths, math.Round), f.snap(pose.y-1, step, math.Round)+f.zoom)
	extent := f.point(radius, radius/2)
	cells := canvas.CellsTouched(image.Rectangle{Min: centre.Sub(extent), Max: centre.Add(extent)})
	for x := cells.Min.X * canvas.Eighths; x < cells.Max.X*canvas.Eighths; x += canvas.Eighths {
		dx := float64(x+canvas.Eighths/2-centre.X) / float64(f.zoom)
		for y := cells.Min.Y * canvas.Eighths; y < cells.Max.Y*canvas.Eighths; y += step {
			dy := float64(2*(y-centre.Y)+step) / float64(f.zoom)
			part := partAt(parts, dx*cos+dy*sin, dy*cos-dx*sin)
			if part >= 0 {
				f.raster.Rect(canvas.Box(x, y, canvas.Eighths, step), parts[part].colour)
			}
		}
	}
}

// blockBody returns the cells of a bird that is drawn in whole ones.
func (f *flappyPicture) blockBody(pose birdPose) image.Rectangle {
	const halfWidth, height = 2.5, 2
	rows := max(f.snap(height, canvas.Eighths, math.Floor), canvas.Eighths)
	top := f.snap(pose.y-float64(rows)/float64(2*f.zoom), canvas.Eighths, math.Round)
	if pose.hit == flappy.LowerPipe {
		top = min(top, f.snap(flappy.Height, canvas.Eighths, math.Floor)-rows)
	}
	left := f.snap(pose.x-halfWidth, canvas.Eighths, math.Floor)
	return canvas.CellsTouched(canvas.Box(left, top, f.snap(2*halfWidth, canvas.Eighths, math.Ceil), rows))
}

// blockBird is a block with a wing, an eye and a beak written on it.
func (f *flappyPicture) blockBird(pose birdPose, colours birdColours, textured bool) {
	body := f.blockBody(pose)
	wing, wingRow := `\`, body.Min.Y
	if pose.wing > 0 {
		wing, wingRow = "/", body.Max.Y-1
	}
	eye, beakRow := "•", body.Max.Y-1
	if pose.tilt < 0 {
		beakRow = body.Min.Y
	}
	if pose.hit != flappy.NoObstacle {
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
	f.painter.Text(body.Max.X, beakRow, ">", canvas.Ink{Fg: f.Eye, Bg: colours.beak, Bold: true})
}

// tag tells two birds apart without colour. Each has its number in a column of its own behind
// it, which shows even when one covers the other. Before the start it has its player's name and key.
func (f *flappyPicture) tag(seat int) {
	const nameWidth = 14
	pose := f.seatPose(seat)
	ink := f.Tokens[seat].Ink
	number := strconv.Itoa(seat + 1)
	if f.Count == 0 && f.state.Status().Phase != game.Ready {
		tail := view.CellOf(f.point(pose.x-4.5, pose.y))
		f.painter.Text(tail.X-1-seat, tail.Y, number, ink)
		return
	}
	label := " " + widget.Clip(f.Players[seat], nameWidth) + " "
	if !strings.HasSuffix(f.Players[seat], number) { // "Player 1" needs no second number
		label = " " + number + label
	}
	hints := f.SeatHints[seat]
	if len(hints) > 0 {
		label += "[" + hints[0].Keys + "] "
	}
	// The first name goes above its bird and the second below, so they cannot meet.
	at := view.CellOf(f.point(pose.x, pose.y+[]float64{-2.5, 2.5}[seat]))
	f.painter.Text(max(at.X-canvas.Width(label)/2, 0), max(at.Y, 0), label, ink)
}
