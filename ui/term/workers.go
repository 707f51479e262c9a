package term

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

// Workers runs what must not hold up the loop.
//
// The program keeps to one processor while there is no such work: handing a key
// from thread to thread takes longer than answering it, and doubles the CPU used.
type Workers struct {
	calls  chan func()
	closed chan struct{}

	litter int // cells sent since the last tidy

	mutex sync.Mutex
	busy  int
}

func newWorkers() *Workers {
	runtime.GOMAXPROCS(1)
	// The live heap is tiny, and by default garbage would grow to several times its size.
	debug.SetGCPercent(50)
	return &Workers{calls: make(chan func(), 16), closed: make(chan struct{})}
}

// Go runs slow work on a processor of its own, and then done on the loop.
func (w *Workers) Go(work, done func()) {
	go w.guard(func() {
		w.count(1)
		work()
		w.count(-1)
		w.call(done)
	})
}

// GoBriefly runs microseconds of work once the loop is idle.
func (w *Workers) GoBriefly(work func()) { go w.guard(work) }

// tidy collects garbage between keys, so that it need not be done while one is being
// answered. tcell allocates for each cell it sends, and a large window is slow to scan.
func (w *Workers) tidy(cells int, resting bool) {
	const worthwhile, afterWrite = 4000, 10 * time.Millisecond
	if w.litter += cells; resting && w.litter >= worthwhile {
		w.litter = 0
		time.AfterFunc(afterWrite, runtime.GC)
	}
}

func (w *Workers) count(change int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.busy += change
	runtime.GOMAXPROCS(1 + min(w.busy, 3))
}

// guard moves a panic to the loop, which restores the terminal before dying of it.
func (w *Workers) guard(work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			if !w.call(func() { panic(report) }) {
				panic(report)
			}
		}
	}()
	work()
}

func (w *Workers) call(f func()) bool {
	select {
	case w.calls <- f:
		return true
	case <-w.closed:
		return false
	}
}
