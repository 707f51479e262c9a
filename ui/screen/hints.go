package screen

import (
	"slices"
	"strings"
	"unicode/utf8"

	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/term"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// keyGroup is bindings that are described together: one action, or one player's four directions.
type keyGroup []config.Binding

// groups splits a keymap into its groups.
func groups(keys config.Keymap) (all []keyGroup) {
	for _, binding := range keys {
		i := slices.IndexFunc(all, func(group keyGroup) bool {
			return group[0].Player == binding.Player && group[0].Action.IsDirection() && binding.Action.IsDirection()
		})
		if i < 0 {
			all = append(all, keyGroup{binding})
		} else {
			all[i] = append(all[i], binding)
		}
	}
	return all
}

// labels names the keys of one action, or each set of keys for several, such as ↑←↓→ and WASD.
func (g keyGroup) labels() (labels []string) {
	for _, set := range g.sets() {
		joined := strings.Join(set, "")
		switch {
		case len(g) == 1:
			labels = append(labels, joined)
		case utf8.RuneCountInString(joined) > len(set):
			labels = append(labels, strings.Join(set, "/"))
		default:
			labels = append(labels, strings.Replace(strings.ToUpper(joined), "KHJL", "HJKL", 1)) // as vi users know it
		}
	}
	return labels
}

// sets gathers the keys that go together: each binding's nth letter, or its nth named key.
func (g keyGroup) sets() (sets [][]string) {
	type place struct {
		isLetter bool
		nth      int
	}
	index := map[place]int{}
	for _, binding := range g {
		counts := map[bool]int{}
		for _, key := range binding.Keys {
			isLetter := utf8.RuneCountInString(key) == 1
			at := place{isLetter, counts[isLetter]}
			counts[isLetter]++
			if _, ok := index[at]; !ok {
				index[at] = len(sets)
				sets = append(sets, nil)
			}
			sets[index[at]] = append(sets[index[at]], text.Key(key))
		}
	}
	return sets
}

// hint describes a group, or is empty if the group has no keys left. A click on a single action presses its key.
func (e *Env) hint(group keyGroup, help string) []widget.Hint {
	labels := group.labels()
	if len(labels) == 0 {
		return nil
	}
	hint := widget.Hint{Keys: labels[0], Help: help}
	if len(group) == 1 {
		hint.Click = func() { e.Key(term.Key{Name: group[0].Keys[0]}) }
	}
	return []widget.Hint{hint}
}

// keyHint describes a key that cannot be rebound.
func (e *Env) keyHint(key string, help text.Phrase) []widget.Hint {
	return e.hint(keyGroup{{Keys: []string{key}}}, help.String())
}

// menuHint describes menu actions that go together.
func (e *Env) menuHint(help text.Phrase, actions ...game.Action) []widget.Hint {
	var group keyGroup
	for _, binding := range e.Config.MenuKeymap() {
		if slices.Contains(actions, binding.Action) {
			group = append(group, binding)
		}
	}
	return e.hint(group, help.String())
}

func (e *Env) moveHint() []widget.Hint   { return e.menuHint(text.Move, game.Up, game.Down) }
func (e *Env) chooseHint() []widget.Hint { return e.menuHint(text.HintChoose, config.Select) }
func (e *Env) backHint() []widget.Hint   { return e.menuHint(text.HintBack, config.Back) }

// hintsFor describes the keys of some actions in a keymap.
func (e *Env) hintsFor(keys config.Keymap, actions ...game.Action) (hints []widget.Hint) {
	for _, binding := range keys {
		if slices.Contains(actions, binding.Action) {
			hints = append(hints, e.hint(keyGroup{binding}, text.Action(binding.Action))...)
		}
	}
	return hints
}

// footer adds the keys for help and for going back, which are the last to be left out of a narrow window.
func (e *Env) footer(hints []widget.Hint) []widget.Hint {
	return slices.Concat(hints, e.menuHint(text.HintHelp, config.Help), e.backHint())
}
