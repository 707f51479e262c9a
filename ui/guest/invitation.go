// Package guest is the SSH server that turns a friend's connection into a terminal on the host's loop.
//
// A connection waits in the [lobby] until it has given the code and asked for a terminal. It then becomes a
// [session], and takes the one seat unless the guest who has it is still there. From then on a guest's bytes
// reach the program only as the input, size, TERM and locale of a [term.Terminal].
package guest

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"cellcade/ui/term"
)

const (
	// acceptPause limits the connections to an address, and so the guesses at the code, to 250 a second.
	acceptPause = 4 * time.Millisecond
	// seatPause limits how often the loop has to build a guest's terminal.
	seatPause = 250 * time.Millisecond
	// patience is how long a guest has to show that they are still there, when someone else wants the seat.
	patience = 2 * time.Second
)

// These are printed by ssh at the friend's command line, which like the host's is always in English.
const (
	wrongCode     = "That is not the code. Ask the host for their line again: each invitation has a new one."
	onlyPlay      = "A guest can only play. Run the line as it was sent, with nothing added."
	needsTerminal = "The games need a terminal. Run the line in one, with no pipe, or add -tt after ssh."
	seatTaken     = "Someone is already playing on this invitation. If it is you, leave there first with Ctrl-C."
	hostStopped   = "The host has ended the invitation. Thanks for playing!"
	youLeft       = "You have left the game. The same line takes you back."
)

// App is what a guest plays on. It is closed when the guest has gone.
type App interface {
	term.App
	Close()
}

// Options say where to listen, and what a guest is given.
type Options struct {
	Address netip.AddrPort // the player's choice, or the zero value
	KeyFile string         // the host key, which is made if need be
	// NewApp is called on the loop, and not before the app of the guest before has been closed.
	NewApp func(*term.Terminal) App
}

// Invitation is a listening server with one code and one seat. Its exported methods are for the loop's goroutine.
type Invitation struct {
	loop      *term.Loop
	options   Options
	code      code
	key       ssh.Signer
	listeners []net.Listener
	addresses []netip.Addr // where a friend may find the listeners, likeliest first
	lobby     lobby

	seating sync.Mutex // newcomers take turns
	seated  *session   // the last to be given the seat

	// These two belong to the loop.
	terminal *term.Terminal // nil unless a guest is attached
	isClosed bool
}

// Invite starts to listen, with a new code.
func Invite(loop *term.Loop, options Options) (*Invitation, error) {
	key, err := loadKey(options.KeyFile)
	if err != nil {
		return nil, err
	}
	bound, shown := chooseAddresses(options.Address.Addr(), machineAddresses())
	listeners, err := listen(bound, options.Address)
	if err != nil {
		return nil, err
	}
	i := &Invitation{loop: loop, options: options, code: newCode(), key: key, listeners: listeners, addresses: shown}
	for _, listener := range listeners {
		go i.accept(listener)
	}
	return i, nil
}

// Lines returns a command for the friend to run for each address, likeliest first.
func (i *Invitation) Lines() (lines []string) {
	for _, address := range i.addresses {
		lines = append(lines, fmt.Sprintf("ssh -p %d %s@%s", portOf(i.listeners[0]), i.code, address))
	}
	return lines
}

// Fingerprint returns that of the host key, as ssh shows it.
func (i *Invitation) Fingerprint() string { return ssh.FingerprintSHA256(i.key.PublicKey()) }

// Close stops listening and returns at once. A guest's terminal is restored in the background.
func (i *Invitation) Close() {
	i.isClosed = true
	closeAll(i.listeners)
	i.lobby.close()
	if i.terminal != nil {
		i.terminal.Detach()
	}
}

func (i *Invitation) accept(listener net.Listener) {
	for {
		socket, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			go i.serve(i.lobby.enter(socket))
		}
		time.Sleep(acceptPause)
	}
}

// serve runs a connection until it ends. It allows one session, and refuses all other channels and requests.
func (i *Invitation) serve(conn *connection) {
	defer i.lobby.remove(conn)
	client, channels, requests, err := ssh.NewServerConn(conn, i.serverConfig())
	if err != nil {
		return
	}
	go ssh.DiscardRequests(requests)
	hasSession := false
	for offer := range channels {
		if hasSession || offer.ChannelType() != "session" {
			_ = offer.Reject(ssh.Prohibited, onlyPlay) // if the link has gone, so has the need to answer
			continue
		}
		hasSession = true
		if channel, requests, err := offer.Accept(); err == nil {
			go newSession(conn, client, channel).serve(requests, i.seat)
		}
	}
}

// serverConfig takes the code as the user's name. With no other method on offer, a wrong one ends the connection.
func (i *Invitation) serverConfig() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		NoClientAuth: true,
		NoClientAuthCallback: func(client ssh.ConnMetadata) (*ssh.Permissions, error) {
			if !i.code.matches(client.User()) {
				return nil, &ssh.BannerError{Err: ssh.ErrNoAuth, Message: wrongCode + "\r\n"}
			}
			return nil, nil
		},
	}
	// The others would let a stranger cost the host far more time with each connection.
	config.KeyExchanges = []string{ssh.KeyExchangeMLKEM768X25519, ssh.KeyExchangeCurve25519, ssh.KeyExchangeECDHP256}
	config.AddHostKey(i.key)
	return config
}

// seat gives the seat to a session that is ready to play, or else tells it that the seat is taken.
func (i *Invitation) seat(s *session) {
	i.seating.Lock()
	defer i.seating.Unlock()
	if !i.lobby.holds(s.conn) {
		return // it hung up while it waited for its turn
	}
	if i.seated != nil && !i.vacateSeat() {
		go s.refuse(seatTaken)
		return
	}
	i.lobby.remove(s.conn)
	s.conn.admit()
	i.seated = s
	i.loop.Post(func() { i.attach(s) })
	time.Sleep(seatPause)
}

// vacateSeat reports whether the last guest has gone, and cuts their link if it is dead.
// A guest who is still there keeps the seat, so that nobody who sees the line can push them out.
func (i *Invitation) vacateSeat() bool {
	answered := i.seated.ping()
	select {
	case <-i.seated.closed:
		return true
	case <-time.After(patience):
	}
	if answered.Load() && i.terminalIsAlive() {
		return false
	}
	_ = i.seated.conn.Close()
	<-i.seated.closed
	return true
}

// terminalIsAlive is for any goroutine but the loop's. A terminal can hang although its ssh still answers.
func (i *Invitation) terminalIsAlive() bool {
	isAlive := make(chan bool, 1)
	posted := i.loop.Post(func() { isAlive <- i.terminal != nil && !i.terminal.Stalled() })
	return posted && <-isAlive
}

// attach puts a session on the loop.
func (i *Invitation) attach(s *session) {
	if i.isClosed {
		go s.refuse(hostStopped)
		return
	}
	terminal, err := i.loop.NewTerminal(s, s.terminalName, s.getenv, term.Options{Mouse: true})
	if err != nil {
		go s.refuse(err.Error())
		return
	}
	i.terminal = terminal
	app := i.options.NewApp(terminal)
	i.loop.Attach(terminal, app, func() {
		i.terminal = nil
		if !i.isClosed {
			s.farewell = youLeft
		}
		app.Close()
	})
}
