package flappy

import (
	"image"
	"math"
	"strconv"

	"cellcade/game/flappy"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// picture paints one frame of the playfield. Its methods take places in the
// playfield's own columns and rows, unless they say that they are in eighths or in cells.
type picture struct {
	*view.Scene
	*colours
	state   *flappy.State
	painter canvas.Painter
	zoom    int         // eighths of a cell to a column or a row
	pixel   image.Point // the eighths that scenery snaps to, across and down
	step    image.Point // the same for pipes and birds, which is finer while they move
	flown   float64     // columns
	drift   float64     // the same for scenery, which stands still to save bytes
	dark    float64     // 0 by day, 0.5 at dusk and 1 at night
	sky     sky
}

func newPicture(state *flappy.State, s *view.Scene, p canvas.Painter, zoom int) *picture {
	f := &picture{Scene: s, colours: ColoursOf(s.Theme), state: state, painter: p.Cropped(), zoom: zoom}
	f.flown = inUnits(state.Scroll)
	f.pixel = p.Coarse().Step()
	f.step = f.pixel
	if !f.AtRest(state) && !f.savesBytes() {
		f.step = image.Pt(int(f.Grain), int(f.Grain))
	}
	if !f.savesBytes() {
		f.drift = f.flown
	}
	f.dark = f.darkness()
	f.sky = f.skyColours()
	return f
}

// inUnits converts from the rules' fixed point.
func inUnits[N int | int64](n N) float64 { return float64(n) / flappy.Unit }

// eighths returns a length in eighths of a cell.
func (f *picture) eighths(length float64) int { return int(math.Round(length * float64(f.zoom))) }

// point returns a place in eighths of a cell.
func (f *picture) point(x, y float64) image.Point { return image.Pt(f.eighths(x), f.eighths(y)) }

// across returns a length or a place across the picture, in eighths on a step.
func (f *picture) across(x float64) int { return canvas.Snap(f.point(x, 0), f.step).X }

// groundLine returns the top of the ground, in eighths.
func (f *picture) groundLine() int { return canvas.Snap(f.point(0, flappy.Height), f.pixel).Y }

func (f *picture) paint() {
	f.painter.UsePalette(f.consolePalette())
	f.paintBackdrop()
	for _, pipe := range f.state.Pipes() {
		f.paintPipe(pipe)
	}
	f.paintGround()
	f.paintRain()
	f.paintCounter()
	f.paintBirds()
	f.paintEffects()
}

// lit returns a colour of the foreground as it looks at this time of day.
func (f *picture) lit(colour canvas.Colour) canvas.Colour {
	const dimmest = 0.35
	if f.Colour != term.TrueColour {
		return colour
	}
	return colour.Blend(f.Night.Top, dimmest*f.dark)
}

// gapEdges returns the top and bottom of a gap, and the depth of its rims, in eighths.
func (f *picture) gapEdges(pipe flappy.Pipe) (top, bottom, rim int) {
	step := f.step
	if !f.state.Settings.Storm && f.zoom >= canvas.Eighths {
		step.Y = canvas.Eighths // a cell cannot show a corner, so a gap that does not swing is sharpest on whole rows
	}
	down := func(y float64) int { return canvas.Snap(f.point(0, y), step).Y }
	return down(inUnits(pipe.Top)), down(inUnits(pipe.Bottom)), down(1)
}

func (f *picture) paintPipe(pipe flappy.Pipe) {
	left := f.across(inUnits(pipe.Left))
	right := left + f.across(flappy.PipeWidth)
	top, bottom, depth := f.gapEdges(pipe)
	neck := f.across(0.4) // by which the barrel is narrower than its rim on each side
	barrel := f.Pipe
	// Each edge within a pipe costs a cell in every row of every frame. In a standard
	// window, where the bytes are budgeted, the barrel goes without its highlight.
	if f.zoom <= canvas.Eighths {
		barrel.Light = barrel.Bg
	}
	f.paintTube(image.Rect(left+neck, 0, right-neck, top), barrel)
	f.paintTube(image.Rect(left+neck, bottom, right-neck, max(f.groundLine(), bottom)), barrel)

	rim := theme.Shaded{Ink: canvas.Ink{Bg: f.Pipe.Light}, Light: f.Pipe.Light, Shade: f.Pipe.Light}
	if f.Colour == term.TrueColour {
		rim.Bg = f.Pipe.Bg.Blend(f.Pipe.Light, 0.6)
		rim.Light = f.Pipe.Light.Blend(f.Eye, 0.4)
		rim.Shade = f.Pipe.Shade.Blend(f.Pipe.Bg, 0.5)
	}
	f.paintTube(image.Rect(left, top-depth, right, top), rim)
	f.paintTube(image.Rect(left, bottom, right, bottom+depth), rim)
}

// paintTube fills a box in eighths, lit from the left.
func (f *picture) paintTube(box image.Rectangle, look theme.Shaded) {
	r := f.painter.Fine()
	r.Rect(box, f.lit(look.Bg))
	if f.savesBytes() {
		return
	}
	light, shade := f.across(1.2), f.across(1.6)
	r.Rect(canvas.Box(box.Min.X, box.Min.Y, light, box.Dy()), f.lit(look.Light))
	r.Rect(canvas.Box(box.Max.X-shade, box.Min.Y, shade, box.Dy()), f.lit(look.Shade))
}

// paintGround draws the soil, and stripes of grass that keep pace with the pipes.
func (f *picture) paintGround() {
	const stripe = 10 // columns
	r := f.painter.Fine()
	area := r.Bounds()
	area.Min.Y = f.groundLine()
	r.Rect(area, f.lit(f.Soil))
	depth := max(canvas.Snap(f.point(0, 0.5), f.pixel).Y, f.pixel.Y)
	if f.Colour.CanBlend() {
		r.Rect(canvas.Box(0, area.Min.Y, area.Dx(), depth), f.lit(f.Pipe.Bg))
	}
	if f.savesBytes() || f.Colour == term.Mono {
		return
	}
	for x := -math.Mod(f.flown, 2*stripe); x < flappy.Width; x += 2 * stripe {
		r.Rect(canvas.Box(f.across(x), area.Min.Y, f.across(stripe), depth), f.lit(f.Grass))
	}
}

// paintCounter shows the pipes passed, or the countdown, in large digits. They are on a dark plate,
// since a pipe or a cloud behind them may be as pale as they are.
func (f *picture) paintCounter() {
	size := f.zoom / canvas.Eighths // of a pixel of the font, in columns and in half rows
	size -= size % f.Grain.PixelHeight()
	if f.Preview || f.Card != nil || f.Colour == term.Mono || size == 0 {
		return
	}
	digits, colour := strconv.Itoa(f.state.Cleared), f.Eye
	if f.Count > 0 {
		digits = strconv.Itoa(f.Count)
		size *= 2
	}
	if _, effect, ok := view.Latest[flappy.Passed](f.Scene, 0); ok && f.Colour.CanBlend() && !f.savesBytes() {
		colour = f.Tokens[0].Bg.Blend(colour, effect.Progress())
	}
	scale, margin := image.Pt(size, size), f.Grain.PixelHeight()
	box := image.Rectangle{Max: view.LargeSize(digits, scale)}
	box = box.Add(image.Pt((f.painter.Bounds().Dx()-box.Dx())/2, 2*margin))
	f.painter.Pixels(box.Inset(-margin), f.Flash.Fg)
	view.Large(f.painter, box.Min, digits, scale, colour)
}

// savesBytes reports whether a frame should change few cells, as a slow link needs. A preview is drawn only once.
func (f *picture) savesBytes() bool { return f.Motion < term.FullMotion && !f.Preview }
