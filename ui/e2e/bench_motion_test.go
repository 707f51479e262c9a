//go:build linux

package e2e

import (
	"cmp"
	"image"
	"testing"
	"time"
)

const (
	steadySnake = "snake --autoplay --seed 1 --set snake.speed_up=false"
	longSnake   = steadySnake + " --set snake.start_length=100"
	autoFlappy  = "flappy --autoplay --seed 1"
	// warmUp lets a game get going, and lets the program take the measure of its link.
	warmUp = 4 * time.Second
)

// watchMotion watches a game for a quarter of a second an iteration, and reports what it costs and how it moves.
func watchMotion(b *testing.B, s *session) {
	time.Sleep(warmUp)
	cpuBefore, _ := s.usage()
	first := s.next()
	for b.Loop() {
		time.Sleep(time.Second / 4)
	}
	cpuAfter, _ := s.usage()
	chunks := s.since(first)
	frames := frameEnds(chunks)
	var gaps, delays []time.Duration
	for i := 1; i < len(frames); i++ {
		gaps = append(gaps, frames[i].at.Sub(frames[i-1].at))
		delays = append(delays, frames[i].at.Sub(frames[i].sent))
	}
	seconds := b.Elapsed().Seconds()
	b.ReportMetric(float64(len(frames))/seconds, "pictures/s")
	reportMilliseconds(b, "p95-gap-ms", gaps, 95)
	b.ReportMetric(float64(len(joined(chunks)))/1000/seconds, "KB/s")
	b.ReportMetric(100*(cpuAfter-cpuBefore).Seconds()/seconds, "%CPU")
	b.ReportMetric(s.megabytes(peakMemory), "peak-MB")
	if s.link != (link{}) {
		reportMilliseconds(b, "p95-delay-ms", delays, 95)
	}
}

// BenchmarkMotion measures the real-time games. At 80x24 the budget of classic snake is 20 KB/s, and
// that of flappy is 500 KB/s and 6% of a core. Both are to show 60 pictures a second at 200x60.
func BenchmarkMotion(b *testing.B) {
	cases := []struct {
		name   string
		window image.Point
		line   string
	}{
		{"snake", standard, steadySnake},
		{"snake-long", standard, longSnake},
		{"snake-tour", standard, steadySnake + " tour --set snake.start_level=11"},
		{"flappy", standard, autoFlappy},
		{"flappy-storm", standard, autoFlappy + " --set flappy.storm=true"},
		{"wide/snake", wide, longSnake},
		{"wide/flappy", wide, autoFlappy},
	}
	for _, c := range cases {
		b.Run(c.name, func(b *testing.B) { watchMotion(b, newBenchUser(b, c.window).play(c.line)) })
	}
}

// BenchmarkNoAnimation counts bytes with animation off, in true colour and in 256 colours.
func BenchmarkNoAnimation(b *testing.B) {
	for _, colours := range []string{"truecolor", "256"} {
		play := func(b *testing.B, line string) *session {
			u := newBenchUser(b, standard)
			u.env = append(u.env, "COLORTERM="+colours)
			return u.play(line + noAnimation)
		}
		b.Run(colours+"/snake", func(b *testing.B) { watchMotion(b, play(b, steadySnake)) })
		b.Run(colours+"/flappy", func(b *testing.B) { watchMotion(b, play(b, autoFlappy)) })
		b.Run(colours+"/2048", func(b *testing.B) { watchMoves(b, play(b, "2048 --seed 1"), settleTime) })
	}
}

// watchMoves makes a move of 2048 an iteration, and reports how much is sent for one and when the last of it arrives.
func watchMoves(b *testing.B, s *session, wait time.Duration) {
	time.Sleep(time.Second)
	var times []time.Duration
	var sizes []int
	for i := 0; b.Loop(); i++ {
		got := s.respond(string("wasd"[i%4]), wait)
		if got.bytes > 0 {
			times = append(times, got.last)
			sizes = append(sizes, got.bytes)
		}
	}
	reportMilliseconds(b, "last-byte-ms", times, 50)
	b.ReportMetric(float64(percentile(sizes, 50)), "B/move")
}

// BenchmarkSlowLink plays at 256 kbit/s with a round trip of 100 ms. The delay is how old a picture is when it shows.
func BenchmarkSlowLink(b *testing.B) {
	play := func(b *testing.B, line string) *session {
		u := newBenchUser(b, standard)
		u.link = slowLink
		return u.play(line)
	}
	b.Run("snake", func(b *testing.B) { watchMotion(b, play(b, steadySnake)) })
	b.Run("flappy", func(b *testing.B) { watchMotion(b, play(b, autoFlappy)) })
	b.Run("2048", func(b *testing.B) { watchMoves(b, play(b, "2048 --seed 1"), time.Second) })
}

// BenchmarkIdle counts wake-ups for a tenth of a second an iteration.
func BenchmarkIdle(b *testing.B) {
	cases := []struct{ name, line, keys string }{
		{"nsnake", peerSnake, ""},
		{"menu", "", ""},
		{"pause", "flappy", " p"},
		{"2048", "2048", "asd"},
	}
	for _, c := range cases {
		b.Run(c.name, func(b *testing.B) {
			s := newBenchUser(b, standard).launch(c.line)
			time.Sleep(settleTime)
			s.respond(c.keys, 3*time.Second)
			_, before := s.usage()
			for b.Loop() {
				time.Sleep(time.Second / 10)
			}
			_, after := s.usage()
			b.ReportMetric(float64(after-before)/b.Elapsed().Seconds(), "wakes/s")
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkSoak autoplays three games at once, for a minute an iteration.
func BenchmarkSoak(b *testing.B) {
	sessions := map[string]*session{}
	for _, name := range []string{"2048", "snake", "flappy"} {
		sessions[name] = newBenchUser(b, standard).play(name + " --autoplay --seed 1 --set snake.speed=30")
	}
	afterAMinute := map[string]float64{}
	for b.Loop() {
		time.Sleep(time.Minute)
		for name, s := range sessions {
			afterAMinute[name] = cmp.Or(afterAMinute[name], s.megabytes(memoryNow))
		}
	}
	for name, s := range sessions {
		b.ReportMetric(afterAMinute[name], name+"-first-MB")
		b.ReportMetric(s.megabytes(memoryNow), name+"-last-MB")
	}
}
