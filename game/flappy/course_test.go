package flappy

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var limits = strings.Fields(
	"speed=2 speed=90 gravity=10 gravity=150 flap=5 flap=30 gap=3 gap=17 spacing=12 spacing=80")

func anyGame(t *rapid.T) *State {
	settings := Settings{
		Speed:   rapid.IntRange(2, 90).Draw(t, "speed"),
		Gravity: rapid.IntRange(10, 150).Draw(t, "gravity"),
		Flap:    rapid.IntRange(5, 30).Draw(t, "flap"),
		Gap:     rapid.IntRange(3, widestGap).Draw(t, "gap"),
		Spacing: rapid.IntRange(12, Width).Draw(t, "spacing"),
		Storm:   rapid.Bool().Draw(t, "storm"),
		Players: 1,
	}
	if settings.Check() != nil {
		t.Skip("impossible settings")
	}
	return settings.Start(rapid.Uint64().Draw(t, "seed"), 0).(*State)
}

func TestEverySettingWorksAtItsLimits(t *testing.T) {
	for _, limit := range limits {
		for _, weather := range []string{" storm=false", " storm=true"} {
			s := start(t, limit+weather, 1)
			flyRound(s, 100, computer)
			if s.Cleared < 100 {
				t.Errorf("%s: the autopilot passed only %d pipes", limit+weather, s.Cleared)
			}
		}
	}
}

func TestEveryCourseCanBeFlown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyGame(t)
		flyRound(s, StormPeak+20, func(s *State, seat int) bool {
			for _, p := range s.Pipes() {
				inBounds := p.column > -PipeWidth && p.column < Width && p.Top >= Unit && p.Bottom <= (Height-1)*Unit
				atBirds := p.column < birdFront && !p.passed()
				corridorOpen := p.Top <= p.corridorTop && p.Bottom >= p.corridorBottom
				if !inBounds || atBirds && !corridorOpen {
					t.Fatalf("%+v is out of place", p)
				}
			}
			return computer(s, seat)
		})
		if !s.Birds[0].Alive() {
			t.Fatalf("%+v crashed among %+v", s.Birds[0], s.Pipes())
		}
	})
}

func TestTheAutopilotPasses200PipesInAStormOn100Seeds(t *testing.T) {
	for seed := range uint64(100) {
		s := start(t, "storm=true", seed)
		flyRound(s, 200, computer)
		if s.Birds[0].Score < 200 {
			t.Errorf("seed %d: %d pipes", seed, s.Birds[0].Score)
		}
	}
}

func TestAStormNarrowsTheGapsAndThenMovesThem(t *testing.T) {
	type gap struct{ height, highest, lowest int }
	gaps := map[int]gap{}
	s := start(t, "storm=true", 1)
	flyRound(s, StormPeak+1, func(s *State, seat int) bool {
		for _, p := range s.Pipes() {
			seen, ok := gaps[p.Number]
			if !ok {
				seen = gap{highest: p.Top, lowest: p.Top}
			}
			gaps[p.Number] = gap{p.Bottom - p.Top, min(seen.highest, p.Top), max(seen.lowest, p.Top)}
		}
		return computer(s, seat)
	})
	for _, want := range []struct{ number, leastTenths, mostTenths, travelRows int }{
		{1, 70, 70, 0},
		{lastStillPipe, 65, 68, 0},
		{lastStillPipe + 1, 65, 68, 1},
		{StormPeak, 50, 55, 3},
	} {
		got := gaps[want.number]
		tenths := got.height * 10 / Unit
		travel := (got.lowest - got.highest + Unit/2) / Unit
		if tenths < want.leastTenths || tenths > want.mostTenths || travel != want.travelRows {
			t.Errorf("got %d tenths of a row high and %d rows of travel, want %+v", tenths, travel, want)
		}
	}
	if s.StormStrength() != 1 {
		t.Errorf("its strength at the peak is %v", s.StormStrength())
	}
}

// BenchmarkAutopilot flies one seed an iteration, up to 1,000 pipes, so -benchtime 100x flies 100.
func BenchmarkAutopilot(b *testing.B) {
	for _, weather := range []string{"storm=false ", "storm=true "} {
		for _, limit := range append([]string{""}, limits...) {
			b.Run(weather+limit, func(b *testing.B) {
				fewest := 1000
				for seed := uint64(0); b.Loop(); seed++ {
					s := start(b, weather+limit, seed)
					flyRound(s, 1000, computer)
					fewest = min(fewest, s.Cleared)
				}
				b.ReportMetric(float64(fewest), "fewest-pipes")
			})
		}
	}
}
