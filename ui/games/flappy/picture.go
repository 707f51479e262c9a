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

// flappyPicture paints one frame of the playfield. Its methods take places in the
// playfield's own columns and rows, unless they say that they are in eighths or in cells.
type flappyPicture struct {
	*scene
	state   *flappy.State
	painter canvas.Painter
	raster  canvas.Raster
	zoom    int // eighths of a cell to a column or a row
	// grid is the eighths that moving things snap to, across and down. It is coarse if the terminal
	// has no finer blocks, and with animation off, so that fewer frames differ from the one before.
	grid  image.Point
	flown float64 // columns
	dark  float64 // 0 by day, 0.5 at dusk and 1 at night
	sky   sky
}

func newFlappyPicture(state *flappy.State, s *scene, p canvas.Painter, zoom int) *flappyPicture {
	p = p.Cropped()
	f := &flappyPicture{scene: s, state: state, painter: p, raster: p.Fine(), zoom: zoom, flown: inUnits(state.Scroll)}
	f.grid = image.Pt(int(f.Grain), int(f.Grain))
	if f.savesBytes() {
		f.grid = image.Pt(canvas.Eighths, max(f.grid.Y, canvas.Eighths/2))
	}
	f.dark = f.darkness()
	f.sky = f.skyColours()
	return f
}

// inUnits converts from the rules' fixed point.
func inUnits[N int | int64](n N) float64 { return float64(n) / flappy.Unit }

// eighths returns a length in eighths of a cell.
func (f *flappyPicture) eighths(length float64) int { return int(math.Round(length * float64(f.zoom))) }

// point returns a place in eighths of a cell.
func (f *flappyPicture) point(x, y float64) image.Point { return image.Pt(f.eighths(x), f.eighths(y)) }

// snap returns a length in eighths, as the multiple of a step that a rounding function picks.
func (f *flappyPicture) snap(length float64, step int, round func(float64) float64) int {
	return step * int(round(length*float64(f.zoom)/float64(step)))
}

// across returns a length or a place across the picture, in eighths on the grid.
func (f *flappyPicture) across(x float64) int { return f.snap(x, f.grid.X, math.Round) }

// groundLine returns the top of the ground, in eighths.
func (f *flappyPicture) groundLine() int { return f.snap(flappy.Height, f.grid.Y, math.Floor) }

func (f *flappyPicture) paint() {
	f.painter.UsePalette(f.consolePalette(f.sky))
	f.backdrop()
	for _, pipe := range f.state.Pipes() {
		f.pipe(pipe)
		if f.state.IsFinish(pipe) {
			f.finishLine(inUnits(pipe.Left) + flappy.PipeWidth)
		}
	}
	f.ground()
	f.rain()
	f.counter()
	f.birds()
	f.effects()
}

// lit returns a colour of the foreground as it looks at this time of day.
func (f *flappyPicture) lit(colour canvas.Colour) canvas.Colour {
	const dimmest = 0.35
	if f.Colour != term.TrueColour {
		return colour
	}
	return colour.Blend(f.Night.Top, dimmest*f.dark)
}

// gapEdges returns the top and bottom of a gap, and the depth of its rims, in eighths.
func (f *flappyPicture) gapEdges(pipe flappy.Pipe) (top, bottom, rim int) {
	// A cell cannot show a corner, so a gap that stands still is sharpest on the nearest edges of cells.
	if !f.state.Settings.Storm && f.zoom >= canvas.Eighths && f.grid.Y == 1 {
		nearest := func(y float64) int { return f.snap(y, canvas.Eighths, math.Round) }
		return nearest(inUnits(pipe.Top)), nearest(inUnits(pipe.Bottom)), nearest(1)
	}
	// Otherwise it is rounded inwards, so that in coarse blocks a hit is still drawn as one.
	top = f.snap(inUnits(pipe.Top), f.grid.Y, math.Ceil)
	bottom = f.snap(inUnits(pipe.Bottom), f.grid.Y, math.Floor)
	return top, bottom, f.snap(1, f.grid.Y, math.Ceil)
}

func (f *flappyPicture) pipe(pipe flappy.Pipe) {
	left := f.across(inUnits(pipe.Left))
	right := left + f.across(flappy.PipeWidth)
	top, bottom, depth := f.gapEdges(pipe)
	neck := f.snap(0.4, f.grid.X, math.Floor) // by which the barrel is narrower than its rim on each side
	barrel := f.Pipe
	// Each edge within a pipe costs a cell in every row of every frame. In a standard
	// window, where the bytes are budgeted, the barrel goes without its highlight.
	if f.zoom <= canvas.Eighths {
		barrel.Light = barrel.Bg
	}
	f.tube(image.Rect(left+neck, 0, right-neck, top), barrel)
	f.tube(image.Rect(left+neck, bottom, right-neck, max(f.groundLine(), bottom)), barrel)

	rim := theme.Shaded{Ink: canvas.Ink{Bg: f.Pipe.Light}, Light: f.Pipe.Light, Shade: f.Pipe.Bg}
	if f.Colour == term.TrueColour {
		rim.Bg = f.Pipe.Bg.Blend(f.Pipe.Light, 0.6)
		rim.Light = f.Pipe.Light.Blend(f.Eye, 0.4)
		rim.Shade = f.Pipe.Shade.Blend(f.Pipe.Bg, 0.5)
	}
	if f.zoom <= canvas.Eighths && f.state.Settings.Storm {
		rim.Light, rim.Shade = rim.Bg, rim.Bg // a rim that swings costs more
	}
	f.tube(image.Rect(left, top-depth, right, top), rim)
	f.tube(image.Rect(left, bottom, right, bottom+depth), rim)
}

// finishLine is a chequered band from the sky to the ground.
func (f *flappyPicture) finishLine(left float64) {
	const columns = 3
	side := max(f.snap(1, canvas.Eighths, math.Round), canvas.Eighths) // whole cells keep the corners sharp
	x := f.snap(left, canvas.Eighths, math.Ceil)
	colours := [2]canvas.Colour{f.Eye, f.Night.Top}
	for row := 0; row*side < f.groundLine(); row++ {
		for column := range columns {
			f.raster.Rect(canvas.Box(x+2*side*column, side*row, 2*side, side), colours[(row+column)%2])
		}
	}
}

// tube fills a box in eighths, lit from the left.
func (f *flappyPicture) tube(box image.Rectangle, look theme.Shaded) {
	light, shade := f.across(1.2), f.across(1.6)
	if f.savesBytes() {
		light = 0
	}
	if f.savesBytes() && f.Colour.CanBlend() {
		shade = 0 // a change of colour takes more bytes than on a console
	}
	f.raster.Rect(box, f.lit(look.Bg))
	f.raster.Rect(canvas.Box(box.Min.X, box.Min.Y, light, box.Dy()), f.lit(look.Light))
	f.raster.Rect(canvas.Box(box.Max.X-shade, box.Min.Y, shade, box.Dy()), f.lit(look.Shade))
}

// ground has stripes of grass that keep pace with the pipes.
func (f *flappyPicture) ground() {
	const stripe = 10 // columns
	area := f.raster.Bounds()
	area.Min.Y = f.groundLine()
	f.raster.Rect(area, f.lit(f.Soil))
	depth := f.snap(0.5, f.grid.Y, math.Ceil)
	if f.Colour.CanBlend() {
		f.raster.Rect(canvas.Box(0, area.Min.Y, area.Dx(), depth), f.lit(f.Pipe.Bg))
	}
	if f.savesBytes() || f.Colour == term.Mono {
		return
	}
	for x := -math.Mod(f.flown, 2*stripe); x < flappy.Width; x += 2 * stripe {
		f.raster.Rect(canvas.Box(f.across(x), area.Min.Y, f.across(stripe), depth), f.lit(f.Grass))
	}
}

// counter shows the pipes passed, or the countdown, in large digits in front of the pipes.
func (f *flappyPicture) counter() {
	size := f.snap(1, canvas.Eighths, math.Round) / canvas.Eighths // of a pixel of the font, in columns and in half rows
	size -= size % f.Grain.PixelHeight()
	if f.Preview || f.Card != nil || f.Colour == term.Mono || f.zoom < canvas.Eighths || size == 0 {
		return
	}
	digits, colour := strconv.Itoa(f.state.Cleared), f.Eye
	if f.Count > 0 {
		digits = strconv.Itoa(f.Count)
		size *= 2
	}
	scale := image.Pt(size, size)
	at := image.Pt((f.painter.Bounds().Dx()-view.LargeSize(digits, scale).X)/2, 2)
	if _, effect, ok := view.Latest[flappy.Passed](f.Scene, 0); ok && f.Colour.CanBlend() {
		colour = f.Tokens[0].Bg.Blend(colour, effect.Progress())
	}
	if f.Grain.PixelHeight() == 1 {
		view.Large(f.painter, at.Add(image.Pt(0, 1)), digits, scale, f.Night.Top.Blend(f.sky.Top, 0.3))
	}
	view.Large(f.painter, at, digits, scale, colour)
}

// savesBytes reports whether a frame should change few cells, as a slow link needs. A preview is drawn only once.
func (f *flappyPicture) savesBytes() bool { return f.Motion < term.FullMotion && !f.Preview }
