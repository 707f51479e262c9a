package term

import (
	"github.com/gdamore/tcell/v2"
)

// tty stands between tcell and the device, so that neither odd input nor a
// slow link can hang the loop.
type tty struct {
	tcell.Tty
	*input
	*output
	hideCursor string
	guard      func(func())
}

func newTTY(device tcell.Tty, hideCursor string, guard func(func())) *tty {
	out := newOutput(device)
	return &tty{Tty: device, input: newInput(out.answer), output: out, hideCursor: hideCursor, guard: guard}
}

// Read turns input into events itself, and gives tcell none of it.
func (t *tty) Read([]byte) (_ int, err error) {
	t.guard(func() {
		var n int
		if n, err = t.Tty.Read(t.received[:]); err != nil {
			t.events <- tcell.NewEventError(err)
		} else {
			t.feed(t.received[:n])
		}
	})
	return 0, err
}

// Write holds output back for the next flush.
func (t *tty) Write(p []byte) (int, error) {
	t.frame = append(t.frame, p...)
	return len(p), nil
}

// NotifyResize reports a resize as an event. tcell's callback is left out
// because it would draw from another goroutine.
func (t *tty) NotifyResize(callback func()) {
	if callback != nil {
		callback = func() {
			if size, err := t.WindowSize(); err == nil {
				t.processor.SetSize(size.Width, size.Height)
			}
		}
		callback() // without a size, every click would be at 0,0
	}
	t.Tty.NotifyResize(callback)
}

// Start hides the cursor, once.
func (t *tty) Start() error {
	t.frame = append(t.frame, t.hideCursor...)
	return t.Tty.Start()
}

// Stop sends what restores the screen before it restores the modes.
func (t *tty) Stop() error {
	t.drain()
	return t.Tty.Stop()
}
