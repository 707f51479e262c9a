package term

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"
)

// App is what runs on the loop. All its methods are called on one goroutine.
type App interface {
	// Key takes a key press. Ctrl-C, Ctrl-L and Ctrl-Z belong to the loop and never arrive.
	Key(key Key)
	// Paste takes the text of one bracketed paste, cut to [MaxPaste] bytes. None of it arrives as keys.
	Paste(text string)
	// Interrupt says that the player has looked away: lost focus, a resize or a suspend.
	Interrupt()
	// Update follows each batch of events. It returns when to be called again,
	// or the zero time to sleep until the next event.
	Update(now time.Time) (wake time.Time, quit bool)
	// Draw paints and shows a whole frame. It follows Update, but is skipped while the terminal is behind.
	Draw()
	// Click takes a click on a cell. It follows Update, because earlier keys may have changed the screen.
	Click(at image.Point)
	// Reset says that the screen has changed size or lost its picture, or is about to be given back.
	Reset()
}

// maxBatch keeps a flood of keys from starving the clock and the screen.
const maxBatch = 8 * time.Millisecond

// loop is the state of one call of [Terminal.Run].
type loop struct {
	*Terminal
	app   App
	paste *paste // nil unless a paste is arriving
	quit  bool
}

// Run calls start, then drives the app until it quits, the player presses Ctrl-C, a signal ends
// the program or the terminal closes. However it ends, the terminal is restored.
func (t *Terminal) Run(app App, start func()) {
	defer close(t.closed)
	defer t.release(t.screen.Fini)
	defer app.Reset()
	start()
	l := loop{Terminal: t, app: app}
	for !l.quit {
		wake, quit := app.Update(time.Now())
		if quit {
			return
		}
		ready, retry := t.tty.output.ready(time.Now())
		if ready {
			l.draw()
			l.wait(wake, time.Time{}, nil)
		} else {
			// This frame is dropped, and the latest one follows when the terminal has caught up.
			l.wait(wake, retry, t.tty.output.progress)
		}
	}
}

// alarm returns a channel that receives at a time, or never for the zero time.
// Once nothing waits on the channel its timer is dropped, and wakes nothing.
func alarm(at time.Time) <-chan time.Time {
	if at.IsZero() {
		return nil
	}
	return time.After(time.Until(at))
}

func (l *loop) draw() {
	l.app.Draw()
	if l.bellPending {
		l.bellPending = false
		_ = l.screen.Beep() // it only appends to the frame
	}
	l.tty.output.flush()
}

// wait sleeps until either time, unless it is zero, or until something happens, and deals with that.
func (l *loop) wait(wake, retry time.Time, progress <-chan struct{}) {
	var pasteDeadline time.Time
	if l.paste != nil {
		pasteDeadline = l.paste.deadline
	}
	select {
	case <-alarm(wake):
	case <-alarm(retry):
	case <-alarm(pasteDeadline):
		l.endPaste()
	case <-progress:
	case call := <-l.calls:
		call()
	case signal := <-l.signals:
		l.handleSignal(signal)
	case event := <-l.tty.input.events:
		l.handleBatch(event)
	}
}

// handleBatch handles an event and those queued behind it, so that a burst of keys costs one frame.
func (l *loop) handleBatch(first tcell.Event) {
	began := time.Now()
	l.handleEvent(first)
	for len(l.tty.input.events) > 0 && !l.quit && time.Since(began) < maxBatch {
		l.handleEvent(<-l.tty.input.events)
	}
}

func (l *loop) handleEvent(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		l.handleKey(event)
	case *tcell.EventMouse:
		l.handleMouse(event)
	case *tcell.EventPaste:
		l.endPaste()
		if event.Start() {
			l.paste = newPaste(time.Now())
		}
	case *tcell.EventFocus:
		if !event.Focused {
			l.app.Interrupt()
		}
	case *tcell.EventResize:
		if image.Pt(event.Size()) != image.Pt(l.screen.Size()) {
			l.repaint()
			l.app.Interrupt()
		}
	case *tcell.EventError:
		l.quit = true
	}
}

func (l *loop) handleKey(event *tcell.EventKey) {
	name := KeyName(event)
	switch {
	case name == "ctrl-c":
		l.quit = true
	case l.paste != nil:
		l.paste.add(event, time.Now())
	case name == "ctrl-z":
		l.suspend()
	case name == "ctrl-l":
		l.repaint()
	case name != "":
		l.app.Key(Key{Name: name, Event: event})
	}
}

func (l *loop) endPaste() {
	if l.paste != nil {
		l.app.Paste(l.paste.text.String())
		l.paste = nil
	}
}

func (l *loop) handleMouse(event *tcell.EventMouse) {
	switch event.Buttons() {
	case tcell.WheelUp:
		l.app.Key(Key{Name: WheelUp})
	case tcell.WheelDown:
		l.app.Key(Key{Name: WheelDown})
	case tcell.Button1:
		l.click(image.Pt(event.Position()))
	}
}

func (l *loop) click(at image.Point) {
	_, l.quit = l.app.Update(time.Now())
	if l.quit {
		return
	}
	l.app.Click(at)
}

// repaint takes up the terminal's size and sends every cell with the next frame.
func (l *loop) repaint() {
	l.tty.output.discardOutputOf(l.screen.Sync)
	// Sync queues tcell's own resize event, which nothing else reads.
	for l.screen.HasPendingEvent() {
		l.screen.PollEvent()
	}
	l.app.Reset()
}
