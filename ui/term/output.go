package term

import (
	"io"
	"sync/atomic"
	"time"
)

const (
	// writeTimeout is the longest wait for a write on the way out.
	writeTimeout = 2 * time.Second
	// fenceTimeout is how long a stalled link has to come back on the way out, before it is taken for dead.
	fenceTimeout = 8 * time.Second
	// unmeasuredRate is the bytes a second for a remote link that cannot be measured. It is enough for two
	// snakes to glide, and fits in 256 kbit/s with what a multiplexer and SSH add.
	unmeasuredRate = 24_000
)

// output collects what tcell writes into frames, and writes them off the loop, one at a time.
// Except for takeAnswer and hangUp, its methods are for one goroutine.
type output struct {
	device     io.Writer
	frame      []byte // what the next flush will write
	spare      []byte // the frame before, whose memory is used again once it has been written
	writing    atomic.Bool
	writeBegan time.Time
	flow       flowControl
	budget     RateLimit // for a link that cannot be measured

	progress      notifier // a write has ended or an answer has come
	alerts        notifier // the loop's, which hears of progress only while isAwaited is set
	isAwaited     atomic.Bool
	noMoreAnswers atomic.Bool // the last thing heard was the fence's answer, or that the terminal has gone
}

func newOutput(device io.Writer, link link, alerts notifier) *output {
	return &output{
		device:   device,
		flow:     flowControl{link: link, window: minWindow},
		progress: make(notifier, 1),
		alerts:   alerts,
	}
}

func (o *output) add(data []byte) { o.frame = append(o.frame, data...) }

// discardOutputOf runs draw, and drops whatever it adds to the frame.
func (o *output) discardOutputOf(draw func()) {
	kept := len(o.frame)
	draw()
	o.frame = o.frame[:kept]
}

// takeAnswer reports whether a sequence from the terminal is the answer to a request, and if so acts on it.
func (o *output) takeAnswer(sequence string) bool {
	switch {
	case isProbeAnswer(sequence):
		o.flow.answer(time.Now())
		o.noMoreAnswers.Store(false)
		o.signalProgress()
	case isFenceAnswer(sequence):
		o.hangUp()
	default:
		return false
	}
	return true
}

// hangUp ends any wait for answers.
func (o *output) hangUp() {
	o.noMoreAnswers.Store(true)
	o.signalProgress()
}

func (o *output) signalProgress() {
	o.progress.notify()
	if o.isAwaited.Swap(false) {
		o.alerts.notify()
	}
}

// isUnmeasured reports whether the link may be slow with nothing to show it. Over SSH writes hardly ever block.
func (o *output) isUnmeasured() bool {
	state := o.flow.state()
	isMute := !state.hasAnswered && state.isSilent()
	return o.flow.mayBeSlow && (o.flow.isMultiplexed || isMute)
}

// motion returns how much animation the link can carry.
func (o *output) motion() Motion {
	switch {
	case o.flow.state().speed.isSlow:
		return NoMotion
	case o.isUnmeasured():
		return LittleMotion
	}
	return FullMotion
}

func (o *output) isStalled() bool {
	state := o.flow.state()
	writeIsStuck := o.writing.Load() && time.Since(o.writeBegan) > longestRoundTrip
	return writeIsStuck || (state.hasAnswered && state.isSilent())
}

// ready reports whether the terminal can take a frame.
// If not, ask again after an alert, or at the retry time unless that is zero.
func (o *output) ready(now time.Time) (ready bool, retry time.Time) {
	if o.budget.IsExceeded(time.Now()) {
		return false, o.budget.Next()
	}
	o.isAwaited.Store(true) // before the checks, so that no progress is missed
	retry = o.flow.blockedUntil(now)
	if o.writing.Load() || !retry.IsZero() {
		return false, retry
	}
	o.isAwaited.Store(false)
	return true, time.Time{}
}

// flush starts to write the frame, with any probe that is due. Call it only when the terminal is ready.
func (o *output) flush() {
	o.frame = o.flow.send(o.frame, time.Now())
	if len(o.frame) == 0 {
		return
	}
	if o.isUnmeasured() {
		o.budget.Charge(time.Now(), time.Duration(len(o.frame))*time.Second/unmeasuredRate, maxBurst)
	}
	o.startWrite()
}

func (o *output) startWrite() {
	frame := o.frame
	o.frame = o.spare[:0]
	o.spare = frame
	o.writeBegan = time.Now()
	o.writing.Store(true)
	go func() {
		_, _ = o.device.Write(frame) // a dead terminal shows up as a failed read
		o.writing.Store(false)
		o.signalProgress()
	}()
}

// awaitAnswers keeps the answers to the last probes from landing in the shell.
func (o *output) awaitAnswers() {
	expectedBy := o.flow.state().waitingSince.Add(longestRoundTrip)
	o.await(o.hasRecentAnswers, time.Until(expectedBy))
	if !o.flow.state().hasAnswered || o.hasAllAnswers() {
		return
	}
	// Some are late, and only a fence can tell whether they are lost or on their way.
	o.add([]byte(fenceRequest))
	o.drain()
	o.await(o.hasAllAnswers, fenceTimeout)
	o.await(o.noMoreAnswers.Load, longestRoundTrip) // for the fence's own answer
}

// hasRecentAnswers reports whether no answer is awaited, apart from any that were given up on.
func (o *output) hasRecentAnswers() bool {
	return o.noMoreAnswers.Load() || len(o.flow.state().unanswered) == 0
}

func (o *output) hasAllAnswers() bool {
	return o.noMoreAnswers.Load() || (o.hasRecentAnswers() && o.flow.state().overdue == 0)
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
