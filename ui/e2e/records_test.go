//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48"
	"cellcade/ui/canvas"
)

// runOf2048 returns a short game by someone.
func (u *user) runOf2048(name string) *game.Match {
	header := game.Header{Origin: game.Fresh, Seed: 1, Started: time.Now(), Players: []string{name}}
	match, err := twenty48.Game.Start(header)
	u.check(err)
	for i := range 40 {
		match.Apply(game.Input{Action: []game.Action{game.Up, game.Left, game.Down, game.Right}[i%4]})
	}
	return match
}

func TestAChallengeResumesWithoutTheFriendsFile(t *testing.T) {
	u := newUser(t)
	file := filepath.Join(t.TempDir(), "friend.txt")
	u.check(os.WriteFile(file, append([]byte("\n"), u.runOf2048("Ada").Text()...), 0o600))
	u.play("challenge " + file).see("Against Ada").send("asd").see("Moves 3").quit("q")
	u.play("challenge " + file).see("Moves 3").quit("q")
	u.check(os.Remove(file))
	u.play("2048").see("Against Ada").see("Moves 3").quit("q")
	if _, stderr, status := u.command("challenge", file); status != 1 || !strings.Contains(stderr, file) {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestAGameLeftUnsavedIsWrittenWhileTheMenuWaits(t *testing.T) {
	u := newUser(t)
	blocker := filepath.Join(u.home, ".local")
	u.check(os.WriteFile(blocker, nil, 0o600))
	s := u.play("").see("Quit").send("1").see("Moves 0").send("wasd").see("Not saving")
	s.send("q").see("not saved").send("y").see("Quit")
	u.check(os.Remove(blocker))
	s.until("the save", func() bool { return len(u.saved()) == 1 }).quit("q")
	if s.shows("while saving") {
		t.Errorf("it still complains:\n%s", s.text())
	}
}

func TestTheDailyLineIsPrintedOnQuitting(t *testing.T) {
	u := newUser(t)
	u.play("2048 --daily").see("Moves 0").send("wasdwasd").quit("q")
	s := u.play("").see("Quit")
	s.click("Daily")
	s.see("1-day streak").send("y").see("Copied").quit(ctrlC)
	s.see("cellcade 2048 " + time.Now().Format(time.DateOnly))
}

func TestScoresLineUpWhateverTheNames(t *testing.T) {
	u := newUser(t)
	for _, name := range []string{"Bo", "一个名字非常非常长的玩家", "Maximiliana von Hohenzollern"} {
		u.keep(u.runOf2048(name), "replays")
	}
	stdout, _, _ := u.command("scores", "2048")
	var columns []int
	for line := range strings.Lines(stdout) {
		if before, _, isEntry := strings.Cut(line, "best tile"); isEntry {
			columns = append(columns, canvas.Width(before))
		}
	}
	if len(columns) != 3 || columns[0] != columns[1] || columns[1] != columns[2] {
		t.Errorf("the columns are at %v:\n%s", columns, stdout)
	}
}
