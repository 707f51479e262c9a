package term

import (
	"image"
	"time"

	"github.com/gdamore/tcell/v2"
)

// App is what runs on the loop. All its methods are called on one goroutine.
type App interface {
	// Key takes a key by name: a lower-case character, or a word such as "up".
	Key(name string)
	// Interrupt says that the player has looked away: lost focus, a resize or a suspend.
	Interrupt()
	// Update follows each batch of events. It returns when to be called again,
	// or the zero time to sleep until the next event.
	Update(now time.Time) (wake time.Time, quit bool)
	// Draw paints a whole frame. It is skipped while the terminal is behind.
	Draw(canvas *Canvas)
}

const (
	// maxBatch keeps a flood of keys from starving the clock and the screen.
	maxBatch = 8 * time.Millisecond
	// pasteSilence ends a paste whose closing mark was lost.
	pasteSilence = time.Second
)

type loop struct {
	*Terminal
	app     App
	quit    bool
	pasting time.Time // when the paste last sent anything
}

// Run calls start, then drives the app until it quits, the player presses Ctrl-C, a signal ends
// the program or the terminal closes. However it ends, the terminal is restored.
func (t *Terminal) Run(app App, start func()) {
	defer close(t.closed)
	defer t.release(t.screen.Fini)
	start()
	l := loop{Terminal: t, app: app}
	timer := time.NewTimer(0)
	for !l.quit {
		wake, quit := app.Update(time.Now())
		if quit {
			break
		}
		// A frame that the terminal is not ready for is dropped, and the latest one follows when it is.
		caughtUp, retry := t.tty.backlog()
		if caughtUp == nil {
			app.Draw(t.Canvas)
			t.tidy(t.Canvas.Flush(), wake.IsZero())
			t.tty.flush()
		}
		if timer.Stop(); !Earliest(wake, retry).IsZero() {
			timer.Reset(time.Until(Earliest(wake, retry)))
		}
		select {
		case <-timer.C:
		case <-caughtUp:
		case call := <-t.calls:
			call()
		case signal := <-t.signals:
			l.obey(signal)
		case event := <-t.tty.events:
			l.handle(event)
			for began := time.Now(); len(t.tty.events) > 0 && !l.quit && time.Since(began) < maxBatch; {
				l.handle(<-t.tty.events)
			}
		}
	}
}

// Earliest returns the earlier of two times, where the zero time means never.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (l *loop) handle(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		l.press(KeyName(event))
	case *tcell.EventMouse:
		l.point(event)
	case *tcell.EventPaste:
		if l.pasting = (time.Time{}); event.Start() {
			l.pasting = time.Now()
		}
	case *tcell.EventFocus:
		if !event.Focused {
			l.app.Interrupt()
		}
	case *tcell.EventResize:
		if image.Pt(event.Size()) != l.Canvas.Bounds().Size() {
			l.repaint()
			l.app.Interrupt()
		}
	case *tcell.EventError:
		l.quit = true
	}
}

func (l *loop) press(key string) {
	switch {
	case key == "ctrl-c":
		l.quit = true
	case time.Since(l.pasting) < pasteSilence:
		l.pasting = time.Now()
	case key == "ctrl-z":
		l.suspend()
	case key == "ctrl-l":
		l.repaint()
	case key != "":
		l.app.Key(key)
	}
}

func (l *loop) point(event *tcell.EventMouse) {
	switch event.Buttons() {
	case tcell.WheelUp:
		l.app.Key(WheelUp)
	case tcell.WheelDown:
		l.app.Key(WheelDown)
	case tcell.Button1:
		// Earlier events of this batch may have changed what is under the pointer.
		if _, l.quit = l.app.Update(time.Now()); !l.quit {
			l.app.Draw(l.Canvas)
			l.Canvas.Click(image.Pt(event.Position()))
		}
	}
}

// repaint takes up the terminal's size and sends every cell with the next frame.
func (l *loop) repaint() {
	l.tty.silently(l.screen.Sync)
	for l.screen.HasPendingEvent() {
		l.screen.PollEvent() // tcell's own word of a resize, which would pile up
	}
	l.Canvas.Reset()
}
