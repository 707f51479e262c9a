package snake

import (
	"image"
	"slices"
	"testing"

	"cellcade/game"
	"pgregory.net/rapid"
)

// autoplay lets the computer take every seat, and returns the steps that the game lasted.
func autoplay(t rapid.TB, s *State) (steps int) {
	for ; s.phase != game.Over; steps++ {
		for seat := range s.Snakes {
			s.Apply(game.Input{Seat: seat, Action: s.Advise(seat).Decide()})
		}
		if s.Period() == 0 || s.hunger > (patience+2)*s.room {
			t.Fatalf("the computer is getting nowhere:\n%s", picture(s))
		}
		s.Tick()
	}
	return steps
}

// plod plays along a fixed loop, and returns the steps that it took.
func plod(s *State) (steps int) {
	snake := &s.Snakes[0]
	for s.phase = game.Playing; s.phase != game.Over; steps++ {
		for _, heading := range snake.choices() {
			if to := snake.Head().Add(heading); s.At(to) != Wall && s.order(to) == (s.order(snake.Head())+1)%s.room {
				snake.steer(heading)
			}
		}
		s.Tick()
	}
	return steps
}

func TestComputerFillsAnOpenBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := anySettings(t, 12)
		settings.Maze, settings.Opponent = noMaze, alone
		if room := settings.Width * settings.Height; room%2 == 1 {
			settings.StartLength = min(settings.StartLength, 3)
		}
		s := anyGame(t, settings)
		if autoplay(t, s); s.Status().Wins[0] != 1 {
			t.Fatalf("the board is not full:\n%s", picture(s))
		}
	})
}

func TestComputerFillsTheBoardAfterLosingItsPlan(t *testing.T) {
	settings := start(t, "width=8 height=7").settings
	for seed := range uint64(10) {
		s := newState(settings, seed)
		for step := 0; s.phase != game.Over; step++ {
			if step%13 == 0 {
				s.plan.Store(nil)
			}
			s.Apply(game.Input{Action: s.Advise(0).Decide()})
			s.Tick()
		}
		if !s.Filled() {
			t.Errorf("seed %d: the board is not full:\n%s", seed, picture(s))
		}
	}
}

func TestComputerTakesShortCuts(t *testing.T) {
	settings := start(t, "width=12 height=9").settings
	for seed := range uint64(5) {
		if steps, plodded := autoplay(t, newState(settings, seed)), plod(newState(settings, seed)); steps > plodded*6/10 {
			t.Errorf("seed %d took %d steps, and the fixed loop %d", seed, steps, plodded)
		}
	}
}

func TestComputerAlwaysFinishes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { autoplay(t, anyGame(t, anySettings(t, 10))) })
}

func TestComputerTakesOverFromAnyPosition(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := anySettings(t, 7)
		settings.Maze, settings.Opponent = noMaze, alone
		s := anyGame(t, settings)
		for steps := rapid.IntRange(0, 100).Draw(t, "steps"); steps > 0 && s.phase != game.Over; steps-- {
			v := sight{Board: s.Board, self: s.Snakes[0], room: s.room}
			s.Apply(game.Input{Action: actions[slices.Index(headings[:], v.forage())]})
			s.Tick()
		}
		autoplay(t, s)
	})
}

func TestComputerAvoidsMeetingHeadToHead(t *testing.T) {
	s := start(t, "width=9 height=5 opponent=computer")
	arrange(s, image.Pt(4, 2), []image.Point{{2, 2}, {3, 2}}, []image.Point{{6, 2}, {5, 2}})
	if action := s.Advise(1).Decide(); action != game.Up && action != game.Down {
		t.Errorf("it chose %q, want a turn", action)
	}
}

func TestThoughtOutlivesTheState(t *testing.T) {
	s := start(t, "maze=cross")
	want, thought := s.Advise(0).Decide(), s.Advise(0)
	clear(s.squares)
	clear(s.Snakes[0].Body)
	if got := thought.Decide(); got != want {
		t.Errorf("it chose %q, want %q", got, want)
	}
}

// BenchmarkStrength plays one seed an iteration, so -benchtime 200x plays 200.
func BenchmarkStrength(b *testing.B) {
	for _, choices := range []string{
		"width=28", "walls=false", "apples=5", "apples=100", "start_length=100",
		"width=5 height=6", "width=6 height=5", "width=6 height=6", "width=10 height=10", "width=20 height=15", "width=15 height=15",
		"width=60 height=5", "width=5 height=80", "width=140 height=5",
		"maze=box", "maze=bars", "maze=corners", "maze=cross", "maze=pillars", "maze=rooms", "opponent=computer",
	} {
		b.Run(choices, func(b *testing.B) {
			settings := start(b, choices).settings
			var games, filled, apples, steps, plodded float64
			for b.Loop() {
				s := newState(settings, uint64(games))
				steps += float64(autoplay(b, s))
				apples += float64(s.eaten)
				if s.Filled() {
					filled++
				}
				if settings.Maze == noMaze && settings.Opponent == alone && s.room%2 == 0 {
					b.StopTimer()
					plodded += float64(plod(newState(settings, uint64(games))))
					b.StartTimer()
				}
				games++
			}
			b.ReportMetric(100*filled/games, "%filled")
			b.ReportMetric(apples/games, "apples")
			b.ReportMetric(steps/games, "steps")
			b.ReportMetric(float64(b.Elapsed())/steps, "ns/step")
			if plodded > 0 {
				b.ReportMetric(100*steps/plodded, "%of-fixed-loop")
			}
		})
	}
}

// order numbers the squares along a fixed loop, which winds down the rows and
// returns up the last column. An odd height weaves the top two rows together.
func (b *Board) order(p image.Point) int {
	across := b.Width - 1
	fromRight := across - 1 - p.X
	switch {
	case p.X == across:
		return len(b.squares) - 1 - p.Y
	case b.Height%2 == 1 && p.Y < 2:
		return 2*fromRight + (fromRight+p.Y)%2
	case (b.Height-p.Y)%2 == 0:
		return p.Y*across + fromRight
	}
	return p.Y*across + p.X
}
