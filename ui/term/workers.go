package term

import (
	"fmt"
	"runtime/debug"
)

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
