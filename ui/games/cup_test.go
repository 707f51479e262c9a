package games

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/cup"
	"cellcade/game/flappy"
	"cellcade/game/live"
)

// timeBetweenContests is for two people to read a card, the standings and an opening, and to pick.
const timeBetweenContests = 20 * time.Second

// evening plays a cup on a simulated clock, with every countdown and every animation that holds up play.
// The normal computer stands in for both people.
type evening struct {
	match    *game.Match
	cup      *cup.State
	slowness time.Duration // how many times as long as the computer they take over a move

	now     time.Duration
	moves   [2]game.PendingMove
	moveDue [2]time.Duration
}

func newEvening(tb testing.TB, seed uint64, slowness time.Duration) *evening {
	match, err := cup.Game.Start(game.Header{Seed: seed, Settings: game.Choices{"opponent": "computer"}})
	if err != nil {
		tb.Fatal(err)
	}
	return &evening{match: match, cup: match.State.(*cup.State), slowness: slowness}
}

// playContest returns how long the next contest takes, from its first countdown to its card.
func (e *evening) playContest() time.Duration {
	const step = 10 * time.Millisecond
	for e.cup.Stage != cup.Playing {
		e.advanceBetweenContests()
	}
	e.now = 0
	e.moves = [2]game.PendingMove{}
	for sinceTick := time.Duration(0); e.cup.Stage == cup.Playing; e.now += step {
		if e.match.Status().AwaitsStart {
			e.now += 3 * live.CountdownBeat
			e.match.Apply(game.Input{Action: game.Start})
		}
		period := e.match.Period()
		if period > 0 {
			sinceTick += step
		}
		ticks := period > 0 && sinceTick >= period
		e.move(0, ticks)
		e.move(1, ticks)
		if ticks && e.match.Tick() {
			sinceTick -= period
			e.watchEvents()
		}
	}
	return e.now
}

func (e *evening) advanceBetweenContests() {
	for seat := range e.moves {
		move := e.match.Advise(seat)
		if move.Decide != nil {
			e.match.Apply(game.Input{Seat: seat, Action: move.Decide()})
			return
		}
	}
}

// move plans a seat's next move, and makes it once it is due. A reflex is made only just before a tick.
func (e *evening) move(seat int, beforeTick bool) {
	if e.cup.Stage != cup.Playing {
		return
	}
	move := e.moves[seat]
	if move.Decide == nil {
		move = e.advise(seat)
		e.moveDue[seat] = e.now + move.Pace*e.slowness
	}
	if e.now < e.moveDue[seat] {
		e.moves[seat] = move
		return
	}
	e.moves[seat] = game.PendingMove{}
	if move.Decide == nil || move.Pace == 0 && !beforeTick {
		return
	}
	applied := e.match.Apply(game.Input{Seat: seat, Action: move.Decide()})
	if applied {
		e.watchEvents()
	}
}

// advise is the game's own advice, except for the first bird, which would get the flawless autopilot.
// It is flown as the second bird of a copy. That has flapped more often, so that the two make different mistakes.
func (e *evening) advise(seat int) game.PendingMove {
	birds, isFlappy := e.cup.Match.State.(*flappy.State)
	if !isFlappy || seat == 1 || e.cup.BetweenRounds() {
		return e.match.Advise(seat)
	}
	swapped := *birds
	swapped.Birds = []flappy.Bird{birds.Birds[1], birds.Birds[0]}
	swapped.Birds[1].Flaps += 1 << 20
	return swapped.Advise(1)
}

func (e *evening) watchEvents() {
	const defaultBeat = 64 * time.Millisecond
	var longest time.Duration
	for _, event := range e.match.Events {
		timing := Of(cup.Game).Timing(event, defaultBeat)
		if timing.Blocks {
			longest = max(longest, timing.Length)
		}
	}
	e.now += longest
}

// BenchmarkCup plays one cup an iteration, each on its own seed, and logs how long they and their contests take.
func BenchmarkCup(b *testing.B) {
	for name, slowness := range map[string]time.Duration{"brisk": 1, "unhurried": 2} {
		b.Run(name, func(b *testing.B) { measureCups(b, slowness) })
	}
}

func measureCups(b *testing.B, slowness time.Duration) {
	lengths := map[string][]time.Duration{}
	winners := map[string][]int{}
	for b.Loop() {
		e := newEvening(b, uint64(len(lengths["cup"])), slowness)
		var total time.Duration
		for e.match.Status().Phase != game.Over {
			length := e.playContest()
			total += length + timeBetweenContests
			name := cup.Contests[e.cup.Contest].Name
			lengths[name] = append(lengths[name], length)
			winners[name] = append(winners[name], e.cup.Results[len(e.cup.Results)-1].Winner)
		}
		winner, _ := e.match.Status().Winner()
		lengths["cup"] = append(lengths["cup"], total)
		winners["cup"] = append(winners["cup"], winner)
	}
	for _, name := range slices.Sorted(maps.Keys(lengths)) {
		b.Log(name, summarise(lengths[name], winners[name]))
	}
}

func summarise(lengths []time.Duration, winners []int) string {
	slices.Sort(lengths)
	percent := map[int]float64{}
	for _, winner := range winners {
		percent[winner] += 100 / float64(len(winners))
	}
	return fmt.Sprintf("played %d, shortest %.0f s, median %.0f s, longest %.0f s, first seat won %.0f%%, drawn %.1f%%",
		len(lengths), lengths[0].Seconds(), lengths[len(lengths)/2].Seconds(), slices.Max(lengths).Seconds(),
		percent[0], percent[cup.Drawn])
}
