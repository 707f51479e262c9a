package canvas

import (
	"math"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/lucasb-eyer/go-colorful"
)

// Colour is an [RGB] value, one of the terminal's own sixteen colours, or one of its two defaults.
// The canvas fits it to whatever the terminal can show, so views need not care.
type Colour uint32

// The terminal's own colours, which look as its user has set them. Add Bright for the second eight.
const (
	Black Colour = iota
	Red
	Green
	Yellow
	Blue
	Magenta
	Cyan
	White
	Bright
)

// The terminal's default background and foreground. Either can be used in place of the other.
const (
	Paper Colour = 256 + iota
	Pen
)

const rgbFlag Colour = 1 << 24

// RGB returns the colour 0xRRGGBB.
func RGB(hex uint32) Colour { return rgbFlag | Colour(hex&0xffffff) }

// IsRGB reports whether the colour's look is known, so that it can be mixed and measured.
func (c Colour) IsRGB() bool { return c&rgbFlag != 0 }

func (c Colour) isBright() bool { return c >= Bright && c <= Bright+White }

func fromChannels(r, g, b int) Colour { return rgbFlag | Colour(r<<16|g<<8|b) }

func (c Colour) channels() (r, g, b int) {
	return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff)
}

// Blend returns the colour that is an amount of the way from c to another, from 0 to 1. It takes
// a few nanoseconds. The terminal's own colours cannot be mixed, so for them it returns the nearer
// end, except that they never turn into an RGB colour, which the terminal may not be able to show.
func (c Colour) Blend(to Colour, amount float64) Colour {
	if !c.IsRGB() || !to.IsRGB() {
		if amount < 0.5 || to.IsRGB() {
			return c
		}
		return to
	}
	weight := int(256 * min(max(amount, 0), 1))
	mix := func(a, b int) int { return (a*(256-weight) + b*weight + 128) >> 8 }
	r0, g0, b0 := c.channels()
	r1, g1, b1 := to.channels()
	return fromChannels(mix(r0, r1), mix(g0, g1), mix(b0, b1))
}

// linearLight has the intensity of each sRGB channel value. Deriving a theme would spend most of its time on these.
var linearLight = sync.OnceValue(func() *[256]float64 {
	var table [256]float64
	for value := range table {
		table[value], _, _ = colorful.Color{R: float64(value) / 255}.LinearRgb()
	}
	return &table
})

// xyz returns an RGB colour in the CIE XYZ space, where y is its luminance.
func (c Colour) xyz() (x, y, z float64) {
	r, g, b := c.channels()
	linear := linearLight()
	return colorful.LinearRgbToXyz(linear[r], linear[g], linear[b])
}

// Contrast returns the WCAG 2 contrast ratio of two RGB colours, from 1 to 21.
func (c Colour) Contrast(other Colour) float64 {
	_, a, _ := c.xyz()
	_, b, _ := other.xyz()
	return (max(a, b) + 0.05) / (min(a, b) + 0.05)
}

// Oklab is a colour in a space where distance is how different two colours look.
// L is lightness, from 0 to 1. A and B are 0 for a grey.
type Oklab struct{ L, A, B float64 }

// Oklab converts an RGB colour.
func (c Colour) Oklab() Oklab {
	l, a, b := colorful.XyzToOkLab(c.xyz())
	return Oklab{l, a, b}
}

// Distance is 1 between black and white, and about 0.02 for a difference that can just be seen.
func (o Oklab) Distance(other Oklab) float64 {
	l, a, b := o.L-other.L, o.A-other.A, o.B-other.B
	return math.Sqrt(l*l + a*a + b*b)
}

// Token returns the colour for a tview primitive. It means something only to a [Canvas].
func (c Colour) Token() tcell.Color {
	if c.IsRGB() {
		return tcell.NewHexColor(int32(c &^ rgbFlag))
	}
	return tcell.PaletteColor(int(c))
}

// fromToken undoes [Colour.Token]. A colour that tview left unset gives the fallback.
func fromToken(token tcell.Color, fallback Colour) Colour {
	switch {
	case !token.Valid():
		return fallback
	case token.IsRGB():
		return RGB(uint32(token.Hex()))
	}
	return Colour(token &^ tcell.ColorValid)
}

// Ink is how a glyph is drawn.
type Ink struct {
	Fg, Bg Colour
	Bold   bool
}

// Style returns the ink for a tview primitive. It means something only to a [Canvas].
func (i Ink) Style() tcell.Style {
	return tcell.StyleDefault.Foreground(i.Fg.Token()).Background(i.Bg.Token()).Bold(i.Bold)
}

// onScreen returns the ink as the terminal takes it. Only reverse video can
// draw a glyph in the default background, or a background in the default foreground.
func (i Ink) onScreen() tcell.Style {
	style := tcell.StyleDefault.Bold(i.Bold)
	if i.Fg == Paper || i.Bg == Pen {
		i.Fg, i.Bg = i.Bg, i.Fg
		style = style.Reverse(true)
	}
	if i.Fg != Paper && i.Fg != Pen {
		style = style.Foreground(i.Fg.Token())
	}
	if i.Bg != Paper && i.Bg != Pen {
		style = style.Background(i.Bg.Token())
	}
	return style
}
