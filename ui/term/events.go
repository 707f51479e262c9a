package term

import (
	"image"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"
)

// maxBatch keeps a flood of keys from starving the clock and the screen.
const maxBatch = 8 * time.Millisecond

// handleInput handles all the events that are queued, so that a burst of keys costs one frame.
func (t *Terminal) handleInput() {
	t.resting = t.loopTime.IsExceeded(time.Now())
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
		t.pasteEnds = time.Time{}
		if event.Start() {
			t.pasteEnds = time.Now().Add(pasteTimeout)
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
	case time.Now().Before(t.pasteEnds):
		t.paste(event)
	case name == "ctrl-z" && t.tty.isGuest:
		t.app.Interrupt()
	case name == "ctrl-z":
		t.suspend()
	case name == "ctrl-l":
		t.repaint()
	case name != "":
		key := Key{Name: name}
		if event.Key() == tcell.KeyRune && event.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) == 0 {
			key.Typed = event.Rune()
		}
		t.app.Key(key)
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

// pasteTimeout is the silence that ends a paste whose closing mark was lost.
const pasteTimeout = time.Second

// paste takes a key from between the two marks of a bracketed paste. Control keys are dropped.
func (t *Terminal) paste(key *tcell.EventKey) {
	t.pasteEnds = time.Now().Add(pasteTimeout)
	if key.Key() == tcell.KeyRune {
		t.app.Paste(string(key.Rune()))
	}
}

// Key is one key press, or one notch of the mouse wheel.
type Key struct {
	// Name is a lower-case character, or a word such as "up", "ctrl-a" or "alt-x".
	Name string
	// Typed is the character that the key types in a text field, or 0.
	Typed rune
}

// The mouse wheel arrives as keys with these names.
const (
	WheelUp   = "wheel-up"
	WheelDown = "wheel-down"
)

// KeyName names a key the same way with Caps Lock on or an input method in full width.
// It returns the empty string for a key that has no name.
func KeyName(event *tcell.EventKey) string {
	if event.Key() == tcell.KeyCtrlJ {
		return "enter" // some terminals send a line feed for it
	}
	if event.Key() != tcell.KeyRune {
		return strings.ToLower(tcell.KeyNames[event.Key()])
	}
	if unicode.Is(unicode.Co, event.Rune()) {
		return "" // kitty reports media keys and the like as private-use characters
	}
	name := strings.ToLower(width.Fold.String(string(event.Rune())))
	if name == " " {
		name = "space"
	}
	switch {
	case event.Modifiers()&tcell.ModCtrl != 0:
		return "ctrl-" + Latin(name)
	case event.Modifiers()&tcell.ModAlt != 0:
		return "alt-" + Latin(name)
	default:
		return name
	}
}

// layouts pairs the letters of other keyboards with what the same keys type on a US one.
var layouts = []struct {
	letters []rune
	latin   string
}{
	{[]rune("йцукенгшщзхъфывапролджэячсмитьбю"), "qwertyuiop[]asdfghjkl;'zxcvbnm,."}, // Russian
	{[]rune("ії"), "s]"}, // Ukrainian, where it differs from Russian
	{[]rune("ςερτυθιοπασδφγηξκλζχψωβνμ"), "wertyuiopasdfghjklzxcvbnm"}, // Greek
}

// Latin returns what the same physical key types on a US keyboard, for the
// Russian, Ukrainian and Greek layouts. Any other key is returned as it is.
func Latin(key string) string {
	characters := []rune(key)
	if len(characters) != 1 {
		return key
	}
	for _, layout := range layouts {
		i := slices.Index(layout.letters, characters[0])
		if i >= 0 {
			return layout.latin[i : i+1]
		}
	}
	return key
}
