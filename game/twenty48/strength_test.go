package twenty48

import (
	"fmt"
	"math"
	"testing"
	"time"

	"cellcade/game"
)

// selfPlay has the computer play until it makes the goal or is stuck.
func selfPlay(settings Settings, seed uint64, effort Effort, goal int) Play {
	p := NewPlay(settings, seed)
	for p.Board.Best() < goal && !p.Board.Stuck() {
		p.Move(Best(p.Board, settings.FourPercent, effort))
	}
	return p
}

func TestMoreEffortScoresMore(t *testing.T) {
	settings, weaker := Defaults, 0
	settings.Width, settings.Height = 3, 3
	for effort := range Full + 1 {
		score := selfPlay(settings, 1, effort, math.MaxInt).Score
		if score <= weaker {
			t.Errorf("effort %d scores %d, and the one below it %d", effort, score, weaker)
		}
		weaker = score
	}
}

func TestFullWins(t *testing.T) {
	if p := selfPlay(Defaults, 1, Full, 2048); !p.Won() {
		t.Errorf("stuck at %d", p.Board.Best())
	}
}

// BenchmarkStrength plays one standard game an iteration, so give it a count:
//
//	go test -run '^$' -bench Strength/to16384 -benchtime 100x -cpu 1 ./game/twenty48
func BenchmarkStrength(b *testing.B) {
	const firstSeed = 2_000_000 // the evaluation was not tuned on these games
	play := func(b *testing.B, goal int) {
		seed, moves, reached := uint64(firstSeed), 0, map[int]int{}
		for ; b.Loop(); seed++ {
			p := selfPlay(Defaults, seed, Full, goal)
			moves += p.Moves
			for tile := 8192; tile <= p.Board.Best(); tile *= 2 {
				reached[tile]++
			}
		}
		for tile, games := range reached {
			b.ReportMetric(float64(100*games)/float64(b.N), fmt.Sprint("%reach", tile))
		}
		b.ReportMetric(b.Elapsed().Seconds()*1000/float64(moves), "ms/move")
	}
	b.Run("to16384", func(b *testing.B) { play(b, 16384) })
	b.Run("whole", func(b *testing.B) { play(b, math.MaxInt) })
}

// BenchmarkSlowestAnswer asks about one random board an iteration. Their many
// sizes of tile earn them the largest budget.
func BenchmarkSlowestAnswer(b *testing.B) {
	for _, size := range [][2]int{{3, 3}, {4, 4}, {3, 8}, {5, 5}, {6, 6}, {8, 8}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			rng, slowest := game.NewRNG(1, 0), time.Duration(0)
			for b.Loop() {
				board := Board{Width: size[0], Height: size[1]}
				for range 1 + rng.Below(len(board.Tiles())) {
					board.Drop(Tile(1+rng.Below(int(maxPacked)-1)), &rng)
				}
				start := time.Now()
				Best(board, Defaults.FourPercent, Full)
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "ms/slowest")
		})
	}
}
