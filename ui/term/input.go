package term

import (
	"math"
	"sync"
	"time"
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
		kind, length := nextToken(in.pending)
		if kind == tokenIncomplete {
			in.startTimeout()
			return
		}
		in.deliver(kind, in.pending[:length])
		in.pending = in.pending[length:]
	}
}

func (in *input) deliver(kind tokenKind, token []byte) {
	switch kind {
	case tokenCharacter:
		in.parser.ScanUTF8(token)
	case tokenEscape, tokenTwoEscapes:
		for range token {
			in.events <- tcell.NewEventKey(tcell.KeyEsc, 0, tcell.ModNone)
		}
	case tokenAlt:
		in.deliverAlt(token[1:])
	case tokenSequence:
		in.deliverSequence(string(token))
	case tokenOldMouse:
		in.parser.ScanUTF8([]byte(translateOldMouse(token)))
	}
	if len(in.events) > 0 {
		in.alerts.notify()
	}
}

// deliverAlt sends a character with Alt. A control character, such as Enter or Ctrl-C, keeps its plain meaning.
func (in *input) deliverAlt(encoded []byte) {
	character, _ := utf8.DecodeRune(encoded)
	if character < ' ' {
		in.parser.ScanUTF8(encoded)
		return
	}
	in.events <- tcell.NewEventKey(tcell.KeyRune, character, tcell.ModAlt)
}

func (in *input) deliverSequence(sequence string) {
	if !in.output.takeAnswer(sequence) {
		in.parser.ScanUTF8([]byte(translateSequence(sequence)))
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
		in.deliver(tokenEscape, in.pending)
	}
	in.pending = nil
}
