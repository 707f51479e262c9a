package tiles

import (
	"cmp"
	"image"
	"math/bits"
	"slices"
	"strings"

	"cellcade/ui/canvas"
	"cellcade/ui/theme"
	"cellcade/ui/view"
)

// A number is written in one of three styles, whichever is the largest that fits: strokes of solid
// pixels, box-drawing lines, or plain text. The first two stretch the shapes of the font in font.go.

// fitsSolidDigits reports whether a room, in cells, holds three solid digits with a margin.
func (s *scene) fitsSolidDigits(room image.Point) bool {
	return room.X >= 13 && 2*room.Y >= (view.FontHeight+2)*s.Grain.PixelHeight()
}

// fitsLineDigits reports whether a room, in cells, holds four digits of lines.
func (s *scene) fitsLineDigits(room image.Point) bool {
	rows := 3
	if s.Glyphs == theme.Console {
		rows++ // its lines run to the edge of their cells, and would touch the edge of the tile
	}
	return room.X >= 8 && room.Y >= rows && s.Glyphs != theme.ASCII
}

// number writes digits in the middle of a rectangle in eighths, and reports whether they are larger than plain text.
// If they would not be, it writes nothing.
func (s *scene) number(p canvas.Painter, box image.Rectangle, digits string, ink canvas.Ink) bool {
	room := box.Size().Div(canvas.Eighths)
	switch {
	case s.fitsSolidDigits(room) && 4*len(digits) < room.X:
		s.solidNumber(p, box, digits, ink)
	case s.fitsLineDigits(room) && 2*len(digits) <= room.X:
		s.lineNumber(p, box, digits, ink)
	default:
		return false
	}
	return true
}

// numberRows returns the most rows that [scene.number] takes in a room, in cells.
func (s *scene) numberRows(room image.Point) int {
	switch {
	case s.fitsSolidDigits(room):
		return (2*room.Y + 1) / 3
	case s.fitsLineDigits(room):
		return 3
	}
	return 1
}

// solidNumber works in pixels, which are a column wide and half a row high.
func (s *scene) solidNumber(p canvas.Painter, box image.Rectangle, digits string, ink canvas.Ink) {
	const pixelWidth, pixelHeight = canvas.Eighths, canvas.Eighths / 2
	room := box.Dx() / pixelWidth
	tallest := box.Dy() / pixelHeight * 2 / 3
	advance := max(min((room-1-room/12)/len(digits), (2*room+1)/5, tallest*4/5), 4) // a digit and the space after it
	stroke := max(min((advance+1)/4, tallest/5), 1)
	space := max(stroke*2/3, 1)
	bar := s.roundUpToGrain(stroke)
	upright := s.roundUpToGrain(max((min(tallest, advance*3/2+1)-3*bar)/2, 1))
	heights := []int{bar, upright, bar, upright, bar}
	widths := slices.Repeat([]int{advance - space}, len(digits))
	if (room-advance*len(digits)+space)%2 == 1 && widths[0] > 3 {
		widths[len(digits)/2]++ // which shows less than being off centre would
	}

	// The corner is rounded to a pixel, so that the digits stay sharp while a tile glides.
	size := image.Pt((sumOf(widths)+space*(len(digits)-1))*pixelWidth, sumOf(heights)*pixelHeight)
	corner := view.MiddleOf(box).Sub(size.Div(2))
	at := view.Rounded(float64(corner.X)/pixelWidth, float64(corner.Y)/pixelHeight/float64(s.Grain.PixelHeight()))
	at.Y *= s.Grain.PixelHeight()
	for i, digit := range digits {
		columns := []int{stroke, widths[i] - 2*stroke, stroke}
		if digit == '1' { // its stem is in the middle column
			columns = []int{(widths[i] - stroke + 1) / 2, stroke, (widths[i] - stroke) / 2}
		}
		s.solidDigit(p, at, view.ShapeOf(digit), columns, heights, ink.Fg)
		at.X += widths[i] + space
	}
}

func (s *scene) roundUpToGrain(pixels int) int {
	return (pixels + s.Grain.PixelHeight() - 1) / s.Grain.PixelHeight() * s.Grain.PixelHeight()
}

func sumOf(numbers []int) (sum int) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}

// solidDigit draws a shape with each of its columns and rows stretched to a size of its own.
func (s *scene) solidDigit(p canvas.Painter, at image.Point, shape view.FontShape, widths, heights []int, colour canvas.Colour) {
	for y, height := range heights {
		for x, width := range widths {
			if shape.Has(x, y) {
				part := canvas.Box(at.X+sumOf(widths[:x]), at.Y+sumOf(heights[:y]), width, height)
				s.solidPart(p, part, joinsAt(shape, x, y), colour)
			}
		}
	}
}

// solidPart leaves out the pixel on the outside of a thick bend, which makes it look round.
func (s *scene) solidPart(p canvas.Painter, part image.Rectangle, joins joins, colour canvas.Colour) {
	isBend := bits.OnesCount(uint(joins&(joinsUp|joinsDown))) == 1 && bits.OnesCount(uint(joins)) == 2
	if !isBend || part.Dx() < 2 || s.Grain.PixelHeight() > 1 {
		p.Pixels(part, colour)
		return
	}
	narrower, shorter := part, part
	if joins&joinsRight != 0 {
		narrower.Min.X++
	} else {
		narrower.Max.X--
	}
	if joins&joinsDown != 0 {
		shorter.Min.Y++
	} else {
		shorter.Max.Y--
	}
	p.Pixels(narrower, colour)
	p.Pixels(shorter, colour)
}

// The box-drawing character for each value of [joins]. A console has only light lines, and no half lines.
var (
	heavyLines   = strings.Split(" ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋", "")
	consoleLines = strings.Split(" │││─┘┐┤─└┌├─┴┬┼", "")
)

// lineNumber writes digits that are three rows high.
func (s *scene) lineNumber(p canvas.Painter, box image.Rectangle, digits string, ink canvas.Ink) {
	room := box.Dx() / canvas.Eighths
	width := min(max((room-2)/len(digits), 2), 4)
	if len(digits) > 1 {
		width = min(width, 3+room/14)
	}
	middle := view.MiddleOf(box)
	left := (middle.X - width*len(digits)*canvas.Eighths/2 + canvas.Eighths/2) / canvas.Eighths
	top := view.CellOf(middle).Y - 1
	lines := heavyLines
	if s.Glyphs == theme.Console {
		lines = consoleLines
		ink.Bg = s.consoleBackground(ink.Bg)
		p.Clear(canvas.Box(left, top, width*len(digits), 3), ink.Bg)
	}
	for i, digit := range digits {
		for row := range 3 {
			for x, joins := range lineDigitRow(digit, 2*row, width) {
				if joins != 0 {
					s.writeOn(p, left+i*width+x, top+row, lines[joins], ink)
				}
			}
		}
	}
}

// consoleBackground returns the colour that a console puts behind text on a tile. It has only eight
// for that, so the rest of the tiles get a neat plate instead of a ragged patch behind their lines.
func (s *scene) consoleBackground(colour canvas.Colour) canvas.Colour {
	if !s.Colour.IsRGB() || s.Colour.CanBlend() {
		return colour
	}
	distance := func(other canvas.Colour) float64 { return other.Oklab().Distance(colour.Oklab()) }
	closer := func(a, b canvas.Colour) int { return cmp.Compare(distance(a), distance(b)) }
	backgrounds := s.consolePalette().Backgrounds
	return slices.MinFunc(backgrounds[:], closer)
}

// lineDigitRow returns the lines in one row of a digit's shape, squeezed or stretched to a width of 2 to 4.
func lineDigitRow(digit rune, y, width int) []joins {
	shape := view.ShapeOf(digit)
	left, middle, right := joinsAt(shape, 0, y), joinsAt(shape, 1, y), joinsAt(shape, 2, y)
	switch {
	case width == 2 && digit == '1':
		return []joins{left, middle}
	case width == 2:
		return []joins{left, right}
	case width == 3:
		return []joins{left, middle, right}
	case middle&joinsRight != 0:
		return []joins{left, middle, joinsLeft | joinsRight, right}
	}
	return []joins{left, middle, 0, right}
}

// writeOn writes on something that is already drawn in the ink's background, and keeps its shading if it has any.
func (s *scene) writeOn(p canvas.Painter, x, y int, words string, ink canvas.Ink) {
	if s.Colour.CanBlend() {
		p.Overlay(x, y, words, ink.Fg)
	} else {
		p.Text(x, y, words, ink)
	}
}

// joins is the set of neighbours that a pixel of a shape is joined to.
type joins int

const (
	joinsUp joins = 1 << iota
	joinsDown
	joinsLeft
	joinsRight
)

func joinsAt(f view.FontShape, x, y int) (set joins) {
	for i, step := range [...]image.Point{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
		if f.Has(x, y) && f.Has(x+step.X, y+step.Y) {
			set |= 1 << i
		}
	}
	return set
}
