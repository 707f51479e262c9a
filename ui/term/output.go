package term

import (
	"io"
	"sync/atomic"
	"time"
)

// Over SSH a write returns long before its bytes are shown, so the output is
// sprinkled with probes, which the terminal answers once it gets that far.
const (
	probe         = "\x1b[5n"
	probeEvery    = 4096 // bytes
	maxUnanswered = 2
	// patience is the longest wait for an answer, or for a write on the way out.
	patience = 2 * time.Second
	// firstPatience is for a terminal that may not answer probes at all.
	firstPatience = 200 * time.Millisecond
)

// output writes frames off the loop, one at a time.
type output struct {
	device       io.Writer
	frame, spare []byte
	unprobed     int // bytes since the last probe
	probed       time.Time

	writing    atomic.Bool
	answers    atomic.Bool // whether the terminal ever has
	unanswered atomic.Int32
	progress   chan struct{} // a write has ended or an answer has come
}

func newOutput(device io.Writer) *output {
	return &output{device: device, progress: make(chan struct{}, 1)}
}

func (o *output) answer() {
	o.answers.Store(true)
	if o.unanswered.Add(-1) < 0 {
		o.unanswered.Store(0)
	}
	o.announce()
}

func (o *output) announce() {
	select {
	case o.progress <- struct{}{}:
	default:
	}
}

// backlog returns nil if the terminal is ready for a frame. Otherwise ask again
// when the channel says so, or at the time, if there is one.
func (o *output) backlog() (<-chan struct{}, time.Time) {
	if o.writing.Load() {
		return o.progress, time.Time{}
	}
	if o.unanswered.Load() >= maxUnanswered {
		if giveUp := o.probed.Add(patience); time.Now().Before(giveUp) {
			return o.progress, giveUp
		}
		o.unanswered.Add(-1) // an answer can get lost
	}
	return nil, time.Time{}
}

// flush starts to write the frame. No write may be in progress.
func (o *output) flush() {
	if o.unprobed += len(o.frame); o.unprobed >= probeEvery && (o.answers.Load() || o.probed.IsZero()) {
		o.frame, o.unprobed, o.probed = append(o.frame, probe...), 0, time.Now()
		o.unanswered.Add(1)
	}
	o.send()
}

func (o *output) send() {
	if len(o.frame) == 0 {
		return
	}
	frame := o.frame
	o.frame, o.spare = o.spare[:0], frame
	o.writing.Store(true)
	go func() {
		_, _ = o.device.Write(frame) // a dead terminal shows up as a failed read
		o.writing.Store(false)
		o.announce()
	}()
}

// discardOutputOf drops whatever draw writes.
func (o *output) discardOutputOf(draw func()) {
	kept := len(o.frame)
	draw()
	o.frame = o.frame[:kept]
}

// awaitAnswers keeps the answers to the last probes from landing in the shell.
func (o *output) awaitAnswers() {
	wait := firstPatience
	if o.answers.Load() {
		wait = patience
	}
	o.await(time.Until(o.probed.Add(wait)), func() bool { return o.unanswered.Load() == 0 })
}

// drain writes everything, unless the terminal has stopped reading.
func (o *output) drain() {
	idle := func() bool { return !o.writing.Load() }
	if o.await(patience, idle) {
		o.send()
		o.await(patience, idle)
	}
}

func (o *output) await(limit time.Duration, done func() bool) bool {
	for timeout := time.After(limit); !done(); {
		select {
		case <-o.progress:
		case <-timeout:
			return false
		}
	}
	return true
}
