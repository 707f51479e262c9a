package live

import "time"

// clock measures the time into the current tick's period. It stands still while the game is paused.
type clock struct {
	elapsed time.Duration
	read    time.Time // when elapsed was last brought up to date; zero while stopped
}

func (c *clock) stop() { c.read = time.Time{} }

// advance reports whether a tick is due. It allows at most one, so that after a
// stall the game carries on from where it was instead of catching up in a burst.
func (c *clock) advance(now time.Time, period time.Duration) (due bool) {
	if period == 0 {
		*c = clock{}
		return false
	}
	if !c.read.IsZero() {
		c.elapsed += now.Sub(c.read)
	}
	c.read = now
	if c.elapsed < period {
		return false
	}
	c.elapsed -= period
	if c.elapsed > period/2 {
		c.elapsed = 0
	}
	return true
}

// next returns when the next tick is due, or the zero time if none is.
func (c *clock) next(period time.Duration) time.Time {
	if period == 0 || c.read.IsZero() {
		return time.Time{}
	}
	return c.read.Add(period - c.elapsed)
}

// fraction returns the share of a period that has passed.
func (c *clock) fraction(period time.Duration) float64 {
	if period == 0 {
		return 0
	}
	return min(float64(c.elapsed)/float64(period), 1)
}
