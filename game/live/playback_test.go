package live

import (
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/flappy"
)

func TestLongSeeksLeaveTheLoopAndOnlyTheLatestIsMade(t *testing.T) {
	match, _ := flappy.Game.Start(game.Header{Seed: 1})
	for match.Steps() < 3*quickSteps && match.Autostep() {
	}
	var jobs []func()
	host := Host{Timing: func(game.Event) Timing { return Timing{} }}
	host.Go = func(work, done func()) { jobs = append(jobs, work, done) }
	p := NewPlayback(match, host)
	p.Paused = true

	p.Seek(match.Steps())
	for range 100 {
		p.Seek(p.Position() - 1)
	}
	if p.Match.Steps() != 0 {
		t.Fatal("it played through on the loop")
	}
	for i := 0; i < len(jobs); i++ {
		jobs[i]()
	}
	p.Update(time.Now(), false)
	want := match.Steps() - 100
	if p.Match.Steps() != want || len(jobs) != 4 {
		t.Errorf("at step %d after %d seeks, want step %d after 2", p.Match.Steps(), len(jobs)/2, want)
	}
}
