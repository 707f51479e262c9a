//go:build unix

package search_test

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
	"cellcade/game/twenty48/search"
)

// cpuTime returns the processor time used so far, which a busy machine does not inflate.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkStrength plays one standard game an iteration, until it makes 32768 or is stuck:
//
//	go test -v -run '^$' -bench Strength -benchtime 60x -timeout 0 -cpu 1 ./game/twenty48/search
func BenchmarkStrength(b *testing.B) {
	const firstSeed = 3_000_000 // nothing was tuned on these games
	var games, moves, reached16384, reached32768 int
	for b.Loop() {
		seed := uint64(firstSeed + games)
		start := cpuTime(b)
		play := selfPlay(twenty48.Defaults, seed, search.Full, 32768)
		games++
		moves += play.Moves
		if play.Board.Best() >= 16384 {
			reached16384++
		}
		if play.Board.Best() >= 32768 {
			reached32768++
		}
		b.Logf("seed %d: tile %d, %d moves, %.2f ms a move; so far %d games, %d to 16384, %d to 32768, %.2f ms a move",
			seed, play.Board.Best(), play.Moves, milliseconds(cpuTime(b)-start)/float64(play.Moves),
			games, reached16384, reached32768, milliseconds(cpuTime(b))/float64(moves))
	}
	b.ReportMetric(100*float64(reached16384)/float64(games), "%reach16384")
	b.ReportMetric(100*float64(reached32768)/float64(games), "%reach32768")
	b.ReportMetric(milliseconds(cpuTime(b))/float64(moves), "cpu-ms/move")
}

// BenchmarkSlowestAnswer asks about one crowded board an iteration. Their many
// sizes of tile earn them the largest budget.
func BenchmarkSlowestAnswer(b *testing.B) {
	for _, size := range [][2]int{{3, 3}, {4, 4}, {3, 8}, {5, 5}, {8, 8}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			rng := game.NewRNG(1, 0)
			var slowest time.Duration
			for b.Loop() {
				board := grid.Board{Width: size[0], Height: size[1]}
				for range len(board.Tiles()) - rng.Below(6) {
					board.Drop(grid.Tile(1+rng.Below(12)), &rng)
				}
				start := cpuTime(b)
				search.Best(board, twenty48.Defaults.FourPercent, search.Full)
				slowest = max(slowest, cpuTime(b)-start)
			}
			b.ReportMetric(milliseconds(slowest), "cpu-ms/slowest")
		})
	}
}
