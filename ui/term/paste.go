package term

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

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
