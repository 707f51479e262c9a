//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/ui/text"
)

// endless is a game of 2048 that random moves take very long to lose.
const endless = "2048 --set 2048.width=8 --set 2048.height=8"

func TestKillingItAtRandomLosesNoMoveThatWasShown(t *testing.T) {
	u, random := newUser(t), rand.New(rand.NewPCG(1, 2))
	var shown int
	var before []game.Input
	for range 100 {
		s := u.play(endless).see("leave")
		moves := s.figure("Moves")
		if moves < shown {
			t.Fatalf("%d moves were shown, and %d came back", shown, moves)
		}
		for range random.IntN(12) {
			s.send("wasd"[random.IntN(4):])
			time.Sleep(time.Duration(random.IntN(1500)) * time.Microsecond) // picks the moment; nothing waits on it
		}
		u.check(s.cmd.Process.Kill())
		s.ended()
		shown = s.figure("Moves")
		for i, save := range u.saved() {
			if i > 0 || !slices.Equal(save.Inputs[:len(before)], before) {
				t.Fatal("there is a second save, or earlier moves changed")
			}
			before = save.Inputs
		}
		s.close()
	}
	u.play(endless).see("Undos left 10").send("z").see("Undos left 9")
	if shown < 500 {
		t.Errorf("only %d moves were played", shown)
	}
}

func TestARealTimeGameReopensPaused(t *testing.T) {
	const snake = "snake --set snake.walls=false --set snake.speed=60"
	u := newUser(t)
	s := u.play(snake).see("to start").send("d")
	s.until("a mark of time", func() bool {
		saves := u.saved()
		return len(saves) == 1 && saves[0].Ticks > 20
	})
	u.check(s.cmd.Process.Kill())
	s.ended()
	s = u.play(snake).see("Paused").send("\r").see("Get ready").send("p")
	paused := s.see("Paused").see("Esc back").text() // the footer is the last of a frame
	s.quit(ctrlC)
	s = u.play(snake)
	s.until("the same picture", func() bool { return s.text() == paused })
}

func TestNewSeedAndDailyDestroyNothing(t *testing.T) {
	u := newUser(t)
	for i, args := range []string{"2048", "2048 --new", "2048 --seed 5", "2048 --daily", "2048 --set 2048.width=5"} {
		u.play(args).see("Moves 0").send("wasd").quit("q")
		if len(u.saved()) != i+1 {
			t.Fatalf("after %s there are %d saves", args, len(u.saved()))
		}
	}
	u.play("2048 --autoplay").see("Moves 2").quit("q")
	if len(u.saved()) != 5 {
		t.Error("an autoplayed game is waiting to be resumed")
	}
}

func TestTwoCopiesNeverShareASave(t *testing.T) {
	u := newUser(t)
	u.play("2048 --seed 1").see("Moves 0").send("asd").quit("q")
	first := u.play("2048").see("Moves 3")
	second := u.play("2048").see("Moves 0").send("wasdwasd")
	first.send("a").see("Moves 4").quit("q")
	second.quit("q")
	saves := u.saved()
	if len(saves) != 2 || min(len(saves[0].Inputs), len(saves[1].Inputs)) != 4 {
		t.Errorf("%d saves", len(saves))
	}
}

func TestTheBestScoreSurvivesARestartAndFollowsNoFolder(t *testing.T) {
	u := newUser(t)
	s := u.play("2048").see("Moves 0").send(strings.Repeat("wasd", 5) + "r").see("Give up")
	score := u.saved()[0].Status().Scores[0]
	s.send("y").see("Moves 0").quit("q")
	u.play("").see("★ " + text.Number(score)).send("1").see(fmt.Sprint("Best ", score, " "))
	strays, err := os.ReadDir(s.cmd.Dir)
	u.check(err)
	if len(strays) > 0 {
		t.Errorf("it left %v in the working directory", strays)
	}
}

func TestPlayGoesOnWithNowhereToWrite(t *testing.T) {
	u := newUser(t)
	blocker := filepath.Join(u.home, ".local")
	u.check(os.WriteFile(blocker, nil, 0o600))
	s := u.play("2048 --seed 1").see("Moves 0").send("as").see("Not saving: not a directory").see("Moves 2")
	u.check(os.Remove(blocker))
	s.send("d").until("the notice to go", func() bool { return !s.shows("Not saving") }).quit("q")
	if len(u.saved()[0].Inputs) != 3 {
		t.Error("the earlier moves were not saved")
	}
}

func TestPlayGoesOnWhenTheDiskFills(t *testing.T) {
	u := newUser(t)
	s := u.start("sh", "-c", "ulimit -f 1; exec "+binary+" "+endless).see("Moves 0")
	s.mash("wasd", "Not saving: file too large").send("qy").see("while saving")
	if status := s.ended(); status != 1 {
		t.Errorf("the exit status is %d", status)
	}
	if len(u.saved()[0].Inputs) < 10 {
		t.Error("what did fit was lost")
	}
}
