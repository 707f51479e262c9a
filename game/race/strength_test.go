package race

import (
	"slices"
	"testing"
	"time"

	"cellcade/game"
)

// players are the three levels, and some simpler ways to choose to measure them against.
var players = map[string]skill{
	"easy":     skills[game.Easy],
	"normal":   skills[game.Normal],
	"expert":   skills[game.Expert],
	"random":   {carelessPercent: 100},
	"beginner": {carelessPercent: 33},
	"greedy":   {},
	"careful":  {rollsAhead: 1},
}

// A person's pace, with the animation at its default speed and never skipped.
const (
	timeToRoll   = 1100 * time.Millisecond // pressing the key, and the die tumbling
	timeToChoose = 1800 * time.Millisecond
	timeToHop    = 100 * time.Millisecond
	timeForEvent = 900 * time.Millisecond // a stomp, a special square or a plane coming home
)

func timeFor(event game.Event) time.Duration {
	switch event := event.(type) {
	case Rolled:
		return timeToRoll
	case Moved:
		taken := time.Duration(event.Landed-event.From) * timeToHop
		if len(event.Victims) > 0 || event.Square != Plain {
			taken += timeForEvent
		}
		if event.Chosen {
			taken += timeToChoose
		}
		if event.Home {
			taken += timeForEvent
		}
		return taken
	}
	return 0
}

// series is the outcome of some races between two players, who take turns to start.
type series struct {
	firstPlayerWins, starterWins int
	times                        []time.Duration // shortest first
}

func playSeries(tb testing.TB, choices game.Choices, names [2]string, races int) (result series) {
	for seed := range races {
		s := start(tb, uint64(seed), choices)
		starter := seed % 2
		s.Next = starter
		var elapsed time.Duration
		for !s.Over() {
			action := Roll
			if s.Choices != nil {
				action = players[names[s.Next%2]].decider(s)()
			}
			s.Apply(game.Input{Seat: s.Next, Action: action})
			for _, event := range s.TakeEvents() {
				elapsed += timeFor(event)
			}
		}
		result.times = append(result.times, elapsed)
		result.firstPlayerWins += s.Status().Wins[0]
		result.starterWins += s.Status().Wins[starter]
	}
	slices.Sort(result.times)
	return result
}

var tactics = game.Choices{"planes": "2"}

func TestOnlyEasyLosesToABeginner(t *testing.T) {
	for _, c := range []struct {
		pair  [2]string
		races int
	}{
		{[2]string{"beginner", "easy"}, 200},
		{[2]string{"normal", "beginner"}, 200},
		{[2]string{"expert", "beginner"}, 15}, // its search is slow, and its margin wide
	} {
		wins := playSeries(t, tactics, c.pair, c.races).firstPlayerWins
		if wins <= c.races/2 {
			t.Errorf("%s beat %s in only %d of %d races", c.pair[0], c.pair[1], wins, c.races)
		}
	}
}

func benchmarkSeries(b *testing.B, choices game.Choices, names [2]string) {
	result := playSeries(b, choices, names, b.N)
	b.ReportMetric(100*float64(result.firstPlayerWins)/float64(b.N), "%wins")
	b.ReportMetric(100*float64(result.starterWins)/float64(b.N), "%starter")
	b.ReportMetric(result.times[b.N/2].Seconds(), "median-s")
	b.ReportMetric(result.times[b.N*99/100].Seconds(), "p99-s")
	b.ReportMetric(result.times[b.N-1].Seconds(), "longest-s")
}

func BenchmarkStrength(b *testing.B) {
	for _, pair := range [][2]string{
		{"beginner", "easy"}, {"normal", "beginner"}, {"normal", "easy"}, {"expert", "beginner"}, {"expert", "normal"},
		{"careful", "random"}, {"careful", "greedy"},
	} {
		b.Run(pair[0]+"-"+pair[1], func(b *testing.B) { benchmarkSeries(b, tactics, pair) })
	}
}

func BenchmarkSprint(b *testing.B) {
	for _, pair := range [][2]string{{"beginner", "easy"}, {"normal", "beginner"}} {
		b.Run(pair[0]+"-"+pair[1], func(b *testing.B) { benchmarkSeries(b, Sprint, pair) })
	}
}
