package duel

import (
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48/search"
)

// battle plays a round between two computers on a simulated clock. It returns
// the verdict and how long the round took. Without stones, none ever lands.
func battle(seed uint64, skills [2]skill, stones bool) (lead int, took time.Duration) {
	s := start(seed, game.Choices{"mode": "battle"})
	var due [2]time.Duration
	var thoughts [2]game.PendingMove
	for ; ; took += time.Second / ticksPerSecond {
		for seat := range s.Sides {
			for due[seat] <= took && s.Status().Phase != game.Over {
				if thoughts[seat].Decide != nil {
					s.Apply(game.Input{Seat: seat, Action: thoughts[seat].Decide()})
				}
				thoughts[seat] = skills[seat].think(&s.Sides[seat], seat)
				due[seat] += thoughts[seat].Pace
			}
			if !stones {
				s.Sides[1-seat].Incoming = nil
			}
		}
		if s.Period() > 0 {
			s.Tick()
		}
		if lead, decided := s.Verdict(); decided {
			return lead, took
		}
	}
}

// beginner stands in for someone new: a move a second, a third of them without looking.
var beginner = skill{search.OnePly, 33, time.Second}

// BenchmarkBattle plays one round an iteration, each on its own seed.
func BenchmarkBattle(b *testing.B) {
	normal, faster := Normal.skill(), Normal.skill()
	faster.pace = normal.pace * 3 / 4
	for _, c := range []struct {
		name   string
		skills [2]skill
		stones bool
	}{
		{"normal-normal", [2]skill{normal, normal}, true},
		{"normal-normal-no-stones", [2]skill{normal, normal}, false},
		{"faster-normal", [2]skill{faster, normal}, true},
		{"beginner-easy", [2]skill{beginner, Easy.skill()}, true},
		{"normal-easy", [2]skill{normal, Easy.skill()}, true},
		{"expert-normal", [2]skill{Expert.skill(), normal}, true},
	} {
		b.Run(c.name, func(b *testing.B) {
			var rounds, wins int
			var total time.Duration
			for b.Loop() {
				lead, took := battle(uint64(9000+rounds), c.skills, c.stones)
				rounds, wins, total = rounds+1, wins+max(lead, 0), total+took
			}
			b.ReportMetric(100*float64(wins)/float64(rounds), "%left-wins")
			b.ReportMetric(total.Seconds()/float64(rounds), "s/round")
		})
	}
}

// BenchmarkBeginner plays one classic duel an iteration against Easy, each on its own seed.
func BenchmarkBeginner(b *testing.B) {
	var rounds, wins int
	for b.Loop() {
		s := start(uint64(9000+rounds), nil)
		for seat, k := range []skill{beginner, Easy.skill()} {
			for !s.Sides[seat].Board.Stuck() {
				s.Apply(game.Input{Seat: seat, Action: k.think(&s.Sides[seat], seat).Decide()})
			}
		}
		rounds, wins = rounds+1, wins+s.Status().Wins[0]
	}
	b.ReportMetric(100*float64(wins)/float64(rounds), "%left-wins")
}
