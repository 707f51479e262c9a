package flappy

import (
	"image"
	"math"

	"cellcade/game/flappy"
	"cellcade/ui/canvas"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// The backdrop is layers that drift more slowly the further off they are. They are
// so nearly still that they are drawn in pixels, each of which changes only now and then.

// darkness follows a storm from day to night. It moves in steps, because each one repaints the whole sky.
func (f *picture) darkness() float64 {
	const firstShadow, nightfall = 0.05, 0.7 // of the storm's strength
	steps := 2.0
	if f.Colour == term.TrueColour && !f.savesBytes() {
		steps = 32
	}
	return math.Round(view.Phase(f.state.StormStrength(), firstShadow, nightfall)*steps) / steps
}

func (f *picture) skyColours() sky {
	if f.dark < 0.5 {
		return f.Day.Blend(f.Dusk, 2*f.dark)
	}
	return f.Dusk.Blend(f.Night, 2*f.dark-1)
}

// skyAt returns the colour of the sky some eighths from the top.
func (f *picture) skyAt(y int) canvas.Colour {
	const horizon = 0.8 // of the way down to the ground
	down := float64(max(y, 0)) / float64(f.groundLine()) / horizon
	switch {
	case f.Colour == term.TrueColour:
		return f.sky.Top.Blend(f.sky.Horizon, math.Pow(down, 1.5))
	case down > 0.85:
		return f.sky.Horizon
	case down > 0.6 && f.Colour.CanBlend():
		return f.sky.Top.Blend(f.sky.Horizon, 0.6)
	}
	return f.sky.Top
}

func (f *picture) paintBackdrop() {
	cells := f.painter.Bounds()
	for y := range cells.Dy() {
		f.painter.Clear(canvas.Box(0, y, cells.Dx(), 1), f.skyAt(y*canvas.Eighths))
	}
	f.paintStars()
	if f.Colour.IsRGB() {
		f.paintSunAndMoon()
		f.paintClouds()
		f.paintRidge(0.08, mountainHeight, f.sky.Far)
	}
	f.paintRidge(0.25, hillHeight, f.sky.Near)
}

// paintSkyline draws what stands on a base between two places, and whose height in rows is a function of the column.
func (f *picture) paintSkyline(left, right, base float64, colour canvas.Colour, height func(x float64) float64) {
	r := f.painter.Coarse()
	for at := canvas.Snap(f.point(left, 0), f.pixel).X; at < f.eighths(right); at += f.pixel.X {
		middle := float64(at+f.pixel.X/2) / float64(f.zoom)
		r.Rect(image.Rect(at, f.eighths(base-height(middle)), at+f.pixel.X, f.eighths(base)), colour)
	}
}

// paintRidge draws land that drifts at a share of the pipes' speed.
func (f *picture) paintRidge(share float64, height func(x float64) float64, colour canvas.Colour) {
	f.paintSkyline(0, flappy.Width, flappy.Height, colour, func(x float64) float64 { return height(x + share*f.drift) })
}

// mountainHeight adds up zigzags whose lengths share no factor, so that the skyline seems never to repeat.
func mountainHeight(x float64) float64 {
	zigzag := func(length float64) float64 { return math.Abs(2*math.Mod(x/length+0.3, 1) - 1) }
	return 3.5 + 2.4*zigzag(37) + 1.1*zigzag(23)
}

func hillHeight(x float64) float64 { return 1.6 + 0.55*math.Sin(x/4.3) + 0.45*math.Sin(x/9.7+1) }

// dome returns the height of half an ellipse, at a distance from its middle.
func dome(distance, halfWidth, height float64) float64 {
	return height * math.Sqrt(max(1-distance*distance/(halfWidth*halfWidth), 0))
}

// paintClouds draws each cloud as three domes on a flat base. The larger ones are nearer, and so faster.
func (f *picture) paintClouds() {
	const halfWidth, lap = 10, flappy.Width + 30 // a cloud comes round again after a lap
	for _, cloud := range []struct{ x, base, size float64 }{{22, 5, 1}, {52, 9, 0.7}, {78, 4, 0.8}, {104, 8, 0.9}} {
		x := math.Mod(cloud.x-0.14*cloud.size*f.drift, lap)
		centre := math.Mod(x+lap, lap) - halfWidth
		f.paintSkyline(centre-halfWidth, centre+halfWidth, cloud.base, f.sky.Cloud, func(x float64) float64 {
			x = (x - centre) / cloud.size
			return cloud.size * max(dome(x+4.5, 4.5, 1), dome(x+0.5, 4.2, 1.9), dome(x-4, 5, 1.15))
		})
	}
}

// paintSunAndMoon has the sun set behind the mountains, and then the moon rise.
func (f *picture) paintSunAndMoon() {
	const high, low = 1.5, flappy.Height - 2 // of its top
	// A theme whose sky is plain by day has it so for the sake of contrast.
	if !f.Colour.CanBlend() || f.Day.Top.Contrast(f.Night.Top) < 1.5 {
		return
	}
	at := f.point(56, high+(low-high)*view.Phase(f.dark, 0, 0.75))
	colour := f.Eye.Blend(f.Tokens[0].Light, 0.35).Blend(f.Dusk.Horizon, 0.3*f.dark).Blend(f.Tokens[0].Bg, f.dark)
	if f.dark >= 0.75 {
		at = f.point(64, low+(high-low)*view.EaseOut(view.Phase(f.dark, 0.7, 1)))
		colour = f.Eye.Blend(f.sky.Top, 0.15)
	}
	size := canvas.Snap(f.point(7, 3.5), f.pixel)
	f.painter.Coarse().Disc(image.Rectangle{Max: size}.Add(canvas.Snap(at, f.pixel)), colour)
}

func (f *picture) paintStars() {
	const count, firstStar = 36, 0.55
	for i := range int(count * view.Phase(f.dark, firstStar, 1)) {
		random := view.Scatter(1, i)
		at := f.point(random()*flappy.Width, random()*flappy.Height*0.6)
		f.painter.Speck(view.CellOf(at), "·", f.Eye.Blend(f.sky.Top, 0.6*random()))
	}
}

// paintRain draws the rain that sets in after dusk. It is light, because each drop costs two cells a frame.
func (f *picture) paintRain() {
	const drops, rowsASecond = 8, 16
	if f.savesBytes() || !f.Colour.IsRGB() {
		return
	}
	seconds := f.flown / float64(f.state.Settings.Speed)
	for i := range int(drops * view.Phase(f.dark, 0.5, 1)) {
		falls := seconds*rowsASecond/flappy.Height + view.Scatter(2, i)()
		y := math.Mod(falls, 1) * flappy.Height
		x := view.Scatter(uint64(falls), i)()*(flappy.Width+flappy.Height) - y
		f.painter.Speck(view.CellOf(f.point(x, y)), "/", f.sky.Horizon.Blend(f.Eye, 0.4))
	}
}
