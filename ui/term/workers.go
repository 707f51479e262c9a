package term

import (
	"fmt"
	"runtime/debug"
)

// Workers runs what must not hold up the loop.
type Workers struct {
	calls  chan func()   // functions for the loop to run
	closed chan struct{} // closed when the loop has ended
}

func newWorkers() *Workers {
	return &Workers{calls: make(chan func(), 16), closed: make(chan struct{})}
}

// Go runs work on a goroutine of its own, and then done on the loop, followed by a frame.
// If the loop has ended, done is not run.
func (w *Workers) Go(work, done func()) {
	go func() {
		defer w.forwardPanic()
		work()
		w.runOnLoop(done)
	}()
}

// forwardPanic, when deferred, moves a panic to the loop, which restores the terminal before the program dies.
func (w *Workers) forwardPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
	queued := w.runOnLoop(func() { panic(report) })
	if !queued {
		panic(report)
	}
}

// runOnLoop queues a call, and returns false if the loop has ended.
func (w *Workers) runOnLoop(call func()) bool {
	select {
	case <-w.closed:
		return false
	default:
	}
	select {
	case w.calls <- call:
		return true
	case <-w.closed:
		return false
	}
}
