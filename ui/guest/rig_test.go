package guest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/crypto/ssh"

	"cellcade/ui/term"
)

var anyLoopbackPort = netip.MustParseAddrPort("127.0.0.1:0")

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// until polls for a condition. The limit only bounds a failure.
func until(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// idleTty is the host's terminal, on which nothing is typed.
type idleTty struct{ drained chan struct{} }

func (idleTty) Start() error                          { return nil }
func (idleTty) Stop() error                           { return nil }
func (idleTty) Close() error                          { return nil }
func (idleTty) NotifyResize(func())                   {}
func (idleTty) WindowSize() (tcell.WindowSize, error) { return tcell.WindowSize{}, nil }
func (idleTty) Write(data []byte) (int, error)        { return len(data), nil }

func (t idleTty) Drain() error {
	close(t.drained)
	return nil
}

func (t idleTty) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

// echoApp shows its size and the last key that it was sent.
type echoApp struct {
	terminal *term.Terminal
	lastKey  string
	frames   atomic.Int64
	isClosed atomic.Bool
}

func (a *echoApp) Key(key term.Key)  { a.lastKey = key.Name }
func (a *echoApp) Paste(string)      {}
func (a *echoApp) Interrupt()        {}
func (a *echoApp) Click(image.Point) {}
func (a *echoApp) Reset()            {}

func (a *echoApp) Update(now time.Time) (wake time.Time, quit bool) {
	return now.Add(20 * time.Millisecond), false
}

func (a *echoApp) Draw() {
	screen := a.terminal.Screen()
	columns, rows := screen.Size()
	// A change of style makes tcell send the whole line again.
	style := tcell.StyleDefault.Bold(a.frames.Add(1)%2 == 0)
	screen.PutStrStyled(0, 0, fmt.Sprintf("size=%dx%d;key=%s;", columns, rows, a.lastKey), style)
	screen.Show()
}

func (a *echoApp) Close() { a.isClosed.Store(true) }

// host is a running loop with an invitation on loopback.
type host struct {
	*testing.T
	loop       *term.Loop
	invitation *Invitation
	own        *echoApp
	guests     []*echoApp // every one so far; it belongs to the loop
	quit       func()
}

func newHost(t *testing.T) *host {
	h := &host{T: t, loop: term.NewLoop()}
	terminal, err := h.loop.NewTerminal(idleTty{make(chan struct{})}, "xterm", func(string) string { return "" },
		term.Options{FastLink: true})
	check(t, err)
	h.own = &echoApp{terminal: terminal}
	h.invitation, err = Invite(h.loop, Options{
		Address: anyLoopbackPort, KeyFile: filepath.Join(t.TempDir(), "key"), NewApp: h.newGuest,
	})
	check(t, err)
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		h.loop.Run(terminal, h.own, func() {})
		h.invitation.Close()
	}()
	h.quit = func() {
		h.loop.Post(terminal.Detach)
		<-ended
	}
	t.Cleanup(h.quit)
	return h
}

func (h *host) newGuest(terminal *term.Terminal) App {
	if len(h.guests) > 0 && !h.guests[len(h.guests)-1].isClosed.Load() {
		h.Error("there are two guests at once")
	}
	app := &echoApp{terminal: terminal}
	h.guests = append(h.guests, app)
	return app
}

func (h *host) onLoop(call func()) {
	done := make(chan struct{})
	h.loop.Post(func() {
		defer close(done)
		call()
	})
	<-done
}

func (h *host) apps() (guests []*echoApp) {
	h.onLoop(func() { guests = h.guests })
	return guests
}

// keepsDrawing waits for the host's own terminal to be sent some more frames.
func (h *host) keepsDrawing() {
	h.Helper()
	goal := h.own.frames.Load() + 10
	until(h.T, "the host's frames", func() bool { return h.own.frames.Load() >= goal })
}

func (h *host) address() string { return h.invitation.listeners[0].Addr().String() }

// socket is a connection whose link can go dead, with neither end told.
type socket struct {
	net.Conn
	isDead atomic.Bool
}

func (s *socket) Write(data []byte) (int, error) {
	if s.isDead.Load() {
		return len(data), nil
	}
	return s.Conn.Write(data)
}

func (h *host) connect() *socket {
	h.Helper()
	conn, err := net.Dial("tcp", h.address())
	check(h.T, err)
	h.Cleanup(func() { _ = conn.Close() })
	return &socket{Conn: conn}
}

// config is that of a client which has the code, and checks the fingerprint.
func (h *host) config() *ssh.ClientConfig {
	return &ssh.ClientConfig{
		User: string(h.invitation.code),
		HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			if ssh.FingerprintSHA256(key) != h.invitation.Fingerprint() {
				return errors.New("the fingerprint is wrong")
			}
			return nil
		},
	}
}

// friend is an SSH client, with a terminal that records its output and answers probes.
type friend struct {
	*testing.T
	socket  *socket
	client  *ssh.Client
	session *ssh.Session
	keys    io.Writer
	hasHung atomic.Bool // the terminal answers nothing

	mutex sync.Mutex
	shown []byte
}

func (h *host) logIn(config *ssh.ClientConfig) (*friend, error) {
	f := &friend{T: h.T, socket: h.connect()}
	conn, channels, requests, err := ssh.NewClientConn(f.socket, h.address(), config)
	if err != nil {
		return nil, err
	}
	f.client = ssh.NewClient(conn, channels, requests)
	return f, nil
}

// open returns a friend with a session that has not started.
func (h *host) open() *friend {
	h.Helper()
	f, err := h.logIn(h.config())
	check(h.T, err)
	f.session, err = f.client.NewSession()
	check(h.T, err)
	f.keys, err = f.session.StdinPipe()
	check(h.T, err)
	f.session.Stdout, f.session.Stderr = f, f
	return f
}

func (f *friend) start(name string, columns, rows int) *friend {
	f.Helper()
	check(f.T, f.session.RequestPty(name, rows, columns, nil))
	check(f.T, f.session.Shell())
	return f
}

// join returns a friend who is playing.
func (h *host) join() *friend {
	h.Helper()
	return h.open().start("xterm", 80, 24).see("size=80x24;")
}

func (f *friend) Write(data []byte) (int, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.shown = append(f.shown, data...)
	if !f.hasHung.Load() {
		_, _ = f.keys.Write(bytes.Repeat([]byte("\x1b[0n"), bytes.Count(data, []byte("\x1b[5n"))))
	}
	return len(data), nil
}

func (f *friend) output() string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return string(f.shown)
}

func (f *friend) see(text string) *friend {
	f.Helper()
	until(f.T, text, func() bool { return strings.Contains(f.output(), text) })
	return f
}

func (f *friend) send(keys string) *friend {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	_, _ = io.WriteString(f.keys, keys) // what is seen next shows whether they arrived
	return f
}

// ends waits for the session to end with a status and a line, and hangs up as ssh does.
func (f *friend) ends(status int, line string) {
	f.Helper()
	err := f.session.Wait()
	_ = f.client.Close()
	got := 0
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		got = exit.ExitStatus()
	} else {
		check(f.T, err)
	}
	if got != status || !strings.Contains(f.output(), line) {
		f.Errorf("status %d after %q, want %d and %q", got, f.output(), status, line)
	}
	const enterScreen, leaveScreen = "\x1b[?1049h", "\x1b[?1049l"
	if strings.Contains(f.output(), enterScreen) && !strings.Contains(f.output(), leaveScreen) {
		f.Error("the terminal is not restored")
	}
}
