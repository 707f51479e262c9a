package guest

import (
	"net"
	"testing"
	"testing/synctest"
	"time"
)

func TestAConnectionThatIsNotReadIsCutOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		conn := &connection{Conn: near}

		go func() { _, _ = far.Read(make([]byte, 1)) }()
		_, err := conn.Write([]byte("a"))
		check(t, err)
		time.Sleep(2 * writeTime) // a write that was read sets no limit on the connection

		began := time.Now()
		_, err = conn.Write([]byte("b"))
		if err == nil || time.Since(began) != writeTime {
			t.Errorf("the write ended after %v on the simulated clock, with %v", time.Since(began), err)
		}
	})
}
