//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"cellcade/ui/term"
)

// endlessSnake goes round for as long as it is left alone.
const endlessSnake = "snake --set snake.walls=false"

func TestEveryWayOutRestoresTheShellAndSaves(t *testing.T) {
	waysOut := map[string]func(*session){
		"q":           func(s *session) { s.send("q") },
		"Ctrl-C":      func(s *session) { s.send(ctrlC) },
		"SIGTERM":     func(s *session) { s.signal(syscall.SIGTERM) },
		"SIGHUP":      func(s *session) { s.signal(syscall.SIGHUP) },
		"queued keys": func(s *session) { go s.send("q" + strings.Repeat("w", 5000)) },
	}
	for name, leave := range waysOut {
		t.Run(name, func(t *testing.T) {
			s := newUser(t).play(endlessSnake).see("to start").send("d")
			s.until("a save", func() bool { return len(s.saved()) == 1 })
			leave(s)
			s.quit("")
		})
	}
}

func TestAClosedTerminalEndsTheProgramAndSaves(t *testing.T) {
	s := newUser(t).play("2048 --seed 1").see("Moves 0").send("asd").see("Moves 3")
	s.check(s.master.Close())
	s.until("the program to exit", s.over)
	if s.cmd.ProcessState.ExitCode() != 0 || len(s.saved()[0].Inputs) != 3 {
		t.Error(s.cmd.ProcessState)
	}
}

// panicVariable, if it is set, makes the test binary play the part of a program with a bug.
const panicVariable = "CELLCADE_TEST_PANIC"

type idleApp struct{}

func (idleApp) Paste(string)                       {}
func (idleApp) Key(term.Key)                       {}
func (idleApp) Interrupt()                         {}
func (idleApp) Update(time.Time) (time.Time, bool) { return time.Time{}, false }
func (idleApp) Draw()                              {}
func (idleApp) Click(image.Point)                  {}
func (idleApp) Reset()                             {}

func panicIn(where string) {
	loop := term.NewLoop()
	terminal, err := loop.Open(term.Options{Mouse: true})
	if err != nil {
		os.Exit(1)
	}
	bug := func() { panic("a bug") }
	if where == "worker" {
		loop.Run(terminal, idleApp{}, func() { terminal.Go(bug, func() {}) })
	} else {
		loop.Run(terminal, idleApp{}, bug)
	}
}

func TestAPanicAnywhereRestoresTheShell(t *testing.T) {
	for _, where := range []string{"loop", "worker"} {
		s := newUser(t, panicVariable+"="+where).start(os.Args[0])
		if s.ended() != 2 || !strings.Contains(s.output(), "a bug") {
			t.Errorf("in the %s: %q", where, s.output())
		}
		s.restored()
	}
}

func TestSuspendAndResume(t *testing.T) {
	// The second has a parent that only waits, as "go run" does.
	for _, command := range []string{"%s\n", "sh -c '%s; exit'\n"} {
		s := newUser(t, "PS1=ready> ").start("bash", "--norc", "--noediting").see("ready>")
		s.send(fmt.Sprintf(command, binary+" "+endlessSnake)).see("to start")
		s.send("d" + ctrlZ).see("Stopped")
		s.restored()
		s.send("fg\n").see("Paused")
		s.send(ctrlC).see("Stopped").quit("exit\n")
	}
}

func TestCtrlZOnlyPausesWithNoShellToReturnTo(t *testing.T) {
	newUser(t).play("snake").see("to start").send("d" + ctrlZ).see("Paused").quit(ctrlC)
}

func TestLookingAwayPauses(t *testing.T) {
	const focusLost = "\x1b[O"
	s := newUser(t).play(endlessSnake).see("to start")
	s.send("d" + focusLost).see("Paused")
	s.send("\r").until("the game to go on", func() bool { return !s.shows("Paused") })
	s.resize(1, 1)
	s.resize(20, 9)
	s.see("needs")
	s.resize(100, 30)
	s.see("Resume").quit(ctrlC)
}
