package canvas

import (
	"image"
	"slices"

	"github.com/gdamore/tcell/v2"

	"cellcade/ui/term"
)

// cell is small and free of pointers, so that a large frame is quick to fill and compare.
// The zero cell is never drawn, so it differs from every cell that is.
type cell struct {
	glyph glyphID
	ink   Ink
}

// newCell gives all cells that look like the same blank the same value, so that none is sent twice.
func newCell(id glyphID, ink Ink) cell {
	if id == blank || id.isBlock() && ink.Fg == ink.Bg && !ink.Bold {
		return blankCell(ink.Bg)
	}
	return cell{id, ink}
}

func blankCell(background Colour) cell { return cell{blank, Ink{Fg: Pen, Bg: background}} }

type hotspot struct {
	Painter
	click func(at image.Point)
}

// Look is how a canvas shows what is drawn on it. A theme provides one.
type Look struct {
	term.Display
	HasBright bool              // the terminal has sixteen colours of its own, not eight
	Font      *term.ConsoleFont // nil except on a real Linux console
	// Substitute returns what to show for a glyph that the font may lack.
	Substitute func(text string) string
	// Palette is for a Linux console, in frames that ask for no other. If it is zero, the console keeps its own.
	Palette ConsolePalette
}

// Canvas takes a whole frame, fits it to the terminal and passes on only the cells that changed.
// Drawn straight on tcell, a frame that clears its area would be sent again in full.
//
// A frame is [Canvas.Begin], any drawing through a [Painter], and [Canvas.Flush].
type Canvas struct {
	tcell.Screen
	look   Look
	table  glyphTable
	edges  []edge // that the look's blocks can show
	bounds image.Rectangle

	// The frame being drawn.
	frame     []cell
	patches   []patch // the cells that a raster has drawn on
	parent    Painter // the one that placed the tview primitive being drawn
	overflow  image.Rectangle
	hotspots  []hotspot
	keptClear []image.Rectangle // of specks
	palette   ConsolePalette

	// The last frame, as it was drawn and as it was fitted to the terminal.
	previous, shown []cell
	needsSync       bool // the terminal may show anything at all

	nearestOf256 map[Colour]Colour
	console      *consoleFitter // nil unless the console's palette has been changed
}

// New returns a canvas on a screen. Give it a look before its first frame.
func New(screen tcell.Screen) *Canvas {
	return &Canvas{Screen: screen, nearestOf256: map[Colour]Colour{}}
}

// SetLook changes the look. Call it between frames: the next one is sent in full.
func (c *Canvas) SetLook(look Look) {
	c.look = look
	c.table = newGlyphTable(look.Substitute)
	c.edges = edgesOf(look.Grain)
	c.Reset()
}

// SetDepth changes the colours that are sent, as a link slows down or recovers.
// Only the cells that then look different are sent again.
func (c *Canvas) SetDepth(depth term.Depth) {
	if depth != c.look.Colour {
		c.look.Colour = depth
		clear(c.previous)
	}
}

// Reset takes up the screen's size and forgets what it shows. It gives a Linux console its own palette back.
func (c *Canvas) Reset() {
	c.restoreConsolePalette()
	c.bounds = image.Rectangle{Max: image.Pt(c.Screen.Size())}
	c.parent = Painter{canvas: c, area: c.bounds, clip: c.bounds, allowed: c.bounds}
	size := c.bounds.Dx() * c.bounds.Dy()
	if size != len(c.frame) {
		c.frame = make([]cell, size)
		c.previous = make([]cell, size)
		c.shown = make([]cell, size)
	}
	clear(c.frame)
	clear(c.previous)
	clear(c.shown)
	c.patches = c.patches[:0]
	c.needsSync = true
}

// Bounds returns the whole screen.
func (c *Canvas) Bounds() image.Rectangle { return c.bounds }

// Size implements [tcell.Screen] without its lock.
func (c *Canvas) Size() (width, height int) { return c.bounds.Dx(), c.bounds.Dy() }

// Begin starts a frame on a plain background.
func (c *Canvas) Begin(background Colour) {
	if len(c.table.ids) > maxCached {
		c.SetLook(c.look) // what is typed in a field could otherwise fill the table of glyphs
	}
	c.hotspots = c.hotspots[:0]
	c.keptClear = c.keptClear[:0]
	c.patches = c.patches[:0]
	c.overflow = image.Rectangle{}
	c.palette = c.look.Palette
	c.Painter(c.bounds).Clear(c.bounds, background)
}

// Overflow returns the cells around all that this frame has tried to draw outside a painter's area.
// It is empty if every view has kept to its size or said that it is [Painter.Cropped].
func (c *Canvas) Overflow() image.Rectangle { return c.overflow }

// Click runs the topmost click handler at a point of the last frame.
func (c *Canvas) Click(at image.Point) {
	for _, spot := range slices.Backward(c.hotspots) {
		if at.In(spot.clip) {
			spot.click(at.Sub(spot.area.Min))
			return
		}
	}
}

// At returns the glyph and ink of a cell in the frame, before it is fitted to the terminal's colours.
func (c *Canvas) At(x, y int) (string, Ink) {
	found := c.resolved(*c.cellAt(x, y))
	return c.table.glyphs[found.glyph].text, found.ink
}

func (c *Canvas) cellAt(x, y int) *cell { return &c.frame[y*c.bounds.Dx()+x] }

// followsWideGlyph reports whether a cell is covered by the right half of the one before it.
func (c *Canvas) followsWideGlyph(x, y int) bool {
	return x > 0 && c.table.glyphs[c.cellAt(x-1, y).glyph].width > 1
}

// overwrite returns cells of one row to be drawn on, and blanks a wide glyph that reaches into them.
func (c *Canvas) overwrite(x0, x1, y int) []cell {
	row := c.frame[y*c.bounds.Dx():]
	if c.followsWideGlyph(x0, y) {
		row[x0-1] = blankCell(row[x0-1].ink.Bg)
	}
	return row[x0:x1]
}

// SetContent implements [tcell.Screen] for tview.
func (c *Canvas) SetContent(x, y int, primary rune, combining []rune, style tcell.Style) {
	if !image.Pt(x, y).In(c.parent.clip) {
		return
	}
	// tview itself writes a blank under the right half of a wide glyph, which must not erase it.
	if primary != ' ' {
		c.overwrite(x, x+1, y)
	}
	target := c.cellAt(x, y)
	fg, bg, attributes := style.Decompose()
	ink := Ink{
		Fg:   fromToken(fg, Pen),
		Bg:   fromToken(bg, c.backdrop(*target)),
		Bold: attributes&tcell.AttrBold != 0,
	}
	*target = newCell(c.table.id(string(primary)+string(combining)), ink)
}

// GetContent implements [tcell.Screen] for tview.
func (c *Canvas) GetContent(x, y int) (rune, []rune, tcell.Style, int) {
	if !image.Pt(x, y).In(c.bounds) {
		return ' ', nil, tcell.StyleDefault, 1
	}
	found := c.resolved(*c.cellAt(x, y))
	shape := c.table.glyphs[found.glyph]
	runes := []rune(shape.text)
	return runes[0], runes[1:], found.ink.Style(), shape.width
}
