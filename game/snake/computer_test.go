package snake

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"cellcade/game"
	"cellcade/game/snake/autopilot"
	"cellcade/game/snake/grid"
)

// autostep lets the computer move in every seat, and then ticks if the clock is running.
func autostep(t rapid.TB, s *State) {
	play(s, "continue start")
	for seat := range s.Snakes {
		move := s.Advise(seat)
		if move.Decide != nil {
			s.Apply(game.Input{Seat: seat, Action: move.Decide()})
		}
	}
	if s.hunger > (autopilot.StarvingAfter+4)*s.room {
		t.Fatalf("the computer is getting nowhere:\n%s", picture(s))
	}
	if s.Period() > 0 {
		s.Tick()
	}
}

// autoplay returns the steps that the computer took to end a game.
func autoplay(t rapid.TB, s *State) (steps int) {
	for s.Rounds.Phase != game.Over {
		autostep(t, s)
	}
	return s.steps
}

// followFixedCycle returns the steps that it takes to end a game without any short cut.
func followFixedCycle(s *State) (steps int) {
	snake := &s.Snakes[0]
	s.Rounds.Phase = game.Playing
	for s.Rounds.Phase != game.Over {
		next := (fixedCycleOrder(s, snake.Head()) + 1) % s.room
		for _, heading := range grid.Headings {
			to := snake.Head().Add(heading)
			if s.At(to) != grid.Wall && fixedCycleOrder(s, to) == next {
				snake.queueTurn(heading)
			}
		}
		s.Tick()
	}
	return s.steps
}

// fixedCycleOrder numbers the squares along a Hamiltonian cycle that winds down the rows and
// returns up the last column. With an odd height it zigzags between the top two rows.
func fixedCycleOrder(s *State, p image.Point) int {
	across := s.Width - 1
	fromRight := across - 1 - p.X
	switch {
	case p.X == across:
		return s.Area() - 1 - p.Y
	case s.Height%2 == 1 && p.Y < 2:
		return 2*fromRight + (fromRight+p.Y)%2
	case (s.Height-p.Y)%2 == 0:
		return p.Y*across + fromRight
	}
	return p.Y*across + p.X
}

func TestComputerFillsAnOpenBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := anySettings(t, 12)
		settings.Maze, settings.Opponent = noMaze, alone
		if settings.Width*settings.Height%2 == 1 {
			settings.StartLength = min(settings.StartLength, 3)
		}
		s := anyGame(t, settings)
		autoplay(t, s)
		if s.Ending != FullBoard {
			t.Fatalf("the board is not full:\n%s", picture(s))
		}
	})
}

func TestComputerTakesShortCuts(t *testing.T) {
	settings := start(t, "width=12 height=9").settings
	for seed := range uint64(5) {
		steps := autoplay(t, newState(settings, seed))
		fixed := followFixedCycle(newState(settings, seed))
		if steps > fixed*6/10 {
			t.Errorf("seed %d took %d steps, and the fixed cycle %d", seed, steps, fixed)
		}
	}
}

func TestComputerAlwaysFinishes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { autoplay(t, anyGame(t, anySettings(t, 10))) })
}

func TestAnExpertAvoidsMeetingHeadToHead(t *testing.T) {
	s := start(t, "width=9 height=5 opponent=computer skill=expert")
	arrange(s, []image.Point{{2, 2}, {3, 2}}, []image.Point{{6, 2}, {5, 2}})
	s.Set(image.Pt(4, 2), grid.Apple)
	action := s.Advise(1).Decide()
	if action != game.Up && action != game.Down {
		t.Errorf("it chose %q, want a turn", action)
	}
}

func TestAPendingMoveHasItsOwnCopy(t *testing.T) {
	s := start(t, "maze=cross")
	want := s.Advise(0).Decide()
	pending := s.Advise(0)
	fill(&s.Board, image.Rect(0, 0, s.Width, s.Height), grid.Wall)
	clear(s.Snakes[0].Body)
	if got := pending.Decide(); got != want {
		t.Errorf("it chose %q, want %q", got, want)
	}
}

// BenchmarkStrength plays one seed an iteration, so -benchtime 200x plays 200.
func BenchmarkStrength(b *testing.B) {
	for _, choices := range []string{
		"width=28", "walls=false", "apples=5", "apples=100", "start_length=100",
		"width=5 height=6", "width=6 height=5", "width=6 height=6", "width=10 height=10", "width=20 height=15",
		"width=15 height=15", "width=60 height=5", "width=5 height=80", "width=140 height=5",
		"maze=box", "maze=bars", "maze=corners", "maze=cross", "maze=pillars", "maze=rooms", "tour=true",
	} {
		b.Run(choices, func(b *testing.B) { benchmarkStrength(b, start(b, choices).settings) })
	}
}

func benchmarkStrength(b *testing.B, settings Settings) {
	var games, wins, score, steps, fixedSteps int
	for b.Loop() {
		s := newState(settings, uint64(games))
		steps += autoplay(b, s)
		score += s.scores[0]
		wins += s.Rounds.Wins[0]
		if s.room == s.Area() && s.room%2 == 0 {
			b.StopTimer()
			fixedSteps += followFixedCycle(newState(settings, uint64(games)))
			b.StartTimer()
		}
		games++
	}
	b.ReportMetric(100*float64(wins)/float64(games), "%won")
	b.ReportMetric(float64(score)/float64(games), "score")
	b.ReportMetric(float64(steps)/float64(games), "steps")
	b.ReportMetric(float64(b.Elapsed())/float64(steps), "ns/step")
	if fixedSteps > 0 {
		b.ReportMetric(100*float64(steps)/float64(fixedSteps), "%of-fixed-cycle")
	}
}

// A plan holds only while the snake keeps to it, even if a person steers back onto its route.
func TestComputerTakesOverFromAPerson(t *testing.T) {
	for seed := range uint64(500) {
		s := startSeeded(t, "width=5 height=5 start_length=5 walls=false", seed)
		dice := game.NewRNG(seed, 1)
		for s.Rounds.Phase != game.Over {
			if dice.Below(10) == 0 {
				s.Apply(game.Input{Action: steering[dice.Below(len(steering))]})
			}
			autostep(t, s)
		}
	}
}
