package term

import "time"

// maxBurst is how much unused time the rate limits of a terminal may save up.
const maxBurst = 150 * time.Millisecond

// RateLimit is a token bucket whose tokens are time. The zero value is a full bucket.
type RateLimit struct {
	next time.Time
}

// Charge records something that may be done once in the time given as its cost.
// Of the time that has gone unused, no more than burst counts towards it.
func (r *RateLimit) Charge(now time.Time, cost, burst time.Duration) {
	oldest := now.Add(-burst)
	if r.next.Before(oldest) {
		r.next = oldest
	}
	r.next = r.next.Add(cost)
}

// Next returns the time before which nothing more may be done.
func (r *RateLimit) Next() time.Time { return r.next }

// IsExceeded reports whether the next thing has to wait.
func (r *RateLimit) IsExceeded(now time.Time) bool { return now.Before(r.next) }
