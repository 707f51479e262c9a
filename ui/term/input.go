package term

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// sequenceTimeout is how long the rest of a sequence may take before its start is dropped.
const sequenceTimeout = 500 * time.Millisecond

// input turns bytes from the terminal into events.
//
// It hands tcell's parser nothing but whole characters and whole key sequences. Left to itself, that parser
// spins on invalid UTF-8, swallows everything after ESC ] and its kin, and loses two Escs in a row.
type input struct {
	events chan tcell.Event
	parser tcell.InputProcessor
	output *output  // takes the answers to its requests
	alerts notifier // tells the loop of events

	mutex   sync.Mutex // the timeout runs on a goroutine of its own
	pending []byte     // the start of a token whose end has not arrived
	reads   int        // counts calls of feed, so that a timeout can tell that more input came first
}

func newInput(output *output, alerts notifier) *input {
	events := make(chan tcell.Event, 1024)
	parser := tcell.NewInputProcessor(events)
	// The parser clips clicks to its size, which starts at nothing. Each change of it would cost a goroutine.
	parser.SetSize(math.MaxInt16, math.MaxInt16)
	return &input{events: events, parser: parser, output: output, alerts: alerts}
}

// feed takes the bytes of one read.
func (in *input) feed(data []byte) {
	if len(data) == 0 {
		return
	}
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.reads++
	// Alt and its character arrive together, so an ESC that ended the last read was the Esc key.
	if in.pendingIsEscape() && !isIntroducer(data[0]) {
		in.resolvePending()
	}
	in.pending = append(in.pending, data...)
	for len(in.pending) > 0 {
		token, length := nextToken(in.pending)
		if length == 0 {
			in.startTimeout()
			return
		}
		in.deliver(token)
		in.pending = in.pending[length:]
	}
}

func (in *input) deliver(token string) {
	if !in.output.takeAnswer(token) {
		in.parser.ScanUTF8([]byte(token))
	}
	if len(in.events) > 0 {
		in.alerts.notify()
	}
}

func (in *input) pendingIsEscape() bool {
	return len(in.pending) == 1 && in.pending[0] == esc
}

// startTimeout resolves the pending bytes later, unless more input comes first.
func (in *input) startTimeout() {
	timeout := sequenceTimeout
	if in.pendingIsEscape() {
		timeout = in.output.flow.escapeTimeout()
	}
	reads := in.reads
	time.AfterFunc(timeout, func() {
		in.mutex.Lock()
		defer in.mutex.Unlock()
		if in.reads == reads {
			in.resolvePending()
		}
	})
}

// resolvePending stops waiting for the rest of a token. A lone ESC is the Esc key, and anything else is dropped.
func (in *input) resolvePending() {
	if in.pendingIsEscape() {
		in.deliver(escapeKey)
	}
	in.pending = nil
}

const (
	esc = 0x1b
	// maxSequence is the longest escape sequence, in bytes, that is taken for a key.
	maxSequence = 64
	// oldMouseStart begins a mouse report in the X10 encoding. A byte each for button, column and row follows.
	oldMouseStart = "\x1b[M"

	// Esc and Alt are given to tcell in kitty's encoding, in which neither can be the start of something else.
	escapeKey    = "\x1b[27u"
	altKeyFormat = "\x1b[%d;3u"
)

// nextToken returns the first key, click or answer in data, in a form that tcell reads correctly, and how many
// bytes it took. Bytes to drop give an empty token. The length is 0 if more bytes are needed to tell.
// The scan functions below return the same.
func nextToken(data []byte) (token string, length int) {
	switch {
	case data[0] != esc:
		return scanCharacter(data)
	case len(data) == 1:
		return "", 0
	case data[1] == esc:
		return scanTwoEscapes(data)
	case bytes.HasPrefix(data, []byte(oldMouseStart)):
		return scanOldMouse(data)
	case isIntroducer(data[1]):
		return scanSequence(data)
	}
	return scanAlt(data)
}

// isIntroducer reports whether a byte, after ESC, starts an escape sequence that a key can send.
func isIntroducer(b byte) bool { return b == '[' || b == 'O' }

func scanCharacter(data []byte) (token string, length int) {
	if !utf8.FullRune(data) {
		return "", 0
	}
	character, length := utf8.DecodeRune(data)
	if character == utf8.RuneError {
		return "", length
	}
	return string(character), length
}

// scanAlt takes ESC and a character. A control character, such as Enter or Ctrl-C, keeps its plain meaning.
func scanAlt(data []byte) (token string, length int) {
	token, length = scanCharacter(data[1:])
	if length == 0 {
		return "", 0
	}
	if character, _ := utf8.DecodeRuneInString(token); token != "" && !unicode.IsControl(character) {
		token = fmt.Sprintf(altKeyFormat, character)
	}
	return token, 1 + length
}

func scanTwoEscapes(data []byte) (token string, length int) {
	if len(data) == 2 || data[2] == esc {
		return escapeKey, 1 // the next ESC may still start a sequence
	}
	if !isIntroducer(data[2]) {
		return escapeKey + escapeKey, 2 // the second is not Alt for what follows
	}
	if next, _ := scanSequence(data[1:]); isProbeAnswer(next) {
		return escapeKey, 1 // answers come many times a second, so one can share a read with any key
	}
	return "", 1 // urxvt and PuTTY send Alt with an arrow as ESC and the arrow
}

// scanOldMouse rewrites a report in the X10 encoding, where each number is a byte less 32,
// in the SGR encoding, which is the only one that tcell reads.
func scanOldMouse(data []byte) (token string, length int) {
	var numbers []int
	for _, b := range data[len(oldMouseStart):] {
		// xterm sends NUL for a position past 223. Any other control character is a key, perhaps Ctrl-C.
		if b != 0 && b < ' ' {
			return "", len(oldMouseStart) + len(numbers)
		}
		numbers = append(numbers, int(b)-' ')
		if len(numbers) == 3 {
			return mouseReport(numbers[0], numbers[1], numbers[2]), len(oldMouseStart) + len(numbers)
		}
	}
	return "", 0
}

func mouseReport(button, column, row int) string {
	if button < 0 || column < 1 || row < 1 {
		return ""
	}
	return fmt.Sprintf("\x1b[<%d;%d;%dM", button, column, row)
}

// scanSequence takes ESC [ or ESC O, up to its final byte.
func scanSequence(data []byte) (token string, length int) {
	for i := 2; i < len(data); i++ {
		switch b := data[i]; {
		case b < ' ' || b > '~' || i == maxSequence:
			return "", i // it was cut short, and this byte is a key of its own, perhaps Ctrl-C
		case string(data[:i+1]) == "\x1b[[":
			// The Linux console's F1 to F5 are this and a letter.
		case b == '$':
			return "", i + 1 // urxvt ends some shifted keys with it, and tcell would swallow the next key
		case b >= '@':
			return translateSequence(string(data[:i]), b), i + 1
		}
	}
	return "", 0
}

// translateSequence rewrites or drops a whole escape sequence that tcell would misread.
func translateSequence(start string, final byte) string {
	// If another program left the keypad in application mode, each key is ESC O and its character plus 64.
	const keypadOffset = 64
	isKeypad := final == 'M' || (final >= 'j' && final <= 'y')
	switch {
	case start[1] == 'O' && isKeypad:
		return string(rune(final - keypadOffset))
	case start[1] == 'O':
		return "\x1bO" + string(rune(final)) // without the modifiers that some terminals put before the final byte
	case final == '[', strings.HasPrefix(start, "\x1b[[") && start != "\x1b[[":
		return "" // tcell would take it for the start of a Linux console key, and swallow the next one
	case final == '_':
		return "" // tcell would take it for a Windows key report, and repeat the key as often as that says
	}
	return start + string(rune(final))
}
