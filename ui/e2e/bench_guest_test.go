//go:build linux

package e2e

import (
	"cmp"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// sshVariable may give another ssh to measure, with any options.
const sshVariable = "CELLCADE_SSH"

const fastRate = 100_000_000 / 8

var guestLinks = []struct {
	name string
	link link
}{
	{"loopback", link{}},
	{"40ms", link{bytesPerSecond: fastRate, roundTrip: 40 * time.Millisecond}},
	{"slow", slowLink},
}

// benchPair returns a host in a game, and a guest who has joined it over a link with a real ssh.
func benchPair(b *testing.B, args string, over link) (host, guest *session) {
	command := strings.Fields(cmp.Or(os.Getenv(sshVariable), "ssh"))
	if _, err := exec.LookPath(command[0]); err != nil {
		b.Skip("ssh is not installed")
	}
	u := newBenchUser(b, standard)
	u.raw = false // until the invitation has been read
	host, invitation := u.host(args)
	host.mutex.Lock()
	u.raw = true
	host.mutex.Unlock()
	if over != (link{}) {
		invitation = u.relay(invitation, over)
	}
	line := "-F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -p " + invitation.port + " " +
		invitation.code + "@127.0.0.1"
	guest = newBenchUser(b, standard).start(command[0], append(command[1:], strings.Fields(line)...)...)
	guest.arrival(0, "invited")
	guest.send("Bo\r")
	time.Sleep(time.Second) // for the game to open
	return host, guest
}

// BenchmarkGuestKey times a guest's move in a duel, until the whole of its first picture has arrived.
func BenchmarkGuestKey(b *testing.B) {
	for _, c := range guestLinks[:2] {
		b.Run(c.name, func(b *testing.B) {
			_, guest := benchPair(b, "duel --set duel.width=8 --set duel.height=8", c.link)
			var times []time.Duration
			for i := 0; b.Loop(); i++ {
				// The last move's effects end, and the key falls anywhere between two probes.
				time.Sleep(time.Second + rand.N(time.Second/4))
				times = append(times, guest.latency(string("wasd"[i%4]), frameEnd)-c.link.roundTrip)
			}
			reportMilliseconds(b, "over-round-trip-ms", times, 50)
			reportMilliseconds(b, "p90-ms", times, 90)
		})
	}
}

// BenchmarkGuestMotion watches both terminals for a quarter of a second an iteration.
func BenchmarkGuestMotion(b *testing.B) {
	const snakes = "snake --set snake.walls=false --set snake.speed_up=false"
	// The birds have wide gaps, far apart, and flap just often enough to fly level.
	const birds = "flappy --set flappy.gap=17 --set flappy.spacing=80 --set flappy.gravity=10 --set flappy.flap=5"
	for _, c := range guestLinks {
		b.Run("snake/"+c.name, func(b *testing.B) {
			host, guest := benchPair(b, snakes, c.link)
			watchPair(b, host.send("d"), guest.send("a"))
		})
		b.Run("flappy/"+c.name, func(b *testing.B) {
			host, guest := benchPair(b, birds, c.link)
			go host.tap("w", time.Second)
			go guest.tap("w", time.Second)
			watchPair(b, host, guest)
		})
	}
}

// BenchmarkGuestFlood watches the host play snake alone, while a waiting guest misbehaves.
func BenchmarkGuestFlood(b *testing.B) {
	for name, misbehave := range map[string]func(guest *session){
		"keys":        func(guest *session) { guest.tap(strings.Repeat("a", 4096), time.Millisecond) },
		"not-reading": func(guest *session) { guest.signal(syscall.SIGSTOP) },
	} {
		b.Run(name, func(b *testing.B) {
			host, guest := benchPair(b, "--set snake.walls=false", link{})
			host.respond("\x1b", settleTime)
			host.latency("3", "Length")
			go misbehave(guest)
			watchPair(b, host.send("d"), guest)
		})
	}
}

// tap presses keys at a steady rate until the benchmark ends.
func (s *session) tap(keys string, period time.Duration) {
	for range time.Tick(period) {
		if s.Context().Err() != nil {
			return
		}
		s.send(keys)
	}
}

func watchPair(b *testing.B, host, guest *session) {
	time.Sleep(2 * warmUp) // there is a countdown too
	cpuBefore, _ := host.usage()
	hostFirst, guestFirst := host.next(), guest.next()
	for b.Loop() {
		time.Sleep(time.Second / 4)
	}
	cpuAfter, _ := host.usage()
	seconds := b.Elapsed().Seconds()
	for name, chunks := range map[string][]chunk{"host": host.since(hostFirst), "guest": guest.since(guestFirst)} {
		b.ReportMetric(float64(strings.Count(joined(chunks), frameEnd))/seconds, name+"-pictures/s")
		b.ReportMetric(float64(len(joined(chunks)))/1000/seconds, name+"-KB/s")
	}
	b.ReportMetric(100*(cpuAfter-cpuBefore).Seconds()/seconds, "%CPU")
	b.ReportMetric(host.megabytes(peakMemory), "peak-MB")
	b.ReportMetric(0, "ns/op")
}
