package term

import (
	"io"
	"sync/atomic"
	"time"
)

// writeTimeout is the longest wait for a write on the way out.
const writeTimeout = 2 * time.Second

// output collects what tcell writes into frames, and writes them off the loop, one at a time.
// Except for answer, its methods are for the loop's goroutine.
type output struct {
	device   io.Writer
	frame    []byte // what the next flush will write
	spare    []byte // the frame before, whose memory is used again once it has been written
	writing  atomic.Bool
	flow     flowControl
	speed    speedGauge
	progress chan struct{} // receives when a write has ended or an answer has come
}

func newOutput(device io.Writer) *output {
	return &output{device: device, flow: flowControl{window: firstWindow}, progress: make(chan struct{}, 1)}
}

func (o *output) add(data []byte) { o.frame = append(o.frame, data...) }

// discardOutputOf runs draw, and drops whatever it adds to the frame.
func (o *output) discardOutputOf(draw func()) {
	kept := len(o.frame)
	draw()
	o.frame = o.frame[:kept]
}

// answer takes the terminal's answer to a probe.
func (o *output) answer() {
	now := time.Now()
	o.speed.observe(o.flow.answer(now), now)
	o.signalProgress()
}

func (o *output) signalProgress() {
	select {
	case o.progress <- struct{}{}:
	default:
	}
}

// ready reports whether the terminal can take a frame.
// If not, ask again when there is progress, or at the retry time unless that is zero.
func (o *output) ready(now time.Time) (ready bool, retry time.Time) {
	retry = o.flow.blockedUntil(now)
	return !o.writing.Load() && retry.IsZero(), retry
}

// flush starts to write the frame. Call it only when the terminal is ready.
func (o *output) flush() {
	if len(o.frame) > 0 {
		o.frame = o.flow.send(o.frame, time.Now())
		o.startWrite()
	}
}

func (o *output) startWrite() {
	frame := o.frame
	o.frame = o.spare[:0]
	o.spare = frame
	o.writing.Store(true)
	go func() {
		began := time.Now()
		_, _ = o.device.Write(frame) // a dead terminal shows up as a failed read
		if !o.flow.hasAnswers() {
			// Without answers, the only sign of a slow link is a write that blocks.
			write := transfer{leastBytes: len(frame), mostBytes: len(frame), took: time.Since(began)}
			o.speed.observe(write, time.Now())
		}
		o.writing.Store(false)
		o.signalProgress()
	}()
}

// awaitAnswers keeps the answers to the last probes from landing in the shell.
func (o *output) awaitAnswers() {
	allAnswered := func() bool { return o.flow.lastDeadline().IsZero() }
	o.await(allAnswered, time.Until(o.flow.lastDeadline()))
}

// drain writes everything, with no probe, unless the terminal has stopped reading.
func (o *output) drain() {
	idle := func() bool { return !o.writing.Load() }
	o.await(idle, writeTimeout)
	if idle() {
		o.startWrite()
		o.await(idle, writeTimeout)
	}
}

// await returns once done is true, or the limit has passed.
func (o *output) await(done func() bool, limit time.Duration) {
	timeout := time.After(limit)
	for !done() {
		select {
		case <-o.progress:
		case <-timeout:
			return
		}
	}
}
