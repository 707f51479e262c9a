package config

import (
	"slices"
	"unicode/utf8"

	"cellcade/game"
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

// KeyChange is a change of bindings, for [Config.ChangeKeys]. When it is saved it is
// made again to the bindings in the file, so that keys from --set are never written there.
type KeyChange func(*Config)

// ChangeKeys makes a change, unless [Config.CheckKeys] refuses it.
func (c *Config) ChangeKeys(change KeyChange) *LastKeyError {
	if refusal := c.CheckKeys(change); refusal != nil {
		return refusal
	}
	change(c)
	c.unsavedKeys = append(c.unsavedKeys, change)
	return nil
}

// CheckKeys tries a change on a copy of the bindings, and returns nil if it is allowed.
func (c *Config) CheckKeys(change KeyChange) *LastKeyError {
	trial := c.defaults()
	for table, bindings := range c.bindings {
		for i, b := range bindings {
			*trial.bindings[table][i] = *b
		}
	}
	change(trial)
	return lostLastKey(c, trial)
}

// lostLastKey is the check on every change of bindings, whether made on a screen or to the file.
// It finds an action that menus need, and that has a key before the change and none after it.
func lostLastKey(before, after *Config) *LastKeyError {
	for _, action := range []game.Action{game.Up, game.Down, game.Left, game.Right, Select, Back} {
		had := before.MenuKeymap().Keys(action)
		if len(had) > 0 && len(after.MenuKeymap().Keys(action)) == 0 {
			return &LastKeyError{had[0], KeySetting{MenuKeys, action}}
		}
	}
	return nil
}

// Rebind gives an action a key, and takes it from its [Config.Holders]. A character replaces the action's
// characters and a named key its named keys, so that changing WASD leaves the arrows, and changing P leaves Esc.
func Rebind(action KeySetting, key string) KeyChange {
	return func(c *Config) { c.rebind(action, key) }
}

func (c *Config) rebind(action KeySetting, key string) {
	isCharacter := func(key string) bool { return utf8.RuneCountInString(key) == 1 }
	b := c.binding(action)
	keys := []string{key}
	for _, old := range b.keys {
		if isCharacter(old) != isCharacter(key) && len(c.Holders(action, old)) == 0 {
			keys = append(keys, old)
		}
	}
	for _, holder := range c.Holders(action, key) {
		// A default list gives way by itself.
		if other := c.binding(holder.KeySetting); other.chosen {
			other.setKeys(slices.DeleteFunc(slices.Clone(other.keys), func(held string) bool { return held == key }))
		}
	}
	b.setKeys(keys)
	if sameKeys(keys, b.defaults) {
		b.setKeys(b.defaults)
		// A default list would go on lending the key to a direction in the menus.
		b.chosen = len(c.Holders(action, key)) > 0
	}
}

func sameKeys(a, b []string) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// ResetKeys gives an action its default keys.
func ResetKeys(action KeySetting) KeyChange {
	return func(c *Config) {
		b := c.binding(action)
		b.setKeys(b.defaults)
	}
}

// ResetAllKeys is the [KeyChange] that gives every action its default keys.
func ResetAllKeys(c *Config) { c.bindings = defaultBindings(c.games) }

func (c *Config) binding(s KeySetting) *binding { return findBinding(c.bindings[s.Table], s.Action) }
