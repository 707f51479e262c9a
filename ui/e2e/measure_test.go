//go:build linux

package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

const (
	// The peers are Debian's packages 2048 and nsnake.
	peer2048  = "/usr/games/2048"
	peerSnake = "/usr/games/nsnake"
	// programVariable may name another build of cellcade to measure, such as an older release.
	programVariable = "CELLCADE_BENCH"

	noAnimation = " --set ui.animation_ms=0"
	// frameEnd closes each frame of synchronised output.
	frameEnd = "\x1b[?2026l"
)

var standard, wide, huge = image.Pt(80, 24), image.Pt(200, 60), image.Pt(300, 90)

// newBenchUser returns a user at a true-colour terminal that only records its output.
func newBenchUser(b *testing.B, window image.Point) *user {
	u := newUser(b, "COLORTERM=truecolor")
	u.program = cmp.Or(os.Getenv(programVariable), binary)
	u.cols, u.rows = window.X, window.Y
	u.raw = true
	return u
}

// launch starts cellcade with some arguments, or a peer if it is given the peer's path.
func (u *user) launch(line string) *session {
	if !filepath.IsAbs(line) {
		return u.play(line)
	}
	if _, err := exec.LookPath(line); err != nil {
		u.Skip("the peer is not installed")
	}
	return u.start(line)
}

// next returns the number of the next chunk to arrive.
func (s *session) next() int { return len(s.since(0)) }

// arrival waits for text in the output from one chunk on, and returns when it came.
func (s *session) arrival(first int, text string) (at time.Time) {
	s.Helper()
	var seen []byte
	s.until(strconv.Quote(text), func() bool {
		for _, c := range s.since(first) {
			first++
			seen = append(seen, c.data...)
			if bytes.Contains(seen, []byte(text)) {
				at = c.at
				return true
			}
		}
		return false
	})
	return at
}

// latency sends keys, and returns how long it takes for text to arrive.
func (s *session) latency(keys, text string) time.Duration {
	s.Helper()
	first, sent := s.next(), time.Now()
	s.send(keys)
	return s.arrival(first, text).Sub(sent)
}

// response is what came back for some keys.
type response struct {
	first, last time.Duration // until its first and its last byte
	bytes       int           // 0 if nothing came
}

// respond sends keys, and takes all that arrives within a time for their response.
func (s *session) respond(keys string, wait time.Duration) response {
	first, sent := s.next(), time.Now()
	s.send(keys)
	time.Sleep(wait)
	chunks := s.since(first)
	if len(chunks) == 0 {
		return response{}
	}
	return response{first: chunks[0].at.Sub(sent), last: chunks[len(chunks)-1].at.Sub(sent), bytes: len(joined(chunks))}
}

// frameEnds returns the last chunk of each frame.
func frameEnds(chunks []chunk) (ends []chunk) {
	for _, c := range chunks {
		for range strings.Count(string(c.data), frameEnd) {
			ends = append(ends, c)
		}
	}
	return ends
}

// usage returns the CPU time and the wake-ups of all the program's threads so far.
func (s *session) usage() (cpu time.Duration, wakes int) {
	paths, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.cmd.Process.Pid))
	s.check(err)
	for _, path := range paths {
		var ran, waited time.Duration
		var timeSlices int
		text, _ := os.ReadFile(path) // a thread may have ended
		_, _ = fmt.Sscan(string(text), &ran, &waited, &timeSlices)
		cpu += ran
		wakes += timeSlices
	}
	return cpu, wakes
}

// Fields of /proc/PID/status.
const peakMemory, memoryNow = "VmHWM", "VmRSS"

func (s *session) megabytes(field string) float64 {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	s.check(err)
	digits := regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(text)[1]
	kilobytes, err := strconv.ParseFloat(string(digits), 64)
	s.check(err)
	return kilobytes / 1024
}

// percentile returns the zero value if there are no values.
func percentile[T cmp.Ordered](values []T, percent int) (value T) {
	if len(values) == 0 {
		return value
	}
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

func reportMilliseconds(b *testing.B, name string, times []time.Duration, percent int) {
	b.ReportMetric(percentile(times, percent).Seconds()*1000, name)
	b.ReportMetric(0, "ns/op") // it would only measure the waiting
}
