package review_test

import (
	"fmt"
	"testing"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/review"
	"cellcade/game/twenty48/search"
)

// firstSeed is far from the games that the regression was fitted to.
const firstSeed = 5_000_000

// player is a simulated player.
type player struct {
	name        string
	effort      search.Effort
	slipPercent int // moves made at random
}

// players are in order of strength.
var players = []player{
	{"random", search.OnePly, 100},
	{"careless", search.OnePly, 25},
	{"one-ply", search.OnePly, 0},
	{"two-ply", search.TwoPly, 0},
	{"engine", search.Full, 0},
}

// play returns a game of at most so many moves on a square board.
func (p player) play(tb testing.TB, side int, seed uint64, moves int) *game.Match {
	match := start(tb, twenty48.Game, seed, game.Choices{"width": fmt.Sprint(side), "height": fmt.Sprint(side)})
	state := match.State.(*twenty48.State)
	slips := game.NewRNG(seed, 1)
	for state.Moves < moves && !state.Board.Stuck() {
		direction := grid.Directions[slips.Below(len(grid.Directions))]
		if slips.Below(100) >= p.slipPercent {
			direction = search.Best(state.Board, state.Settings.FourPercent, p.effort)
		}
		match.Apply(game.Input{Action: direction})
	}
	return match
}

func TestAccuracyRanksPlayers(t *testing.T) {
	var accuracies []float64
	for i, p := range players {
		summary := judged(t, p.play(t, 4, firstSeed, 150)).Players[0].Summary()
		accuracies = append(accuracies, summary.Accuracy())
		if i > 0 && accuracies[i] <= accuracies[i-1] {
			t.Errorf("%s is no better than %s: %.1f", p.name, players[i-1].name, accuracies)
		}
	}
	if accuracies[0] >= 50 || accuracies[len(players)-1] <= 95 {
		t.Errorf("want random under 50 and the engine above 95, got %.1f", accuracies)
	}
}

func TestTipsAreNeverMarked(t *testing.T) {
	for side, moves := range map[int]int{3: 1000, 4: 400, 5: 200, 8: 200} {
		settings := game.Choices{"width": fmt.Sprint(side), "height": fmt.Sprint(side), "coach": "true"}
		match := start(t, twenty48.Game, 1, settings)
		state := match.State.(*twenty48.State)
		var coach review.Coach
		for state.Moves < moves && !state.Board.Stuck() {
			verdict := coached(t, &coach, match, 0, state.Advise(0).Decide())
			if verdict.Grade.Marked() {
				t.Errorf("%dx%d, move %d: got %s", side, side, state.Moves, verdict.Grade)
			}
		}
	}
}

// BenchmarkAccuracy reviews one game an iteration for each player, up to its 2,000th move.
func BenchmarkAccuracy(b *testing.B) {
	for _, side := range []int{3, 4, 5, 8} {
		for _, p := range players {
			b.Run(fmt.Sprintf("%dx%d/%s", side, side, p.name), func(b *testing.B) { benchmarkAccuracy(b, side, p) })
		}
	}
}

func benchmarkAccuracy(b *testing.B, side int, p player) {
	var (
		games, moves int
		grades       [review.Blunder + 1]int
		sum, highest float64
	)
	lowest := 100.0
	for b.Loop() {
		reviewed := judged(b, p.play(b, side, uint64(firstSeed+games), 2000)).Players[0]
		summary := reviewed.Summary()
		games++
		moves += len(reviewed.Moves)
		sum += summary.Accuracy()
		lowest = min(lowest, summary.Accuracy())
		highest = max(highest, summary.Accuracy())
		for grade, count := range summary.Grades {
			grades[grade] += count
		}
	}
	b.ReportMetric(sum/float64(games), "mean")
	b.ReportMetric(lowest, "lowest")
	b.ReportMetric(highest, "highest")
	for grade := review.Inaccuracy; grade <= review.Blunder; grade++ {
		b.ReportMetric(100*float64(grades[grade])/float64(moves), "%"+grade.String())
	}
}

// survival returns the share of rollouts in which a two-ply player lasts 100 moves, after a given first one.
func survival(board grid.Board, first game.Action) float64 {
	const rollouts, horizon = 50, 100
	survived := 0
	for seed := range uint64(rollouts) {
		play := twenty48.NewPlay(twenty48.Defaults, firstSeed+seed)
		play.Board = board
		play.Move(first)
		for play.Moves < horizon && !play.Board.Stuck() {
			play.Move(search.Best(play.Board, play.Settings.FourPercent, search.TwoPly))
		}
		if !play.Board.Stuck() {
			survived++
		}
	}
	return float64(survived) / rollouts
}

// survivalLost plays a game with slips, picks one of its moves of each grade at random,
// and returns how much less often rollouts survive each than the best move.
func survivalLost(tb testing.TB, seed uint64) map[review.Grade]float64 {
	slipping := player{effort: search.TwoPly, slipPercent: 10}
	byGrade := map[review.Grade][]*review.Move{}
	for _, move := range judged(tb, slipping.play(tb, 4, seed, 2000)).Players[0].Moves {
		grade := move.Verdict().Grade
		if grade >= review.Good {
			byGrade[grade] = append(byGrade[grade], move)
		}
	}
	lost := map[review.Grade]float64{}
	for grade, moves := range byGrade {
		rng := game.NewRNG(seed, uint64(grade))
		move := moves[rng.Below(len(moves))]
		lost[grade] = survival(move.Board, move.Verdict().Best) - survival(move.Board, move.Played)
	}
	return lost
}

// BenchmarkBlunders checks the grades of one game an iteration against rollouts.
func BenchmarkBlunders(b *testing.B) {
	var samples, costly, points [review.Blunder + 1]float64
	seed := uint64(firstSeed)
	for b.Loop() {
		for grade, lost := range survivalLost(b, seed) {
			samples[grade]++
			points[grade] += 100 * lost
			if lost > 0 {
				costly[grade]++
			}
		}
		seed++
	}
	for grade := review.Good; grade <= review.Blunder; grade++ {
		b.Logf("%s: %.0f moves, costing %.1f points of survival on average; %.0f cost some",
			grade, samples[grade], points[grade]/samples[grade], costly[grade])
	}
}

// BenchmarkJudge judges one move an iteration, on one core, drawn from the first 2,000 or so of a player's games.
func BenchmarkJudge(b *testing.B) {
	for _, side := range []int{3, 4, 5, 8} {
		for _, p := range players {
			b.Run(fmt.Sprintf("%dx%d/%s", side, side, p.name), func(b *testing.B) { benchmarkJudge(b, side, p) })
		}
	}
}

func benchmarkJudge(b *testing.B, side int, p player) {
	var moves []*review.Move
	for seed := uint64(firstSeed); len(moves) < 2000; seed++ {
		r, err := review.New(p.play(b, side, seed, 2000))
		if err != nil {
			b.Fatal(err)
		}
		moves = append(moves, r.Players[0].Moves...)
	}
	rng := game.NewRNG(1, 0)
	for b.Loop() {
		move := moves[rng.Below(len(moves))]
		review.Judge(move.Board, move.Played, twenty48.Defaults.FourPercent)
	}
}
