package term

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
)

// keysFrom feeds each read a millisecond after the last, and returns the keys once all is quiet.
func keysFrom(t *testing.T, reads ...string) (keys []string) {
	synctest.Test(t, func(*testing.T) {
		in := newInput(func() { keys = append(keys, "answer") })
		for _, read := range reads {
			in.feed([]byte(read))
			time.Sleep(time.Millisecond)
		}
		time.Sleep(time.Second)
		for len(in.events) > 0 {
			if key, ok := (<-in.events).(*tcell.EventKey); ok {
				keys = append(keys, KeyName(key))
			}
		}
	})
	return keys
}

func TestInput(t *testing.T) {
	for reads, want := range map[string]string{
		"a\xffb\xe9w":           "a b w",
		"\x1b]a\x03":            "esc ] a ctrl-c",
		"\x1bXa\x1b^b\x1b_c":    "esc x a esc ^ b esc _ c",
		"\x1b\x1ba":             "esc esc a",
		"\x1b":                  "esc",
		"\x1b|[|A":              "up",
		"\x1b\x1b[D\x1bOC":      "esc left right",
		"\x1b[\x03":             "ctrl-c",
		"\x1b[1;":               "",
		"\x1b[[Aw":              "f1 w",
		"\xd1|\x86":             "ц",
		"WＡ\u3000\n\r":          "w a space enter enter",
		"\x1b[0nw":              "answer w",
		"\x1b[27u\x1b[1089;5u":  "esc ctrl-c",
		"\x1b[27;5;99~\x1b[3~p": "ctrl-c delete p",
	} {
		if got := strings.Join(keysFrom(t, strings.Split(reads, "|")...), " "); got != want {
			t.Errorf("%q gives %q, want %q", reads, got, want)
		}
	}
}

func TestCtrlCGetsThroughAnyInput(t *testing.T) {
	piece := rapid.SampledFrom([]string{"\x1b", "[", "O", "]", "P", "X", "<", ";", "1", "~", "u", "\xe2", "\x96", "\xff", " ", "\x00"})
	rapid.Check(t, func(r *rapid.T) {
		if keys := keysFrom(t, append(rapid.SliceOf(piece).Draw(r, "reads"), "\x03")...); !slices.Contains(keys, "ctrl-c") {
			r.Fatalf("got %q", keys)
		}
	})
}

func TestLatin(t *testing.T) {
	var got string
	for key := range strings.FieldsSeq("ц ф ы в ш о л д і é w") {
		got += Latin(key)
	}
	if got != "wasdijklséw" {
		t.Errorf("got %s", got)
	}
}
