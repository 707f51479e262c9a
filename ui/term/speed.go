package term

import (
	"sync"
	"time"
)

const (
	// A link under slowRate is too slow for animation, and one over fastRate is fast enough, in bytes a second.
	// In between, the verdict stays as it is, and frames are dropped as needed.
	slowRate = 100_000
	fastRate = 300_000
	// minTimedFrame is the size, in bytes, below which a frame goes too quickly to show that a link is fast.
	minTimedFrame = 1024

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

// transfer is how long the link took over some output. Some of that output may have gone before
// the timing began, so the number of bytes is known only to lie between two bounds.
type transfer struct {
	leastBytes, mostBytes int
	took                  time.Duration
}

func (t transfer) isSlow() bool {
	return t.mostBytes > 0 && float64(t.mostBytes) < slowRate*t.took.Seconds()
}

func (t transfer) isFast() bool {
	return t.leastBytes >= minTimedFrame && float64(t.leastBytes) > fastRate*t.took.Seconds()
}

// speedGauge decides whether the link is too slow for animation. It is safe for concurrent use.
//
// Slow transfers add to a debt and all others pay it off, so that jitter or a busy machine does not add up.
// Once the link is slow the app sends less, and then only a transfer that is truly fast pays anything.
// A game may send too little ever to show one, so the verdict also lapses if nothing confirms it.
type speedGauge struct {
	mutex     sync.Mutex
	debt      time.Duration // from 0 to slowAfter; the verdict changes only at either end
	slow      bool
	lastSlow  time.Time // when a transfer was last slow
	retryWait time.Duration
}

func (g *speedGauge) observe(t transfer, now time.Time) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	switch {
	case t.isSlow():
		g.debt = min(g.debt+min(t.took, maxCharge), slowAfter)
		g.lastSlow = now
	case g.slow && now.Sub(g.lastSlow) > g.retryWait:
		g.debt = 0
	case !g.slow || t.isFast():
		g.debt = max(g.debt-credit, 0)
	}
	if g.debt == 0 {
		g.slow = false
	}
	if g.debt == slowAfter && !g.slow {
		g.slow = true
		g.retryWait = min(max(2*g.retryWait, firstRetryWait), maxRetryWait)
	}
}

func (g *speedGauge) isSlow() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.slow
}
