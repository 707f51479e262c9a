package term

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
)

// Options are the player's settings for a terminal.
type Options struct {
	Mouse bool
	// FastLink lifts the limits on a remote link that cannot be measured.
	FastLink bool
}

// Open takes over the process's own terminal, which [Loop.Run] gives back.
// It is the only function that describes a terminal by the process's environment.
func (l *Loop) Open(options Options) (*Terminal, error) {
	own := identity{name: os.Getenv("TERM"), env: os.Getenv, onWindows: runtime.GOOS == "windows"}
	if err := own.check(); err != nil {
		return nil, err
	}
	// The device is /dev/tty, which opens even with the output redirected.
	device, err := openDevice()
	if err != nil || !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("the games need a terminal, and this is not one")
	}
	_, _ = tcell.LookupTerminfo(own.name) // it adds the system's entry for the name, if any, to the built-in ones
	own.font = readConsoleFont(os.Stdout)
	own.isRemote = os.Getenv("SSH_CONNECTION") != ""
	own.askTmux()
	l.signals = listenForSignals()
	return l.takeOver(device, own, options)
}

// NewTerminal takes over a guest's terminal, for [Loop.Attach]. Its name, which is its TERM, its environment,
// its size and its input are all untrusted.
//
// The device's Read and Write may block for ever, provided that Drain wakes the one and Close the other.
// Start, WindowSize and NotifyResize run on the loop and must not block. After an error, the caller closes the device.
func (l *Loop) NewTerminal(device tcell.Tty, name string, env Environment, options Options) (*Terminal, error) {
	guest := identity{name: name, env: env, isGuest: true, isRemote: true}
	if err := guest.check(); err != nil {
		return nil, err
	}
	return l.takeOver(device, guest, options)
}

func (id identity) check() error {
	if id.name == "dumb" || id.name == "unknown" {
		return fmt.Errorf("the games need a terminal that can move its cursor, but TERM is %s", id.name)
	}
	return nil
}

func (l *Loop) takeOver(device tcell.Tty, id identity, options Options) (*Terminal, error) {
	entry := id.entry()
	t := &Terminal{Abilities: id.abilities(entry), loop: l, closed: make(chan struct{})}
	t.tty = newTTY(device, id.link(options), l)
	t.cursor = newCursor(entry)
	var err error
	t.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.tty, entry)
	if err != nil {
		return nil, err
	}
	if err := initScreen(t.screen, id.env.isUTF8()); err != nil {
		return nil, err
	}
	t.cursor.Screen = t.screen
	t.screen.EnablePaste()
	t.screen.EnableFocus()
	if options.Mouse {
		t.screen.EnableMouse(tcell.MouseButtonEvents)
	}
	// Sent apart from the first picture, these few bytes show how quick the link is when it is empty.
	t.tty.output.flush()
	return t, nil
}

// initScreen starts a screen in UTF-8 or ASCII. tcell takes the character set from the process's environment,
// and offers no other way to choose it. It also looks there for what would take the colours from every terminal.
func initScreen(screen tcell.Screen, isUTF8 bool) error {
	locale := "C"
	if isUTF8 {
		locale = "C.UTF-8"
	}
	defer os.Setenv("LC_ALL", os.Getenv("LC_ALL"))
	err := errors.Join(os.Setenv("LC_ALL", locale), os.Unsetenv("NO_COLOR"), os.Unsetenv("TCELL_TRUECOLOR"))
	if err != nil {
		return err
	}
	return screen.Init()
}

// tmuxQuestion asks about the client that is attached now. A pane's environment is that of its first client.
const tmuxQuestion = "#{client_termname}|#{client_termfeatures}|#{SSH_CONNECTION}"

// askTmux finds out what tmux hides: the terminal that shows it, and whether that is reached by SSH.
func (id *identity) askTmux() {
	if id.env("TMUX") == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	answer, _ := exec.CommandContext(ctx, "tmux", "display-message", "-p", tmuxQuestion).Output()
	id.takeTmuxAnswer(string(answer))
}

// takeTmuxAnswer changes nothing if tmux has failed, or has no client.
func (id *identity) takeTmuxAnswer(answer string) {
	fields := strings.Split(strings.TrimSpace(answer), "|")
	if len(fields) != 3 || fields[0] == "" {
		return
	}
	name, features, connection := fields[0], fields[1], fields[2]
	id.isRemote = connection != ""
	// tmux rounds each colour to the nearest that the outer terminal has, which with eight hides the board.
	knowsBetter := strings.Contains(features, "256") || strings.Contains(features, "RGB")
	if !knowsBetter || strings.Contains(name, "linux") {
		id.outerName = name
	}
}
