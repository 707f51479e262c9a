package snake

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

func TestMoves(t *testing.T) {
	row := []image.Point{{0, 2}, {1, 2}, {2, 2}}
	ring := []image.Point{{1, 1}, {2, 1}, {2, 2}, {1, 2}}
	hook := append([]image.Point{{0, 1}}, ring...)
	for _, test := range []struct {
		name, choices string
		body          []image.Point
		script, want  string
		hit           Obstacle
	}{
		{"a step", "", row, ".", "...../...../.aaa./...../.....", NoObstacle},
		{"a fast double turn", "", row, "up left . .", "...../.aa../..a../...../.....", NoObstacle},
		{"a reversal is dropped", "", row, "left .", "...../...../.aaa./...../.....", NoObstacle},
		{"a queued reversal is dropped", "", row, "up down . .", "..a../..a../..a../...../.....", NoObstacle},
		{"a repeat is not queued", "", row, "up up left . .", "...../.aa../..a../...../.....", NoObstacle},
		{"a third turn is dropped", "", row, "up left down . . .", "...../aaa../...../...../.....", NoObstacle},
		{"the edge kills", "", row, ". . .", "...../...../..aaa/...../.....", Wall},
		{"the edge wraps", "walls=false", row, ". . .", "...../...../a..aa/...../.....", NoObstacle},
		{"chasing the tail", "", ring, "up . right . down . left .", "...../.aa../.aa../...../.....", NoObstacle},
		{"a body kills", "", hook, "up .", "...../aaa../.aa../...../.....", OwnBody},
	} {
		s := start(t, "width=5 height=5 "+test.choices)
		arrange(s, test.body)
		play(s, test.script)
		if picture(s) != test.want || s.Snakes[0].Hit != test.hit {
			t.Errorf("%s: got %s, having hit %v", test.name, picture(s), s.Snakes[0].Hit)
		}
	}
}

func TestEatingAndCrashingAreReported(t *testing.T) {
	s := start(t, "width=5 height=5")
	arrange(s, []image.Point{{2, 2}, {3, 2}})
	s.Set(image.Pt(4, 2), grid.Apple)
	play(s, ". .")
	want := []game.Event{Ate{At: image.Pt(4, 2), Food: grid.Apple, Points: 1}, Crashed{}}
	if diff := cmp.Diff(want, s.TakeEvents()); diff != "" {
		t.Error(diff)
	}
	if s.Snakes[0].Hit != Wall {
		t.Errorf("it hit obstacle %d, want the wall", s.Snakes[0].Hit)
	}
	diff := cmp.Diff([]game.Figure{{Measure: Length, Value: 3}}, s.Figures(0))
	if diff != "" {
		t.Error(diff)
	}
}

func TestASnakeFacesItsNextTurnAtOnce(t *testing.T) {
	s := start(t, "")
	play(s, "up left")
	snake := s.Snakes[0]
	if snake.Facing() != grid.Up || snake.Heading != grid.Right {
		t.Errorf("it faces %v and heads %v", snake.Facing(), snake.Heading)
	}
}

func TestAnyDirectionStartsTheGameSafely(t *testing.T) {
	for _, action := range steering {
		s := start(t, "width=5 height=5")
		play(s, "undo start continue")
		if s.Period() != 0 || s.Status().Phase != game.Ready {
			t.Fatal("it did not wait for a direction")
		}
		play(s, string(action)+" . .")
		if s.Status().Phase != game.Playing {
			t.Errorf("%s: the game is not under way: %s", action, picture(s))
		}
	}
}

func TestTheLastAppleWins(t *testing.T) {
	s := start(t, "width=6 height=5")
	cycle := slices.Collect(squaresOf(image.Rect(0, 0, 6, 5)))
	slices.SortFunc(cycle, func(p, q image.Point) int { return fixedCycleOrder(s, p) - fixedCycleOrder(s, q) })
	arrange(s, cycle[:28])
	s.Set(cycle[28], grid.Apple)
	play(s, ".")
	if s.At(cycle[29]) != grid.Apple {
		t.Fatalf("the free square has no apple: %s", picture(s))
	}
	play(s, ".")
	want := game.Status{Phase: game.Over, Scores: [game.MaxSeats]int{2}, Wins: [game.MaxSeats]int{1}}
	if s.Status() != want || s.Ending != FullBoard || s.Period() != 0 {
		t.Errorf("got %+v, want %+v", s.Status(), want)
	}
}

func TestSpeed(t *testing.T) {
	for _, test := range []struct {
		choices     string
		eaten, want int
	}{
		{"", 9, 8},
		{"", 10, 9},
		{"speed=59", 500, 60},
		{"speed_up=false", 500, 8},
		{"tour=true speed=3", 10, 3},
		{"tour=true start_level=12", 0, 10},
		{"tour=true start_level=12 speed_up=false", 0, 8},
	} {
		s := start(t, test.choices)
		s.eaten = test.eaten
		play(s, "up")
		if s.Period() != time.Second/time.Duration(test.want) {
			t.Errorf("%+v: a step takes %v", test, s.Period())
		}
	}
}

func TestEverySettingWorksAtItsLimitsInEveryMode(t *testing.T) {
	const limits = `width=5 width=140 height=5 height=80 speed=1 speed=60 start_length=1 start_length=100
		apples=100 rounds=15 round_seconds=1 round_seconds=600 start_level=12`
	for _, mode := range []string{"", "tour=true", "opponent=computer"} {
		for choice := range strings.FieldsSeq(limits) {
			choices := mode + " " + choice
			s := start(t, choices)
			play(s, "start right . .")
			if s.Status().Phase != game.Playing {
				t.Errorf("%s: the game is not under way", choices)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct{ choices, blamed string }{
		{"width=5 height=5 start_length=25", "start_length"},
		{"width=5 height=5 start_length=13 opponent=human", "start_length"},
		{"tour=true opponent=human", "opponent"},
		{"start_level=13", "start_level"},
		{"maze=piilars", "maze"},
		{"maze=", "maze"},
		{"maze=name=#1", "maze"},
		{"maze=" + strings.Repeat("#", maxWidth+1), "maze"},
		{"maze=" + strings.Repeat("#/", maxHeight+1), "maze"},
		{"width=5 height=5 maze=" + strings.Repeat("#####/", 5), "maze"},
	} {
		_, err := with(test.choices)
		blame, ok := errors.AsType[*game.SettingError](err)
		if !ok || blame.Names[0] != test.blamed {
			t.Errorf("%s: got %v, want %s refused", test.choices, err, test.blamed)
		}
	}
}

func TestInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anyGame(t, anySettings(t, 12))
		recorded := newState(s.settings, 0)
		recorded.Board = s.Clone()
		recorded.rng = s.rng
		play(s, "start")
		play(recorded, "start")
		for _, turn := range rapid.SliceOfN(rapid.IntRange(0, 11), 20, 100).Draw(t, "turns") {
			in := game.Input{Seat: turn / 4 % len(s.Snakes), Action: steering[turn%4]}
			if s.Apply(in) != game.Ignored {
				recorded.Apply(in)
			}
			if turn < 8 || s.Period() == 0 {
				continue
			}
			s.Tick()
			recorded.Tick()
			if s.Rounds.Phase == game.Playing {
				checkBoard(t, s)
			}
		}
		diff := cmp.Diff(picture(s), picture(recorded))
		if diff != "" {
			t.Fatalf("an ignored input left a trace:\n%s", diff)
		}
	})
}

func checkBoard(t *rapid.T, s *State) {
	free := s.room
	for seat, snake := range s.Snakes {
		free -= len(snake.Body)
		wantLength := s.settings.StartLength + s.scores[seat]
		if snake.FullLength() != wantLength || len(s.All(grid.Body(seat))) != len(snake.Body) {
			t.Fatalf("snake %d is the wrong length: %s", seat, picture(s))
		}
	}
	if len(s.All(grid.Apple)) != min(s.settings.Apples, free) {
		t.Fatalf("the apples are miscounted: %s", picture(s))
	}
}

func BenchmarkTick(b *testing.B) {
	s := start(b, "walls=false")
	play(s, "right")
	for b.Loop() {
		s.Tick()
	}
}
