package flappy

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cellcade/game"
)

// start begins a game with some settings, such as "gap=3 storm=true", changed from the defaults.
func start(t testing.TB, settings string, seed uint64) *State {
	t.Helper()
	choices := game.Choices{}
	for setting := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(setting, "=")
		choices[name] = value
	}
	rules, err := Game.With(choices)
	if err != nil {
		t.Fatalf("%s: %v", settings, err)
	}
	return rules.Start(seed, 0).(*State)
}

func act(s *State, seat int, action game.Action) game.Effect {
	return s.Apply(game.Input{Seat: seat, Action: action})
}

// pilot decides before each tick whether a seat flaps.
type pilot func(s *State, seat int) bool

func idle(*State, int) bool    { return false }
func frantic(*State, int) bool { return true }

func computer(s *State, seat int) bool {
	move := s.Advise(seat)
	return move.Decide != nil && move.Decide() == Flap
}

// flyRound plays with a pilot in each seat, until the round ends or so many pipes have gone past.
func flyRound(s *State, pipes int, pilots ...pilot) (ticks int) {
	act(s, 0, game.Start)
	for !s.Rounds.Phase.Decided() && s.Cleared < pipes {
		for seat, flaps := range pilots {
			if s.Rounds.Phase == game.Ready || flaps(s, seat) {
				act(s, seat, Flap)
			}
		}
		s.Tick()
		ticks++
	}
	return ticks
}

func TestALoneBirdWaitsForItsFirstFlap(t *testing.T) {
	s := start(t, "", 1)
	if act(s, 0, game.Start) != game.Ignored || s.Period() != 0 || s.Status() != (game.Status{Phase: game.Ready}) {
		t.Error("it started without a flap")
	}
	if act(s, 0, Flap) != game.Played || s.Period() == 0 {
		t.Error("a flap did not start it")
	}
	if act(s, 0, Flap) != game.Ignored {
		t.Error("a second flap in one tick changes nothing, but was not ignored")
	}
}

func TestTwoBirdsWaitForTheCountdown(t *testing.T) {
	s := start(t, "players=2", 1)
	if !s.Status().AwaitsStart || act(s, 1, Flap) != game.Ignored {
		t.Error("a flap beat the countdown")
	}
	if act(s, 0, game.Start) != game.Played || s.Period() == 0 || act(s, 0, game.Start) != game.Ignored {
		t.Error("it did not start exactly once")
	}
}

func TestAFlapStartsTwoBirdsInTheFirstRevision(t *testing.T) {
	rules := Game.Rules(0).(*Settings)
	rules.Players = 2
	s := rules.Start(1, 0).(*State)
	if s.Status().AwaitsStart || act(s, 1, Flap) != game.Played || s.Period() == 0 {
		t.Errorf("got %+v", s.Status())
	}
}

func TestHowAFlightEnds(t *testing.T) {
	for want, flaps := range map[Obstacle]pilot{
		Ground:    idle,
		UpperPipe: frantic,
		LowerPipe: skimming,
	} {
		s := start(t, "", 1)
		flyRound(s, 1, flaps)
		events := s.TakeEvents()
		last := events[len(events)-2:]
		if last[0] != (Crashed{}) || last[1] != (RoundEnded{}) || s.Birds[0].Hit != want {
			t.Errorf("got %+v, want a crash into %d", last, want)
		}
		if act(s, 0, Flap) != game.Ignored || s.Status() != (game.Status{Phase: game.Over}) {
			t.Errorf("after a crash into %d: %+v", want, s.Status())
		}
	}
}

func TestEventsAndFiguresCountFlapsPipesAndMedals(t *testing.T) {
	s := start(t, "", 1)
	flyRound(s, 55, computer)
	flaps, pipes := 0, 0
	medals := map[int]Medal{}
	for _, event := range s.TakeEvents() {
		switch event := event.(type) {
		case Flapped:
			flaps++
		case Passed:
			pipes++
			if event.Medal != NoMedal {
				medals[pipes] = event.Medal
			}
		}
	}
	diff := cmp.Diff(map[int]Medal{10: Bronze, 20: Silver, 30: Gold, 40: Platinum}, medals)
	if diff != "" {
		t.Error(diff)
	}
	if pipes != 55 || flaps < pipes || s.Figures(0)[0].Value != flaps {
		t.Errorf("%d pipes and %d flaps, with the figures %v", pipes, flaps, s.Figures(0))
	}
}

func TestHitBox(t *testing.T) {
	const top, bottom = 5 * Unit, 12 * Unit
	for _, test := range []struct {
		column, y int
		want      Obstacle
	}{
		{birdFront, ceilingY, NoObstacle},
		{birdFront - 1, ceilingY, UpperPipe},
		{BirdColumn - PipeWidth + 1, ceilingY, UpperPipe},
		{BirdColumn - PipeWidth, ceilingY, NoObstacle},
		{BirdColumn, top + halfBird, NoObstacle},
		{BirdColumn, top + halfBird - 1, UpperPipe},
		{BirdColumn, bottom - halfBird, NoObstacle},
		{BirdColumn, bottom - halfBird + 1, LowerPipe},
	} {
		bird := Bird{Y: test.y}
		if got := bird.touching(Pipe{column: test.column, Top: top, Bottom: bottom}); got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}

// skimming flies just above the ground.
func skimming(s *State, seat int) bool { return s.Birds[seat].Y > groundY-Unit/2 }

// until flies well for so many pipes, and then stops flapping.
func until(pipes int) pilot {
	return func(s *State, seat int) bool { return s.Cleared < pipes && s.autopilotFlaps(seat) }
}

func TestWhoWins(t *testing.T) {
	type pair = [game.MaxSeats]int
	for _, test := range []struct {
		name, settings string
		first, second  pilot
		rounds         int
		scores, wins   pair
	}{
		{"a person flies on alone", "", idle, until(3), 1, pair{0, 3}, pair{0, 1}},
		{"falling together is a draw", "", idle, idle, 1, pair{}, pair{}},
		{"a computer does not fly on alone", "opponent=expert", idle, computer, 1, pair{}, pair{0, 1}},
		{"a person flies on without the computer", "opponent=easy", until(3), idle, 1, pair{3}, pair{1}},
		{"a match ends once it cannot be turned", "rounds=5", computer, until(2), 3, pair{2, 2}, pair{3}},
		{"the finish ends a match", "rounds=3", computer, computer, 1, pair{MatchPipes, MatchPipes}, pair{}},
		{"one pipe stops both in a single round", "", frantic, skimming, 1, pair{}, pair{}},
	} {
		s := start(t, "players=2 "+test.settings, 1)
		flyMatch(s, test.first, test.second)
		want := game.Status{Phase: game.Over, Scores: test.scores, Wins: test.wins, SpeedMatters: true}
		if s.Status() != want || s.Rounds.Number != test.rounds {
			t.Errorf("%s: got %+v after %d rounds", test.name, s.Status(), s.Rounds.Number)
		}
		if act(s, 0, Flap) != game.Ignored || act(s, 1, Flap) != game.Ignored {
			t.Errorf("%s: a bird flapped after the end", test.name)
		}
	}
}

// flyMatch plays every round, giving up on one that reaches 1,000 pipes.
func flyMatch(s *State, pilots ...pilot) (ticks int) {
	ticks = flyRound(s, 1000, pilots...)
	for act(s, 0, game.Continue) == game.Played {
		ticks += flyRound(s, 1000, pilots...)
	}
	return ticks
}

func TestEachRoundHasItsOwnCourseAndCountdown(t *testing.T) {
	s := start(t, "players=2 rounds=3", 1)
	first := append([]Pipe(nil), s.course.pipes...)
	flyRound(s, 1, idle, frantic)
	act(s, 0, game.Continue)
	if !s.Status().AwaitsStart || cmp.Equal(first, s.course.pipes, cmp.AllowUnexported(Pipe{})) {
		t.Errorf("got %+v among %+v", s.Status(), s.course.pipes)
	}
}

func TestTheBirdNearerTheGapTakesARoundInWhichBothCrash(t *testing.T) {
	for seed := range uint64(20) {
		s := start(t, "players=2 rounds=3", seed)
		flyRound(s, 1, frantic, skimming)
		pipe := s.Pipes()[0]
		want := 0
		if pipe.Top-s.Birds[0].Y > s.Birds[1].Y-pipe.Bottom {
			want = 1
		}
		bothCrashed := !s.Birds[0].Alive() && !s.Birds[1].Alive()
		if s.Rounds.Wins[want] != 1 && bothCrashed {
			t.Errorf("seed %d: the wins are %v for %+v at %+v", seed, s.Rounds.Wins, s.Birds, pipe)
		}
	}
}

func TestARoundTakesTheStormUpWhereItStopped(t *testing.T) {
	for stop := 1; stop < MatchPipes; stop += 7 {
		s := start(t, "players=2 "+shortMatch, uint64(stop))
		flyRound(s, MatchPipes, computer, until(stop))
		cleared, strength := s.Cleared, s.StormStrength()
		act(s, 0, game.Continue)
		if s.Pipes()[0].Number != cleared+1 || s.StormStrength() < strength-0.1 {
			t.Errorf("after %d pipes it goes on at %+v, with a strength of %v", cleared, s.Pipes(), s.StormStrength())
		}
		flyRound(s, MatchPipes, computer, computer)
		pipes := s.Pipes()
		if s.Rounds.Phase != game.Over || s.Rounds.Wins != [game.MaxSeats]int{1} || !s.IsFinish(pipes[len(pipes)-1]) {
			t.Errorf("from pipe %d it ends with %+v among %+v", cleared, s.Status(), pipes)
		}
	}
}

func TestAFlapHigherThanAnyGapIsRefused(t *testing.T) {
	for _, choices := range []game.Choices{
		{"flap": "30", "gravity": "10"},
		{"flap": "30", "gravity": "40", "storm": "true"},
	} {
		_, err := Game.With(choices)
		if fault, ok := errors.AsType[*game.SettingError](err); !ok || fault.Fault != FlapTooStrong {
			t.Errorf("%v: got %v", choices, err)
		}
	}
}

func BenchmarkTick(b *testing.B) {
	s := start(b, "storm=true", 1)
	for b.Loop() {
		if computer(s, 0) {
			act(s, 0, Flap)
		}
		s.Tick()
		s.TakeEvents()
	}
}
