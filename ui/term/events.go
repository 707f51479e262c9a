package term

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"
)

// maxBatch keeps a flood of keys from starving the clock and the screen.
const maxBatch = 8 * time.Millisecond

// handleInput handles all the events that are queued, so that a burst of keys costs one frame.
func (t *Terminal) handleInput() {
	t.resting = t.loopTime.isExceeded()
	if t.ended || t.resting {
		return
	}
	began := time.Now()
	defer t.chargeTimeSince(began)
	if t.tty.resized.Swap(false) && t.tty.readSize() {
		t.repaint()
		t.app.Interrupt()
		t.loop.oweFrames()
	}
	if t.paste != nil && isDue(t.paste.deadline) {
		t.endPaste()
	}
	for len(t.tty.input.events) > 0 && !t.ended {
		if time.Since(began) > maxBatch {
			t.loop.alerts.notify()
			return
		}
		t.handleEvent(<-t.tty.input.events)
		t.loop.oweFrames()
	}
}

func (t *Terminal) handleEvent(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		t.handleKey(event)
	case *tcell.EventMouse:
		t.handleMouse(event)
	case *tcell.EventPaste:
		t.endPaste()
		if event.Start() {
			t.paste = newPaste(time.Now())
		}
	case *tcell.EventFocus:
		if !event.Focused {
			t.app.Interrupt()
		}
	case *tcell.EventError:
		t.ended = true
	}
}

func (t *Terminal) handleKey(event *tcell.EventKey) {
	name := KeyName(event)
	switch {
	case name == "ctrl-c":
		t.ended = true
	case t.paste != nil:
		t.paste.add(event, time.Now())
	case name == "ctrl-z" && t.isGuest:
		t.app.Interrupt()
	case name == "ctrl-z":
		t.suspend()
	case name == "ctrl-l":
		t.repaint()
	case name != "":
		t.app.Key(Key{Name: name, Event: event})
	}
}

func (t *Terminal) endPaste() {
	if t.paste != nil {
		t.app.Paste(t.paste.text.String())
		t.paste = nil
	}
}

func (t *Terminal) handleMouse(event *tcell.EventMouse) {
	switch event.Buttons() {
	case tcell.WheelUp:
		t.app.Key(Key{Name: WheelUp})
	case tcell.WheelDown:
		t.app.Key(Key{Name: WheelDown})
	case tcell.Button1:
		t.update(time.Now())
		if !t.ended {
			t.app.Click(image.Pt(event.Position()))
		}
	}
}

// repaint takes up the size that was last read, and sends every cell with the next frame.
func (t *Terminal) repaint() {
	t.tty.output.discardOutputOf(t.screen.Sync)
	// Sync queues tcell's own resize event, which nothing else reads.
	for t.screen.HasPendingEvent() {
		t.screen.PollEvent()
	}
	t.app.Reset()
}
