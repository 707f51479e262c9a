package guest

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/crypto/ssh"
)

const (
	// maxValue is the longest TERM or variable, in bytes. A longer one counts as unset.
	maxValue = 64
	// At most maxChunks reads of chunkSize bytes wait for the terminal, which takes four seconds over them.
	maxChunks, chunkSize = 128, 64
	// hangUpTime is how long a client has to take its last output and hang up.
	hangUpTime = 2 * time.Second
)

// variables are all that is taken from a guest's environment. They describe the terminal and the language.
var variables = []string{
	"LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "LC_MESSAGES",
	"COLORTERM", "COLORFGBG", "NO_COLOR", "TERM_PROGRAM", "STY",
}

// The payloads of a session's requests, from section 6 of RFC 4254.
type (
	ptyRequest struct {
		Term string
		Size []byte `ssh:"rest"`
	}
	windowChange struct {
		Columns, Rows uint32
		Unused        []byte `ssh:"rest"`
	}
	envRequest struct{ Name, Value string }
	exitStatus struct{ Status uint32 }
)

// session is a guest's terminal, as a [tcell.Tty].
type session struct {
	conn    *connection
	client  ssh.Conn
	channel ssh.Channel
	hungUp  chan struct{} // closed once the client has closed the channel, or the connection has ended
	closed  chan struct{} // closed after that, once the loop has done with the session

	keys      chan []byte
	unread    []byte          // the rest of the chunk that was last taken from keys
	reading   context.Context // done once no more keys are coming, or wanted
	stopReads context.CancelFunc

	// These do not change once the client has asked for a shell.
	hasPTY       bool
	terminalName string
	env          map[string]string

	farewell string     // the loop may change it until it has begun to give the terminal back
	writing  sync.Mutex // the farewell may have to wait for a frame that is stuck

	mutex    sync.Mutex // guards the two fields below
	size     tcell.WindowSize
	onResize func()
}

func newSession(conn *connection, client ssh.Conn, channel ssh.Channel) *session {
	s := &session{
		conn: conn, client: client, channel: channel, hungUp: make(chan struct{}), closed: make(chan struct{}),
		keys: make(chan []byte, maxChunks), env: map[string]string{}, farewell: hostStopped,
	}
	s.reading, s.stopReads = context.WithCancel(context.Background())
	// Both streams are always read, because the library would keep megabytes of whatever is left waiting.
	go s.queueKeys()
	go func() { _, _ = io.Copy(io.Discard, channel.Stderr()) }()
	return s
}

// queueKeys keeps what the guest types for Read, and drops the rest of a flood.
func (s *session) queueKeys() {
	defer s.stopReads()
	for {
		chunk := make([]byte, chunkSize)
		n, err := s.channel.Read(chunk)
		if err != nil {
			return
		}
		select {
		case s.keys <- chunk[:n]:
		default:
		}
	}
}

// serve answers requests until the channel closes. The one for a shell calls play.
func (s *session) serve(requests <-chan *ssh.Request, play func(*session)) {
	defer close(s.hungUp)
	hasStarted := false
	for request := range requests {
		granted := false
		switch {
		case request.Type == "window-change":
			granted = s.resize(request.Payload)
		case hasStarted:
		case request.Type == "pty-req":
			granted = s.takePTY(request.Payload)
		case request.Type == "env":
			granted = s.takeVariable(request.Payload)
		case request.Type == "shell":
			hasStarted = true
			_ = request.Reply(true, nil) // before any output
			go s.start(play)
			continue
		}
		_ = request.Reply(granted, nil) // a dead link shows up as a failed read
	}
}

func (s *session) start(play func(*session)) {
	if s.hasPTY {
		play(s)
	} else {
		s.refuse(needsTerminal)
	}
}

func (s *session) takePTY(payload []byte) bool {
	var request ptyRequest
	s.hasPTY = ssh.Unmarshal(payload, &request) == nil && s.resize(request.Size)
	if len(request.Term) <= maxValue {
		s.terminalName = request.Term
	}
	return s.hasPTY
}

func (s *session) takeVariable(payload []byte) bool {
	var request envRequest
	err := ssh.Unmarshal(payload, &request)
	if err != nil || !slices.Contains(variables, request.Name) || len(request.Value) > maxValue {
		return false
	}
	s.env[request.Name] = request.Value
	return true
}

func (s *session) getenv(name string) string { return s.env[name] }

// resize takes any size, since the terminal clips it.
func (s *session) resize(payload []byte) bool {
	var request windowChange
	if ssh.Unmarshal(payload, &request) != nil {
		return false
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.size = tcell.WindowSize{Width: int(request.Columns), Height: int(request.Rows)}
	if s.onResize != nil {
		s.onResize()
	}
	return true
}

// ping asks the client for a sign of life, and returns a flag that is set when one comes. A refusal is as good as any.
func (s *session) ping() *atomic.Bool {
	var answered atomic.Bool
	go func() {
		_, _, err := s.client.SendRequest("keepalive@openssh.com", true, nil)
		answered.Store(err == nil)
	}()
	return &answered
}

func (s *session) refuse(reason string) { s.end(s.channel.Stderr(), reason, 1) }

// end prints a line for the guest and lets their ssh exit. It waits for that, because
// to close the socket first could lose the last output, which restores their terminal.
func (s *session) end(stream io.Writer, line string, status uint32) {
	defer close(s.closed)
	_ = s.conn.SetDeadline(time.Now().Add(hangUpTime)) // which ends each of these steps, and the connection
	_, _ = io.WriteString(stream, line+"\r\n")
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(exitStatus{status}))
	_ = s.channel.Close()
	<-s.hungUp
}

func (s *session) Read(buffer []byte) (int, error) {
	if len(s.unread) == 0 {
		select {
		case s.unread = <-s.keys:
		case <-s.reading.Done():
			return 0, io.EOF
		}
	}
	n := copy(buffer, s.unread)
	s.unread = s.unread[n:]
	return n, nil
}

func (s *session) Write(data []byte) (int, error) {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.channel.Write(data)
}

// Start and Stop have nothing to do, since the client sets its own terminal's modes.
func (s *session) Start() error { return nil }
func (s *session) Stop() error  { return nil }

func (s *session) Drain() error {
	s.stopReads()
	return nil
}

func (s *session) Close() error {
	s.end(s, s.farewell, 0) // on another stream, it could overtake the clearing of the screen
	return nil
}

func (s *session) NotifyResize(callback func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.onResize = callback
}

func (s *session) WindowSize() (tcell.WindowSize, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.size, nil
}
