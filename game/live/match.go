// Package live runs a match in real time: its clock, its computer players, its
// autosave and its result. It draws nothing and never reads the time itself.
//
// A screen calls [Match.Act] for each key, and [Match.Update] before each frame and at
// the time that Update returns. Everything happens on that one goroutine.
package live

import (
	"time"

	"cellcade/game"
	"cellcade/game/store"
)

// CountdownBeat is one count of the three before a real-time game starts or goes on.
const CountdownBeat = 450 * time.Millisecond

// Stage is what a match is doing.
type Stage int

// The stages.
const (
	Running      Stage = iota // the clock and the computers go, and people may move
	Paused                    // nothing happens by itself
	CountingDown              // before it runs
	Animating                 // the last move is still being shown
	Decided                   // the round or the game has a result
)

// Host is what a match needs from the program around it.
type Host struct {
	Files *store.Background
	// Go runs work on another goroutine, and then done on the loop, followed by an update.
	Go     func(work, done func())
	Report func(error)
	Bell   func() // called for each [Timing.Big] event
	// Timing is called once for each event, as it happens.
	Timing func(game.Event) Timing
}

// Match is a game being played. Through its journal it has the methods of a [game.Match], such as Apply and Tick.
type Match struct {
	*store.Journal
	People    []int       // the seats that are played from the keyboard
	Tip       game.Action // the answer to [game.Tip], until the next move
	Ghost     *Ghost      // nil unless the journal has a rival
	SaveError error       // why the save is behind, if it is

	host      Host
	stage     Stage
	countEnds time.Time
	clock     clock
	timeline  timeline
	thinking  map[int]*pendingMove // by seat, for each computer that is working out a move
	// nextReflex is the tick from which each computer may be asked again, so that a reflex is made once a tick.
	nextReflex [game.MaxSeats]int
}

// New returns a match that is running.
func New(journal *store.Journal, host Host) *Match {
	m := &Match{Journal: journal, People: People(journal.Seats), host: host, timeline: host.timeline()}
	m.thinking = map[int]*pendingMove{}
	if journal.Rival != nil {
		m.Ghost = newGhost(journal.Rival)
	}
	return m
}

// People returns the seats that are played from the keyboard.
func People(seats []game.Seat) (people []int) {
	for seat, kind := range seats {
		if kind == game.Human {
			people = append(people, seat)
		}
	}
	return people
}

// Stage returns what the match is doing.
func (m *Match) Stage() Stage { return m.stage }

// NeedsAttention reports whether the game would go on, to a person's cost, if they looked away.
func (m *Match) NeedsAttention() bool {
	return len(m.People) > 0 && (m.Period() > 0 || len(m.thinking) > 0 || m.stage == CountingDown)
}

// Pause stops the match where it is, and saves it to the tick.
func (m *Match) Pause() {
	m.stage = Paused
	m.clock.stop()
	clear(m.thinking)
	m.SaveError = m.Flush(false)
}

// Resume ends a pause. A game in which people play against a clock, or race each other, goes on after a countdown.
func (m *Match) Resume(now time.Time) {
	if m.stage != Paused {
		return
	}
	m.stage = Running
	isRace := m.Status().SpeedMatters && m.Status().Phase == game.Playing && len(m.People) > 1
	if isRace || m.Period() > 0 && len(m.People) > 0 {
		m.startCountdown(now)
	}
}

func (m *Match) startCountdown(now time.Time) {
	m.stage = CountingDown
	m.countEnds = now.Add(3 * CountdownBeat)
}

// Count returns 3, 2 or 1 while the match is counting down, and otherwise 0.
func (m *Match) Count(now time.Time) int {
	if m.stage != CountingDown {
		return 0
	}
	return int((m.countEnds.Sub(now)-1)/CountdownBeat) + 1
}

// Update does whatever is due and saves it, so that nothing is shown that a crash could
// take back. It returns when to be called again, or the zero time if only a key can change anything.
// With glide set, it also asks for frames between the ticks.
func (m *Match) Update(now time.Time, glide bool) (wake time.Time) {
	m.timeline.expire(now)
	if m.stage == CountingDown && !now.Before(m.countEnds) {
		m.stage = Running
		m.start(now)
	}
	if m.stage != Paused && m.stage != CountingDown {
		wake = m.run(now)
	}
	if m.stage == CountingDown {
		wake = m.countEnds.Add(-time.Duration(m.Count(now)-1) * CountdownBeat)
	}
	ticking := m.stage == Running && m.Period() > 0
	m.SaveError = m.Flush(ticking)
	if m.SaveError != nil {
		wake = Earliest(wake, now.Add(store.RetryEvery))
	}
	if m.Ghost != nil {
		m.Ghost.keepUp(m.Match)
	}
	if m.timeline.moving() || glide && ticking {
		return nextFrame(now, wake)
	}
	return wake
}

// run makes the tick and the computers' moves that are due, and works out the stage.
func (m *Match) run(now time.Time) (wake time.Time) {
	if m.timeline.blocking() {
		m.stage = Animating
		m.clock.stop()
		return time.Time{}
	}
	if m.Status().AwaitsStart && len(m.People) > 0 {
		m.startCountdown(now)
		return time.Time{}
	}
	m.start(now)
	due := m.clock.advance(now, m.Period())
	if due {
		m.Tick()
		m.timeline.add(m.Events, now)
	}
	wake = m.runComputers(now)
	switch {
	case m.timeline.blocking():
		m.stage = Animating
	case m.Status().Phase.Decided():
		m.stage = Decided
	case m.Status().AwaitsStart:
		m.stage = Running
		return now // a tick has set up the next round, and no other tick is coming to wake the loop
	default:
		m.stage = Running
	}
	return Earliest(wake, m.clock.next(m.Period()))
}

// start begins a round that is waiting for its countdown.
func (m *Match) start(now time.Time) {
	if m.Status().AwaitsStart {
		m.apply(game.Input{Action: game.Start}, now)
	}
}

// Moment returns what is in motion.
func (m *Match) Moment(now time.Time) Moment {
	return Moment{m.timeline.effects(now), m.clock.fraction(m.Period())}
}

// Skip ends an animation that play is waiting for, and reports whether there was one.
// The crash that ends a real-time game plays out, since the player is still pressing keys.
func (m *Match) Skip() bool {
	crashed := m.Status().Phase.Decided() && m.Ticks > 0
	if crashed || !m.timeline.blocking() {
		return false
	}
	m.timeline.clear()
	return true
}

// Act plays an action for one person, counted from 0. For [game.Anyone], it is the first whom the rules allow it.
func (m *Match) Act(action game.Action, person int, now time.Time) {
	// Neither of two friends may cut a countdown short, since that would catch the other out.
	if m.Status().AwaitsStart || m.stage == CountingDown && len(m.People) > 1 {
		return
	}
	for i, seat := range m.People {
		if person != game.Anyone && person != i {
			continue
		}
		applied := m.applyForPerson(game.Input{Seat: seat, Action: action}, now)
		if !applied {
			continue
		}
		m.Tip = ""
		if action == game.Tip {
			m.askForTip(seat)
		}
		// A move ends a countdown, which would otherwise be free time in a battle.
		if m.stage != Paused {
			m.stage = Running
		}
		return
	}
}

// applyForPerson is apply, but for [game.Save] and [game.Load] it also writes or reads the seat's slot.
func (m *Match) applyForPerson(in game.Input, now time.Time) bool {
	var slot, data string
	saver, hasSlots := m.State.(game.SlotSaver)
	if hasSlots && (in.Action == game.Save || in.Action == game.Load) {
		slot, data = saver.Slot(in.Seat)
	}
	if slot != "" && in.Action == game.Load {
		return m.load(slot, in, now)
	}
	applied := m.apply(in, now)
	if applied && slot != "" {
		m.host.Files.SetSlot(slot, data)
	}
	return applied
}

func (m *Match) load(slot string, in game.Input, now time.Time) bool {
	var err error
	in.Data, err = m.host.Files.Slot(slot)
	m.host.Report(err)
	applied := m.apply(in, now)
	if !applied && in.Data != "" && !m.Status().Phase.Decided() {
		m.host.Report(m.host.Files.BadSlot(slot))
	}
	return applied
}

// apply gives an input to the rules and starts the animations of its events. It reports false if they ignore it.
func (m *Match) apply(in game.Input, now time.Time) bool {
	applied := m.Apply(in)
	if applied {
		m.timeline.add(m.Events, now)
	}
	return applied
}
