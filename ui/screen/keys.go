package screen

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/term"
	"cellcade/ui/widget"
)

// lookup tries a key as typed, then as the same key on a Latin layout.
func lookup(keys config.Keymap, key term.Key) config.Binding {
	binding, ok := keys.Lookup(key.Name)
	if !ok {
		binding, _ = keys.Lookup(term.Latin(key.Name))
	}
	return binding
}

// menuAction returns what a key does outside play, or no action.
func (e *Env) menuAction(key term.Key) game.Action {
	switch key.Name {
	case term.WheelUp:
		return game.Up
	case term.WheelDown:
		return game.Down
	}
	return lookup(e.Config.MenuKeymap(), key).Action
}

// navigationKey returns the key that tview's widgets know for a key that moves through rows.
func (e *Env) navigationKey(key term.Key) (tcell.Key, bool) {
	action := e.menuAction(key)
	switch {
	case action == game.Up:
		return tcell.KeyUp, true
	case action == game.Down:
		return tcell.KeyDown, true
	case action != "":
		return 0, false
	}
	known, ok := pagingKeys[key.Name]
	return known, ok
}

var pagingKeys = map[string]tcell.Key{
	"home": tcell.KeyHome, "end": tcell.KeyEnd, "pgup": tcell.KeyPgUp, "pgdn": tcell.KeyPgDn,
}

// pressList does what a key does in any list: move, choose or go back.
func (e *Env) pressList(list *widget.List, key term.Key) {
	if known, ok := e.navigationKey(key); ok {
		list.Navigate(known)
		return
	}
	switch e.menuAction(key) {
	case config.Select:
		list.Choose()
	case config.Back:
		e.Pop()
	}
}

// digit returns the number on a key, or -1.
func digit(key term.Key) int {
	if len(key.Name) != 1 {
		return -1
	}
	return strings.Index("0123456789", key.Name)
}

// numberKey returns the index of the item that a digit picks among so many, unless the digit is bound to an action.
func (e *Env) numberKey(key term.Key, items int) (index int, ok bool) {
	index = digit(key) - 1
	return index, index >= 0 && index < items && e.menuAction(key) == ""
}

// seekKey returns where a key that goes a long way leads, from one position in a run of some length.
func seekKey(key term.Key, from, length int) (to int, ok bool) {
	tenth := max(length/10, 1)
	switch key.Name {
	case "home":
		return 0, true
	case "end":
		return length, true
	case "pgup":
		return from - tenth, true
	case "pgdn":
		return from + tenth, true
	}
	return length * digit(key) / 10, digit(key) >= 0
}

// sideways returns -1 for left, 1 for right, and otherwise 0.
func sideways(action game.Action) int {
	switch action {
	case game.Left:
		return -1
	case game.Right:
		return 1
	}
	return 0
}
