package term

import "time"

const (
	// slowAfter is how much waiting for the link makes it count as slow.
	slowAfter = 500 * time.Millisecond
	// forgiveness is how many seconds without waiting make up for one second of it.
	forgiveness = 4
	// firstSlowSpell is the least time for which a link stays slow. It doubles with each relapse.
	firstSlowSpell = 5 * time.Second
	// fastRate is the bytes a second that the busiest game sends. A link has to show it to stop being slow.
	fastRate = 500_000
	// minTimedFrame is the size, in bytes, below which a frame goes too quickly to show the rate.
	minTimedFrame = 1024
)

// slowness decides whether the link is too slow for animation.
//
// The time that frames spend waiting fills a leaky bucket, and the link is slow once that is full. The app then
// sends less and the waiting ends, which proves nothing. So the link stays slow until a frame has crossed it fast.
type slowness struct {
	slow      bool
	slowUntil time.Time     // the earliest that it may count as fast again
	spell     time.Duration // how long it had to stay slow the last time

	waited   time.Duration // the level of the bucket
	waiting  bool          // whether a frame was waiting at the last observation
	observed time.Time
}

// observe takes the state of the link each time that a frame is wanted.
func (s *slowness) observe(now time.Time, waiting bool, latest measurement) {
	elapsed := now.Sub(s.observed)
	if s.waiting {
		s.waited = min(s.waited+elapsed, slowAfter)
	} else {
		s.waited = max(s.waited-elapsed/forgiveness, 0)
	}
	s.waiting = waiting
	s.observed = now

	switch {
	case !s.slow && s.waited == slowAfter:
		s.slow = true
		s.spell = max(firstSlowSpell, 2*s.spell)
		s.slowUntil = now.Add(s.spell)
	case s.slow && s.waited == 0 && now.After(s.slowUntil) && latest.showsFastLink():
		s.slow = false
	}
}

func (m measurement) showsFastLink() bool {
	return m.frameSize >= minTimedFrame && float64(m.frameSize) >= fastRate*m.queueing.Seconds()
}
