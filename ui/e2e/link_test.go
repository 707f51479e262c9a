//go:build linux

package e2e

import "time"

// link is a network between a program and its terminal. Like SSH, it has far more buffer than it can deliver soon.
// The zero link is no network at all.
type link struct {
	bytesPerSecond int
	roundTrip      time.Duration
}

var slowLink = link{bytesPerSecond: 256_000 / 8, roundTrip: 100 * time.Millisecond}

// chunk is one read from the pty, or one write to it.
type chunk struct {
	data []byte
	sent time.Time // when it entered the link
	at   time.Time // when it left the link
}

// carry returns a function that sends data one way over the link, to arrive in order. The link ends when done closes.
func (l link) carry(arrive func(chunk), done <-chan struct{}) func(data []byte) {
	if l == (link{}) {
		return func(data []byte) {
			now := time.Now()
			arrive(chunk{data: data, sent: now, at: now})
		}
	}
	queue := make(chan chunk, 1<<16)
	go l.deliver(queue, arrive, done)
	return func(data []byte) { queue <- chunk{data: data, sent: time.Now()} }
}

func (l link) deliver(queue <-chan chunk, arrive func(chunk), done <-chan struct{}) {
	var busyUntil time.Time
	for {
		select {
		case <-done:
			return
		case c := <-queue:
			if c.sent.After(busyUntil) {
				busyUntil = c.sent
			}
			busyUntil = busyUntil.Add(time.Duration(len(c.data)) * time.Second / time.Duration(l.bytesPerSecond))
			c.at = busyUntil.Add(l.roundTrip / 2)
			time.Sleep(time.Until(c.at))
			arrive(c)
		}
	}
}
