//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"

	"cellcade/game"
	"cellcade/game/store"
	"cellcade/ui/cli"
	"cellcade/ui/view"
)

// patience only bounds a failure; no test waits this long to pass.
const patience = 30 * time.Second

var binary string

func TestMain(m *testing.M) {
	if where := os.Getenv(panicVariable); where != "" {
		panicIn(where)
	}
	runtime.KeepAlive(cli.Run) // links the program in, so that cached results expire when it changes
	dir, err := os.MkdirTemp("", "cellcade")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "cellcade")
	build := exec.Command("go", "build", "-o", binary, "cellcade")
	build.Env = append(os.Environ(), "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		panic(string(output))
	}
	m.Run()
}

// user is someone with an empty home and a terminal.
type user struct {
	testing.TB
	home       string
	env        []string
	cols, rows int
	raw        bool // only count the output: a benchmark has no time to emulate it
}

func newUser(tb testing.TB, env ...string) *user {
	home := tb.TempDir()
	env = append([]string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "TERM=xterm-256color", "LANG=C.UTF-8"}, env...)
	return &user{TB: tb, home: home, env: env, cols: 80, rows: 24}
}

func (u *user) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *user) store() *store.Store {
	return &store.Store{Dir: filepath.Join(u.home, ".local/share/cellcade"), Games: view.Library()}
}

// saved returns the unfinished games, latest first.
func (u *user) saved() (matches []*game.Match) {
	for save := range u.store().Saves("") {
		match, err := u.store().Replay(save.ID)
		u.check(err)
		matches = append(matches, match)
	}
	return matches
}

// command runs cellcade with no terminal, and returns its output and exit status.
func (u *user) command(args ...string) (stdout, stderr string, status int) {
	cmd := exec.Command(binary, args...)
	var out, errs strings.Builder
	cmd.Env, cmd.Dir, cmd.Stdout, cmd.Stderr = u.env, u.TempDir(), &out, &errs
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	_ = cmd.Run()
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// chunk is one read from the pty.
type chunk struct {
	at   time.Time
	data []byte
}

// session is a program running on a pty.
type session struct {
	*user
	cmd         *exec.Cmd
	master, tty *os.File
	began       time.Time
	exited      chan struct{}
	modes       unix.Termios // as the program found them

	mutex  sync.Mutex
	screen *vt.Emulator
	chunks []chunk
	line   sync.Mutex // while it is held, nothing is read
}

// play starts cellcade with arguments separated by spaces.
func (u *user) play(args string) *session { return u.start(binary, strings.Fields(args)...) }

func (u *user) start(program string, args ...string) *session {
	master, tty, err := pty.Open()
	u.check(err)
	s := &session{user: u, cmd: exec.Command(program, args...), master: pollable(u, master), tty: tty, exited: make(chan struct{}), screen: vt.NewEmulator(u.cols, u.rows)}
	s.resize(u.cols, u.rows)
	s.modes = s.termios()
	s.cmd.Env, s.cmd.Dir, s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = u.env, u.TempDir(), tty, tty, tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	go s.read()
	go func() { _, _ = io.Copy(s.master, s.screen) }() // the terminal's answers
	s.began = time.Now()
	u.check(s.cmd.Start())
	go func() { _ = s.cmd.Wait(); close(s.exited) }()
	u.Cleanup(s.close)
	return s
}

// pollable returns a file that closing interrupts, so that a test can hang up.
func pollable(u *user, file *os.File) *os.File {
	defer file.Close()
	fd, err := unix.FcntlInt(file.Fd(), unix.F_DUPFD_CLOEXEC, 0)
	u.check(errors.Join(err, unix.SetNonblock(fd, true)))
	return os.NewFile(uintptr(fd), file.Name())
}

func (s *session) close() {
	_ = s.cmd.Process.Kill()
	<-s.exited
	_, _ = s.master.Close(), s.tty.Close()
}

func (s *session) read() {
	defer s.screen.InputPipe().(io.Closer).Close()
	buffer := make([]byte, 1<<16)
	for {
		n, err := s.master.Read(buffer)
		if err != nil {
			return
		}
		got := chunk{time.Now(), bytes.Clone(buffer[:n])}
		s.line.Lock()
		s.mutex.Lock()
		if s.chunks = append(s.chunks, got); !s.raw {
			_, _ = s.screen.Write(got.data)
		}
		s.mutex.Unlock()
		s.line.Unlock()
	}
}

func (s *session) termios() unix.Termios {
	modes, err := unix.IoctlGetTermios(int(s.tty.Fd()), unix.TCGETS)
	s.check(err)
	return *modes
}

func (s *session) resize(cols, rows int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.screen.Resize(cols, rows)
	s.check(pty.Setsize(s.tty, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}))
}

func (s *session) send(keys string) *session {
	_, err := s.master.WriteString(keys)
	s.check(err)
	return s
}

func (s *session) text() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.screen.String()
}

// since returns the output from one chunk on.
func (s *session) since(first int) []chunk {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.chunks[first:]
}

func (s *session) output() string {
	var all strings.Builder
	for _, c := range s.since(0) {
		all.Write(c.data)
	}
	return all.String()
}

func (s *session) until(what string, done func() bool) *session {
	s.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("gave up waiting for %s:\n%s", what, s.text())
		}
	}
	return s
}

func (s *session) shows(text string) bool {
	return strings.Contains(strings.Join(strings.Fields(s.text()), " ")+" ", text)
}

// see waits for text, with any run of spaces or lines counting as one space.
func (s *session) see(text string) *session {
	s.Helper()
	return s.until(strconv.Quote(text), func() bool { return s.shows(text) })
}

// mash presses keys again and again until text shows.
func (s *session) mash(keys, text string) *session {
	s.Helper()
	return s.until(strconv.Quote(text), func() bool { return s.shows(text) || s.send(keys) == nil })
}

// figure reads a number from the score panel.
func (s *session) figure(label string) int {
	s.Helper()
	found := regexp.MustCompile(label + ` +([\d,]+)`).FindStringSubmatch(s.text())
	if found == nil {
		s.Fatalf("no %s on the screen:\n%s", label, s.text())
	}
	n, _ := strconv.Atoi(strings.ReplaceAll(found[1], ",", ""))
	return n
}

func (s *session) click(text string) *session {
	s.see(text)
	for y, line := range strings.Split(s.text(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			x := len([]rune(before))
			return s.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
		}
	}
	return s
}

func (s *session) over() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

// ended waits for the program to exit and for all its output, and returns its status.
func (s *session) ended() int {
	s.Helper()
	const mark = "\x1b\\\x00\x00"
	s.until("the program to exit", s.over)
	if _, err := s.tty.WriteString(mark); err == nil {
		s.until("the last output", func() bool { return strings.Contains(s.output(), mark) })
	}
	return s.cmd.ProcessState.ExitCode()
}

// restored checks that every mode the program set is as the shell needs it.
func (s *session) restored() {
	s.Helper()
	if s.termios() != s.modes {
		s.Errorf("the line is left as %+v", s.termios())
	}
	last := map[string]string{}
	for _, set := range regexp.MustCompile(`\x1b\[\?(\d+)([hl])`).FindAllStringSubmatch(s.output(), -1) {
		last[set[1]] = set[2]
	}
	for mode, state := range last {
		if wantsOn := mode == "25" || mode == "7"; wantsOn != (state == "h") {
			s.Errorf("mode %s is left as %s", mode, state)
		}
	}
}

func (s *session) quit(keys string) {
	s.Helper()
	if status := s.send(keys).ended(); status != 0 {
		s.Errorf("exit status %d:\n%s", status, s.text())
	}
	s.restored()
}
