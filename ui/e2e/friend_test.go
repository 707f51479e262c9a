//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"net"
	"regexp"
	"strings"
	"sync"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
)

// invitation is what a host's screen tells a friend.
type invitation struct{ port, code, fingerprint string }

var (
	invitationLine = regexp.MustCompile(`ssh -p (\d+) (\S+)@127\.0\.0\.1`)
	fingerprint    = regexp.MustCompile(`SHA256:[\w+/]{43}`)
)

// host invites a friend, on loopback only.
func (u *user) host(args string) (*session, invitation) {
	u.Helper()
	s := u.play("host --listen 127.0.0.1:0 --set ui.players=Ada " + args)
	s.until("the invitation", func() bool { return fingerprint.MatchString(s.text()) })
	line := invitationLine.FindStringSubmatch(s.text())
	return s, invitation{port: line[1], code: line[2], fingerprint: fingerprint.FindString(s.text())}
}

func (i invitation) address() string { return "127.0.0.1:" + i.port }

// guest is a terminal with a Go SSH client behind it, in place of a program on a pty.
type guest struct {
	*session
	client *ssh.Client
	shell  *ssh.Session
}

// join runs an invitation's line, with the user's TERM and whatever else of their environment the host will take.
func (u *user) join(i invitation) *guest {
	u.Helper()
	checkKey := func(_ string, _ net.Addr, key ssh.PublicKey) error {
		if ssh.FingerprintSHA256(key) != i.fingerprint {
			return errors.New("the host showed another fingerprint")
		}
		return nil
	}
	client, err := ssh.Dial("tcp", i.address(), &ssh.ClientConfig{User: i.code, HostKeyCallback: checkKey})
	u.check(err)
	u.Cleanup(func() { _ = client.Close() })
	shell, err := client.NewSession()
	u.check(err)
	g := &guest{session: &session{user: u, screen: vt.NewEmulator(u.cols, u.rows)}, client: client, shell: shell}

	keys, err := shell.StdinPipe()
	u.check(err)
	var typing sync.Mutex // the terminal's answers come from a goroutine of their own
	g.toProgram = func(data []byte) {
		typing.Lock()
		defer typing.Unlock()
		_, _ = keys.Write(data) // the host may have gone
	}
	go forward(g.screen, g.toProgram)
	shell.Stdout, shell.Stderr = g, g

	var terminalName string
	for _, variable := range u.env {
		name, value, _ := strings.Cut(variable, "=")
		_ = shell.Setenv(name, value) // most are refused
		if name == "TERM" {
			terminalName = value
		}
	}
	u.check(shell.RequestPty(terminalName, u.rows, u.cols, nil))
	u.check(shell.Shell())
	return g
}

func (g *guest) Write(data []byte) (int, error) {
	g.receive(chunk{data: bytes.Clone(data)})
	return len(data), nil
}

// named answers the question that a new guest is asked.
func (g *guest) named(name string) *guest {
	g.Helper()
	g.see("Ada has invited you").send(name + "\r")
	return g
}

// isTold waits for the session to end well, with a last line on a restored terminal.
func (g *guest) isTold(line string) {
	g.Helper()
	g.check(g.shell.Wait())
	_ = g.client.Close()
	g.see(line).modesRestored()
}

// relay carries a guest's connections to the host over a link, and returns the invitation that leads through it.
func (u *user) relay(i invitation, over link) invitation {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	u.check(err)
	u.Cleanup(func() { _ = listener.Close() })
	pump := func(from, to net.Conn) {
		defer to.Close()
		forward(from, over.carry(func(c chunk) { _, _ = to.Write(c.data) }, u.Context().Done()))
	}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			if far, err := net.Dial("tcp", i.address()); err == nil {
				go pump(near, far)
				go pump(far, near)
			}
		}
	}()
	relayed := i
	_, relayed.port, _ = net.SplitHostPort(listener.Addr().String())
	return relayed
}
