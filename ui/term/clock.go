package term

import "time"

// In this package a zero time means never.

// alarm returns a channel that receives at a time. Once nothing waits on it, its timer is dropped and wakes nothing.
func alarm(at time.Time) <-chan time.Time {
	if at.IsZero() {
		return nil
	}
	return time.After(time.Until(at))
}

func isDue(at time.Time) bool { return !at.IsZero() && !time.Now().Before(at) }

func earliest(a, b time.Time) time.Time {
	if a.IsZero() || (!b.IsZero() && b.Before(a)) {
		return b
	}
	return a
}

// maxBurst is how much unused time a rate limit lets its user save up.
const maxBurst = 150 * time.Millisecond

// rateLimit is a token bucket whose tokens are time.
type rateLimit struct {
	next time.Time // nothing more may be done before this
}

// charge records something that may be done once in that much time.
func (r *rateLimit) charge(cost time.Duration) {
	oldest := time.Now().Add(-maxBurst)
	if r.next.Before(oldest) {
		r.next = oldest
	}
	r.next = r.next.Add(cost)
}

func (r *rateLimit) isExceeded() bool { return time.Now().Before(r.next) }
