package flappy

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"cellcade/game"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

var limits = strings.Fields("speed=2 speed=90 gravity=10 gravity=150 flap=5 flap=30 gap=3 gap=17 spacing=12 spacing=80 players=2")

// start begins a game with one setting, such as "gap=3", changed from the defaults.
func start(t testing.TB, choice string, seed uint64) *State {
	t.Helper()
	name, value, _ := strings.Cut(choice, "=")
	rules, err := Game.With(game.Choices{name: value})
	if err != nil {
		t.Fatalf("%s: %v", choice, err)
	}
	return rules.Start(seed).(*State)
}

func anyGame(t *rapid.T) *State {
	settings := Settings{
		Speed:   rapid.IntRange(2, 90).Draw(t, "speed"),
		Gravity: rapid.IntRange(10, 150).Draw(t, "gravity"),
		Flap:    rapid.IntRange(5, 30).Draw(t, "flap"),
		Gap:     rapid.IntRange(3, widestGap).Draw(t, "gap"),
		Spacing: rapid.IntRange(12, Width).Draw(t, "spacing"),
		Players: 1,
	}
	if settings.Check() != nil {
		t.Skip("impossible settings")
	}
	return settings.Start(rapid.Uint64().Draw(t, "seed")).(*State)
}

func flap(s *State, seat int) game.Effect { return s.Apply(game.Input{Seat: seat, Action: Flap}) }

// autoplay has the computer fly the first bird until it dies or has passed so many pipes.
func autoplay(s *State, pipes int) (score int) {
	for bird := &s.Birds[0]; bird.Alive && bird.Score < pipes; s.Tick() {
		s.Apply(game.Input{Action: s.Advise(0).Decide()})
	}
	return s.Birds[0].Score
}

func TestItWaitsForTheFirstFlap(t *testing.T) {
	s := start(t, "", 1)
	if s.Apply(game.Input{Action: game.Up}) != game.Ignored || s.Period() != 0 || s.Status().Phase != game.Ready {
		t.Error("it started without a flap")
	}
	if flap(s, 0) != game.Played || s.Period() == 0 || s.Status().Phase != game.Playing {
		t.Error("a flap did not start it")
	}
	if flap(s, 0) != game.Ignored {
		t.Error("a second flap in one tick changes nothing, but was not ignored")
	}
}

func TestTheGroundKills(t *testing.T) {
	s := start(t, "", 1)
	for flap(s, 0); s.Period() > 0; {
		s.Tick()
	}
	if s.Birds[0].Y != ground || flap(s, 0) != game.Ignored || s.Status() != (game.Status{Phase: game.Over}) {
		t.Errorf("got %+v and %+v", s.Birds[0], s.Status())
	}
}

func TestFlyingOverThePipes(t *testing.T) {
	s := start(t, "", 1)
	ticks := 0
	for ; flap(s, 0) == game.Played; ticks++ {
		s.Tick()
	}
	if bird := s.Birds[0]; bird.Alive || bird.Y != ceiling || bird.Score != 0 || ticks < 2*tickRate || ticks > 3*tickRate {
		t.Errorf("got %+v after %d ticks, want it to hit the first pipe in 2 to 3 seconds", bird, ticks)
	}
}

func TestHitBox(t *testing.T) {
	for _, test := range []struct {
		column, y int
		want      bool
	}{
		{birdFront, ceiling, false},
		{birdFront - 1, ceiling, true},
		{BirdColumn, 5*Unit + halfBird, false},
		{BirdColumn, 5*Unit + halfBird - 1, true},
		{BirdColumn, 12*Unit - halfBird, false},
		{BirdColumn, 12*Unit - halfBird + 1, true},
	} {
		if bird := (Bird{Y: test.y}); bird.hits(Pipe{test.column, 5, 12}) != test.want {
			t.Errorf("%+v: got the opposite", test)
		}
	}
}

func TestTwoBirds(t *testing.T) {
	s := start(t, "players=2", 1)
	level := s.Birds[0].Y
	flap(s, 1)
	for s.Birds[1].Alive {
		s.Tick()
	}
	if first := s.Birds[0]; !first.Alive || first.Y != level || s.Status().Phase != game.Playing || flap(s, 1) != game.Ignored {
		t.Fatalf("the bird that has not flapped should fly on, level: %+v", s.Birds)
	}
	for autoplay(s, 3); s.Period() > 0; {
		s.Tick()
	}
	want := game.Status{Phase: game.Over, Scores: [game.MaxSeats]int{3}, Wins: [game.MaxSeats]int{1}}
	if diff := cmp.Diff(want, s.Status()); diff != "" {
		t.Error(diff)
	}
}

func TestFallingTogetherIsADraw(t *testing.T) {
	s := start(t, "players=2", 1)
	flap(s, 0)
	for flap(s, 1); s.Period() > 0; {
		s.Tick()
	}
	if seat, ok := s.Status().Winner(); ok {
		t.Errorf("seat %d won", seat)
	}
}

func TestMedals(t *testing.T) {
	for score, want := range map[int]Medal{9: NoMedal, 10: Bronze, 29: Silver, 30: Gold, 40: Platinum, 999: Platinum} {
		if got := MedalFor(score); got != want {
			t.Errorf("%d: got %v, want %v", score, got, want)
		}
	}
}

func TestAFlapHigherThanAnyGapIsRefused(t *testing.T) {
	if _, err := Game.With(game.Choices{"flap": "30", "gravity": "10"}); err == nil {
		t.Error("it was allowed")
	}
}

func TestEverySettingWorksAtItsLimits(t *testing.T) {
	for _, choice := range limits {
		if score := autoplay(start(t, choice, 1), 100); score < 100 {
			t.Errorf("%s: the computer passed only %d pipes", choice, score)
		}
	}
}

func TestEveryCourseCanBeFlown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyGame(t)
		for score := 1; score <= 50; score++ {
			if len(s.Pipes()) == 0 {
				t.Fatal("no pipe is in sight")
			}
			for _, p := range s.Pipes() {
				if p.Column <= -PipeWidth || p.Column >= Width || p.Top < 1 || p.Bottom >= Height || p.Bottom-p.Top < s.settings.Gap {
					t.Fatalf("%+v is out of bounds", p)
				}
			}
			if autoplay(s, score); !s.Birds[0].Alive {
				t.Fatalf("%+v died among %+v", s.Birds[0], s.Pipes())
			}
		}
	})
}

func TestTickDoesNotAllocate(t *testing.T) {
	s := start(t, "spacing=12", 1)
	if allocs := testing.AllocsPerRun(1, func() {
		for range 5000 {
			s.Tick()
			s.Status()
		}
	}); allocs != 0 {
		t.Errorf("it allocated %v times", allocs)
	}
}

func BenchmarkTick(b *testing.B) {
	s := start(b, "", 1)
	for b.Loop() {
		s.Birds[0].Alive = true
		s.Tick()
	}
}

// fumble flies like a person: it aims each flap for a point low in the next
// gap, misses the moment by about 40 ms, and cannot flap more than eight times a second.
func fumble(s *State, pipes int, random *rand.Rand) (score int) {
	const jitter, recovery = 0.040 * tickRate, tickRate / 8
	bird, early, rested := &s.Birds[0], 0, 0
	for flap(s, 0); bird.Alive && bird.Score < pipes; s.Tick() {
		pipe, _ := s.nextPipe()
		spare := (pipe.Bottom-pipe.Top-1)*Unit - s.settings.rise()
		expected := bird.Y + bird.Fall*early + s.settings.Gravity*early*early/2
		if rested++; rested > recovery && expected+halfBird > pipe.Bottom*Unit-spare*3/5 {
			flap(s, 0)
			early, rested = int(math.Round(random.NormFloat64()*jitter)), 0
		}
	}
	return bird.Score
}

// BenchmarkStrength flies one seed an iteration, up to 1,000 pipes, so -benchtime 100x flies 100.
func BenchmarkStrength(b *testing.B) {
	for _, choice := range append([]string{"defaults"}, limits...) {
		b.Run(choice, func(b *testing.B) {
			var seed uint64
			fewest, fumbled := 1000, 0
			for ; b.Loop(); seed++ {
				fewest = min(fewest, autoplay(start(b, choice, seed), 1000))
				fumbled += fumble(start(b, choice, seed), 1000, rand.New(rand.NewPCG(seed, 0)))
			}
			b.ReportMetric(float64(fewest), "fewest-pipes")
			b.ReportMetric(float64(fumbled)/float64(seed), "pipes-with-jitter")
		})
	}
}

func TestABirdThatNeverFlapsFallsBeforeItScores(t *testing.T) {
	for seed := range uint64(10) {
		match, _ := Game.Start(game.Header{Seed: seed, Settings: game.Choices{"players": "2"}})
		for match.Apply(game.Input{Action: Flap}); match.Tick(); {
		}
		if scores := match.Status().Scores; scores[1] != 0 {
			t.Errorf("seed %d: %v", seed, scores)
		}
	}
}
