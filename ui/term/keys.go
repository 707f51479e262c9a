package term

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"
)

// Key is one key press, or one notch of the mouse wheel.
type Key struct {
	// Name is a lower-case character, or a word such as "up" or "ctrl-a".
	Name string
	// Event is the press as tcell reports it, for a tview primitive. It is nil for the wheel.
	Event *tcell.EventKey
}

// The mouse wheel arrives as keys with these names.
const (
	WheelUp   = "wheel-up"
	WheelDown = "wheel-down"
)

// KeyName names a key the same way with Caps Lock on or an input method in full width.
func KeyName(event *tcell.EventKey) string {
	if event.Key() == tcell.KeyCtrlJ {
		return "enter" // some terminals send a line feed for it
	}
	if event.Key() != tcell.KeyRune {
		return strings.ToLower(tcell.KeyNames[event.Key()])
	}
	name := strings.ToLower(width.Fold.String(string(event.Rune())))
	switch {
	case event.Modifiers()&tcell.ModCtrl != 0:
		return "ctrl-" + Latin(name)
	case name == " ":
		return "space"
	}
	return name
}

// Latin returns what the same physical key types on a US keyboard, for the
// Russian and Ukrainian layouts. Any other key is returned as it is.
func Latin(key string) string {
	const (
		cyrillic = "йцукенгшщзхъфывапролджэячсмитьбюії"
		latin    = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]"
	)
	if i := strings.Index(cyrillic, key); i >= 0 && len(key) == len("й") {
		return latin[i/len(key):][:1]
	}
	return key
}
