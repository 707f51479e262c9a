//go:build linux

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"cellcade/game"
)

// settleTime is long enough for the program to start, or for the slide of a move to end.
const settleTime = 200 * time.Millisecond

// pressInTurn presses keys in rotation, one an iteration, and reports how soon and with how much they are answered.
func pressInTurn(b *testing.B, s *session, keys string) {
	const rest = 700 * time.Millisecond // long enough for the points of a merge to float away
	time.Sleep(settleTime)
	var firsts []time.Duration
	var sizes []int
	for i := 0; b.Loop(); i++ {
		got := s.respond(string(keys[i%len(keys)]), rest)
		if got.bytes > 0 {
			firsts = append(firsts, got.first)
			sizes = append(sizes, got.bytes)
		}
	}
	if len(firsts) == 0 {
		b.Fatal("no key was answered")
	}
	reportMilliseconds(b, "first-ms", firsts, 50)
	b.ReportMetric(float64(percentile(sizes, 50)), "B/key")
	b.ReportMetric(s.megabytes(peakMemory), "peak-MB")
}

func BenchmarkKey(b *testing.B) {
	for name, line := range map[string]string{"2048.c": peer2048, "2048": "2048 --seed 1"} {
		b.Run(name, func(b *testing.B) { pressInTurn(b, newBenchUser(b, standard).launch(line), "wasd") })
	}
}

// BenchmarkHugeWindow presses keys on each screen at 300x90, once the set-up keys have brought up a word of it.
func BenchmarkHugeWindow(b *testing.B) {
	cases := []struct{ name, line, setUp, word, keys string }{
		{"2048", "2048 --seed 1", "", "Moves", "wasd"},
		{"2048-8x8", endless, "", "Moves", "wasd"},
		{"duel-8x8", "duel --set duel.width=8 --set duel.height=8", "\r", "Rating", "wiajskdl"},
		{"race", "race --set race.length=300 --set race.seats=human,human" + noAnimation, "\r", "roll", " "},
		{"snake-pause", "snake --set snake.width=140 --set snake.height=80", "", "Length", "p"},
		{"flappy-pause", "flappy", "", "flap", "p"},
		{"cup", "cup", "\r", "Cup", "jk"},
		{"menu-games", "", "", "Quit", "jjjjkkkk"},
		{"menu-modes", "", "jj", "Tour", "llhh"},
		{"set-up", "", "e", "Width", "j"},
		{"settings-theme", "", "kk\r", "Glyphs", "lllhhh"},
		{"statistics", "", "kkk\rt", "Statistics", "lh"},
		{"daily", "", "kkkkk\r", "Daily game", "jk"},
		{"help", "2048", "", "Moves", "?"},
	}
	for _, c := range cases {
		b.Run(c.name, func(b *testing.B) {
			s := newBenchUser(b, huge).play(c.line)
			s.arrival(0, frameEnd)
			s.send(c.setUp).arrival(0, c.word)
			pressInTurn(b, s, c.keys)
		})
	}
	b.Run("review", func(b *testing.B) {
		u := newBenchUser(b, huge)
		saveLongGame(u, 200)
		s := u.play("review " + u.records()[0])
		s.arrival(0, "Review")
		s.send("5")
		pressInTurn(b, s, "l")
	})
}

// BenchmarkFinalValues times a 2048 move until the tiles' new numbers are on the screen.
func BenchmarkFinalValues(b *testing.B) {
	// This peer sends the final board last.
	b.Run("2048.c", func(b *testing.B) {
		s := newBenchUser(b, standard).launch(peer2048)
		time.Sleep(settleTime)
		var times []time.Duration
		for i := 0; b.Loop(); i++ {
			got := s.respond(string("wasd"[i%4]), 2*settleTime)
			if got.bytes > 0 {
				times = append(times, got.last)
			}
		}
		reportMilliseconds(b, "ms", times, 50)
	})
	// Effects may go on after that, so this looks for the first frame with the numbers that stay.
	b.Run("cellcade", func(b *testing.B) {
		u := newBenchUser(b, image.Pt(70, 24)) // in a wider window the digits are blocks, like the edges of a tile
		u.raw = false
		s := u.play("2048 --seed 1").see("Moves 0")
		var times []time.Duration
		for i := 0; b.Loop(); i++ {
			took, moved := timeToFinalDigits(s, string("wasd"[i%4]))
			if moved {
				times = append(times, took)
			}
		}
		reportMilliseconds(b, "ms", times, 50)
	})
}

// timeToFinalDigits sends a key, and returns how soon the screen had every digit that it ends up with.
func timeToFinalDigits(s *session, key string) (took time.Duration, moved bool) {
	type sample struct {
		after time.Duration
		text  []rune
	}
	before, sent := s.text(), time.Now()
	s.send(key)
	var samples []sample
	for time.Since(sent) < time.Second {
		samples = append(samples, sample{time.Since(sent), padded(s.text(), s.cols)})
		time.Sleep(time.Millisecond)
	}
	final := samples[len(samples)-1].text
	first := slices.IndexFunc(samples, func(earlier sample) bool {
		return slices.EqualFunc(earlier.text, final, func(a, b rune) bool { return a == b || !unicode.IsDigit(b) })
	})
	return samples[first].after, s.text() != before
}

// padded returns a screen of narrow characters as one rune for each cell.
func padded(screen string, columns int) (cells []rune) {
	for line := range strings.SplitSeq(screen, "\n") {
		row := []rune(line + strings.Repeat(" ", columns))
		cells = append(cells, row[:columns]...)
	}
	return cells
}

// BenchmarkBurst sends 5,000 moves and then asks for help, which shows once all are in.
func BenchmarkBurst(b *testing.B) {
	const moves = 5000
	directions := []game.Action{game.Up, game.Left, game.Down, game.Right}
	var times []time.Duration
	for b.Loop() {
		u := newBenchUser(b, standard)
		s := u.play(endless + " --seed 1")
		s.arrival(0, "leave")
		times = append(times, s.latency(strings.Repeat("wasd", moves/4)+"?", "Ctrl-Z"))

		saved := u.saved()[0]
		want, err := saved.Game.Start(saved.Header)
		u.check(err)
		for i := range moves {
			want.Apply(game.Input{Action: directions[i%4]})
		}
		if !slices.Equal(saved.Inputs, want.Inputs) {
			b.Fatal("keys were lost")
		}
		s.close()
	}
	reportMilliseconds(b, "ms", times, 50)
}
