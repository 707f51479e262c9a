package term

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/width"
)

// Key is one key press, or one notch of the mouse wheel.
type Key struct {
	// Name is a lower-case character, or a word such as "up", "ctrl-a" or "alt-x".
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
