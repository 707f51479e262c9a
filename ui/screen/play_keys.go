package screen

import (
	"cellcade/config"
	"cellcade/game"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// playKeys is the keys of a game and the hints that describe them.
type playKeys struct {
	config.Keymap
	bySeat [game.MaxSeats][]widget.Hint // the game's own controls, for each person
	all    []widget.Hint
	shared []widget.Hint // all but those for which two people would each have their own keys
}

// playKeys returns the keys for the people in some seats.
func (e *Env) playKeys(controls []game.Control, people []int) playKeys {
	keys := playKeys{Keymap: e.Config.Keymap(controls, len(people))}
	for _, group := range groups(keys.Keymap) {
		first := group[0]
		hint := e.hint(group, text.Action(first.Action))
		keys.all = append(keys.all, hint...)
		if first.Left == "" {
			keys.shared = append(keys.shared, hint...)
		}
		for person, seat := range people {
			isTheirs := first.Player == person || first.Player == game.Anyone
			if isTheirs && game.HasAction(controls, first.Action) {
				keys.bySeat[seat] = append(keys.bySeat[seat], hint...)
			}
		}
	}
	return keys
}

// startKeys names each player's keys for the game's first control.
func (k playKeys) startKeys() (keys []string) {
	for _, group := range groups(k.Keymap) {
		labels := group.labels()
		if len(labels) > 0 && group[0].Action == k.Keymap[0].Action {
			keys = append(keys, labels[0])
		}
	}
	return keys
}
