package config

import (
	"slices"

	"cellcade/game"
)

// Binding is an action and the keys that really reach it.
type Binding struct {
	game.Control
	Player int      // 0 or 1 when two people each have their own keys, else [game.Anyone]
	Keys   []string // shared with the settings, and so never changed in place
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
	m := make(Keymap, 0, len(controls)*max(people, 1)+len(c.bindings[GameKeys]))
	for _, control := range controls {
		if people > 1 && control.Left != "" {
			m.add(findBinding(c.bindings[LeftKeys], control.Action), 0)
			m.add(findBinding(c.bindings[RightKeys], control.Action), 1)
		} else if control.Solo != "" {
			m.add(findBinding(c.bindings[SoloKeys], control.Action), game.Anyone)
		}
	}
	for _, b := range c.bindings[GameKeys] {
		m.add(b, game.Anyone)
	}
	m.preferChosenKeys()
	return m
}

// MenuKeymap returns the bindings for menus.
func (c *Config) MenuKeymap() Keymap {
	m := make(Keymap, 0, len(c.bindings[MenuKeys]))
	for _, b := range c.bindings[MenuKeys] {
		m.add(b, game.Anyone)
	}
	m.preferChosenKeys()
	// Whoever steers with ZQSD expects it of menus too.
	for i, b := range m {
		solo := findBinding(c.bindings[SoloKeys], b.Action)
		if solo == nil || !solo.chosen || b.from.chosen {
			continue
		}
		for _, key := range solo.keys {
			m.borrow(key, i)
		}
	}
	return m
}

// borrow gives a key to the binding at an index, unless it is another action's last key or was chosen for that action.
func (m Keymap) borrow(key string, borrower int) {
	owner := slices.IndexFunc(m, func(b Binding) bool { return slices.Contains(b.Keys, key) })
	if owner >= 0 {
		if owner == borrower || m[owner].from.chosen || len(m[owner].Keys) == 1 {
			return
		}
		m[owner].giveUp(key)
	}
	m[borrower].Keys = append(m[borrower].Keys, key)
}

func (m *Keymap) add(b *binding, player int) {
	*m = append(*m, Binding{Control: b.control, Player: player, Keys: slices.Clip(b.keys), from: b})
}

// preferChosenKeys takes from the default bindings every key that the user has chosen for another.
func (m Keymap) preferChosenKeys() {
	for _, taker := range m {
		if !taker.from.chosen {
			continue
		}
		for i := range m {
			if !m[i].from.chosen {
				m[i].giveUp(taker.Keys...)
			}
		}
	}
}

func (b *Binding) giveUp(keys ...string) {
	for _, key := range keys {
		i := slices.Index(b.Keys, key)
		if i >= 0 {
			b.Keys = slices.Concat(b.Keys[:i], b.Keys[i+1:])
			b.Lost = append(b.Lost, key)
		}
	}
}

// allKeymaps returns the keymap of every screen.
func (c *Config) allKeymaps() []Keymap {
	keymaps := []Keymap{c.MenuKeymap()}
	for _, g := range c.games {
		// The set-up form can bring any control into play.
		controls := g.Controls()
		keymaps = append(keymaps, c.Keymap(controls, 1), c.Keymap(controls, 2))
	}
	return keymaps
}

// findClash returns a key that the user has given to two actions on one screen, or nil.
func (c *Config) findClash() *KeyClash {
	for _, m := range c.allKeymaps() {
		owners := map[string]*binding{}
		for _, b := range m {
			for _, key := range b.Keys {
				if first, taken := owners[key]; taken && first != b.from {
					return &KeyClash{key, first.setting(), b.from.setting()}
				}
				owners[key] = b.from
			}
		}
	}
	return nil
}
