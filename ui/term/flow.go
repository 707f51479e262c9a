package term

import (
	"cmp"
	"strings"
	"sync"
	"time"
)

const (
	// A probe is the device status request. A terminal answers it once it has got through everything sent before.
	probeRequest = "\x1b[5n"
	// A fence is the device attributes request. Its answer differs from a probe's, and shows that no more are coming.
	fenceRequest = "\x1b[c"
)

// isProbeAnswer takes the standard answer, and DEC's private form of it, which some emulators send instead.
func isProbeAnswer(sequence string) bool { return sequence == "\x1b[0n" || sequence == "\x1b[?0n" }

func isFenceAnswer(sequence string) bool {
	return strings.HasPrefix(sequence, "\x1b[?") && strings.HasSuffix(sequence, "c")
}

const (
	// probeSpacing is the least output, in bytes, between two probes.
	probeSpacing = 2048
	// minWindow is the first and the least window, in bytes.
	minWindow = 5 * 1024
	// burstGap is a pause in the output after which the bytes before it no longer keep the link busy.
	burstGap = 250 * time.Millisecond
	// targetQueueing is how long a frame may wait behind earlier ones on a link that is full.
	targetQueueing = 50 * time.Millisecond
	// answerTimeout is the longest wait for an answer, since one can get lost.
	answerTimeout = 2 * time.Second
	// heartbeat is how often a guest's link is probed when little is being sent.
	heartbeat = 250 * time.Millisecond
)

// longestRoundTrip is the longest that a working link is expected to take over an answer.
const longestRoundTrip = time.Second

// link is what is known of the way to a terminal without measuring it.
type link struct {
	isGuest   bool
	isRemote  bool
	mayBeSlow bool // it is remote, and the player has not said that it is fast
	// isMultiplexed is set inside tmux and its kin, which answer probes themselves and so hide the link beyond them.
	isMultiplexed bool
}

func (id identity) link(options Options) link {
	return link{
		isGuest:       id.isGuest,
		isRemote:      id.isRemote,
		mayBeSlow:     id.isRemote && !options.FastLink,
		isMultiplexed: !id.isGuest && cmp.Or(id.env("TMUX"), id.env("STY"), id.env("ZELLIJ")) != "",
	}
}

// firstAnswerTimeout is how long frames wait for a terminal that may not answer probes at all.
func (l link) firstAnswerTimeout() time.Duration {
	if l.isRemote {
		return longestRoundTrip
	}
	return 200 * time.Millisecond
}

// escapeTimeout is how long a lone ESC may be the start of an arrow key. A network can split one widely.
func (f *flowControl) escapeTimeout() time.Duration {
	const longestLocalRoundTrip = 20 * time.Millisecond
	if f.isRemote || f.state().minRoundTrip > longestLocalRoundTrip {
		return 200 * time.Millisecond
	}
	return 40 * time.Millisecond
}

// probe is one request that awaits its answer.
type probe struct {
	sentAt   time.Time
	offset   int // how many bytes went before it
	inFlight int // how many of those had not been confirmed
	burst    int // how many went just before it, since the last probe or pause; 0 if too few to time
}

// linkState is what the probes have shown so far.
type linkState struct {
	hasAnswered   bool      // whether the terminal ever has
	overdue       int       // answers that were given up on. Any that still come are matched with the wrong probe
	unanswered    []probe   // oldest first
	waitingSince  time.Time // when an answer was first awaited after the last one; zero if none is
	minRoundTrip  time.Duration
	meanRoundTrip time.Duration
	speed         speedGauge
}

// isSilent reports whether an answer has been awaited for too long.
func (s linkState) isSilent() bool {
	return !s.waitingSince.IsZero() && time.Since(s.waitingSince) >= longestRoundTrip
}

// flowControl keeps the picture from falling behind on a slow link.
//
// Over SSH a write returns long before its bytes are shown, so frames are followed by probes, whose answers serve
// as acknowledgements. A frame may go only while the bytes in flight are fewer than the window. The window is set
// by delay, as in TCP Vegas: the quickest round trip ever seen is that of the empty link, and anything more is
// time spent in a queue. With little queueing the window doubles. Otherwise it becomes what the link delivers in
// one empty round trip plus targetQueueing. So a fast link is never held back, however far away it is.
type flowControl struct {
	link
	mutex sync.Mutex // answers arrive on the goroutine that reads input

	linkState
	sent                                  int // bytes so far
	probed                                int // bytes up to the last probe
	confirmed                             int // bytes up to the last probe that was answered
	burst                                 int // bytes since the last probe or pause
	window                                int
	lastSentAt, lastProbeAt, lastAnswerAt time.Time
}

func (f *flowControl) state() linkState {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.linkState
}

// send records a frame, and returns it with any probe that is due.
// The first frame should be small, since its probe times the empty link.
func (f *flowControl) send(frame []byte, now time.Time) []byte {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	isFirst := f.sent == 0
	if len(frame) > 0 {
		f.sent += len(frame)
		if now.Sub(f.lastSentAt) > burstGap {
			f.burst = 0
		}
		f.burst += len(frame)
		f.lastSentAt = now
	}
	next := probe{sentAt: now, offset: f.sent, inFlight: f.sent - f.confirmed}
	switch {
	case isFirst, f.hasAnswered && f.sent-f.probed >= probeSpacing:
		next.burst = f.burst
	case f.isGuest && len(f.unanswered) == 0 && now.Sub(f.lastProbeAt) >= heartbeat/2:
		// Too little has gone for this probe to say anything of the link's speed.
	default:
		return frame
	}
	f.probed = f.sent
	f.burst = 0
	f.lastProbeAt = now
	f.waitingSince = earliest(f.waitingSince, now)
	f.unanswered = append(f.unanswered, next)
	return append(frame, probeRequest...)
}

// answer takes the answer to the oldest probe, and sets the window by how long it took.
func (f *flowControl) answer(now time.Time) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.waitingSince = time.Time{}
	if len(f.unanswered) == 0 {
		f.overdue = max(f.overdue-1, 0)
		return
	}
	answered := f.confirmOldest()
	if len(f.unanswered) > 0 {
		f.waitingSince = now
	}
	roundTrip := now.Sub(answered.sentAt)
	if !f.hasAnswered {
		f.hasAnswered = true
		f.minRoundTrip = roundTrip
		f.meanRoundTrip = roundTrip
	}
	if f.overdue == 0 {
		f.minRoundTrip = min(f.minRoundTrip, roundTrip)
	}
	f.meanRoundTrip += (roundTrip - f.meanRoundTrip) / 8 // as TCP smooths it
	f.resizeWindow(answered.inFlight, roundTrip)
	busyFor := min(roundTrip-f.minRoundTrip, now.Sub(f.lastAnswerAt))
	f.speed.observe(answered.burst, busyFor, now)
	f.lastAnswerAt = now
}

func (f *flowControl) resizeWindow(inFlight int, roundTrip time.Duration) {
	queueing := roundTrip - f.minRoundTrip
	if queueing < targetQueueing/2 {
		used := min(inFlight, f.window) // one large frame is no reason for a large window
		f.window = max(f.window, 2*used)
		return
	}
	bytesPerSecond := float64(inFlight) / roundTrip.Seconds()
	f.window = max(minWindow, int(bytesPerSecond*(f.minRoundTrip+targetQueueing).Seconds()))
}

func (f *flowControl) confirmOldest() probe {
	oldest := f.unanswered[0]
	f.unanswered = f.unanswered[1:]
	f.confirmed = oldest.offset
	return oldest
}

// blockedUntil returns the zero time if a frame may go now. Otherwise one may go after an answer, or at that time.
func (f *flowControl) blockedUntil(now time.Time) time.Time {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for f.hasAnswered && len(f.unanswered) > 0 && now.Sub(f.unanswered[0].sentAt) >= answerTimeout {
		f.overdue++
		f.confirmOldest()
	}
	switch {
	case len(f.unanswered) == 0 || f.sent-f.confirmed < f.window:
		return time.Time{}
	case f.hasAnswered:
		return f.unanswered[0].sentAt.Add(answerTimeout)
	case now.Sub(f.lastProbeAt) < f.firstAnswerTimeout():
		return f.lastProbeAt.Add(f.firstAnswerTimeout())
	}
	return time.Time{} // this terminal does not answer, so it cannot be held back
}

const (
	// slowRate is the bytes a second under which a link is too slow for animation.
	slowRate = 100_000
	// slowAfter is how long slow transfers must have taken in all for the link to count as slow.
	slowAfter = 400 * time.Millisecond
	// maxCharge is the most that one slow transfer counts for, so that a single stall is not enough.
	maxCharge = 150 * time.Millisecond
	// credit is how much of that time a good transfer makes up for.
	credit = 25 * time.Millisecond

	// A slow link gets another chance after this long with no slow transfer. The wait doubles with each relapse.
	firstRetryWait = 5 * time.Second
	maxRetryWait   = 80 * time.Second
)

// speedGauge decides whether the link is too slow for animation.
//
// Slow transfers add to a debt and all others pay it off, so that jitter or a busy machine does not add up.
// Once the link is slow the app sends too little to show that it is fast, so the verdict lapses unless confirmed.
type speedGauge struct {
	debt      time.Duration // from 0 to slowAfter
	isSlow    bool
	lastSlow  time.Time // when a transfer was last slow
	retryWait time.Duration
}

// observe takes how long the link was busy with some bytes. A transfer of none is never slow.
func (g *speedGauge) observe(bytes int, took time.Duration, now time.Time) {
	switch {
	case bytes > 0 && float64(bytes) < slowRate*took.Seconds():
		g.debt = min(g.debt+min(took, maxCharge), slowAfter)
		g.lastSlow = now
	case !g.isSlow:
		g.debt = max(g.debt-credit, 0)
	case now.Sub(g.lastSlow) > g.retryWait:
		g.debt = 0
		g.isSlow = false
	}
	if g.debt == slowAfter && !g.isSlow {
		g.isSlow = true
		g.retryWait = min(max(2*g.retryWait, firstRetryWait), maxRetryWait)
	}
}
