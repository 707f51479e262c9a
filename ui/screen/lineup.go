package screen

import (
	"slices"
	"time"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/game/store"
	"cellcade/ui/games"
	"cellcade/ui/text"
)

// lineup is one way to play a game: a mode, and who is in its second seat.
type lineup struct {
	game  *game.Game
	mode  game.Mode
	rival game.Opponent // empty if the mode has one seat
}

// rivalsIn lists who can take a mode's second seat. A computer whose level makes no difference is listed once.
func rivalsIn(mode game.Mode) []game.Opponent {
	switch {
	case mode.Seating == nil:
		return nil
	case mode.HasLevels():
		return game.Opponents
	}
	return []game.Opponent{game.Friend, game.Opponent(game.Normal)}
}

// rivalUnder returns who some rules put in a mode's second seat. If they have only one, that is a friend.
func rivalUnder(rules game.Rules, mode game.Mode) game.Opponent {
	seats := rules.Seats()
	if len(seats) == 1 || len(live.People(seats)) > 1 {
		return game.Friend
	}
	for _, rival := range rivalsIn(mode) {
		if game.Chosen(rules).Has(mode.Seating(rival)) {
			return rival
		}
	}
	return game.Opponent(game.Normal)
}

// lineup returns a mode against the rival who was last chosen for its game, or else the one in the settings.
func (e *Env) lineup(g *game.Game, mode game.Mode) lineup {
	if mode.Seating == nil {
		return lineup{game: g, mode: mode}
	}
	rival, wasChosen := e.lastRival[g]
	if !wasChosen {
		rival = rivalUnder(e.Config.Rules[g], mode)
	}
	if !slices.Contains(rivalsIn(mode), rival) {
		rival = game.Opponent(game.Normal)
	}
	return lineup{g, mode, rival}
}

// noteRival remembers who some rules play against, if anyone.
func (e *Env) noteRival(g *game.Game, rules game.Rules) {
	if e.lastRival == nil {
		e.lastRival = map[*game.Game]game.Opponent{}
	}
	if len(rules.Seats()) > 1 {
		e.lastRival[g] = rivalUnder(rules, g.ModeOf(rules))
	}
}

// rulesOf lays a lineup over the player's own rules. What already suits it stays, so a race for four is kept.
func (e *Env) rulesOf(l lineup) (game.Rules, error) {
	own := e.Config.Rules[l.game]
	var changes game.Choices
	if l.game.ModeOf(own).Name != l.mode.Name {
		changes = l.mode.Preset
	}
	if l.rival != "" && (len(own.Seats()) == 1 || l.rival != rivalUnder(own, l.mode)) {
		changes = changes.With(l.mode.Seating(l.rival))
	}
	if len(changes) == 0 {
		return own, nil
	}
	return l.game.With(game.Chosen(own).With(changes))
}

// nearestRules is rulesOf, or the player's own rules if the lineup does not go with them. Playing it says why not.
func (e *Env) nearestRules(l lineup) game.Rules {
	rules, err := e.rulesOf(l)
	if err != nil {
		return e.Config.Rules[l.game]
	}
	return rules
}

// canContinue reports whether playing a game under some rules would resume an unfinished one.
func (e *Env) canContinue(g *game.Game, rules game.Rules) bool {
	return slices.ContainsFunc(e.Files.Saves(), func(save store.Save) bool {
		return save.Game == g.Name && save.Continues(e.header(Request{Game: g, Rules: rules}, time.Now()))
	})
}

// playLineup starts or resumes a game, after calling leave. The config is not changed.
func (e *Env) playLineup(l lineup, leave func()) {
	rules, err := e.rulesOf(l)
	if err != nil {
		e.Report(err)
		return
	}
	leave()
	e.noteRival(l.game, rules)
	e.Play(Request{Game: l.game, Rules: rules})
}

// offerTwoPlayerGames lists every mode that two friends can play.
func (e *Env) offerTwoPlayerGames(play func(lineup)) {
	e.offer(text.TwoPlayers, func() (options []option) {
		for _, g := range games.Library() {
			for _, mode := range modesForTwo(g) {
				choose := func() { play(lineup{g, mode, game.Friend}) }
				options = append(options, option{label: text.GameAndMode(g, mode), do: choose})
			}
		}
		return numbered(options)
	})
}

func modesForTwo(g *game.Game) []game.Mode {
	return slices.DeleteFunc(slices.Clone(g.Modes), func(mode game.Mode) bool { return mode.Seating == nil })
}
