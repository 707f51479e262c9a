//go:build unix

package term

import (
	"os"
	"os/signal"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

func listenForSignals() chan os.Signal {
	signals := make(chan os.Signal, 8)
	signal.Notify(signals, unix.SIGINT, unix.SIGTERM, unix.SIGHUP, unix.SIGQUIT, unix.SIGTSTP, unix.SIGCONT)
	// tcell listens for this too, but on an unbuffered channel, which can lose the last of two quick resizes.
	signal.Notify(signals, unix.SIGWINCH)
	return signals
}

func (t *Terminal) handleSignal(received os.Signal) {
	switch received {
	case unix.SIGTSTP:
		t.suspend()
	case unix.SIGWINCH:
		t.tty.noteResize()
	case unix.SIGCONT:
		t.tty.noteResize() // a stopped process hears of none
		t.repaint()
		t.app.Interrupt()
	default:
		t.ended = true
	}
}

// suspend stops the whole process group, so that a parent such as "go run"
// stops too. It takes SIGSTOP, because Go never stops for a SIGTSTP it has caught.
func (t *Terminal) suspend() {
	t.app.Interrupt()
	session, _ := unix.Getsid(0)
	group, _ := unix.Getpgid(0)
	if group == session {
		return // there is no shell to bring it back, as under "ssh -t"
	}
	t.app.Reset()
	t.release(func() { _ = t.screen.Suspend() })
	resumed := make(chan os.Signal, 1)
	signal.Notify(resumed, unix.SIGCONT)
	defer signal.Stop(resumed)
	if err := unix.Kill(0, unix.SIGSTOP); err == nil {
		<-resumed
	}
	t.tty.output.noMoreAnswers.Store(false) // the read that the suspend cut short was not a hang-up
	if err := t.screen.Resume(); err != nil {
		t.ended = true
	}
	t.repaint()
}

// openDevice opens the terminal that controls this process.
func openDevice() (tcell.Tty, error) { return tcell.NewDevTty() }
