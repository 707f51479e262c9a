package term

import (
	"bytes"
	"cmp"
	"image"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

const (
	// A guest's window is clipped to this size.
	maxGuestColumns = 240
	maxGuestRows    = 80
	// guestInputRate is the most bytes a second that are read from a guest. It is several times what held keys
	// and the answers to probes come to. A flood waits in the link, whose buffers are bounded.
	guestInputRate = 2000
	// guestReadSize keeps the wait between two reads shorter than that for the rest of an arrow key.
	guestReadSize = 128
)

// tty stands between tcell and the device, so that neither odd input nor a slow link can hang the loop.
type tty struct {
	tcell.Tty
	loop    *Loop
	isGuest bool // it is not the process's own
	input   *input
	output  *output

	buffer    []byte // for one read
	inputRate RateLimit
	size      tcell.WindowSize // as last read, so that it never changes in the middle of a frame
	resized   atomic.Bool      // the device may have another size by now
	isClosing atomic.Bool      // keys are now discarded, so they need not hold up the answers that follow them
}

func newTTY(device tcell.Tty, link link, loop *Loop) *tty {
	t := &tty{Tty: device, loop: loop, isGuest: link.isGuest, buffer: make([]byte, 4096)}
	if t.isGuest {
		t.buffer = t.buffer[:guestReadSize]
	}
	t.output = newOutput(device, link, loop.alerts)
	t.input = newInput(t.output, loop.alerts)
	t.readSize()
	return t
}

// Read turns input into events itself, and gives tcell none of it. tcell calls it on a goroutine of its own.
func (t *tty) Read([]byte) (int, error) {
	defer t.loop.forwardPanic()
	n, err := t.Tty.Read(t.buffer)
	t.input.feed(t.buffer[:n])
	if err != nil {
		t.output.hangUp()
		t.input.events <- tcell.NewEventError(err)
		t.loop.alerts.notify()
		return 0, err
	}
	if t.isGuest && !t.isClosing.Load() {
		t.inputRate.Charge(time.Now(), time.Duration(n)*time.Second/guestInputRate, maxBurst)
		time.Sleep(time.Until(t.inputRate.Next()))
	}
	return 0, nil
}

// Write adds to the next frame, but leaves out tcell's requests for extended key reports, each of which is
// one write that names win32-input-mode. With that mode the release of the last key lands in the shell,
// and with xterm's or kitty's Ctrl-C may arrive as a letter of any alphabet.
func (t *tty) Write(data []byte) (int, error) {
	if !bytes.Contains(data, []byte("\x1b[?9001")) {
		t.output.add(data)
	}
	return len(data), nil
}

// NotifyResize tells the loop of resizes. tcell's callback is never run, since it would draw off the loop.
func (t *tty) NotifyResize(func()) {
	t.Tty.NotifyResize(t.noteResize)
	t.noteResize() // one may have been missed while nothing listened
}

func (t *tty) noteResize() {
	if !t.resized.Swap(true) {
		t.loop.alerts.notify()
	}
}

// WindowSize returns the size that was last read.
func (t *tty) WindowSize() (tcell.WindowSize, error) { return t.size, nil }

// readSize takes the size from the device, and reports whether it has changed. One that gives none is 80x24.
func (t *tty) readSize() bool {
	reported, _ := t.Tty.WindowSize()
	size := tcell.WindowSize{Width: cmp.Or(max(reported.Width, 0), 80), Height: cmp.Or(max(reported.Height, 0), 24)}
	if t.isGuest {
		size.Width = min(size.Width, maxGuestColumns)
		size.Height = min(size.Height, maxGuestRows)
	}
	changed := size != t.size
	t.size = size
	return changed
}

// Stop sends what restores the screen before it restores the modes.
func (t *tty) Stop() error {
	t.output.drain()
	return t.Tty.Stop()
}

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
