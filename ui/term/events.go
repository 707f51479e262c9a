package term

import (
	"image"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// maxBatch keeps a flood of keys from starving the clock and the screen.
const maxBatch = 8 * time.Millisecond

// handleInput handles all the events that are queued, so that a burst of keys costs one frame.
func (t *Terminal) handleInput() {
	t.resting = t.loopTime.isExceeded()
	if t.ended || t.resting {
		return
	}
	began := time.Now()
	defer t.chargeTimeSince(began)
	if t.tty.resized.Swap(false) && t.tty.readSize() {
		t.repaint()
		t.app.Interrupt()
		t.loop.oweFrames()
	}
	if t.paste != nil && isDue(t.paste.deadline) {
		t.endPaste()
	}
	for len(t.tty.input.events) > 0 && !t.ended {
		if time.Since(began) > maxBatch {
			t.loop.alerts.notify()
			return
		}
		t.handleEvent(<-t.tty.input.events)
		t.loop.oweFrames()
	}
}

func (t *Terminal) handleEvent(event tcell.Event) {
	switch event := event.(type) {
	case *tcell.EventKey:
		t.handleKey(event)
	case *tcell.EventMouse:
		t.handleMouse(event)
	case *tcell.EventPaste:
		t.endPaste()
		if event.Start() {
			t.paste = newPaste(time.Now())
		}
	case *tcell.EventFocus:
		if !event.Focused {
			t.app.Interrupt()
		}
	case *tcell.EventError:
		t.ended = true
	}
}

func (t *Terminal) handleKey(event *tcell.EventKey) {
	name := KeyName(event)
	switch {
	case name == "ctrl-c":
		t.ended = true
	case t.paste != nil:
		t.paste.add(event, time.Now())
	case name == "ctrl-z" && t.isGuest:
		t.app.Interrupt()
	case name == "ctrl-z":
		t.suspend()
	case name == "ctrl-l":
		t.repaint()
	case name != "":
		t.app.Key(Key{Name: name, Event: event})
	}
}

func (t *Terminal) endPaste() {
	if t.paste != nil {
		t.app.Paste(t.paste.text.String())
		t.paste = nil
	}
}

func (t *Terminal) handleMouse(event *tcell.EventMouse) {
	switch event.Buttons() {
	case tcell.WheelUp:
		t.app.Key(Key{Name: WheelUp})
	case tcell.WheelDown:
		t.app.Key(Key{Name: WheelDown})
	case tcell.Button1:
		t.update(time.Now())
		if !t.ended {
			t.app.Click(image.Pt(event.Position()))
		}
	}
}

// repaint takes up the size that was last read, and sends every cell with the next frame.
func (t *Terminal) repaint() {
	t.tty.output.discardOutputOf(t.screen.Sync)
	// Sync queues tcell's own resize event, which nothing else reads.
	for t.screen.HasPendingEvent() {
		t.screen.PollEvent()
	}
	t.app.Reset()
}

const (
	// MaxPaste is the most bytes of one paste that an app is given. The rest is dropped.
	MaxPaste = 4096
	// pasteTimeout is the silence that ends a paste whose closing mark was lost.
	pasteTimeout = time.Second
)

// paste collects the keys that arrive between the two marks of a bracketed paste.
type paste struct {
	text     strings.Builder
	full     bool
	deadline time.Time // when to stop waiting for the closing mark
}

func newPaste(now time.Time) *paste {
	return &paste{deadline: now.Add(pasteTimeout)}
}

// add appends what a key types. Line ends become "\n", and control keys other than Tab are dropped.
func (p *paste) add(key *tcell.EventKey, now time.Time) {
	p.deadline = now.Add(pasteTimeout)
	var typed rune
	switch key.Key() {
	case tcell.KeyRune:
		typed = key.Rune()
	case tcell.KeyEnter, tcell.KeyCtrlJ:
		typed = '\n'
	case tcell.KeyTab:
		typed = '\t'
	default:
		return
	}
	if p.text.Len()+utf8.RuneLen(typed) > MaxPaste {
		p.full = true
	}
	if !p.full {
		p.text.WriteRune(typed)
	}
}
