package term

import (
	"sync"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	esc = 0x1b
	// escWait is how long Esc may be the start of an arrow key that was split in transit.
	escWait = 40 * time.Millisecond
	// sequenceWait is how long the rest of a sequence may take before its start is dropped.
	sequenceWait = 500 * time.Millisecond
	maxSequence  = 64
)

// input hands tcell's parser nothing but whole characters and whole key
// sequences. Left to itself, it spins on invalid UTF-8, swallows everything
// after Esc ] and its kin, and loses two Escs in a row.
type input struct {
	events    chan tcell.Event
	processor tcell.InputProcessor
	answer    func() // takes the terminal's answer to a probe
	received  [4096]byte

	mutex   sync.Mutex // the timer runs on a goroutine of its own
	pending []byte     // the start of a character or sequence
	timer   *time.Timer
}

func newInput(answer func()) *input {
	events := make(chan tcell.Event, 1024)
	return &input{events: events, processor: tcell.NewInputProcessor(events), answer: answer}
}

func (in *input) feed(data []byte) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	rest := append(in.pending, data...) //nolint:gocritic // what is left is copied back below
	for len(rest) > 0 {
		n, valid := nextToken(rest)
		if n == 0 {
			break
		}
		if valid {
			in.deliver(rest[:n])
		}
		rest = rest[n:]
	}
	in.pending, in.timer = append(in.pending[:0], rest...), nil
	if len(rest) > 0 {
		in.expireLater()
	}
}

func (in *input) deliver(token []byte) {
	switch {
	case token[0] == esc && len(token) == 1:
		in.events <- tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone)
	case token[0] == esc && token[1] == '[' && token[len(token)-1] == 'n':
		in.answer()
	default:
		in.processor.ScanUTF8(token)
	}
}

func (in *input) expireLater() {
	lone, wait := string(in.pending) == "\x1b", sequenceWait
	if lone {
		wait = escWait
	}
	var timer *time.Timer
	timer = time.AfterFunc(wait, func() {
		in.mutex.Lock()
		defer in.mutex.Unlock()
		if in.timer != timer {
			return // more input came first
		}
		if lone {
			in.deliver(in.pending)
		}
		in.pending = in.pending[:0]
	})
	in.timer = timer
}

// nextToken returns the length of the character or sequence that data starts
// with, or 0 if it is not all there yet.
func nextToken(data []byte) (length int, valid bool) {
	switch {
	case data[0] != esc && !utf8.FullRune(data), data[0] == esc && len(data) == 1:
		return 0, false
	case data[0] != esc:
		r, size := utf8.DecodeRune(data)
		return size, r != utf8.RuneError
	case data[1] != '[' && data[1] != 'O':
		return 1, true
	}
	for i := 2; i < len(data); i++ {
		switch b := data[i]; {
		case b < ' ' || b > '~' || i == maxSequence:
			return i, false // cut short: the byte is a key of its own, perhaps Ctrl-C
		case b == '[' && i == 2: // the Linux console's F1 to F5 have one more byte
		case b >= '@' || data[1] == 'O':
			return i + 1, true
		}
	}
	return 0, false
}
