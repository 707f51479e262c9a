package config

import (
	"slices"
	"unicode/utf8"
)

// ActionKeys is one row of a table of keys.
type ActionKeys struct {
	KeySetting
	Keys []string
	Lost []KeyClash // default keys that have gone to another action, which is the First of each
}

// KeysOf returns the rows of a table. A key that is lost on any screen counts as lost.
func (c *Config) KeysOf(table KeyTable) (rows []ActionKeys) {
	keymaps := c.allKeymaps()
	for _, b := range c.bindings[table] {
		row := ActionKeys{KeySetting: b.setting()}
		for _, key := range b.keys {
			if taker, lost := takerOf(keymaps, b, key); lost {
				row.Lost = append(row.Lost, KeyClash{key, taker, b.setting()})
			} else {
				row.Keys = append(row.Keys, key)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

// takerOf returns the action that has taken a key from a binding, if one has.
func takerOf(keymaps []Keymap, from *binding, key string) (KeySetting, bool) {
	for _, m := range keymaps {
		if slices.ContainsFunc(m, func(b Binding) bool { return b.from == from && slices.Contains(b.Lost, key) }) {
			taker, _ := m.Lookup(key)
			return taker.from.setting(), true
		}
	}
	return KeySetting{}, false
}

// Holder is an action that has a key.
type Holder struct {
	KeySetting
	IsLast bool // whether it has no other
}

// Holders returns the other actions that have a key, on the screens where an action works.
func (c *Config) Holders(action KeySetting, key string) (holders []Holder) {
	for _, m := range c.allKeymaps() {
		b, bound := m.Lookup(key)
		if !bound || b.from.setting() == action {
			continue
		}
		holder := Holder{b.from.setting(), len(b.Keys) == 1}
		isHere := slices.ContainsFunc(m, func(b Binding) bool { return b.from.setting() == action })
		if isHere && !slices.Contains(holders, holder) {
			holders = append(holders, holder)
		}
	}
	return holders
}

// Rebind gives an action a key, and takes it from its [Config.Holders]. A character replaces the action's
// characters and a named key its named keys, so that changing WASD leaves the arrows, and changing P leaves Esc.
func (c *Config) Rebind(action KeySetting, key string) {
	isCharacter := func(key string) bool { return utf8.RuneCountInString(key) == 1 }
	b := findBinding(c.bindings[action.Table], action.Action)
	keys := []string{key}
	for _, old := range b.keys {
		if isCharacter(old) != isCharacter(key) && len(c.Holders(action, old)) == 0 {
			keys = append(keys, old)
		}
	}
	for _, holder := range c.Holders(action, key) {
		// A default list gives way by itself.
		other := findBinding(c.bindings[holder.Table], holder.Action)
		if other.isChosen() {
			other.keys = slices.DeleteFunc(slices.Clone(other.keys), func(held string) bool { return held == key })
		}
	}
	b.keys = keys
	if slices.Equal(slices.Sorted(slices.Values(keys)), slices.Sorted(slices.Values(b.defaults))) {
		b.keys = b.defaults
		if len(c.Holders(action, key)) > 0 {
			// A default list lends its key to a menu's direction. In another order it counts as chosen, and keeps it.
			b.keys = slices.Clone(b.defaults)
			slices.Reverse(b.keys)
		}
	}
}

// ResetKeys gives an action its default keys.
func (c *Config) ResetKeys(action KeySetting) {
	b := findBinding(c.bindings[action.Table], action.Action)
	b.keys = b.defaults
}
