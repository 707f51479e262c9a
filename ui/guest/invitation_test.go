package guest

import (
	"io"
	"net"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"cellcade/ui/term"
)

func TestAFriendWithTheLinePlaysLeavesAndComesBack(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	line := regexp.MustCompile(`^ssh -p \d+ \w{4}-\w{4}-\w{4}@127\.0\.0\.1$`)
	if lines := h.invitation.Lines(); len(lines) != 1 || !line.MatchString(lines[0]) {
		t.Errorf("the lines are %q", lines)
	}
	f := h.join().send("\x1b[A").see("key=up;")
	check(t, f.session.WindowChange(30, 100))
	f.see("size=100x30;").send("\x03").ends(0, youLeft)
	h.join().send("w").see("key=w;")
}

func TestAWrongCodeIsToldSoAndNeverLocksTheFriendOut(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	right := string(h.invitation.code)
	for i := range 2 * lobbySize {
		var banner string
		config := h.config()
		config.User = []string{"", "root", right[:len(right)-1], right + "2", string(newCode())}[i%5]
		config.Auth = []ssh.AuthMethod{ssh.Password(right)}
		config.BannerCallback = func(message string) error {
			banner = message
			return nil
		}
		if _, err := h.logIn(config); err == nil || !strings.Contains(banner, wrongCode) {
			t.Fatalf("%q got %v and %q", config.User, err, banner)
		}
	}
	h.join()
}

func TestIdleConnectionsDoNotPushOutAFriendWhoIsCheckingTheFingerprint(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	config := h.config()
	config.HostKeyCallback = func(string, net.Addr, ssh.PublicKey) error {
		var idle []*socket
		for range 3 * lobbySize {
			idle = append(idle, h.connect())
			_, _ = io.WriteString(idle[len(idle)-1], "S") // a write fails only once it has been dropped
		}
		for _, dropped := range idle[:2*lobbySize] {
			_, _ = io.Copy(io.Discard, dropped) // which ends when the host hangs up
		}
		return nil
	}
	_, err := h.logIn(config)
	check(t, err)
}

func TestALobbyFullOfAnyKindOfConnectionLetsTheFriendInAndKeepsThem(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	crowd := func() {
		for range lobbySize + 1 {
			_, err := io.WriteString(h.connect(), "SSH-2.0-half-open\r\n")
			check(t, err)
			h.open()
		}
	}
	crowd()
	f := h.join()
	crowd()
	f.send("w").see("key=w;")
}

func TestAConnectionThatSendsTooMuchBeforeTheGameIsDropped(t *testing.T) {
	t.Parallel()
	f := newHost(t).open()
	for range 10 {
		_ = f.session.Setenv("LANG", strings.Repeat("x", lobbyBytes/2))
	}
	_ = f.client.Wait() // which ends when the host hangs up
}

func TestAGuestCanOnlyPlay(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	attempts := map[string]func(*friend) error{
		"a command":     func(f *friend) error { return f.session.Start("true") },
		"file transfer": func(f *friend) error { return f.session.RequestSubsystem("sftp") },
		"a variable":    func(f *friend) error { return f.session.Setenv("XDG_DATA_HOME", "elsewhere") },
		"a long value":  func(f *friend) error { return f.session.Setenv("LANG", strings.Repeat("x", maxValue+1)) },
		"a second session": func(f *friend) error {
			_, err := f.client.NewSession()
			return err
		},
		"forwarding out": func(f *friend) error {
			_, err := f.client.Dial("tcp", h.address())
			return err
		},
		"forwarding in": func(f *friend) error {
			_, err := f.client.Listen("tcp", anyLoopbackPort.String())
			return err
		},
	}
	for name, attempt := range attempts {
		if attempt(h.open()) == nil {
			t.Error(name, "was allowed")
		}
	}
	f := h.join()
	for _, request := range []string{"shell", "exec", "pty-req", "env", "x11-req", "auth-agent-req@openssh.com"} {
		granted, err := f.session.SendRequest(request, true, ssh.Marshal(envRequest{"LANG", "C"}))
		if granted || err != nil {
			t.Errorf("%s during the game: %v, %v", request, granted, err)
		}
	}
	if n := len(h.apps()); n != 1 {
		t.Errorf("%d guests were seated", n)
	}
}

func TestAClientWithNoUsableTerminalIsToldWhatToDo(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	f := h.open()
	granted, err := f.session.SendRequest("pty-req", true, []byte("cut short"))
	if granted || err != nil {
		t.Errorf("a malformed request: %v, %v", granted, err)
	}
	check(t, f.session.Shell())
	f.ends(1, needsTerminal)
	h.open().start("dumb", 80, 24).ends(1, "TERM is dumb")
	h.join()
}

func TestOddTerminalsAreMadeSafe(t *testing.T) {
	t.Parallel()
	cases := []struct {
		name          string
		columns, rows int
		want          string
	}{
		{"../../no/such/entry", 0, 0, "size=80x24;"},
		{"\x1b]0;title\a\xff", 1 << 30, 1 << 30, "size=240x80;"},
		{strings.Repeat("x", 10_000), 30, 1, "size=30x1;"},
	}
	h := newHost(t)
	for _, c := range cases {
		h.open().start(c.name, c.columns, c.rows).see(c.want).send("\x03").ends(0, youLeft)
	}
}

func TestTheGuestsVariablesDescribeTheirTerminal(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	f := h.open()
	check(t, f.session.Setenv("LANG", "zh_CN.UTF-8"))
	check(t, f.session.Setenv("COLORTERM", "truecolor"))
	f.start("xterm-256color", 80, 24).see("size=")
	if got := h.apps()[0].terminal.Abilities; got.Colour != term.TrueColour || got.Languages != "zh_CN.UTF-8" {
		t.Errorf("got %+v", got)
	}
}

func TestASecondPersonCannotTakeTheSeatOfOneWhoIsStillThere(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	first := h.join()
	h.open().start("xterm", 80, 24).ends(1, seatTaken)
	first.send("w").see("key=w;")
}

func TestTheSameLineReplacesADeadConnection(t *testing.T) {
	t.Parallel()
	deaths := map[string]func(*friend){
		"closed":        func(f *friend) { _ = f.socket.Close() },
		"silent link":   func(f *friend) { f.socket.isDead.Store(true) },
		"hung terminal": func(f *friend) { f.hasHung.Store(true) },
	}
	for name, kill := range deaths {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			first := h.join().send("a").see("key=a;")
			kill(first)
			h.join().send("w").see("key=w;")
			_ = first.client.Wait() // which ends when the host hangs up
		})
	}
}

func TestAGuestWhoNeverReadsHoldsUpNeitherTheHostNorTheSeat(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	f := h.join()
	f.mutex.Lock() // so the terminal takes no more
	defer f.mutex.Unlock()
	guest := h.apps()[0]
	until(t, "a stall", func() (stalled bool) {
		h.onLoop(func() { stalled = guest.terminal.Stalled() })
		return stalled
	})
	h.keepsDrawing()
	h.join()
}

func TestClosingEndsTheGuestsSessionAndStopsListening(t *testing.T) {
	ways := map[string]func(*host){
		"the host stops inviting": func(h *host) { h.onLoop(h.invitation.Close) },
		"the host quits":          func(h *host) { h.quit() },
	}
	for name, stop := range ways {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			playing, waiting := h.join(), h.open()
			stop(h)
			playing.ends(0, hostStopped)
			_ = waiting.client.Wait() // which ends when the host hangs up
			again, err := net.Listen("tcp", h.address())
			check(t, err)
			check(t, again.Close())
		})
	}
	until(t, "the server's goroutines to end", func() bool {
		stacks := make([]byte, 1<<20)
		stacks = stacks[:runtime.Stack(stacks, true)]
		return !regexp.MustCompile(`guest\.\(\*(Invitation|session)\)`).Match(stacks)
	})
}

func liveHeap() int64 {
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

// Left waiting in the library, each small packet would take about fifty bytes.
func TestFloodsCostTheHostNoMemory(t *testing.T) {
	const packets, allowed = 6000, 150_000
	floods := map[string]func(ssh.Channel){
		"keys":     func(c ssh.Channel) { _, _ = c.Write([]byte("wasdwasd")) },
		"stderr":   func(c ssh.Channel) { _, _ = c.Stderr().Write([]byte("w")) },
		"requests": func(c ssh.Channel) { _, _ = c.SendRequest("env", false, nil) },
		"resizes": func(c ssh.Channel) {
			_, _ = c.SendRequest("window-change", false, ssh.Marshal(windowChange{Columns: 80, Rows: 24}))
		},
	}
	for name, flood := range floods {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			f, err := h.logIn(h.config())
			check(t, err)
			channel, _, err := f.client.OpenChannel("session", nil)
			check(t, err)
			ask := func(request string, payload []byte) {
				_, err := channel.SendRequest(request, true, payload)
				check(t, err)
			}
			ask("pty-req", ssh.Marshal(ptyRequest{"xterm", ssh.Marshal(windowChange{})}))
			ask("shell", nil)
			until(t, "the seat", func() bool { return len(h.apps()) == 1 })
			h.keepsDrawing()
			before := liveHeap()
			for range packets {
				flood(channel)
			}
			h.keepsDrawing()
			ask("env", nil) // its answer follows the whole flood
			if grown := liveHeap() - before; grown > allowed {
				t.Errorf("the heap grew by %d bytes", grown)
			}
		})
	}
}

func TestAGuestCanPlayOnAfterAFloodOfKeys(t *testing.T) {
	t.Parallel()
	f := newHost(t).join().send(strings.Repeat("a", 100_000))
	until(t, "a later key", func() bool { return strings.Contains(f.send("w").output(), "key=w;") })
}

func TestAConnectionIsReadNoFasterThanTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const seconds = 10
		near, far := net.Pipe()
		go func() {
			_, _ = far.Write(make([]byte, seconds*readRate))
			_ = far.Close()
		}()
		conn, began := &connection{Conn: near}, time.Now()
		conn.admit()
		_, err := io.Copy(io.Discard, conn)
		if took := time.Since(began); err != nil || took.Round(time.Second) != seconds*time.Second {
			t.Errorf("it took %v: %v", took, err)
		}
	})
}
