package snake

import (
	"image"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/snake/grid"
)

func TestTwoSnakesMeet(t *testing.T) {
	type body = []image.Point
	fromLeft := body{{0, 2}, {1, 2}}
	for _, test := range []struct {
		name          string
		first, second body
		hits          [2]Obstacle
		wins          [2]int
	}{
		{"into one square", fromLeft, body{{4, 2}, {3, 2}}, [2]Obstacle{RivalHead, RivalHead}, [2]int{}},
		{"through each other", body{{1, 2}}, body{{2, 2}}, [2]Obstacle{RivalHead, RivalHead}, [2]int{}},
		{"into a body", fromLeft, body{{2, 1}, {2, 2}, {2, 3}}, [2]Obstacle{RivalBody}, [2]int{0, 1}},
		{"into a leaving tail", fromLeft, body{{2, 2}, {2, 3}}, [2]Obstacle{}, [2]int{}},
		{"into the tail of one that eats", fromLeft, body{{2, 2}, {2, 1}}, [2]Obstacle{RivalBody}, [2]int{0, 1}},
	} {
		for first := range 2 {
			s := start(t, "width=5 height=5 opponent=human")
			s.Snakes[first].Heading, s.Snakes[1-first].Heading = grid.Right, grid.Left
			bodies := make([]body, 2)
			bodies[first], bodies[1-first] = test.first, test.second
			arrange(s, bodies...)
			s.Set(image.Pt(2, 0), grid.Apple)
			s.Tick()
			for i, seat := range []int{first, 1 - first} {
				hit, wins := s.Snakes[seat].Hit, s.Status().Wins
				if hit != test.hits[i] || wins[seat] != test.wins[i] {
					t.Errorf("%s: seat %d hit %v, and the wins are %v", test.name, seat, hit, wins)
				}
			}
		}
	}
}

func TestNoPlayersKeyStartsTwoSnakes(t *testing.T) {
	s := start(t, "opponent=human")
	play(s, "up right")
	if !s.Status().AwaitsStart || s.Period() != 0 || s.Snakes[0].Facing() != grid.Right {
		t.Fatalf("a key got ahead of the countdown: %+v", s.Status())
	}
	play(s, "start")
	if s.Status().AwaitsStart || s.Period() == 0 {
		t.Errorf("it did not start: %+v", s.Status())
	}
}

func TestAKeyStartsTwoSnakesUnderTheFirstRules(t *testing.T) {
	rules := Game.Rules(0).(*Settings)
	rules.Opponent = game.Human
	s := newState(*rules, 1)
	play(s, "up")
	if s.Period() == 0 {
		t.Errorf("it did not start: %+v", s.Status())
	}
}

func TestRoundsGoOnUntilTheLeadIsSafe(t *testing.T) {
	s := start(t, "opponent=human rounds=5")
	for round, want := range []game.Phase{game.Break, game.Break, game.Over} {
		play(s, "continue start up")
		for s.Period() > 0 {
			s.Tick()
		}
		status := s.Status()
		if status.Phase != want || status.Wins[1] != round+1 || s.Ending != Crash || s.Snakes[0].Hit != Wall {
			t.Fatalf("round %d ended with %+v", round+1, status)
		}
	}
}

func TestALevelMatchGoesToDeciders(t *testing.T) {
	// Unsteered snakes crash together, and a first snake that turns up crashes sooner.
	const drawn, lost = "continue start", "continue start up"
	for _, test := range []struct {
		settings string
		rounds   []string
	}{
		{"rounds=1", []string{drawn}},
		{"rounds=2", []string{drawn, lost}},
		{"rounds=2", []string{drawn, drawn, lost}},
		{"rounds=2", []string{drawn, drawn, drawn, drawn}},
	} {
		s := start(t, "opponent=human "+test.settings)
		for i, keys := range test.rounds {
			play(s, keys)
			for s.Period() > 0 {
				s.Tick()
			}
			over := s.Status().Phase == game.Over
			if over != (i == len(test.rounds)-1) {
				t.Errorf("%v: round %d ended with %+v", test, i+1, s.Status())
			}
		}
	}
}

func TestTheLongerSnakeWinsWhenTimeIsUp(t *testing.T) {
	s := start(t, "opponent=human round_seconds=1")
	arrange(s, s.Snakes[0].Body, s.Snakes[1].Body)
	s.Set(s.Snakes[1].Head().Add(grid.Left), grid.Apple)
	var played time.Duration
	for s.Period() > 0 {
		played += s.Period()
		s.Tick()
	}
	if played != time.Second || s.Ending != TimeUp || s.Status().Wins != [game.MaxSeats]int{0, 1} {
		t.Errorf("after %v the ending is %v, with %+v", played, s.Ending, s.Status())
	}
}

// beginner plays as someone new to the game might, and shares no code with the computer. It heads
// straight for the apple, looks only at the next square, makes one turn in ten a step late,
// and shies from the other snake's head two times in three.
func beginner(s *State, seat int, rng *game.RNG) image.Point {
	snake := &s.Snakes[seat]
	best, least := snake.Heading, s.Area()
	if rng.Below(10) == 0 {
		return best
	}
	apple := s.All(grid.Apple)[0]
	wary := rng.Below(3) > 0
	h := snake.Heading
	for _, heading := range []image.Point{h, {h.Y, -h.X}, {-h.Y, h.X}} {
		to := s.Next(snake.Head(), heading)
		gap := apple.Sub(to)
		distance := max(gap.X, -gap.X) + max(gap.Y, -gap.Y)
		if wary && s.Heading(s.rival(seat).Head(), to) != (image.Point{}) {
			distance += s.Width
		}
		if (s.At(to) == grid.Empty || s.At(to) == grid.Apple) && distance < least {
			best, least = heading, distance
		}
	}
	return best
}

const simulatedBeginner game.Level = "beginner"

// playVersus plays a match between two players, and returns the time on its clock.
func playVersus(s *State, seed uint64, players [2]game.Level) (played time.Duration) {
	rng := game.NewRNG(seed, 1)
	for s.Rounds.Phase != game.Over {
		play(s, "continue start")
		for seat, player := range players {
			if player == simulatedBeginner {
				s.Snakes[seat].queueTurn(beginner(s, seat, &rng))
			} else {
				s.Snakes[seat].queueTurn(s.position(seat).Versus(player))
			}
		}
		played += s.Period()
		s.Tick()
	}
	return played
}

func TestTheLevelsRankInOrder(t *testing.T) {
	const games = 20
	for _, players := range [][2]game.Level{
		{simulatedBeginner, game.Easy},
		{game.Normal, simulatedBeginner},
		{game.Expert, game.Normal},
	} {
		wins := 0
		for seed := range uint64(games) {
			s := startSeeded(t, "opponent=human width=20 height=14", seed)
			playVersus(s, seed, players)
			wins += s.Status().Wins[0]
		}
		if wins <= games/2 {
			t.Errorf("%s beat %s in only %d of %d games", players[0], players[1], wins, games)
		}
	}
}

// BenchmarkVersus plays one seed an iteration, so -benchtime 200x plays 200.
func BenchmarkVersus(b *testing.B) {
	shortMatch := "rounds=" + ShortMatch["rounds"] + " round_seconds=" + ShortMatch["round_seconds"]
	for _, choices := range []string{"rounds=1", shortMatch} {
		for _, players := range [][2]game.Level{
			{simulatedBeginner, simulatedBeginner},
			{simulatedBeginner, game.Easy},
			{simulatedBeginner, game.Normal},
			{simulatedBeginner, game.Expert},
			{game.Normal, game.Normal},
			{game.Normal, game.Expert},
		} {
			b.Run(choices+"/"+string(players[0]+"-"+players[1]), func(b *testing.B) {
				benchmarkVersus(b, choices, players)
			})
		}
	}
}

func benchmarkVersus(b *testing.B, choices string, players [2]game.Level) {
	var wins [2]float64
	var total, longest time.Duration
	var seed uint64
	rounds := 0
	for b.Loop() {
		s := startSeeded(b, "opponent=human "+choices, seed)
		played := playVersus(s, seed, players)
		total += played
		longest = max(longest, played)
		rounds += s.Rounds.Number
		if seat, ok := s.Status().Winner(); ok {
			wins[seat]++
		}
		seed++
	}
	games := float64(seed)
	b.ReportMetric(100*wins[0]/games, "%won")
	b.ReportMetric(100*wins[1]/games, "%lost")
	b.ReportMetric(float64(rounds)/games, "rounds")
	b.ReportMetric(total.Seconds()/games, "mean-s")
	b.ReportMetric(longest.Seconds(), "longest-s")
}
