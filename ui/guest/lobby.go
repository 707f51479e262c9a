package guest

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"cellcade/ui/term"
)

const (
	// lobbySize is the most connections that may be open besides the guest's.
	lobbySize = 32
	// lobbyTime is how long each may stay. It is long because ssh waits while the friend checks the fingerprint.
	lobbyTime = 2 * time.Minute
	// lobbyBytes is the most that each may send, which is many times what ssh needs.
	lobbyBytes = 64 << 10
	// greetingBytes is less than any ssh has sent by the time that it shows the fingerprint.
	greetingBytes = 300

	// writeTime is how long a guest may leave their output unread. The library keeps all that they send meanwhile.
	writeTime = 30 * time.Second
	// readRate is the most bytes a second that are read from any connection, so that a flood takes little time.
	readRate = 128 << 10
	// readBurst is how long a quiet connection saves up its allowance.
	readBurst = 100 * time.Millisecond
)

// connection is a socket with limits on what is read from it.
type connection struct {
	net.Conn
	received   atomic.Int64
	isAdmitted atomic.Bool
	reads      term.RateLimit
}

func (c *connection) Read(buffer []byte) (int, error) {
	if !c.isAdmitted.Load() && c.received.Load() > lobbyBytes {
		return 0, errors.New("too much was sent before the game")
	}
	time.Sleep(time.Until(c.reads.Next()))
	n, err := c.Conn.Read(buffer)
	c.received.Add(int64(n))
	c.reads.Charge(time.Now(), time.Duration(n)*time.Second/readRate, readBurst)
	return n, err
}

func (c *connection) Write(data []byte) (int, error) {
	watchdog := time.AfterFunc(writeTime, func() { _ = c.Close() })
	defer watchdog.Stop()
	return c.Conn.Write(data)
}

// admit lifts the lobby's limits.
func (c *connection) admit() {
	c.isAdmitted.Store(true)
	_ = c.SetDeadline(time.Time{}) // a closed socket shows up as a failed read
}

// lobby is the connections that do not have the seat, oldest first.
type lobby struct {
	mutex    sync.Mutex
	waiting  []*connection
	isClosed bool
}

// enter adds a connection. A full lobby drops another, since to refuse new ones would lock the friend out.
func (l *lobby) enter(socket net.Conn) *connection {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.waiting) == lobbySize {
		l.dropOne()
	}
	conn := &connection{Conn: socket}
	l.waiting = append(l.waiting, conn)
	_ = conn.SetDeadline(time.Now().Add(lobbyTime))
	if l.isClosed {
		_ = conn.Close()
	}
	return conn
}

// dropOne closes the oldest connection of the largest group, so that a crowd pushes out only its own kind.
// Through a tunnel all come from one address, so those that have sent less than any ssh does are a group apart.
func (l *lobby) dropOne() {
	type group struct {
		from    netip.Addr
		isQuiet bool
	}
	members := map[group][]int{}
	var largest []int
	for index, conn := range l.waiting {
		its := group{conn.RemoteAddr().(*net.TCPAddr).AddrPort().Addr(), conn.received.Load() < greetingBytes}
		members[its] = append(members[its], index)
		if len(members[its]) > len(largest) {
			largest = members[its]
		}
	}
	oldest := largest[0]
	_ = l.waiting[oldest].Close()
	l.waiting = slices.Delete(l.waiting, oldest, oldest+1)
}

func (l *lobby) holds(conn *connection) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return slices.Contains(l.waiting, conn)
}

func (l *lobby) remove(conn *connection) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.waiting = slices.DeleteFunc(l.waiting, func(other *connection) bool { return other == conn })
}

func (l *lobby) close() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.isClosed = true
	for _, conn := range l.waiting {
		_ = conn.Close()
	}
}
