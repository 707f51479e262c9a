package term

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
)

// eventsFrom feeds each read a millisecond after the last, and names the keys and clicks that result.
func eventsFrom(t *testing.T, reads ...string) []string {
	var names []string
	synctest.Test(t, func(*testing.T) {
		in := newInput(newOutput(io.Discard, direct, nil), nil)
		synctest.Wait()
		go func() {
			for _, read := range reads {
				in.feed([]byte(read))
				time.Sleep(time.Millisecond)
			}
			time.Sleep(time.Second)
			in.mutex.Lock() // a timeout sends its event under this lock
			defer in.mutex.Unlock()
			close(in.events)
		}()
		for event := range in.events {
			names = append(names, eventName(event))
		}
	})
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

func eventName(event tcell.Event) string {
	switch event := event.(type) {
	case *tcell.EventKey:
		return KeyName(event)
	case *tcell.EventMouse:
		x, y := event.Position()
		if event.Buttons() == tcell.Button1 {
			return fmt.Sprintf("click:%d,%d", x, y)
		}
	}
	return ""
}

// inputCases has a bar between the reads of each input.
var inputCases = []struct{ name, input, want string }{
	{"invalid UTF-8", "a\xffb\xe9w", "a b w"},
	{"a split character", "\xd1|\x86", "ц"},
	{"capitals and full width", "WＡ\u3000\n\r", "w a space enter enter"},
	{"Esc", "\x1b", "esc"},
	{"Esc, then a letter", "\x1b|x", "esc x"},
	{"Esc, then an arrow", "\x1b|\x1b[A", "esc up"},
	{"two Escs", "\x1b\x1b", "esc esc"},
	{"two Escs and a letter", "\x1b\x1ba", "esc esc a"},
	{"a split arrow", "\x1b|[|A", "up"},
	{"Alt and a letter", "\x1bx\x1bé\x1b ", "alt-x alt-é alt-space"},
	{"Alt and an arrow in urxvt", "\x1b\x1b[D\x1bOC", "left right"},
	{"Alt and a control key", "\x1b\r\x1b\x7f\x1b\x03", "enter backspace ctrl-c"},
	{"what starts a control string", "\x1b]a\x1bXb\x1b^c\x1b_d", "alt-] a alt-x b alt-^ c alt-_ d"},
	{"a sequence cut by Ctrl-C", "\x1b[\x03", "ctrl-c"},
	{"a sequence never finished", "\x1b[1;", ""},
	{"a sequence that ends in a bracket", "\x1b[1[w", "w"},
	{"F1 on the Linux console", "\x1b[[Aw", "f1 w"},
	{"a modifier inside ESC O", "\x1bO5Aw", "up w"},
	{"the keypad in application mode", "\x1bOM\x1bOp\x1bOt\x1bOx\x1bOk\x1bOo", "enter 0 4 8 + /"},
	{"Shift+Delete in urxvt", "\x1b[3$|w", "w"},
	{"an answer to a probe", "\x1b[0nw\x1b[?0n", "w"},
	{"Esc in the same read as an answer", "\x1b\x1b[0n", "esc"},
	{"modifyOtherKeys", "\x1b[27;5;99~\x1b[3~p", "ctrl-c delete p"},
	{"Esc and keypad Enter in kitty", "\x1b[27u\x1b[57414u", "esc enter"},
	{"a media key in kitty", "\x1b[57428uw", "w"},
	{"Ctrl-C in kitty, Russian and Greek", "\x1b[1089;5u\x1b[968;5u", "ctrl-c ctrl-c"},
	{"a key report that repeats for ever", "\x1b[65;30;97;1;0;2000000000_w", "w"},
	{"a click", "\x1b[<0;81;5M\x1b[<0;81;5m", "click:80,4"},
	{"an old click", "\x1b[M q%\x1b[M#q%", "click:80,4"},
	{"an old click, split and far right", "\x1b[M |\xe8|%w", "click:199,4 w"},
	{"an old click out of range", "\x1b[M \x00%w", "w"},
}

func TestInput(t *testing.T) {
	for _, c := range inputCases {
		got := strings.Join(eventsFrom(t, strings.Split(c.input, "|")...), " ")
		if got != c.want {
			t.Errorf("%s: %q gives %q, want %q", c.name, c.input, got, c.want)
		}
	}
}

func TestCtrlCGetsThroughAnyInput(t *testing.T) {
	pieces := append(strings.Split("\x1b[O]PXM<;:1~u$_ \x00", ""), "\x1b[", "\xe2", "\x96", "\xff")
	rapid.Check(t, func(r *rapid.T) {
		reads := rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(r, "reads")
		events := eventsFrom(t, append(reads, "\x03")...)
		if !slices.Contains(events, "ctrl-c") {
			r.Fatalf("got %q", events)
		}
	})
}

// FuzzInput checks that no input hangs the parser, floods the loop or swallows the keys that follow it.
func FuzzInput(f *testing.F) {
	for _, c := range inputCases {
		f.Add(c.input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		reads := append(strings.Split(input, "|"), "\x03w")
		events := eventsFrom(t, reads...)
		if !strings.Contains(strings.Join(events, " "), "ctrl-c w") {
			t.Errorf("the last two keys are missing from %q", events)
		}
		if len(events) > len(input)+2 {
			t.Errorf("%d bytes gave %d events", len(input)+2, len(events))
		}
	})
}

func TestLatin(t *testing.T) {
	var got []string
	for key := range strings.FieldsSeq("ц ф ы в ю і ς α σ δ μ é w up") {
		got = append(got, Latin(key))
	}
	if strings.Join(got, " ") != "w a s d . s w a s d m é w up" {
		t.Errorf("got %q", got)
	}
}
