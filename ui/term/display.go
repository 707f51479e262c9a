package term

// Display is what a terminal can show. It is all that a view knows of one.
type Display struct {
	Colour Depth
	Grain  Grain
	Motion Motion
}

// Depth is which colours can be shown. Each depth can show more than the one before.
type Depth int

// The depths.
const (
	Mono           Depth = iota // only the default foreground and background
	OwnColours                  // the terminal's eight or sixteen, whose looks are unknown
	ConsoleColours              // sixteen RGB colours at a time, loaded into a Linux console
	Colours256                  // slight shades vanish, or turn to stripes
	TrueColour
)

// CanBlend reports whether a mixture of two colours shows as one, so that fades look well.
func (d Depth) CanBlend() bool { return d >= Colours256 }

// IsRGB reports whether the look of each colour is known. If not, things may share
// a colour, and a view tells them apart with a glyph or a texture.
func (d Depth) IsRGB() bool { return d >= ConsoleColours }

// Grain is the smallest step by which an edge can be placed, in eighths of a cell.
type Grain int

// The grains, by the block characters that the font has.
const (
	EighthBlocks Grain = 1
	HalfBlocks   Grain = 4
	WholeCells   Grain = 8
)

// PixelHeight returns the height, in half rows, of the smallest pixel that can be drawn.
func (g Grain) PixelHeight() int {
	if g == WholeCells {
		return 2
	}
	return 1
}

// Motion is how much of the picture may move.
type Motion int

// The amounts of motion.
const (
	NoMotion     Motion = iota // nothing is animated, and a frame should change few cells
	LittleMotion               // pieces are animated, but scenery stands still
	FullMotion
)

// ConsoleFont is what the kernel says of the font of a real Linux console.
type ConsoleFont struct {
	HalfBlocks bool
	// Bright is false for a font of 512 glyphs, which takes over the bit that brightens the foreground.
	Bright bool
}
