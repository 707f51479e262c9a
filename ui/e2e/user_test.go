//go:build linux

package e2e

import (
	"crypto/rand"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/games"
)

// user is someone with an empty home and a terminal.
type user struct {
	testing.TB
	home       string
	env        []string
	program    string // the cellcade that they run
	cols, rows int
	link       link // between the pty and the terminal
	raw        bool // the output is only recorded, since a benchmark has no time to emulate it
}

// newUser returns a user at an xterm of 80x24. Each of env is NAME=value, and overrides the default.
func newUser(tb testing.TB, env ...string) *user {
	home := tb.TempDir()
	defaults := []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8"}
	defaults = append(defaults, "GORACE=halt_on_error=1 atexit_sleep_ms=0") // a data race ends the program at once
	return &user{TB: tb, home: home, env: append(defaults, env...), program: binary, cols: 80, rows: 24}
}

// in returns the same user, reporting to a subtest.
func (u *user) in(tb testing.TB) *user {
	same := *u
	same.TB = tb
	return &same
}

func (u *user) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *user) store() *store.Store {
	return &store.Store{Dir: filepath.Join(u.home, ".local/share/cellcade"), Games: games.Library()}
}

// keep writes a game's record in a folder of the store, as if it had been played there.
func (u *user) keep(match *game.Match, folder string) {
	match.Nonce = rand.Text()
	path := filepath.Join(u.store().Dir, folder, match.Nonce+".txt")
	u.check(os.MkdirAll(filepath.Dir(path), 0o700))
	u.check(os.WriteFile(path, match.Text(), 0o600))
}

// saved returns the unfinished games, latest first.
func (u *user) saved() (matches []*game.Match) {
	for _, save := range u.store().Saves() {
		match, err := u.store().Replay(save.File)
		u.check(err)
		matches = append(matches, match)
	}
	return matches
}

// records returns the paths of all games, finished or not.
func (u *user) records() []string {
	paths, err := filepath.Glob(filepath.Join(u.store().Dir, "*", "*.txt"))
	u.check(err)
	return paths
}

// command runs cellcade with no terminal, and returns its output and exit status.
func (u *user) command(args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	cmd := exec.Command(u.program, args...)
	cmd.Env = u.env
	cmd.Dir = u.TempDir()
	cmd.Stdout = &out
	cmd.Stderr = &errs
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	_ = cmd.Run() // the status says how it went
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// play starts cellcade on a pty, with arguments separated by spaces.
func (u *user) play(args string) *session { return u.start(u.program, strings.Fields(args)...) }
