//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/ui/view"
)

const still = " --set ui.animation_ms=0"

func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

func reportMS(b *testing.B, name string, times []time.Duration, percent int) {
	b.ReportMetric(percentile(times, percent).Seconds()*1000, name)
	b.ReportMetric(0, "ns/op")
}

func timer(b *testing.B, size string) *user {
	u := newUser(b)
	_, err := fmt.Sscanf(size, "%dx%d", &u.cols, &u.rows)
	u.check(err)
	u.raw = true
	return u
}

// launch starts cellcade, or a peer if the line starts with its path.
func (u *user) launch(line string) *session {
	if !filepath.IsAbs(line) {
		return u.play(line)
	}
	if _, err := exec.LookPath(line); err != nil {
		u.Skip("the peer is not installed")
	}
	return u.start(line)
}

// arrival waits for text in the output from one chunk on, and returns when it came.
func (s *session) arrival(first int, text string) (at time.Time) {
	var seen []byte
	s.until(text, func() bool {
		for _, c := range s.since(first) {
			if first, seen, at = first+1, append(seen, c.data...), c.at; bytes.Contains(seen, []byte(text)) {
				return true
			}
		}
		return false
	})
	return at
}

// watch sends keys, and returns when it did and what came back in the time given.
func (s *session) watch(keys string, d time.Duration) (time.Time, []chunk) {
	first, sent := len(s.since(0)), time.Now()
	s.send(keys)
	time.Sleep(d)
	return sent, s.since(first)
}

func size(chunks []chunk) (total int) {
	for _, c := range chunks {
		total += len(c.data)
	}
	return total
}

// usage returns the CPU time and the wake-ups of all threads so far.
func (s *session) usage() (cpu time.Duration, wakes int) {
	paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	for _, path := range paths {
		var ran, waited, slots int
		text, _ := os.ReadFile(path)
		_, _ = fmt.Sscan(string(text), &ran, &waited, &slots)
		cpu, wakes = cpu+time.Duration(ran), wakes+slots
	}
	return cpu, wakes
}

func (s *session) megabytes(field string) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	s.check(err)
	kb, _ := strconv.ParseFloat(string(regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(text)[1]), 64)
	return kb / 1024
}

// timeStart reports how long a command takes to show some text, after any keys.
func timeStart(b *testing.B, u *user, line, keys, text string) {
	var times []time.Duration
	for b.Loop() {
		s := u.launch(line)
		if keys != "" {
			s.arrival(0, "Quit")
			time.Sleep(20 * time.Millisecond)
			s.began, _ = s.watch(keys, 0)
		}
		times = append(times, s.arrival(0, text).Sub(s.began))
		s.close()
	}
	reportMS(b, "ms", times, 50)
}

func BenchmarkStart(b *testing.B) {
	const toScores = "kkk\r"
	b.Run("nsnake", func(b *testing.B) { timeStart(b, timer(b, "80x24"), "/usr/games/nsnake", "", "Arcade") })
	b.Run("menu", func(b *testing.B) { timeStart(b, timer(b, "80x24"), "", "", "Quit") })
	b.Run("scores", func(b *testing.B) { timeStart(b, timer(b, "80x24"), "", toScores, "played") })
	b.Run("10000-games", func(b *testing.B) {
		u := timer(b, "80x24")
		finishGames(u, 10_000)
		b.Run("menu", func(b *testing.B) { u.TB = b; timeStart(b, u, "", "", "Quit") })
		b.Run("scores", func(b *testing.B) { u.TB = b; timeStart(b, u, "", toScores, "played") })
	})
}

// finishGames plays every game at random to its end, with four sets of settings each.
func finishGames(u *user, count int) {
	for i := range count {
		g, rng := view.Games[i%len(view.Games)].Game, game.NewRNG(uint64(i), 0)
		rules := g.New()
		varied := slices.IndexFunc(rules.Settings(), func(s game.Setting) bool { return s.Name == "start_tiles" || s.Name == "length" || s.Name == "speed" })
		for range rng.Below(4) {
			rules.Settings()[varied].Value.Dials()[0].Turn(1)
		}
		match, err := g.Start(game.Header{Seed: uint64(i), Origin: game.Fresh, Started: time.Now(), Settings: game.Chosen(rules)})
		u.check(err)
		for controls := rules.Controls(); match.Status().Phase != game.Over; {
			if match.Period() > 0 && match.Ticks < 400 {
				match.Autostep()
			} else if !match.Tick() {
				match.Apply(game.Input{Seat: rng.Below(len(match.Seats)), Action: controls[rng.Below(min(len(controls), 4))].Action})
			}
		}
		u.check(u.store().Begin(match).Close(false))
	}
}

// BenchmarkKey presses keys in rotation, one an iteration, with a rest between.
func BenchmarkKey(b *testing.B) {
	const large = " --set 2048.width=8 --set 2048.height=8 --set duel.width=8 --set duel.height=8"
	for _, c := range []struct{ name, size, line, setup, keys string }{
		{"2048.c", "80x24", "/usr/games/2048", "", "wasd"},
		{"2048", "80x24", "2048", "", "wasd"},
		{"2048-still", "80x24", "2048" + still, "", "wasd"},
		{"large/2048", "300x90", "2048", "", "wasd"},
		{"large/2048-still", "300x90", "2048" + still, "", "wasd"},
		{"large/2048-8x8", "300x90", "2048" + large, "", "wasd"},
		{"large/duel-8x8", "300x90", "duel" + large, "", "wiajskdl"},
		{"large/race", "300x90", "race --set race.length=300 --set race.seats=human,human" + still, "", " "},
		{"large/snake-pause", "300x90", "snake --set snake.width=140 --set snake.height=80", "", "p"},
		{"large/flappy-pause", "300x90", "flappy", "", "p"},
		{"large/menu-preview", "300x90", "", "", "jjjjkkkk"},
		{"large/set-up", "300x90", "", "e", "j"},
		{"large/scores", "300x90", "", "kkk\r", "l"},
		{"large/help", "300x90", "2048", "", "?"},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := timer(b, c.size).launch(c.line)
			s.arrival(0, "\x1b")
			s.watch("", 200*time.Millisecond)
			s.watch(c.setup, 100*time.Millisecond)
			var first, last []time.Duration
			var sizes []int
			for i := 0; b.Loop(); i++ {
				if sent, chunks := s.watch(c.keys[i%len(c.keys):][:1], 200*time.Millisecond); len(chunks) > 0 {
					first, last = append(first, chunks[0].at.Sub(sent)), append(last, chunks[len(chunks)-1].at.Sub(sent))
					sizes = append(sizes, size(chunks))
				}
			}
			reportMS(b, "first-ms", first, 50)
			reportMS(b, "last-ms", last, 50)
			b.ReportMetric(float64(percentile(sizes, 50)), "B/key")
			b.ReportMetric(s.megabytes("VmHWM"), "peak-MB")
		})
	}
}

// BenchmarkFinalValues times a 2048 move until the new tiles' numbers are on
// screen. It takes the moves that merge nothing, which end with no flash.
func BenchmarkFinalValues(b *testing.B) {
	u := timer(b, "80x24")
	s := u.play(endless)
	s.watch("", 200*time.Millisecond)
	var times []time.Duration
	for i, score := 0, 0; b.Loop(); i++ {
		sent, chunks := s.watch("wasd"[i%4:][:1], 200*time.Millisecond)
		if len(chunks) > 0 && u.saved()[0].Status().Scores[0] == score {
			times = append(times, chunks[len(chunks)-1].at.Sub(sent))
		} else if len(chunks) > 0 {
			score = u.saved()[0].Status().Scores[0]
		}
	}
	reportMS(b, "ms", times, 50)
}

// BenchmarkRealTime watches a game for a quarter of a second an iteration.
func BenchmarkRealTime(b *testing.B) {
	const snake = "snake --autoplay --set snake.speed_up=false --set snake.speed="
	for _, c := range []struct {
		name, size, line string
		rate             time.Duration
	}{
		{"snake", "80x24", snake + "8", 8},
		{"snake-long", "80x24", snake + "60 --set snake.start_length=100", 60},
		{"flappy", "80x24", "flappy --autoplay", 60},
		{"large/snake", "300x90", snake + "60 --set snake.width=140 --set snake.height=80", 60},
		{"large/flappy", "300x90", "flappy --autoplay", 60},
	} {
		b.Run(c.name, func(b *testing.B) {
			u := timer(b, c.size)
			s := u.play(c.line)
			s.watch("", 3*time.Second)
			cpuBefore, _ := s.usage()
			first := len(s.since(0))
			for b.Loop() {
				time.Sleep(time.Second / 4)
			}
			cpu, _ := s.usage()
			chunks, period, seconds := s.since(first), time.Second/c.rate, b.Elapsed().Seconds()
			b.ReportMetric(s.megabytes("VmHWM"), "peak-MB")
			s.send(ctrlC).until("the program to exit", s.over)
			ran := time.Since(s.began)
			var offsets []time.Duration
			var sizes []int
			frame := chunks[0]
			for i, c := range chunks[1:] {
				if c.at.Sub(chunks[i].at) < 3*time.Millisecond {
					frame.data = append(frame.data, c.data...)
					continue
				}
				// A tick may change nothing, so a gap is measured against the nearest whole number of them.
				gap := c.at.Sub(frame.at)
				offsets, sizes, frame = append(offsets, (gap-gap.Round(period)).Abs()), append(sizes, len(frame.data)), c
			}
			replays, _ := filepath.Glob(u.store().Dir + "/replays/*")
			match, err := u.store().Read(replays[0])
			u.check(err)
			b.ReportMetric(float64(match.Ticks)/ran.Seconds(), "ticks/s")
			reportMS(b, "p95-off-ms", offsets, 95)
			b.ReportMetric(float64(percentile(sizes, 50)), "B/frame")
			b.ReportMetric(float64(size(chunks))/1000/seconds, "KB/s")
			b.ReportMetric(100*(cpu-cpuBefore).Seconds()/seconds, "%CPU")
		})
	}
}

// BenchmarkIdle counts wake-ups for a tenth of a second an iteration.
func BenchmarkIdle(b *testing.B) {
	for name, c := range map[string][2]string{"nsnake": {"/usr/games/nsnake"}, "menu": {}, "pause": {"flappy", " p"}, "2048": {"2048", "asd"}} {
		b.Run(name, func(b *testing.B) {
			s := timer(b, "80x24").launch(c[0])
			s.watch("", 200*time.Millisecond)
			s.watch(c[1], time.Second)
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

// BenchmarkLongGame resumes, undoes and seeks in a saved 8x8 game.
func BenchmarkLongGame(b *testing.B) {
	for _, inputs := range []int{10_000, 100_000} {
		u := timer(b, "80x24")
		match, err := view.Games[0].Start(game.Header{Origin: game.Fresh, Settings: game.Choices{"width": "8", "height": "8", "undo": "10000"}})
		u.check(err)
		for i := 0; len(match.Inputs) < inputs; i++ {
			match.Apply(game.Input{Action: []game.Action{game.Left, game.Down, game.Right, game.Down}[i%4]})
		}
		journal := u.store().Begin(match)
		u.check(journal.Close(false))
		resume := endless + " --set 2048.undo=10000" + still
		b.Run(fmt.Sprint(inputs, "/resume"), func(b *testing.B) { u.TB = b; timeStart(b, u, resume, "", "leave") })
		for _, c := range [][4]string{{"seek-back", "replay " + u.store().ReplayPath(journal.ID), "\x1b[F", "\x1b[D"}, {"undo", resume, "", "z"}} {
			b.Run(fmt.Sprint(inputs, "/", c[0]), func(b *testing.B) {
				u.TB = b
				s := u.play(c[1])
				s.arrival(0, "Score")
				s.watch(c[2], 200*time.Millisecond)
				var times []time.Duration
				for b.Loop() {
					first := len(s.since(0))
					sent, _ := s.watch(c[3], 0)
					times = append(times, s.arrival(first, "\x1b").Sub(sent))
					time.Sleep(20 * time.Millisecond)
				}
				reportMS(b, "ms", times, 50)
			})
		}
	}
}

// BenchmarkBurst sends 5,000 moves and then asks for help, which shows once all are in.
func BenchmarkBurst(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		u := timer(b, "80x24")
		s := u.play(endless + " --seed 1")
		s.arrival(0, "leave")
		sent, _ := s.watch(strings.Repeat("wasd", 1250)+"?", 0)
		times = append(times, s.arrival(0, "Ctrl-Z").Sub(sent))
		saved := u.saved()[0]
		want, _ := saved.Game.Start(saved.Header)
		for i := range 5000 {
			want.Apply(game.Input{Action: []game.Action{game.Up, game.Left, game.Down, game.Right}[i%4]})
		}
		if !slices.Equal(saved.Inputs, want.Inputs) {
			b.Fatal("keys were lost")
		}
		s.close()
	}
	reportMS(b, "ms", times, 50)
}

// BenchmarkSoak autoplays three games at once, for a minute an iteration.
func BenchmarkSoak(b *testing.B) {
	sessions := map[string]*session{}
	for _, name := range []string{"2048", "snake", "flappy"} {
		sessions[name] = timer(b, "80x24").play(name + " --autoplay --seed 1 --set snake.speed=30")
	}
	first := map[string]float64{}
	for b.Loop() {
		time.Sleep(time.Minute)
		for name, s := range sessions {
			first[name] = cmp.Or(first[name], s.megabytes("VmRSS"))
		}
	}
	for name, s := range sessions {
		b.ReportMetric(first[name], name+"-first-MB")
		b.ReportMetric(s.megabytes("VmRSS"), name+"-last-MB")
	}
}
