package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/term"
	"cellcade/ui/view"
)

// lookup tries a key as typed, then as the same key on a Latin layout.
func lookup(keys config.Keymap, key string) config.Binding {
	binding, ok := keys.Lookup(key)
	if !ok {
		binding, _ = keys.Lookup(term.Latin(key))
	}
	return binding
}

func (a *App) menuAction(key string) game.Action {
	switch key {
	case term.WheelUp:
		return game.Up
	case term.WheelDown:
		return game.Down
	}
	return lookup(a.menuKeys, key).Action
}

// digit returns the number on a key, or -1.
func digit(key string) int {
	if len(key) != 1 {
		return -1
	}
	return strings.Index("0123456789", key)
}

func keyLabel(key string) string {
	if i := slices.Index([]string{"up", "left", "down", "right"}, key); i >= 0 {
		return []string{"↑", "←", "↓", "→"}[i]
	}
	if len(key) > 1 && key[0] < 0x80 {
		return strings.ToUpper(key[:1]) + key[1:]
	}
	return key
}

// keyLabels names the keys of one action, or each set of keys for a group, such as ↑←↓→ and WASD.
func keyLabels(group []config.Binding) (labels []string) {
	if len(group) == 1 {
		for _, key := range group[0].Keys {
			labels = append(labels, keyLabel(key))
		}
		return labels
	}
	// A set is each binding's nth letter, or its nth named key.
	type place struct {
		letter bool
		nth    int
	}
	var order []place
	sets := map[place][]string{}
	for _, binding := range group {
		counts := map[bool]int{}
		for _, key := range binding.Keys {
			letter := utf8.RuneCountInString(key) == 1
			at := place{letter, counts[letter]}
			if counts[letter]++; sets[at] == nil {
				order = append(order, at)
			}
			sets[at] = append(sets[at], keyLabel(key))
		}
	}
	for _, at := range order {
		label := strings.Join(sets[at], "")
		if utf8.RuneCountInString(label) > len(sets[at]) {
			labels = append(labels, strings.Join(sets[at], "/"))
		} else {
			labels = append(labels, strings.Replace(strings.ToUpper(label), "KHJL", "HJKL", 1)) // as vi users know it
		}
	}
	return labels
}

// grouped joins each player's four directions into one entry.
func grouped(keys config.Keymap) (groups [][]config.Binding) {
	for _, binding := range keys {
		i := slices.IndexFunc(groups, func(group []config.Binding) bool {
			return group[0].Player == binding.Player && binding.Action.IsDirection() && group[0].Action == game.Up
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], binding)
	}
	return groups
}

// hint describes a group of bindings, or is empty if they have no keys left.
// A click on a single action presses its key.
func (a *App) hint(group []config.Binding, help string) []view.Hint {
	labels := keyLabels(group)
	if len(labels) == 0 {
		return nil
	}
	hint := view.Hint{Keys: labels[0], Help: help, Seat: group[0].Player}
	if len(group) == 1 {
		hint.Click = func() { a.pressKey(group[0].Keys[0]) }
	}
	return []view.Hint{hint}
}

// menuHint describes menu actions that go together.
func (a *App) menuHint(help string, actions ...game.Action) []view.Hint {
	return a.hint(slices.DeleteFunc(slices.Clone(a.menuKeys), func(b config.Binding) bool { return !slices.Contains(actions, b.Action) }), help)
}
