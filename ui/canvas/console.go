package canvas

import (
	"fmt"
	"io"
)

// ConsolePalette is the RGB colours that a Linux console shows exactly. It shows any
// other as the nearest of them or, in a plain fill, as a mixture of two.
type ConsolePalette struct {
	Backgrounds [8]Colour // these serve as foregrounds too
	Foregrounds [8]Colour // for text and plain fills; if the font forbids them, each gets its own mixture
}

// UsePalette names the colours that matter most in this frame. It has no effect except on a Linux console.
// The whole screen is sent again when the palette changes, so it should not change with every frame.
func (p Painter) UsePalette(palette ConsolePalette) { p.canvas.palette = palette }

// updateConsolePalette gives the console the palette that the frame asks for.
func (c *Canvas) updateConsolePalette() {
	if c.look.Font == nil || c.look.Palette == (ConsolePalette{}) {
		c.restoreConsolePalette()
		return
	}
	if c.console != nil && c.console.palette == c.palette {
		return
	}
	c.console = newConsoleFitter(c.palette, *c.look.Font, &c.table)
	for slot, colour := range c.console.colours {
		c.sendRaw(fmt.Sprintf("\x1b]P%x%06x", slot, uint32(colour&^rgbFlag)))
	}
	// A framebuffer keeps its old colours until each cell is drawn again.
	clear(c.previous)
	clear(c.shown)
}

// restoreConsolePalette goes back to the system's palette, if that was changed.
// On a framebuffer it must come before the screen is cleared.
func (c *Canvas) restoreConsolePalette() {
	if c.console != nil {
		c.console = nil
		c.sendRaw("\x1b]R")
	}
}

func (c *Canvas) sendRaw(sequence string) {
	if tty, ok := c.Tty(); ok {
		_, _ = io.WriteString(tty, sequence) // a dead terminal shows up as a failed read
	}
}
