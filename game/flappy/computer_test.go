package flappy

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"cellcade/game"
)

// player is a model of a person, built differently from the computer opponents so that it can judge them.
// It sees the game late, predicts the bird's fall over that delay, and misjudges the height to flap at.
type player struct {
	name      string
	delay     int     // ticks from the screen to the finger
	misjudges float64 // the standard deviation of its aim, in rows
}

var (
	beginner  = player{"beginner", 15, 1.1}
	practised = player{"practised", 11, 0.6}
	skilled   = player{"skilled", 9, 0.45}
)

func (p player) pilot(seed uint64) pilot {
	random := rand.New(rand.NewPCG(seed, 77))
	aimError := 0
	floors := make([]int, p.delay)
	return func(s *State, seat int) bool {
		bird := &s.Birds[seat]
		floors = append(floors[1:], s.course.next().Bottom)
		const margin = 2 * Unit
		if floors[0] == 0 || bird.SinceFlap < p.delay*2/3 || bird.Y+margin+aimError < floors[0] {
			return false
		}
		aimError = int(random.NormFloat64() * p.misjudges * Unit)
		return true
	}
}

// contest is the outcome of some matches.
type contest struct {
	won, lost float64   // the first seat's shares of the matches
	seconds   []float64 // flown in each match, sorted
}

func compete(t testing.TB, settings string, matches int, first player, second func(seed uint64) pilot) contest {
	var c contest
	for seed := range uint64(matches) {
		s := start(t, "players=2 "+settings, seed)
		ticks := flyMatch(s, first.pilot(seed), second(seed+1<<32))
		c.seconds = append(c.seconds, float64(ticks)/TickRate)
		winner, ok := s.Status().Winner()
		switch {
		case ok && winner == 0:
			c.won += 1 / float64(matches)
		case ok:
			c.lost += 1 / float64(matches)
		}
	}
	slices.Sort(c.seconds)
	return c
}

func againstComputer(uint64) pilot { return computer }

func TestEachLevelIsAMatchForSomeone(t *testing.T) {
	for _, test := range []struct {
		person      player
		level       game.Level
		least, most float64
	}{
		{beginner, game.Easy, 0.55, 0.8},
		{beginner, game.Normal, 0.05, 0.4},
		{practised, game.Normal, 0.55, 0.9},
		{practised, game.Expert, 0.05, 0.4},
	} {
		won := compete(t, "opponent="+string(test.level), 100, test.person, againstComputer).won
		if won < test.least || won > test.most {
			t.Errorf("a %s player wins %.2f against %s", test.person.name, won, test.level)
		}
	}
}

// shortMatch is [ShortMatch] in the form that start takes.
var shortMatch = func() (settings string) {
	for _, name := range slices.Sorted(maps.Keys(ShortMatch)) {
		settings += name + "=" + ShortMatch[name] + " "
	}
	return settings
}()

func TestAShortMatchIsOpenAndNeitherBriefNorEndless(t *testing.T) {
	beginners := compete(t, shortMatch, 100, beginner, beginner.pilot)
	briefest := beginners.seconds[0]
	if briefest < 10 || min(beginners.won, beginners.lost) < 0.35 || beginners.won+beginners.lost < 0.95 {
		t.Errorf("beginners win %.2f and lose %.2f, in %.0f s or more", beginners.won, beginners.lost, briefest)
	}
	perfect := start(t, "players=2 "+shortMatch, 1)
	seconds := flyMatch(perfect, computer, computer) / TickRate
	if seconds > 150 {
		t.Errorf("a match with no crash flies for %d s", seconds)
	}
}

// BenchmarkLevels reports the median score of each model player and computer opponent over 500 seeds.
func BenchmarkLevels(b *testing.B) {
	// The first bird flies for as long as the second, which is the one being measured.
	escort := func(s *State, seat int) bool { return s.Birds[1].Alive() && computer(s, seat) }
	median := func(b *testing.B, settings string, flier func(seed uint64) pilot) {
		var scores []int
		for seed := range uint64(500) {
			s := start(b, "players=2 "+settings, seed)
			flyRound(s, 1000, escort, flier(seed))
			scores = append(scores, s.Birds[1].Score)
		}
		slices.Sort(scores)
		b.ReportMetric(float64(scores[len(scores)/2]), "median-pipes")
	}
	for _, weather := range []string{"storm=false", "storm=true"} {
		for _, p := range []player{beginner, practised, skilled} {
			b.Run(weather+"/"+p.name, func(b *testing.B) { median(b, weather, p.pilot) })
		}
		for _, level := range game.Levels {
			settings := weather + " opponent=" + string(level)
			b.Run(weather+"/"+string(level), func(b *testing.B) { median(b, settings, againstComputer) })
		}
	}
}

// BenchmarkVersus reports how 500 matches go between each model player and each opponent.
func BenchmarkVersus(b *testing.B) {
	report := func(settings string, first player, name string, second func(seed uint64) pilot) {
		b.Run(settings+"/"+first.name+"/"+name, func(b *testing.B) {
			c := compete(b, settings, 500, first, second)
			b.ReportMetric(100*c.won, "%won")
			b.ReportMetric(100*c.lost, "%lost")
			b.ReportMetric(c.seconds[0], "least-s")
			b.ReportMetric(c.seconds[len(c.seconds)/2], "median-s")
			b.ReportMetric(slices.Max(c.seconds), "most-s")
		})
	}
	for _, settings := range []string{"storm=false rounds=1", shortMatch} {
		for _, p := range []player{beginner, practised, skilled} {
			report(settings, p, p.name, p.pilot)
			for _, level := range game.Levels {
				report(settings+" opponent="+string(level), p, "computer", againstComputer)
			}
		}
	}
}
