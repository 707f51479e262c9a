package term

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

var noCursor = image.Pt(-1, -1)

// cursor is a screen that takes the cursor out of tcell's hands. tcell would hide it twice in every frame,
// and reset the shape that the player gave it whenever it is shown.
type cursor struct {
	tcell.Screen
	entry         *terminfo.Terminfo
	hide          string
	wanted, shown image.Point
}

// newCursor changes the entry so that tcell hides the cursor only as it takes the screen over.
func newCursor(entry *terminfo.Terminfo) *cursor {
	c := &cursor{entry: entry, hide: entry.HideCursor, wanted: noCursor, shown: noCursor}
	if c.hide != "" {
		// tcell sends EnterKeypad right after it switches to the alternate screen. urxvt forgets an earlier hide.
		entry.EnterKeypad += c.hide
		// This is padding of no length. Given an empty string, tcell would move the cursor to a corner instead.
		entry.HideCursor = "$<0>"
	}
	return c
}

func (c *cursor) ShowCursor(x, y int) { c.wanted = image.Pt(x, y) }
func (c *cursor) HideCursor()         { c.wanted = noCursor }

// addTo returns a frame that hides the cursor while it draws, and then shows it where it is wanted.
func (c *cursor) addTo(frame []byte) []byte {
	if len(frame) == 0 && c.wanted == c.shown {
		return frame
	}
	if c.shown != noCursor {
		frame = append([]byte(c.hide), frame...)
	}
	if c.wanted != noCursor {
		frame = append(frame, c.entry.TGoto(c.wanted.X, c.wanted.Y)+c.entry.ShowCursor...)
	}
	c.shown = c.wanted
	return frame
}
