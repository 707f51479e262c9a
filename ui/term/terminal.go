package term

import (
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	// guestTimeShare says that a guest may take one part in this many of the loop's time.
	guestTimeShare = 2
	// lastAnswerTimeout is how long a guest who is leaving has to answer the last probes.
	lastAnswerTimeout = 3 * time.Second
	// stalledAnswerTimeout takes its place if the link has stalled, since it is then most likely dead.
	stalledAnswerTimeout = 300 * time.Millisecond
	// lastWriteTimeout is how much longer the end of the program waits for the guest's terminal to be restored.
	lastWriteTimeout = 400 * time.Millisecond
)

// Terminal is a screen and keyboard, taken over. Except for Go, its methods are for the loop's goroutine.
type Terminal struct {
	Abilities

	loop   *Loop
	screen tcell.Screen
	cursor *cursor
	tty    *tty

	app         App
	pasteEnds   time.Time // until then, keys are part of a paste
	bellPending bool
	frameOwed   bool      // the picture may have changed since it was last drawn
	loopTime    RateLimit // what a guest's input and frames have taken
	resting     bool      // it has had its share of that, and misses this turn

	ended  bool
	onEnd  func()
	closed chan struct{} // closed once the terminal has been given back
}

// Screen returns the screen that an app draws on.
func (t *Terminal) Screen() tcell.Screen { return t.cursor }

// Go is [Loop.Go].
func (t *Terminal) Go(work, done func()) { t.loop.Go(work, done) }

// Limit returns as much of a display as the link can carry just now. A link that is too slow for
// animation is noticed within about a second, and counts as slow until it has shown itself to be fast.
func (t *Terminal) Limit(display Display) Display {
	motion := t.tty.output.motion()
	if motion < FullMotion {
		display.Colour = min(display.Colour, Colours256) // these take half the bytes of true colour
	}
	display.Motion = min(display.Motion, motion)
	return display
}

// RoundTrip returns a running average of how long the terminal takes to answer, or zero if it never has.
func (t *Terminal) RoundTrip() time.Duration { return t.tty.output.flow.state().meanRoundTrip }

// Stalled reports whether the terminal has left an answer or a write waiting for over a second.
// While a guest is attached, its link is checked and every app is updated at least four times a second.
func (t *Terminal) Stalled() bool { return t.tty.output.isStalled() }

// Bell rings the terminal's bell with the next frame, once however often it was called.
func (t *Terminal) Bell() { t.bellPending = true }

// Copy offers text to the clipboard. A terminal may ignore it, and does not say so.
func (t *Terminal) Copy(text string) { t.screen.SetClipboard([]byte(text)) }

// Detach ends the terminal's app as Ctrl-C does. It returns at once, whatever the state of the link.
func (t *Terminal) Detach() {
	t.ended = true
	t.loop.alerts.notify()
}

// update updates the app, and returns when the terminal next needs the loop.
func (t *Terminal) update(now time.Time) time.Time {
	if t.ended {
		return time.Time{}
	}
	wake, quit := t.app.Update(now)
	if quit {
		t.ended = true
	}
	if t.tty.isGuest {
		wake = earliest(wake, now.Truncate(heartbeat).Add(heartbeat))
	}
	return wake
}

// draw sends a frame if one is owed. If the terminal is behind, the frame is dropped, and the latest one
// follows when the loop is alerted, or at the time that is returned.
func (t *Terminal) draw() (retry time.Time) {
	if t.resting {
		return t.loopTime.Next()
	}
	if !t.frameOwed {
		return time.Time{}
	}
	ready, retry := t.tty.output.ready(time.Now())
	if ready {
		t.sendFrame()
	}
	return retry
}

func (t *Terminal) sendFrame() {
	defer t.chargeTimeSince(time.Now())
	t.frameOwed = false
	t.cursor.HideCursor() // unless a text field shows it
	t.app.Draw()
	if t.bellPending {
		t.bellPending = false
		_ = t.screen.Beep() // it only appends to the frame
	}
	output := t.tty.output
	output.frame = t.cursor.addTo(output.frame)
	output.flush()
}

// chargeTimeSince keeps a guest's large window, clicks or resizes from crowding out the other terminals.
func (t *Terminal) chargeTimeSince(began time.Time) {
	if t.tty.isGuest {
		t.loopTime.Charge(time.Now(), guestTimeShare*time.Since(began), maxBurst)
	}
}

// close gives the terminal back on another goroutine, since that waits for the link.
func (t *Terminal) close() {
	t.app.Reset()
	t.tty.isClosing.Store(true)
	if t.tty.isGuest {
		timeout := lastAnswerTimeout
		if t.Stalled() {
			timeout = stalledAnswerTimeout
		}
		t.loop.leaving.Go(func() { t.hurryClose(timeout) })
	}
	go func() {
		defer close(t.closed)
		t.release(t.screen.Fini)
	}()
}

// hurryClose waits for a guest's terminal to be given back. After a timeout it has that go ahead without
// the answers, so that what restores the screen is on its way if the link comes back after the program has ended.
func (t *Terminal) hurryClose(timeout time.Duration) {
	select {
	case <-t.closed:
	case <-time.After(timeout):
		t.tty.output.hangUp()
	}
	select {
	case <-t.closed:
	case <-time.After(lastWriteTimeout):
	}
}

// release gives the terminal back by calling leave, which is the screen's Fini or Suspend.
// Both wait for the goroutine that reads input, so events are discarded meanwhile to keep it from blocking.
func (t *Terminal) release(leave func()) {
	left := make(chan struct{})
	go func() {
		for {
			select {
			case <-t.tty.input.events:
			case <-left:
				return
			}
		}
	}()
	t.tty.output.awaitAnswers()
	leave()
	left <- struct{}{}
	for len(t.tty.input.events) > 0 {
		<-t.tty.input.events
	}
}
