package duel

import (
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48/grid"
)

// player plans one move of a simulated round.
type player func(s *State, seat int) game.PendingMove

// beginner stands in for someone new, and shares no judgement with the computers but greed. It presses a
// key a second. Half the time it takes the most points on offer; otherwise it presses any key that
// moves something, except that one key in ten is chosen blindly.
func beginner(s *State, seat int) game.PendingMove {
	side := &s.Sides[seat]
	dice := game.NewRNG(side.seed+uint64(seat), uint64(side.Attempts)+100)
	roll := dice.Below(100)
	moves := movesByPoints(side.Board)
	richest := moves[len(moves)-1]
	direction := richest
	if roll >= 50 || points(side.Board, richest) == 0 {
		direction = grid.Directions[dice.Below(4)]
	}
	for roll < 90 && !side.Board.CanSlide(direction) {
		direction = grid.Directions[dice.Below(4)]
	}
	pace := time.Duration(700+dice.Below(601)) * time.Millisecond
	return game.PendingMove{Pace: pace, Decide: func() game.Action { return direction }}
}

// quicker returns a player who makes a quarter more moves in the same time.
func quicker(p player) player {
	return func(s *State, seat int) game.PendingMove {
		move := p(s, seat)
		move.Pace = move.Pace * 4 / 5
		return move
	}
}

// simulate plays a round on a simulated clock, and returns its verdict and how long it took.
func simulate(seed uint64, choices game.Choices, players [2]player) (Verdict, time.Duration) {
	const step = 10 * time.Millisecond
	s := start(seed, choices)
	var moves [2]game.PendingMove
	var due [2]time.Duration
	now := time.Duration(0)
	for ; !s.Verdict().Decided(); now += step {
		for seat, plan := range players {
			if now < due[seat] {
				continue
			}
			if moves[seat].Decide != nil {
				s.Apply(game.Input{Seat: seat, Action: moves[seat].Decide()})
			}
			moves[seat] = game.PendingMove{}
			if !s.Out(seat) {
				moves[seat] = plan(s, seat)
				due[seat] = now + moves[seat].Pace
			}
		}
		period := s.Period()
		if period > 0 && (now+step)%period == 0 {
			s.Tick()
		}
		s.TakeEvents()
	}
	return s.Verdict(), now
}

func TestEasyLosesToABeginnerMoreOftenThanNot(t *testing.T) {
	const rounds = 60
	for _, mode := range Game.ModeNames() {
		wins := 0
		for seed := range uint64(rounds) {
			choices := game.Choices{"mode": mode, "opponent": "easy"}
			verdict, _ := simulate(seed, choices, [2]player{beginner, skills[game.Easy].plan})
			if verdict.Winner == 0 {
				wins++
			}
		}
		if wins <= rounds/2 || wins == rounds {
			t.Errorf("in %s the beginner won %d of %d", mode, wins, rounds)
		}
	}
}

// BenchmarkBalance plays one round an iteration, each on its own seed.
func BenchmarkBalance(b *testing.B) {
	easy, normal, expert := skills[game.Easy].plan, skills[game.Normal].plan, skills[game.Expert].plan
	events := []struct {
		name    string
		choices game.Choices
	}{
		{"classic", game.Choices{"mode": "classic", "opponent": "normal"}}, // so that the right side stops once ahead
		{"sprint", game.Choices{"mode": "sprint"}},
		{"battle", game.Choices{"mode": "battle"}},
		{"short-sprint", ShortSprint.With(game.Choices{"mode": "sprint"})},
	}
	pairs := []struct {
		name    string
		players [2]player
	}{
		{"beginner-easy", [2]player{beginner, easy}},
		{"beginner-beginner", [2]player{beginner, beginner}},
		{"quicker-beginner", [2]player{quicker(beginner), beginner}},
		{"beginner-normal", [2]player{beginner, normal}},
		{"normal-normal", [2]player{normal, normal}},
		{"quicker-normal", [2]player{quicker(normal), normal}},
		{"normal-expert", [2]player{normal, expert}},
	}
	for _, event := range events {
		for _, pair := range pairs {
			b.Run(event.name+"/"+pair.name, func(b *testing.B) { measure(b, event.choices, pair.players) })
		}
	}
}

func measure(b *testing.B, choices game.Choices, players [2]player) {
	var lengths []time.Duration
	wins := 0
	for b.Loop() {
		verdict, length := simulate(uint64(9000+len(lengths)), choices, players)
		lengths = append(lengths, length)
		if verdict.Winner == 0 {
			wins++
		}
	}
	slices.Sort(lengths)
	b.ReportMetric(100*float64(wins)/float64(len(lengths)), "%left-wins")
	b.ReportMetric(lengths[len(lengths)/2].Seconds(), "median-s")
	b.ReportMetric(slices.Max(lengths).Seconds(), "longest-s")
}
