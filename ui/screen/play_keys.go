package screen

import (
	"slices"

	"cellcade/config"
	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/text"
	"cellcade/ui/widget"
)

// keyboard is a terminal on which a game is played: the only one, or the host's or the guest's.
type keyboard struct {
	*Env
	people   []int // whose keys it has, as places in [live.Match.People]
	controls []game.Control
	isGuest  bool
	hints    playKeys // zero unless it is for drawing; see [keyboard.withHints]
}

// hostsActions end the host's game or reach the host's files, so a guest has no keys for them.
var hostsActions = []game.Action{config.Restart, game.Save, game.Load}

func (k keyboard) keymap() config.Keymap {
	keys := k.Config.Keymap(k.controls, len(k.people))
	isWithheld := func(b config.Binding) bool { return k.isGuest && slices.Contains(hostsActions, b.Action) }
	return slices.DeleteFunc(keys, isWithheld)
}

// owners returns the people whom a key can act for.
func (k keyboard) owners(binding config.Binding) []int {
	if binding.Player == game.Anyone || len(k.people) < 2 {
		return k.people
	}
	return k.people[binding.Player : binding.Player+1]
}

// seats returns where the keyboard's people sit in a match.
func (k keyboard) seats(match *live.Match) (seats []int) {
	for _, person := range k.people {
		seats = append(seats, match.People[person])
	}
	return seats
}

// playKeys is the keys of a game and the hints that describe them.
type playKeys struct {
	config.Keymap
	bySeat [game.MaxSeats][]widget.Hint // the game's own controls, for each person
	all    []widget.Hint
	shared []widget.Hint // all but those for which two people would each have their own keys
}

// withHints returns the keyboard with its keys described, for people who sit in some seats.
func (k keyboard) withHints(seats []int) keyboard {
	keys := playKeys{Keymap: k.keymap()}
	for _, group := range groups(keys.Keymap) {
		first := group[0]
		hint := k.hint(group, text.Action(first.Action))
		keys.all = append(keys.all, hint...)
		if first.Left == "" {
			keys.shared = append(keys.shared, k.hint(group, distinctName(first.Action))...)
		}
		for person, seat := range seats {
			isTheirs := first.Player == person || first.Player == game.Anyone
			if isTheirs && game.HasAction(k.controls, first.Action) {
				keys.bySeat[seat] = append(keys.bySeat[seat], hint...)
			}
		}
	}
	k.hints = keys
	return k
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
