package race

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"cellcade/game"
)

func start(t rapid.TB, seed uint64, choices game.Choices) *State {
	rules, err := Game.With(choices)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Start(seed, 0).(*State)
}

// places lists the square of every plane, seat by seat.
func places(s *State) (squares []int) {
	for seat := range s.Seats() {
		for _, plane := range s.Planes(seat) {
			squares = append(squares, plane.At)
		}
	}
	return squares
}

// startAt returns a race on the classic track with its planes on the squares given, seat by seat.
func startAt(t *testing.T, choices game.Choices, squares ...int) *State {
	s := start(t, 1, choices)
	for i, square := range squares {
		s.planes[i/s.Settings.Planes][i%s.Settings.Planes].At = square
	}
	return s
}

// outcome names the most notable thing that the events since it was last called tell of a turn.
func outcome(t *testing.T, s *State) string {
	t.Helper()
	events := s.TakeEvents()
	if len(events) != 2 || events[0] != (Rolled{}) {
		t.Fatalf("got the events %v, want a roll and a move", events)
	}
	moved := events[1].(Moved)
	switch {
	case moved.Won:
		return "win"
	case len(moved.Victims) > 0:
		return "stomp"
	case moved.Square == Mine:
		return "mine"
	}
	return ""
}

func TestOneTurn(t *testing.T) {
	fromStart := game.Choices{"effects_from": "start"}
	three := game.Choices{"seats": "human,human,human"}
	longFlight := game.Choices{"frisbee_ahead": "50"}
	for _, c := range []struct {
		name    string
		choices game.Choices
		before  []int
		roll    int
		after   []int
		outcome string
	}{
		{"a plain square", nil, []int{0, 0}, 5, []int{5, 0}, ""},
		{"a mine", nil, []int{20, 0}, 3, []int{17, 0}, "mine"},
		{"a mine from the start", fromStart, []int{20, 0}, 3, []int{14, 0}, "mine"},
		{"never before square 0", nil, []int{1, 5}, 2, []int{0, 5}, "mine"},
		{"a frisbee", nil, []int{5, 0}, 4, []int{19, 0}, ""},
		{"a frisbee from the start", fromStart, []int{5, 0}, 4, []int{15, 0}, ""},
		{"a rest cancels", nil, []int{5, 0}, 2, []int{5, 0}, ""},
		{"a rest that skips keeps the square", game.Choices{"rest": "skip"}, []int{5, 0}, 2, []int{7, 0}, ""},
		{"a stomp switches the square off", nil, []int{20, 23}, 3, []int{23, 0}, "stomp"},
		{"a stomp takes every rival", three, []int{10, 12, 12}, 2, []int{12, 0, 0}, "stomp"},
		{"effects do not chain", nil, []int{58, 0}, 1, []int{69, 0}, ""},
		{"effects do not stomp", nil, []int{5, 19}, 4, []int{19, 19}, ""},
		{"never past the end", nil, []int{97, 0}, 6, []int{99, 0}, "win"},
		{"nor by frisbee", longFlight, []int{84, 0}, 1, []int{99, 0}, "win"},
		{"planes together leave no choice", tactics, []int{10, 10, 0, 0}, 2, []int{12, 10, 0, 0}, ""},
		{"nor does the last plane out", tactics, []int{99, 10, 0, 0}, 2, []int{99, 12, 0, 0}, ""},
		{"the goal is safe", tactics, []int{97, 97, 99, 0}, 2, []int{99, 97, 99, 0}, ""},
		{"the last plane home wins", tactics, []int{99, 97, 99, 0}, 2, []int{99, 99, 99, 0}, "win"},
	} {
		s := startAt(t, c.choices, c.before...)
		s.takeRoll(c.roll)
		got := outcome(t, s)
		if !slices.Equal(places(s), c.after) || got != c.outcome {
			t.Errorf("%s: got %v with the outcome %q", c.name, places(s), got)
		}
	}
}

func TestARollWaitsForTheChoiceThatItShows(t *testing.T) {
	s := startAt(t, tactics, 20, 10, 13, 13)
	s.takeRoll(3)
	rivals := []PlaneID{{1, 0}, {1, 1}}
	want := []Move{
		{PlaneID: PlaneID{0, 0}, Roll: 3, From: 20, Landed: 23, To: 17, Square: Mine},
		{PlaneID: PlaneID{0, 1}, Roll: 3, From: 10, Landed: 13, To: 13, Victims: rivals},
	}
	diff := cmp.Diff(want, s.Choices)
	if diff != "" {
		t.Fatal(diff)
	}
	for _, in := range []game.Input{{Action: Roll}, {Action: Choose(2)}, {Seat: 1, Action: Choose(0)}} {
		if s.Apply(in) != game.Ignored {
			t.Errorf("%v was played", in)
		}
	}
	s.Apply(game.Input{Action: Choose(1)})
	if !slices.Equal(places(s), []int{20, 13, 0, 0}) || s.Next != 1 || outcome(t, s) != "stomp" || !s.Log[0].Chosen {
		t.Errorf("got %v, with seat %d next", places(s), s.Next)
	}
	figures := []game.Figure{{Measure: game.Moves, Value: 1}, {Measure: Stomps, Value: 2}}
	if !slices.Equal(s.Figures(0), figures) {
		t.Errorf("got %v", s.Figures(0))
	}
}

func TestAPlaneNeverStompsItsOwnSide(t *testing.T) {
	s := startAt(t, tactics, 10, 12)
	s.takeRoll(2)
	s.Apply(game.Input{Action: Choose(0)})
	if !slices.Equal(places(s), []int{12, 12, 0, 0}) {
		t.Errorf("got %v", places(s))
	}
}

func TestARestSkipsOneTurn(t *testing.T) {
	s := start(t, 1, game.Choices{"rest": "skip", "rests": "2"})
	var order []int
	for _, roll := range []int{2, 1, 4, 4} {
		order = append(order, s.Next)
		s.takeRoll(roll)
	}
	satOut := func(m Move) bool { return m.Seat == 0 && m.Roll == 0 }
	if !slices.Equal(order, []int{0, 1, 1, 0}) || !slices.ContainsFunc(s.Log, satOut) {
		t.Errorf("turns went %v", order)
	}
}

func TestTheWinnerAddsTheirLead(t *testing.T) {
	s := startAt(t, tactics, 99, 98, 99, 40)
	s.takeRoll(1)
	want := game.Status{Phase: game.Over, Scores: [4]int{198 + 59, 139}, Wins: [4]int{1}}
	if s.Status() != want {
		t.Errorf("got %+v", s.Status())
	}
}

func TestImpossibleTracksAreRefused(t *testing.T) {
	for _, c := range []struct {
		choices game.Choices
		fault   game.Fault
	}{
		{game.Choices{"mines": "10,11,12,13,14,15", "frisbees": "none"}, Impassable},
		{game.Choices{"mines": "10,11,12", "rests": "13,14,15", "frisbees": "none"}, Impassable},
		{game.Choices{"mines": "40", "length": "30"}, OffTrack},
		{game.Choices{"mines": "99"}, OffTrack},
		{game.Choices{"mines": "5", "rests": "5"}, SquareTaken},
		{game.Choices{"planes": "5"}, game.NotAllowed},
	} {
		_, err := Game.With(c.choices)
		var refusal *game.SettingError
		if !errors.As(err, &refusal) || refusal.Fault != c.fault {
			t.Errorf("%v: got %v", c.choices, err)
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
		settings.Players = make([]game.Seat, rapid.IntRange(2, game.MaxSeats).Draw(t, "seats"))
		settings.Planes = rapid.IntRange(1, MaxPlanes).Draw(t, "planes")
		settings.Level = game.Easy
		settings.Rest = rapid.SampledFrom([]RestRule{Cancel, Skip}).Draw(t, "rest")
		settings.EffectsFrom = rapid.SampledFrom([]Anchor{FromLanding, FromStart}).Draw(t, "from")
		s := settings.Start(rapid.Uint64().Draw(t, "seed"), 0).(*State)
		for inputs := 0; !s.Over(); inputs++ {
			action := s.Advise(s.Next).Decide()
			if s.Apply(game.Input{Seat: (s.Next + 1) % s.Seats(), Action: action}) != game.Ignored {
				t.Fatal("someone played out of turn")
			}
			effect := s.Apply(game.Input{Seat: s.Next, Action: action})
			squares := places(s)
			if effect != game.Played || slices.Min(squares) < 0 || slices.Max(squares) > s.Goal() || inputs > 200_000 {
				t.Fatalf("input %d, %s: %v", inputs, action, squares)
			}
			s.TakeEvents()
		}
		winner, ok := s.Status().Winner()
		if !ok || slices.ContainsFunc(s.Planes(winner), func(p Plane) bool { return p.At != s.Goal() }) {
			t.Fatalf("ended at %v", places(s))
		}
	})
}

func TestOnlyAComputerThatLooksAheadRunsFromDanger(t *testing.T) {
	s := startAt(t, tactics, 10, 74, 70, 0)
	s.takeRoll(4)
	for name, plane := range map[string]int{"greedy": 0, "careful": 1, "expert": 1} {
		got := players[name].decider(s)()
		if got != Choose(plane) {
			t.Errorf("%s chose %s", name, got)
		}
	}
}

func TestRematchesTakeTurnsToStart(t *testing.T) {
	header := game.Header{Settings: game.Choices{"seats": "human,human,human", "length": "10"}}
	for _, want := range []int{0, 1, 2, 0} {
		match, err := Game.Start(header)
		if err != nil {
			t.Fatal(err)
		}
		match.Autostep()
		if match.NextFirst() != want {
			t.Errorf("giving up passed the start from seat %d to seat %d", want, match.NextFirst())
		}
		for match.Status().Phase != game.Over {
			match.Autostep()
		}
		loaded, err := game.Library{Game}.Load(string(match.Text()))
		if err != nil || loaded.Inputs[0].Seat != want || loaded.Status() != match.Status() {
			t.Fatalf("seat %d should have started: %v\n%s", want, err, match.Text())
		}
		header.First = match.NextFirst()
	}
	header.First = 3
	if _, err := Game.Start(header); err == nil {
		t.Error("a fourth player of three may start")
	}
}

func TestAnyRaceWithChoicesIsTactics(t *testing.T) {
	for planes, want := range map[string]string{"1": "classic", "2": "tactics", "4": "tactics"} {
		got := Game.ModeOf(&start(t, 1, game.Choices{"planes": planes}).Settings).Name
		if got != want {
			t.Errorf("%s planes are %s", planes, got)
		}
	}
}
