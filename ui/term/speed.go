package term

import "time"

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
