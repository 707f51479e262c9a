package race

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
)

func start(t rapid.TB, seed uint64, choices game.Choices) *State {
	rules, err := Game.With(choices)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Start(seed).(*State)
}

func places(s *State) (at []int) {
	for _, token := range s.Tokens {
		at = append(at, token.At)
	}
	return at
}

func TestOneTurn(t *testing.T) {
	for _, c := range []struct {
		name    string
		choices game.Choices
		before  []int
		roll    int
		after   []int
	}{
		{"a plain square", nil, []int{0, 0}, 5, []int{5, 0}},
		{"a mine", nil, []int{20, 0}, 3, []int{17, 0}},
		{"a mine from the start", game.Choices{"effects_from": "start"}, []int{20, 0}, 3, []int{14, 0}},
		{"never before square 0", nil, []int{1, 5}, 2, []int{0, 5}},
		{"a frisbee", nil, []int{5, 0}, 4, []int{19, 0}},
		{"a frisbee from the start", game.Choices{"effects_from": "start"}, []int{5, 0}, 4, []int{15, 0}},
		{"a rest cancels", nil, []int{5, 0}, 2, []int{5, 0}},
		{"a rest that skips keeps the square", game.Choices{"rest": "skip"}, []int{5, 0}, 2, []int{7, 0}},
		{"a stomp switches the square off", nil, []int{20, 23}, 3, []int{23, 0}},
		{"a stomp takes every rival", game.Choices{"seats": "human,human,human"}, []int{10, 12, 12}, 2, []int{12, 0, 0}},
		{"effects do not chain", nil, []int{58, 0}, 1, []int{69, 0}},
		{"effects do not stomp", nil, []int{5, 19}, 4, []int{19, 19}},
		{"never past the end", nil, []int{97, 0}, 6, []int{99, 0}},
		{"nor by frisbee", game.Choices{"frisbee_ahead": "50"}, []int{84, 0}, 1, []int{99, 0}},
	} {
		s := start(t, 1, c.choices)
		for seat, at := range c.before {
			s.Tokens[seat].At = at
		}
		s.move(c.roll)
		if won := s.Status().Phase == game.Over; !slices.Equal(places(s), c.after) || won != (c.after[0] == 99) {
			t.Errorf("%s: got %v, won %v", c.name, places(s), won)
		}
	}
}

func TestARestSkipsOneTurn(t *testing.T) {
	s := start(t, 1, game.Choices{"rest": "skip", "rests": "2"})
	var order []int
	for _, roll := range []int{2, 1, 4, 4} {
		order = append(order, s.Next)
		s.move(roll)
	}
	if !slices.Equal(order, []int{0, 1, 1, 0}) {
		t.Errorf("turns went %v", order)
	}
}

func TestImpossibleTracksAreRefused(t *testing.T) {
	for _, choices := range []game.Choices{
		{"mines": "10,11,12,13,14,15", "frisbees": "none"},
		{"mines": "10,11,12", "rests": "13,14,15", "frisbees": "none"},
		{"mines": "40", "length": "30"},
		{"mines": "99"},
		{"mines": "5", "rests": "5"},
	} {
		if _, err := Game.With(choices); err == nil {
			t.Errorf("%v is allowed", choices)
		}
	}
}

func TestAutoKeepsTheDensity(t *testing.T) {
	counts := map[Square]int{}
	for _, square := range start(t, 7, game.Choices{"length": "200"}).Track {
		counts[square]++
	}
	if counts[Mine] != 18 || counts[Rest] != 10 || counts[Frisbee] != 8 {
		t.Errorf("got %v", counts)
	}
}

func TestEveryRaceEndsWithOneWinner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := Game.New().(*Settings)
		settings.Length = rapid.IntRange(10, maxLength).Draw(t, "length")
		settings.Players = make([]game.Seat, rapid.IntRange(2, 4).Draw(t, "seats"))
		settings.Rest = rapid.SampledFrom([]RestRule{Cancel, Skip}).Draw(t, "rest")
		settings.EffectsFrom = rapid.SampledFrom([]Anchor{FromLanding, FromStart}).Draw(t, "from")
		s := settings.Start(rapid.Uint64().Draw(t, "seed")).(*State)
		for turns := 0; s.Apply(game.Input{Seat: s.Next, Action: Roll}) == game.Played; turns++ {
			if at := places(s); slices.Min(at) < 0 || slices.Max(at) >= settings.Length || turns > 100_000 {
				t.Fatalf("turn %d: %v", turns, at)
			}
			if s.Apply(game.Input{Seat: (s.Next + 1) % len(s.Tokens), Action: Roll}) != game.Ignored {
				t.Fatal("someone rolled out of turn")
			}
		}
		if winner, ok := s.Status().Winner(); !ok || s.Tokens[winner].At != settings.Length-1 {
			t.Fatalf("ended at %v", places(s))
		}
	})
}
