//go:build linux

package e2e

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"cellcade/ui/canvas"
)

// waitLimit only bounds a failure. No test waits this long to pass.
const waitLimit = 2 * time.Minute

// text returns what the terminal shows.
func (s *session) text() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.screen.String()
}

// until polls for a condition. If that never holds, the test fails and prints the screen.
func (s *session) until(what string, done func() bool) *session {
	s.Helper()
	deadline := time.Now().Add(waitLimit)
	for !done() {
		if time.Now().After(deadline) {
			s.Fatalf("gave up waiting for %s:\n%s", what, s.text())
		}
		time.Sleep(2 * time.Millisecond)
	}
	return s
}

// shows reports whether text is on the screen, with any run of spaces or lines counting as one space.
func (s *session) shows(text string) bool {
	return strings.Contains(strings.Join(strings.Fields(s.text()), " ")+" ", text)
}

// see waits until the screen shows some text.
func (s *session) see(text string) *session {
	s.Helper()
	return s.until(strconv.Quote(text), func() bool { return s.shows(text) })
}

// mash presses keys again and again until the screen shows some text.
func (s *session) mash(keys, text string) *session {
	s.Helper()
	return s.until(strconv.Quote(text), func() bool {
		if s.shows(text) {
			return true
		}
		s.send(keys)
		return false
	})
}

// figure reads a number from the score panel.
func (s *session) figure(label string) int {
	s.Helper()
	found := regexp.MustCompile(label + ` +([\d,]+)`).FindStringSubmatch(s.text())
	if found == nil {
		s.Fatalf("no %s on the screen:\n%s", label, s.text())
	}
	n, err := strconv.Atoi(strings.ReplaceAll(found[1], ",", ""))
	s.check(err)
	return n
}

// find waits for text within one line, and returns its column and row, counting from 1 as a terminal does.
func (s *session) find(text string) (column, row int) {
	s.Helper()
	s.until(strconv.Quote(text), func() bool {
		for y, line := range strings.Split(s.text(), "\n") {
			if before, _, found := strings.Cut(line, text); found {
				column, row = canvas.Width(before)+1, y+1
				return true
			}
		}
		return false
	})
	return column, row
}

// click waits for text, and clicks on it.
func (s *session) click(text string) *session {
	s.Helper()
	return s.send(clickAt(s.find(text)))
}

// clickAt returns a press and a release of the left button, in the SGR encoding.
func clickAt(column, row int) string {
	return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", column, row)
}
