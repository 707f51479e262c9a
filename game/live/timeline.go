package live

import (
	"slices"
	"time"

	"cellcade/game"
)

// Frame is the time between two pictures of an animation.
const Frame = time.Second / 60

// Timing says how an event is shown.
type Timing struct {
	Length time.Duration // of its animation, or 0 if it has none
	Blocks bool          // whether computers, the clock and the result wait for the animation
	Big    bool          // whether it deserves the bell
	// BellAfter holds the bell back until the animation shows the event.
	BellAfter time.Duration
}

// Effect is an event whose animation is playing.
type Effect struct {
	game.Event
	Age, Length time.Duration
}

// Progress returns how far the animation is, from 0 to 1.
func (e Effect) Progress() float64 { return min(float64(e.Age)/float64(e.Length), 1) }

// Moment is what a view needs, besides the state, to draw a game in motion.
type Moment struct {
	Effects []Effect // oldest first
	// Step is how far the clock is from the last tick to the next, from 0 to 1. It is 0 if no clock is running.
	Step float64
}

// timeline holds events for as long as their animations last.
type timeline struct {
	timing  func(game.Event) Timing
	bell    func()
	entries []entry
	bellDue time.Time // zero if no bell is waiting
}

func (h Host) timeline() timeline { return timeline{timing: h.Timing, bell: h.Bell} }

type entry struct {
	Timing
	event game.Event
	began time.Time
}

// maxEntries keeps a flood of keys from piling up animations that nobody could see.
const maxEntries = 64

func (t *timeline) add(events []game.Event, now time.Time) {
	for _, event := range events {
		timing := t.timing(event)
		if timing.Length > 0 {
			t.entries = append(t.entries, entry{timing, event, now})
		}
		if timing.Big {
			t.bellDue = Earliest(t.bellDue, now.Add(timing.BellAfter))
		}
	}
	t.ringIfDue(now)
	t.entries = t.entries[max(len(t.entries)-maxEntries, 0):]
}

func (t *timeline) expire(now time.Time) {
	t.entries = slices.DeleteFunc(t.entries, func(e entry) bool { return now.Sub(e.began) >= e.Length })
	t.ringIfDue(now)
}

// ringIfDue also rings for an animation that was skipped.
func (t *timeline) ringIfDue(now time.Time) {
	if !t.bellDue.IsZero() && (!now.Before(t.bellDue) || !t.moving()) {
		t.bellDue = time.Time{}
		t.bell()
	}
}

func (t *timeline) clear() { t.entries = nil }

func (t *timeline) moving() bool { return len(t.entries) > 0 }

func (t *timeline) blocking() bool {
	return slices.ContainsFunc(t.entries, func(e entry) bool { return e.Blocks })
}

func (t *timeline) effects(now time.Time) (effects []Effect) {
	for _, e := range t.entries {
		effects = append(effects, Effect{e.event, max(now.Sub(e.began), 0), e.Length})
	}
	return effects
}

// Earliest returns the earlier of two times, where the zero time means never.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// nextFrame returns when to draw again, given when the game next moves. The time until then is cut
// into equal frames, so that motion is even. A quarter of a frame is too little to be worth another.
func nextFrame(now, nextMove time.Time) time.Time {
	if nextMove.IsZero() {
		return now.Add(Frame)
	}
	remaining := nextMove.Sub(now)
	frames := max((remaining+Frame*3/4)/Frame, 1)
	return now.Add(remaining / frames)
}
