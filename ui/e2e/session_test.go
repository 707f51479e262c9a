//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

const (
	ctrlC = "\x03"
	ctrlZ = "\x1a"

	statusRequest = "\x1b[5n"
	statusAnswer  = "\x1b[0n"
)

// session is a program running on a pty, and the terminal at the other end.
type session struct {
	*user
	cmd         *exec.Cmd
	master, tty *os.File
	toProgram   func(data []byte)
	began       time.Time
	exited      chan struct{}
	modes       unix.Termios // as the program found them
	stall       sync.Mutex   // while it is held, the terminal reads nothing

	mutex  sync.Mutex // guards the two fields below
	screen *vt.Emulator
	chunks []chunk
}

// start runs any program on a pty. It is killed when the test ends.
func (u *user) start(program string, args ...string) *session {
	master, tty, err := pty.Open()
	u.check(err)
	s := &session{
		user:   u,
		cmd:    exec.Command(program, args...),
		master: pollable(u, master),
		tty:    tty,
		exited: make(chan struct{}),
		screen: vt.NewEmulator(u.cols, u.rows),
	}
	s.resize(u.cols, u.rows)
	s.modes = s.termios()
	s.connect()

	s.cmd.Env = u.env
	s.cmd.Dir = u.TempDir()
	s.cmd.Stdin, s.cmd.Stdout, s.cmd.Stderr = tty, tty, tty
	s.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.began = time.Now()
	u.check(s.cmd.Start())
	go func() {
		_ = s.cmd.Wait() // ended returns the status
		close(s.exited)
	}()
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

// connect joins the pty to the terminal, in both directions, over the user's link.
func (s *session) connect() {
	done := s.Context().Done()
	s.toProgram = s.link.carry(func(c chunk) {
		_, _ = s.master.Write(c.data) // the program may have gone
	}, done)
	go forward(s.screen, s.toProgram)
	toTerminal := s.link.carry(s.receive, done)
	go func() {
		forward(s.master, toTerminal)
		_ = s.screen.InputPipe().(io.Closer).Close()
	}()
}

// forward passes on each read until one fails.
func forward(from io.Reader, to func(data []byte)) {
	buffer := make([]byte, 1<<16)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		to(bytes.Clone(buffer[:n]))
	}
}

// receive is the terminal taking some output.
func (s *session) receive(c chunk) {
	s.stall.Lock()
	defer s.stall.Unlock()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !s.raw {
		s.chunks = append(s.chunks, c)
		_, _ = s.screen.Write(c.data)
		return
	}
	// A request may be split between two chunks, but neither part of it can hold a whole one.
	var tail []byte
	if len(s.chunks) > 0 {
		last := s.chunks[len(s.chunks)-1].data
		tail = bytes.Clone(last[max(len(last)-len(statusRequest)+1, 0):])
	}
	s.chunks = append(s.chunks, c)
	for range bytes.Count(append(tail, c.data...), []byte(statusRequest)) {
		s.toProgram([]byte(statusAnswer))
	}
}

func (s *session) close() {
	_ = s.cmd.Process.Kill()
	<-s.exited
	_ = s.master.Close()
	_ = s.tty.Close()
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

// send types keys, all in one write.
func (s *session) send(keys string) *session {
	s.toProgram([]byte(keys))
	return s
}

func (s *session) signal(signal os.Signal) { s.check(s.cmd.Process.Signal(signal)) }

// since returns the output from one chunk on.
func (s *session) since(first int) []chunk {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.chunks[first:]
}

// output returns every byte that the terminal has been sent.
func (s *session) output() string { return joined(s.since(0)) }

func joined(chunks []chunk) string {
	var all strings.Builder
	for _, c := range chunks {
		all.Write(c.data)
	}
	return all.String()
}

// over reports whether the program has exited.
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
	// The mark is written behind the program's output. It shows nothing, and ends any sequence that was cut short.
	const mark = "\x1b\\\x00\x00"
	s.until("the program to exit", s.over)
	if _, err := s.tty.WriteString(mark); err == nil {
		s.until("the last output", func() bool { return strings.Contains(s.output(), mark) })
	}
	return s.cmd.ProcessState.ExitCode()
}

var privateMode = regexp.MustCompile(`\x1b\[\?(\d+)([hl])`)

// restored checks that every mode that the program set is as the shell needs it.
func (s *session) restored() {
	s.Helper()
	if s.termios() != s.modes {
		s.Errorf("the line is left as %+v", s.termios())
	}
	s.modesRestored()
}

// modesRestored checks the modes that are set by output.
func (s *session) modesRestored() {
	s.Helper()
	const visibleCursor, autoWrap = "25", "7"
	isOn := map[string]bool{}
	for _, change := range privateMode.FindAllStringSubmatch(s.output(), -1) {
		isOn[change[1]] = change[2] == "h"
	}
	for mode, on := range isOn {
		if on != (mode == visibleCursor || mode == autoWrap) {
			s.Errorf("mode %s is left as %v", mode, on)
		}
	}
}

// quit sends keys that should end the program, and checks that it ends well.
func (s *session) quit(keys string) {
	s.Helper()
	status := s.send(keys).ended()
	if status != 0 {
		s.Errorf("exit status %d:\n%s", status, s.text())
	}
	s.restored()
}
