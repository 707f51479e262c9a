package term

import (
	"image"
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// Colour is an index into the terminal's palette, or one of its two default colours.
type Colour uint16

// The terminal's default colours. A background of Pen is reverse video.
const (
	Paper Colour = 256 + iota
	Pen
)

// Ink is how a glyph is drawn.
type Ink struct {
	Fg, Bg Colour
	Bold   bool
}

// Style returns the ink for a tview primitive. It means something only to a [Canvas].
func (i Ink) Style() tcell.Style {
	return tcell.StyleDefault.Foreground(i.Fg.Token()).Background(i.Bg.Token()).Bold(i.Bold)
}

// Token returns the colour for a tview primitive. It means something only to a [Canvas].
func (c Colour) Token() tcell.Color { return tcell.PaletteColor(int(c)) }

// onScreen returns the ink as the terminal takes it.
func (i Ink) onScreen() tcell.Style {
	style := tcell.StyleDefault.Bold(i.Bold).Reverse(i.Bg == Pen)
	if i.Fg < Paper {
		style = style.Foreground(i.Fg.Token())
	}
	if i.Bg < Paper {
		style = style.Background(i.Bg.Token())
	}
	return style
}

// cell is small and free of pointers, so that a large frame is quick to fill and compare.
type cell struct {
	glyph uint16 // an index into Canvas.glyphs
	ink   Ink
}

type glyph struct {
	text  string
	width int
}

const (
	blank     = ' '
	lowerHalf = "▄"
)

type hotspot struct {
	Painter
	click func(at image.Point)
}

// Canvas takes a whole frame and passes on only the cells that changed. Drawn
// straight on tcell, a frame that clears its area is sent again in full.
type Canvas struct {
	tcell.Screen
	// Substitute returns what to show for a glyph that the font may lack. Set it before drawing.
	Substitute func(text string) string

	bounds       image.Rectangle
	clip         image.Rectangle // of the primitive being drawn
	frame, shown []cell
	glyphs       []glyph
	glyphIndex   map[string]uint16
	hotspots     []hotspot
}

// NewCanvas returns a canvas the size of the screen.
func NewCanvas(screen tcell.Screen) *Canvas {
	c := &Canvas{Screen: screen, glyphIndex: map[string]uint16{}, Substitute: func(text string) string { return text }}
	for r := range rune(0x7f) {
		c.glyphs = append(c.glyphs, glyph{string(max(r, blank)), 1})
	}
	c.Reset()
	return c
}

// Reset takes up the screen's size and forgets what it shows.
func (c *Canvas) Reset() {
	c.bounds = image.Rectangle{Max: image.Pt(c.Screen.Size())}
	c.clip = c.bounds
	c.frame, c.shown = make([]cell, c.bounds.Dx()*c.bounds.Dy()), nil
}

// Bounds returns the whole screen.
func (c *Canvas) Bounds() image.Rectangle { return c.bounds }

// Size implements [tcell.Screen] without its lock.
func (c *Canvas) Size() (width, height int) { return c.bounds.Dx(), c.bounds.Dy() }

// Begin starts a frame on a plain background.
func (c *Canvas) Begin(background Colour) {
	c.hotspots = c.hotspots[:0]
	c.Painter(c.bounds).Clear(c.bounds, background)
}

// Click runs the topmost click handler at a point of the last frame.
func (c *Canvas) Click(at image.Point) {
	for _, spot := range slices.Backward(c.hotspots) {
		if at.In(spot.clip) {
			spot.click(at.Sub(spot.area.Min))
			return
		}
	}
}

// cell is the only way in for text. What has no width, as control characters do not, becomes a blank.
func (c *Canvas) cell(text string, ink Ink) cell {
	index, known := uint16(text[0]), len(text) == 1 && text[0] < 0x7f
	if !known {
		index, known = c.glyphIndex[text]
	}
	if !known {
		index = blank
		if shown := c.Substitute(strings.Clone(text)); uniseg.StringWidth(shown) > 0 && shown != " " {
			index, c.glyphs = uint16(len(c.glyphs)), append(c.glyphs, glyph{shown, uniseg.StringWidth(shown)})
		}
		c.glyphIndex[strings.Clone(text)] = index
	}
	if index <= blank {
		return cell{blank, Ink{Fg: Pen, Bg: ink.Bg}}
	}
	return cell{index, ink}
}

// span returns cells of one row to be overwritten, and blanks a wide glyph that reaches into them.
func (c *Canvas) span(x0, x1, y int) []cell {
	row := c.frame[y*c.bounds.Dx():]
	if x0 > 0 && c.glyphs[row[x0-1].glyph].width > 1 {
		row[x0-1].glyph = blank
	}
	return row[x0:x1]
}

// SetContent implements [tcell.Screen] for tview.
func (c *Canvas) SetContent(x, y int, primary rune, combining []rune, style tcell.Style) {
	if !image.Pt(x, y).In(c.clip) {
		return
	}
	fg, bg, attributes := style.Decompose()
	target := &c.frame[y*c.bounds.Dx()+x]
	if primary != blank { // tview itself writes a blank under the right half of a wide glyph
		c.span(x, x+1, y)
	}
	ink := Ink{Colour(fg), Colour(bg), attributes&tcell.AttrBold != 0}
	if !bg.Valid() {
		ink.Bg = target.ink.Bg
	}
	*target = c.cell(string(primary)+string(combining), ink)
}

// GetContent implements [tcell.Screen] for tview.
func (c *Canvas) GetContent(x, y int) (rune, []rune, tcell.Style, int) {
	if !image.Pt(x, y).In(c.bounds) {
		return blank, nil, tcell.StyleDefault, 1
	}
	found := c.frame[y*c.bounds.Dx()+x]
	g := c.glyphs[found.glyph]
	runes := []rune(g.text)
	return runes[0], runes[1:], found.ink.Style(), g.width
}

// At returns the glyph and ink of a cell in the frame.
func (c *Canvas) At(x, y int) (string, Ink) {
	found := c.frame[y*c.bounds.Dx()+x]
	return c.glyphs[found.glyph].text, found.ink
}

// inkAhead returns the ink of a cell or, for a blank, of the text that it pads.
func (c *Canvas) inkAhead(i int) Ink {
	const padding = 4
	for _, ahead := range c.frame[i:min(i+padding, len(c.frame))] {
		if ahead.ink.Bg != c.frame[i].ink.Bg {
			break
		} else if ahead.glyph != blank {
			return ahead.ink
		}
	}
	return c.frame[i].ink
}

// Flush shows the frame and returns how many cells changed. If none did, it writes nothing.
func (c *Canvas) Flush() (changed int) {
	everything := c.shown == nil
	if everything {
		c.shown = make([]cell, len(c.frame))
	}
	ink := Ink{Fg: Pen, Bg: Paper}
	style := ink.onScreen()
	halfBlock, smudged := c.cell(lowerHalf, ink).glyph, -1
	for i, next := range c.frame {
		if next == c.shown[i] && i != smudged {
			continue
		}
		x, y := i%c.bounds.Dx(), i/c.bounds.Dx()
		// In xterm a half block spills a pixel into the next cell, and leaves it there when it goes.
		if i == smudged {
			c.Put(x, y, "?", style) // or tcell would not send that cell again
		}
		if c.shown[i].glyph == halfBlock && next.glyph != halfBlock {
			smudged = i + 1
		}
		// Each change of style costs a reset, so a blank takes any ink with its background.
		if next.ink != ink && (next.glyph != blank || next.ink.Bg != ink.Bg) {
			ink = c.inkAhead(i)
			style = ink.onScreen()
		}
		c.Put(x, y, c.glyphs[next.glyph].text, style)
		c.shown[i], changed = next, changed+1
	}
	if everything {
		c.Sync()
	} else if changed > 0 {
		c.Show()
	}
	return changed
}
