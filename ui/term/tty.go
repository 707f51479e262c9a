package term

import (
	"github.com/gdamore/tcell/v2"
)

// tty stands between tcell and the device, so that neither odd input nor a slow link can hang the loop.
type tty struct {
	tcell.Tty
	input   *input
	output  *output
	workers *Workers
	buffer  [4096]byte // for one read
}

func newTTY(device tcell.Tty, workers *Workers) *tty {
	out := newOutput(device)
	return &tty{Tty: device, input: newInput(out.answer), output: out, workers: workers}
}

// Read turns input into events itself, and gives tcell none of it. tcell calls it on a goroutine of its own.
func (t *tty) Read([]byte) (int, error) {
	defer t.workers.forwardPanic()
	n, err := t.Tty.Read(t.buffer[:])
	if err != nil {
		t.input.events <- tcell.NewEventError(err)
		return 0, err
	}
	t.input.feed(t.buffer[:n])
	return 0, nil
}

// Write adds to the next frame.
func (t *tty) Write(data []byte) (int, error) {
	t.output.add(adjustKeyboardModes(data))
	return len(data), nil
}

// NotifyResize reports each resize as an event, until it is called with nil.
// tcell's own callback is never run, because it would draw from another goroutine.
func (t *tty) NotifyResize(callback func()) {
	if callback == nil {
		t.Tty.NotifyResize(nil)
		return
	}
	t.reportSize() // the parser clips clicks to the size, so without one they would all be at 0,0
	t.Tty.NotifyResize(t.reportSize)
}

func (t *tty) reportSize() {
	size, err := t.WindowSize()
	if err == nil {
		t.input.parser.SetSize(size.Width, size.Height)
	}
}

// Stop sends what restores the screen before it restores the modes.
func (t *tty) Stop() error {
	t.output.drain()
	return t.Tty.Stop()
}
