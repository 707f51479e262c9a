package screen

import (
	"math"
	"strings"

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

// rowsMoved returns how many rows a key moves down a list, or up it, or 0.
func (e *Env) rowsMoved(key term.Key) int {
	switch e.menuAction(key) {
	case game.Up:
		return -1
	case game.Down:
		return 1
	case "":
		return pagingKeys[key.Name]
	}
	return 0
}

var pagingKeys = map[string]int{"home": -math.MaxInt32, "pgup": -10, "pgdn": 10, "end": math.MaxInt32}

// pressList does what a key does in any list: move, choose or go back.
func (e *Env) pressList(list *widget.List, key term.Key) {
	if rows := e.rowsMoved(key); rows != 0 {
		list.Move(rows)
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
