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
	workers *Workers
}

func newTTY(device tcell.Tty, workers *Workers) *tty {
	out := newOutput(device)
	return &tty{Tty: device, input: newInput(out.answer), output: out, workers: workers}
}

// Read turns input into events itself, and gives tcell none of it.
func (t *tty) Read([]byte) (int, error) {
	defer t.workers.forwardPanic()
	n, err := t.Tty.Read(t.received[:])
	if err != nil {
		t.events <- tcell.NewEventError(err)
		return 0, err
	}
	t.feed(t.received[:n])
	return 0, nil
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

// Stop sends what restores the screen before it restores the modes.
func (t *tty) Stop() error {
	t.drain()
	return t.Tty.Stop()
}
