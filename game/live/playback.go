package live

import (
	"time"

	"cellcade/game"
)

// TurnPace is the time between two moves of a turn-based replay at normal speed.
const TurnPace = 250 * time.Millisecond

// readingPace is the time for each step between the matches of a series, whose screens have words to read.
const readingPace = time.Second

// speeds are multiples of normal speed.
var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16, 64}

const (
	normalSpeed = 2 // an index into speeds
	// quickSteps is how many steps can be played on the loop without holding up a key.
	quickSteps = 5000
	// maxLag is how far a replay may fall behind its clock before the lost time is forgotten.
	maxLag = time.Second / 10
)

// Playback plays a record back.
type Playback struct {
	Match  *game.Match // as far as it is shown
	Paused bool

	record   *game.Record // known to play through without error
	host     Host
	timeline timeline
	speed    int       // an index into speeds
	last     time.Time // when the latest step was due; zero after a break in play
	target   int       // the step that was last sought
	seeking  bool      // whether a seek is under way off the loop
}

// NewPlayback returns a playback of a match so far, at its start.
func NewPlayback(match *game.Match, host Host) *Playback {
	p := &Playback{record: new(match.Record), host: host, timeline: host.timeline(), speed: normalSpeed}
	p.timeline.timing = func(event game.Event) Timing {
		timing := host.Timing(event)
		timing.Length = p.scale(timing.Length)
		timing.BellAfter = p.scale(timing.BellAfter)
		return timing
	}
	p.Match = replayTo(match.Game, p.record, 0)
	return p
}

// replayTo is [game.Game.Replay] for a record that has been played through before, and so cannot fail.
func replayTo(g *game.Game, record *game.Record, steps int) *game.Match {
	match, _ := g.Replay(record, steps)
	return match
}

// Record returns the whole game.
func (p *Playback) Record() *game.Record { return p.record }

// Position returns the step that is shown, or the one being sought.
func (p *Playback) Position() int {
	if p.seeking {
		return p.target
	}
	return p.Match.Steps()
}

// Ended reports whether the last step has been reached.
func (p *Playback) Ended() bool { return p.Position() == p.record.Steps() }

// Speed returns the multiple of normal speed.
func (p *Playback) Speed() float64 { return speeds[p.speed] }

// ChangeSpeed goes one speed faster for 1, or slower for -1.
func (p *Playback) ChangeSpeed(by int) { p.speed = min(max(p.speed+by, 0), len(speeds)-1) }

func (p *Playback) scale(d time.Duration) time.Duration { return time.Duration(float64(d) / p.Speed()) }

// Seek goes to a step. Rules only run forwards, so going back means playing from
// the start. In a long game that is done off the loop, and only for the latest step asked for.
func (p *Playback) Seek(step int) {
	p.target = min(max(step, 0), p.record.Steps())
	p.timeline.clear()
	p.last = time.Time{}
	ahead := p.target - p.Match.Steps()
	switch {
	case p.seeking:
	case ahead >= 0 && ahead <= quickSteps:
		_ = p.Match.Follow(p.record, p.target) // the record has been played through before
	case p.target <= quickSteps:
		p.Match = replayTo(p.Match.Game, p.record, p.target)
	default:
		p.seekOffTheLoop()
	}
}

func (p *Playback) seekOffTheLoop() {
	g, target := p.Match.Game, p.target
	var found *game.Match
	p.seeking = true
	p.host.Go(func() { found = replayTo(g, p.record, target) }, func() {
		p.seeking = false
		p.Match = found
		p.Seek(p.target)
	})
}

// wait returns the time from the last step to the next. While a clock runs, inputs take no time of their own.
func (p *Playback) wait() time.Duration {
	_, isInput := p.Match.Upcoming(p.record)
	switch {
	case !isInput:
		return p.scale(p.Match.Period())
	case p.Match.Period() > 0:
		return 0
	case p.Match.Game.IsSeries && (p.Match.Current() == p.Match || p.Match.Status().Phase != game.Playing):
		return p.scale(readingPace)
	}
	return p.scale(TurnPace)
}

func (p *Playback) advancing() bool {
	return !p.Paused && !p.seeking && !p.Ended() && !p.timeline.blocking()
}

// Update plays the steps that are due. Its arguments and result are those of [Match.Update].
func (p *Playback) Update(now time.Time, glide bool) (wake time.Time) {
	p.timeline.expire(now)
	if p.last.IsZero() || now.Sub(p.last) > p.wait()+maxLag {
		p.last = now
	}
	for p.advancing() && now.Sub(p.last) >= p.wait() {
		p.last = p.last.Add(p.wait())
		_ = p.Match.Follow(p.record, p.Match.Steps()+1) // the record has been played through before
		p.timeline.add(p.Match.Events, now)
	}
	if p.advancing() {
		// At high speed, several steps share a frame.
		wake = now.Add(max(p.last.Add(p.wait()).Sub(now), Frame))
	} else {
		p.last = time.Time{}
	}
	if p.timeline.moving() || glide && p.advancing() && p.Match.Period() > 0 {
		return nextFrame(now, wake)
	}
	return wake
}

// Moment returns what is in motion.
func (p *Playback) Moment(now time.Time) Moment {
	moment := Moment{Effects: p.timeline.effects(now)}
	period := p.scale(p.Match.Period())
	if period > 0 && !p.last.IsZero() {
		moment.Step = min(float64(now.Sub(p.last))/float64(period), 1)
	}
	return moment
}
