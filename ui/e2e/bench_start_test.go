//go:build linux

package e2e

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/ui/games"
)

// timeStart reports how long a command takes to show some text.
func timeStart(b *testing.B, u *user, line, text string) {
	var times, cpuTimes []time.Duration
	for b.Loop() {
		s := u.in(b).launch(line)
		times = append(times, s.arrival(0, text).Sub(s.began))
		cpu, _ := s.usage()
		cpuTimes = append(cpuTimes, cpu)
		s.close()
	}
	reportMilliseconds(b, "ms", times, 50)
	reportMilliseconds(b, "cpu-ms", cpuTimes, 50)
}

func BenchmarkStart(b *testing.B) {
	themeFile, err := filepath.Abs("../theme/testdata/green.yaml")
	if err != nil {
		b.Fatal(err)
	}
	cases := []struct{ name, line, text string }{
		{"nsnake", peerSnake, "Arcade"},
		{"menu", "", "Quit"},
		{"chinese", "--set ui.language=zh", "退"},
		{"base16", "--set ui.theme=" + themeFile, "Quit"},
	}
	for _, c := range cases {
		b.Run(c.name, func(b *testing.B) { timeStart(b, newBenchUser(b, standard), c.line, c.text) })
	}
}

// BenchmarkManyGames opens the menu and the scores after 10,000 games.
func BenchmarkManyGames(b *testing.B) {
	u := newBenchUser(b, standard)
	for seed := range uint64(10_000) {
		u.keep(randomGame(u, seed), "replays")
	}
	u.command("scores") // which fills the cache
	b.Run("menu", func(b *testing.B) { timeStart(b, u, "", "Quit") })
	b.Run("scores", func(b *testing.B) { timeStart(b, u, "scores", "played") })
}

// randomGame plays one of the games to its end, with one of four sets of settings.
func randomGame(u *user, seed uint64) *game.Match {
	const autopilotTicks = 400 // so that a real-time game scores something
	g := games.Library().Find([]string{"2048", "duel", "snake", "flappy", "race"}[seed%5])
	rng := game.NewRNG(seed, 0)
	rules := g.New()
	varied := slices.IndexFunc(rules.Settings(), func(s game.Setting) bool {
		return slices.Contains([]string{"start_tiles", "length", "speed"}, s.Name)
	})
	for range rng.Below(4) {
		rules.Settings()[varied].Value.Dials()[0].Turn(1)
	}
	header := game.Header{Seed: seed, Origin: game.Fresh, Started: time.Now(), Settings: game.Chosen(rules)}
	match, err := g.Start(header)
	u.check(err)
	controls := rules.Controls()
	moves := controls[:min(len(controls), 4)]
	for match.Status().Phase != game.Over {
		if match.Period() > 0 && match.Ticks < autopilotTicks {
			match.Autostep()
			continue
		}
		ticked := match.Tick()
		if !ticked {
			match.Apply(game.Input{Seat: rng.Below(len(match.Seats)), Action: moves[rng.Below(len(moves))].Action})
		}
	}
	return match
}

// BenchmarkLongGame resumes, undoes and seeks in a saved 8x8 game.
func BenchmarkLongGame(b *testing.B) {
	const resume = endless + " --set 2048.undo=10000" + noAnimation
	const endKey, leftKey = "\x1b[F", "\x1b[D"
	for _, inputs := range []int{10_000, 100_000} {
		u := newBenchUser(b, standard)
		saveLongGame(u, inputs)
		b.Run(fmt.Sprint(inputs, "/resume"), func(b *testing.B) { timeStart(b, u, resume, "leave") })
		b.Run(fmt.Sprint(inputs, "/seek-back"), func(b *testing.B) {
			timeKey(b, u.in(b).play("replay "+u.records()[0]), endKey, leftKey)
		})
		b.Run(fmt.Sprint(inputs, "/undo"), func(b *testing.B) { timeKey(b, u.in(b).play(resume), "", "z") })
	}
}

func saveLongGame(u *user, inputs int) {
	settings := game.Choices{"width": "8", "height": "8", "undo": "10000"}
	match, err := twenty48.Game.Start(game.Header{Origin: game.Fresh, Settings: settings})
	u.check(err)
	rotation := []game.Action{game.Left, game.Down, game.Right, game.Down}
	for i := 0; len(match.Inputs) < inputs; i++ {
		match.Apply(game.Input{Action: rotation[i%len(rotation)]})
	}
	u.keep(match, "saves")
}

// timeKey reports how soon a game answers one key, pressed again and again after some others.
func timeKey(b *testing.B, s *session, setUp, key string) {
	s.arrival(0, "Score")
	s.respond(setUp, settleTime)
	var times []time.Duration
	for b.Loop() {
		times = append(times, s.latency(key, "\x1b"))
		time.Sleep(20 * time.Millisecond)
	}
	reportMilliseconds(b, "ms", times, 50)
}
