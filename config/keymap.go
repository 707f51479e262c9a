package config

import (
	"fmt"
	"slices"

	"cellcade/game"
)

// Anyone is the player of a binding that is not one person's own.
const Anyone = -1

// Binding is an action and the keys that really reach it.
type Binding struct {
	game.Control
	Player int // 0 or 1 when two people each have their own keys, else Anyone
	Keys   []string
	Lost   []string // default keys that the user has given to something else

	from *binding
}

// Keymap is the bindings in force on one screen.
type Keymap []Binding

// Lookup returns what a key does.
func (m Keymap) Lookup(key string) (Binding, bool) {
	for _, b := range m {
		if slices.Contains(b.Keys, key) {
			return b, true
		}
	}
	return Binding{}, false
}

// Keys returns the keys of an action.
func (m Keymap) Keys(action game.Action) (keys []string) {
	for _, b := range m {
		if b.Action == action {
			keys = append(keys, b.Keys...)
		}
	}
	return keys
}

// Keymap returns the bindings for a game's controls, with so many people at the keyboard.
func (c *Config) Keymap(controls []game.Control, people int) Keymap {
	var m Keymap
	for _, control := range controls {
		if people > 1 && control.Left != "" {
			m.add(c.binding(leftKeys, control.Action), 0)
			m.add(c.binding(rightKeys, control.Action), 1)
		} else if control.Solo != "" {
			m.add(c.binding(soloKeys, control.Action), Anyone)
		}
	}
	for _, b := range c.bindings[gameKeys] {
		m.add(b, Anyone)
	}
	return m.resolve()
}

// MenuKeymap returns the bindings for menus.
func (c *Config) MenuKeymap() Keymap {
	var m Keymap
	for _, b := range c.bindings[menuKeys] {
		m.add(b, Anyone)
	}
	m = m.resolve()
	// Whoever steers with ZQSD expects it of menus too, unless it would take an
	// action's last key or one that they bound there themselves.
	for i, b := range m {
		solo := c.binding(soloKeys, b.Action)
		if solo == nil || !solo.own() || b.from.own() {
			continue
		}
		for _, key := range solo.keys {
			j := slices.IndexFunc(m, func(b Binding) bool { return slices.Contains(b.Keys, key) })
			if j >= 0 && (j == i || m[j].from.own() || len(m[j].Keys) == 1) {
				continue
			} else if j >= 0 {
				m[j].giveUp(key)
			}
			m[i].Keys = append(m[i].Keys, key)
		}
	}
	return m
}

func (m *Keymap) add(b *binding, player int) {
	*m = append(*m, Binding{Control: b.control, Player: player, Keys: slices.Clone(b.keys), from: b})
}

// resolve takes from the default bindings every key that the user has bound.
func (m Keymap) resolve() Keymap {
	for _, own := range m {
		for i := range m {
			if own.from.own() && !m[i].from.own() {
				for _, key := range own.Keys {
					m[i].giveUp(key)
				}
			}
		}
	}
	return m
}

func (b *Binding) giveUp(key string) {
	if i := slices.Index(b.Keys, key); i >= 0 {
		b.Keys, b.Lost = slices.Delete(b.Keys, i, i+1), append(b.Lost, key)
	}
}

// checkKeys finds a key that the user has given to two actions on one screen.
func (c *Config) checkKeys() error {
	keymaps := []Keymap{c.MenuKeymap()}
	for _, g := range c.games {
		// The set-up form can bring any control into play.
		controls := g.Controls()
		keymaps = append(keymaps, c.Keymap(controls, 1), c.Keymap(controls, 2))
	}
	for _, m := range keymaps {
		for _, b := range m {
			for _, key := range b.Keys {
				if first, _ := m.Lookup(key); first.from != b.from {
					return fmt.Errorf("%s: %s cannot have the key %q, which %s has at %s",
						c.sources[b.from.name()].place, b.from.name(), key, first.from.name(), c.sources[first.from.name()].place)
				}
			}
		}
	}
	return nil
}
