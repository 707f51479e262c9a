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
	// fastCredit is how much of that time one fast transfer makes up for.
	fastCredit = 25 * time.Millisecond
)

// transfer is how long the link took over some output. Some of that output may have gone before
// the timing began, so the number of bytes is known only to lie between two bounds.
type transfer struct {
	leastBytes, mostBytes int
	took                  time.Duration
}

// speedGauge decides whether the link is too slow for animation. It is safe for concurrent use.
type speedGauge struct {
	mutex    sync.Mutex
	slowTime time.Duration // from 0 to slowAfter; the verdict changes only at either end
	slow     bool
}

func (g *speedGauge) observe(t transfer) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	seconds := t.took.Seconds()
	switch {
	case float64(t.mostBytes) < slowRate*seconds:
		g.slowTime = min(g.slowTime+min(t.took, maxCharge), slowAfter)
	case t.leastBytes >= minTimedFrame && float64(t.leastBytes) > fastRate*seconds:
		g.slowTime = max(g.slowTime-fastCredit, 0)
	}
	switch g.slowTime {
	case slowAfter:
		g.slow = true
	case 0:
		g.slow = false
	}
}

func (g *speedGauge) isSlow() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.slow
}
