package snake

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

func startLevel(t testing.TB, name string, seed uint64) *State {
	number := 1 + slices.IndexFunc(Levels, func(l Level) bool { return l.Name == name })
	return startSeeded(t, fmt.Sprint("tour=true start_level=", number), seed)
}

// feed puts an apple in front of the snake in place of any other, and steps onto it.
func feed(s *State) {
	for _, p := range s.All(grid.Apple) {
		s.Set(p, grid.Empty)
	}
	s.Set(s.Next(s.Snakes[0].Head(), s.Snakes[0].Heading), grid.Apple)
	play(s, "right .")
}

func runOut(s *State) {
	for s.Period() > 0 {
		s.Tick()
	}
}

func TestEveryLevelCanBeFinishedWithoutACrash(t *testing.T) {
	for _, level := range Levels {
		for seed := range uint64(2) {
			s := startLevel(t, level.Name, seed)
			for !s.Rounds.Phase.Decided() {
				autostep(t, s)
			}
			if s.Ending != Exit {
				t.Errorf("%s, seed %d: it hit %v: %s", level.Name, seed, s.Snakes[0].Hit, picture(s))
			}
		}
	}
}

func TestLevelsAreFair(t *testing.T) {
	for _, level := range Levels {
		s := startLevel(t, level.Name, 0)
		if s.Width != defaultSettings().Width || s.Height != defaultSettings().Height {
			t.Errorf("%s is %dx%d", level.Name, s.Width, s.Height)
		}
		reached := map[image.Point]bool{}
		for p := range s.Reachable(s.Snakes[0].Head(), grid.Anywhere) {
			reached[p] = true
		}
		for _, p := range level.foodSquares(&s.Board) {
			if !reached[p] || waysOut(s, p) < 2 {
				t.Errorf("%s: an apple at %v is out of reach or in a dead end", level.Name, p)
			}
		}
		play(s, "right . . . . .")
		if !s.Snakes[0].Alive() {
			t.Errorf("%s leaves no time to think at the start", level.Name)
		}
	}
}

func waysOut(s *State, p image.Point) (ways int) {
	for _, heading := range grid.Headings {
		if !s.At(s.Next(p, heading)).Fixed() {
			ways++
		}
	}
	return ways
}

func TestTheExitOpensAfterTheLastAppleAndLeadsOn(t *testing.T) {
	s := startLevel(t, "meadow", 1)
	exit := s.Tour.Level().Exit()
	for range s.Tour.Level().Apples {
		if s.At(exit) != grid.ClosedExit {
			t.Fatalf("it is open with %d apples left", s.Tour.ApplesLeft())
		}
		feed(s)
	}
	if !slices.Contains(s.TakeEvents(), game.Event(ExitOpened{At: exit})) || len(s.All(grid.Apple)) > 0 {
		t.Fatalf("it did not open: %s", picture(s))
	}
	runOut(s)
	if s.Ending != Exit || s.Status().Phase != game.Break || s.Status().Scores[0] != 5*10+100 {
		t.Fatalf("the ending is %v, with %+v", s.Ending, s.Status())
	}
	play(s, "continue")
	if s.Tour.Number != 2 || s.Tour.Eaten != 0 || s.Tour.Lives != Lives || s.Status().Phase != game.Ready {
		t.Errorf("it went on to %+v", s.Tour)
	}
}

func TestThreeCrashesEndTheTour(t *testing.T) {
	s := startLevel(t, "meadow", 1)
	for try, want := range []game.Phase{game.Break, game.Break, game.Over} {
		play(s, "continue")
		arrange(s, s.Snakes[0].Body)
		feed(s)
		arrange(s, s.Snakes[0].Body)
		runOut(s)
		if s.Status().Phase != want || s.Snakes[0].Hit != ClosedExit || s.Tour.Eaten != try+1 {
			t.Fatalf("try %d hit %v and left %+v, %+v", try+1, s.Snakes[0].Hit, s.Status(), s.Tour)
		}
	}
}

func TestFruitStaysForItsTimeAndPays(t *testing.T) {
	withFruit := func() *State {
		s := startLevel(t, "meadow", 1)
		for range applesPerFruit {
			feed(s)
		}
		return s
	}
	s := withFruit()
	for step := range s.Tour.Fruit.Lifetime {
		if len(s.All(grid.Fruit)) != 1 {
			t.Fatalf("it is gone after %d steps", step)
		}
		s.tickTour(false)
	}
	if len(s.All(grid.Fruit)) != 0 {
		t.Error("it outstayed its time")
	}
	s = withFruit()
	for s.Tour.Fruit.StepsLeft > 0 {
		autostep(t, s)
	}
	score := s.Status().Scores[0]
	if score != 10*s.Tour.Eaten+50 {
		t.Errorf("the score is %d after %d apples and a fruit", score, s.Tour.Eaten)
	}
}

func TestAPortalLeadsToTheFarSideOfItsTwin(t *testing.T) {
	s := startLevel(t, "burrows", 1)
	in, out := s.Portals[0][0], s.Portals[0][1]
	arrange(s, []image.Point{in.Add(image.Pt(0, 2)), in.Add(grid.Down)})
	s.Tick()
	snake := s.Snakes[0]
	if snake.Head() != out.Add(grid.Up) || s.Heading(snake.Body[0], snake.Head()) != grid.Up {
		t.Errorf("the snake is at %v", snake.Body)
	}
}

func TestAMovingWallTurnsBackAtASnakeButKillsAHead(t *testing.T) {
	s := startLevel(t, "doors", 1)
	door := s.Tour.Sliders[0].Area
	below := image.Pt(door.Min.X, door.Max.Y)
	arrange(s, []image.Point{below.Add(grid.Left), below})
	for range 3 * SliderSteps {
		s.tickTour(false)
	}
	if s.Tour.Sliders[0].Area != door || s.At(below) != grid.Body(0) {
		t.Fatalf("the wall went through the snake: %s", picture(s))
	}
	play(s, "up .")
	if s.Snakes[0].Hit != MovingWall {
		t.Errorf("it hit %v", s.Snakes[0].Hit)
	}
}

func TestTheComputerWinsTheWholeTour(t *testing.T) {
	s := start(t, "tour=true")
	autoplay(t, s)
	if s.Status().Wins[0] != 1 || s.Figures(0)[0] != (game.Figure{Measure: TourLevel, Value: len(Levels)}) {
		t.Errorf("it ended on %+v", s.Tour)
	}
}
