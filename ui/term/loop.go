package term

import (
	"fmt"
	"image"
	"os"
	"runtime/debug"
	"slices"
	"sync"
	"time"
)

// App is what runs on a terminal. All its methods are called on the loop's goroutine.
type App interface {
	// Key takes a key press. Ctrl-C, Ctrl-L and Ctrl-Z belong to the loop and never arrive.
	Key(key Key)
	// Paste takes the text of a bracketed paste, piece by piece. None of it arrives as keys.
	Paste(text string)
	// Interrupt says that the player has looked away: lost focus, a resize or a suspend.
	Interrupt()
	// Update follows each batch of events, from any terminal. It returns when to be called again,
	// or the zero time to sleep until the next event.
	Update(now time.Time) (wake time.Time, quit bool)
	// Draw paints and shows a whole frame. It follows the Update of every app,
	// but is skipped while the terminal is behind.
	Draw()
	// Click takes a click on a cell. It follows Update, because earlier keys may have changed the screen.
	Click(at image.Point)
	// Reset says that the screen has changed size or lost its picture, or is about to be given back.
	Reset()
}

// Loop drives any number of terminals, each with its own app, from one goroutine.
// Except for Go and Post, its methods are for that goroutine.
type Loop struct {
	terminals []*Terminal    // the main one is first
	signals   chan os.Signal // nil until the process's own terminal is opened
	calls     chan func()    // functions for the loop to run
	alerts    notifier       // a terminal has input, or can take a frame that it is owed
	leaving   sync.WaitGroup // guests' terminals that are being given back, and are still worth waiting for
	closed    chan struct{}  // closed when the loop has ended
}

// NewLoop returns a loop with no terminal yet.
func NewLoop() *Loop {
	return &Loop{calls: make(chan func(), 16), alerts: make(notifier, 1), closed: make(chan struct{})}
}

// Attach runs an app on a guest's terminal until it quits, the guest presses Ctrl-C, the link closes or
// [Terminal.Detach] is called. Then ended runs on the loop, unless the loop itself is ending,
// and the terminal is restored and its device closed in the background.
func (l *Loop) Attach(t *Terminal, app App, ended func()) {
	t.app = app
	t.onEnd = ended
	l.terminals = append(l.terminals, t)
	l.oweFrames()
	l.alerts.notify()
}

// Run calls start, then drives all terminals until the main one's app quits, its player presses Ctrl-C,
// it closes, or a signal ends the program. However the loop ends, every terminal is restored.
func (l *Loop) Run(main *Terminal, app App, start func()) {
	l.Attach(main, app, nil)
	defer l.shutDown(main)
	start()
	for !main.ended {
		wake := l.update()
		if main.ended {
			return
		}
		if l.removeEnded() {
			continue // the other apps may have something to say about that
		}
		l.wait(wake, l.draw(), main)
		for _, t := range l.terminals {
			t.handleInput()
		}
	}
}

// update updates every app, and returns when the first of them wants that again.
func (l *Loop) update() (wake time.Time) {
	now := time.Now()
	for i := 0; i < len(l.terminals); i++ { // an app may attach another as it updates
		wake = earliest(wake, l.terminals[i].update(now))
	}
	return wake
}

// draw sends the frames that are owed, and returns when to try again with any that had to wait.
func (l *Loop) draw() (retry time.Time) {
	for _, t := range l.terminals {
		retry = earliest(retry, t.draw())
	}
	return retry
}

// oweFrames notes that any picture may have changed. A terminal that has merely caught up is no such change,
// or two slow ones would wake each other for ever.
func (l *Loop) oweFrames() {
	for _, t := range l.terminals {
		t.frameOwed = true
	}
}

// wait sleeps until either time, unless it is zero, or until something happens.
func (l *Loop) wait(wake, retry time.Time, main *Terminal) {
	select {
	case <-alarm(earliest(wake, retry)):
	case <-l.alerts:
	case call := <-l.calls:
		call()
		l.oweFrames()
	case signal := <-l.signals:
		main.handleSignal(signal)
		l.oweFrames()
	}
	if isDue(wake) {
		l.oweFrames()
	}
}

// removeEnded takes one guest's terminal off the loop, and reports whether any had ended.
func (l *Loop) removeEnded() bool {
	i := slices.IndexFunc(l.terminals, func(t *Terminal) bool { return t.ended })
	if i < 0 {
		return false
	}
	t := l.terminals[i]
	l.terminals = slices.Delete(l.terminals, i, i+1)
	t.onEnd()
	t.close()
	l.oweFrames()
	return true
}

func (l *Loop) shutDown(main *Terminal) {
	defer close(l.closed)
	for _, t := range l.terminals {
		t.close()
	}
	<-main.closed
	l.leaving.Wait()
}

// Go runs work on a goroutine of its own, and then done on the loop, followed by a frame.
// If the loop has ended, done is not run.
func (l *Loop) Go(work, done func()) {
	go func() {
		defer l.forwardPanic()
		work()
		l.Post(done)
	}()
}

// Post queues a call from another goroutine to run on the loop, followed by a frame.
// It returns false if the loop has ended. A call that is queued as the loop ends is never run.
func (l *Loop) Post(call func()) bool {
	select {
	case <-l.closed:
		return false
	default:
	}
	select {
	case l.calls <- call:
		return true
	case <-l.closed:
		return false
	}
}

// forwardPanic, when deferred, moves a panic to the loop, which restores the terminals before the program dies.
func (l *Loop) forwardPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
	queued := l.Post(func() { panic(report) })
	if !queued {
		panic(report)
	}
}

// notifier wakes one goroutine that waits on it, now or later. It has room for one notice, and never blocks.
type notifier chan struct{}

func (n notifier) notify() {
	select {
	case n <- struct{}{}:
	default:
	}
}

// alarm returns a channel that receives at a time. Once nothing waits on it, its timer is dropped and wakes nothing.
func alarm(at time.Time) <-chan time.Time {
	if at.IsZero() {
		return nil
	}
	return time.After(time.Until(at))
}

func isDue(at time.Time) bool { return !at.IsZero() && !time.Now().Before(at) }

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}
