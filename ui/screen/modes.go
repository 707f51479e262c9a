package screen

import (
	"slices"
	"strconv"

	"cellcade/game"
	"cellcade/game/live"
	"cellcade/ui/games"
	"cellcade/ui/text"
)

// lineup is one way to play a game: a mode, and who is in its second seat.
type lineup struct {
	game  *game.Game
	mode  game.Mode
	rival game.Seat // empty if the mode has one seat
}

// lineups lists the ways to play a game, in the order that left and right go through them.
func lineups(g *game.Game) (all []lineup) {
	for _, mode := range g.Modes {
		if mode.Seating == nil {
			all = append(all, lineup{g, mode, ""})
		} else {
			all = append(all, lineup{g, mode, game.Human}, lineup{g, mode, game.Computer})
		}
	}
	return all
}

// rivalIn returns who a person plays against under some rules, or nothing if they play alone.
func rivalIn(rules game.Rules) game.Seat {
	seats := rules.Seats()
	switch {
	case len(seats) == 1:
		return ""
	case len(live.People(seats)) > 1:
		return game.Human
	}
	return game.Computer
}

// matches reports whether some rules are in this lineup.
func (l lineup) matches(rules game.Rules) bool {
	return l.game.ModeOf(rules).Name == l.mode.Name && l.rival == rivalIn(rules)
}

// hasLevels reports whether there is a computer whose level makes a difference.
func (l lineup) hasLevels() bool { return l.rival == game.Computer && l.mode.HasLevels() }

// levelIn returns the level that some rules give the computer, or Normal if they give none.
func (l lineup) levelIn(rules game.Rules) game.Level {
	if !l.hasLevels() {
		return game.Normal
	}
	chosen := game.Chosen(rules)
	for _, level := range game.Levels {
		if chosen.Has(l.mode.Seating(l.rival, level)) {
			return level
		}
	}
	return game.Normal
}

// over lays the lineup over a player's own rules. What already suits it stays, so a race for four is kept.
func (l lineup) over(own game.Rules, level game.Level) (game.Rules, error) {
	var changes game.Choices
	if l.game.ModeOf(own).Name != l.mode.Name {
		changes = l.mode.Preset
	}
	if l.rival != "" && (l.rival != rivalIn(own) || level != l.levelIn(own)) {
		changes = changes.With(l.mode.Seating(l.rival, level))
	}
	if len(changes) == 0 {
		return own, nil
	}
	return l.game.With(game.Chosen(own).With(changes))
}

func (l lineup) title() string { return text.Of(l.game).Modes[l.mode.Name].Title.String() }

// fullTitle names the mode and the rival.
func (l lineup) fullTitle() string {
	switch l.rival {
	case game.Human:
		return text.ModeWithFriend.With(l.title())
	case game.Computer:
		return text.ModeWithComputer.With(l.title())
	}
	return l.title()
}

// playLineup starts or resumes a game, after calling leave. The config is not changed.
func (e *Env) playLineup(l lineup, level game.Level, leave func()) {
	rules, err := l.over(e.Config.Rules[l.game], level)
	if err != nil {
		e.Report(err)
		return
	}
	leave()
	e.Play(Request{Game: l.game, Rules: rules})
}

// askLevel offers the computer's levels, starting at one of them. If the lineup has none, it goes straight on.
func (e *Env) askLevel(l lineup, first game.Level, then func(game.Level)) {
	if !l.hasLevels() {
		then(first)
		return
	}
	d := e.offer(text.ComputersLevel, func() (options []option) {
		for _, level := range game.Levels {
			options = append(options, option{label: text.LevelTitles[level].String(), do: func() { then(level) }})
		}
		return numbered(options)
	})
	d.list.Select(slices.Index(game.Levels, first))
}

// offerTwoPlayerGames lists every mode that two friends can play.
func (e *Env) offerTwoPlayerGames(play func(lineup)) {
	e.offer(text.TwoPlayers, func() (options []option) {
		for _, g := range games.Library() {
			for _, l := range lineups(g) {
				if l.rival == game.Human {
					options = append(options, option{label: text.GameAndMode(g, l.mode), do: func() { play(l) }})
				}
			}
		}
		return numbered(options)
	})
}

// offerOtherModes lists the other ways to play a match's game, and calls leave once one is chosen.
func (e *Env) offerOtherModes(match *game.Match, leave func()) {
	e.offer(text.OtherMode, func() (options []option) {
		for _, l := range lineups(match.Game) {
			play := func(level game.Level) { e.playLineup(l, level, leave) }
			choose := func() { e.askLevel(l, l.levelIn(match.Rules), play) }
			if !l.matches(match.Rules) || l.hasLevels() {
				options = append(options, option{label: l.fullTitle(), do: choose})
			}
		}
		return numbered(options)
	})
}

// numbered gives the first nine options a digit each.
func numbered(options []option) []option {
	for i := range min(len(options), 9) {
		options[i].shortcuts = []string{strconv.Itoa(i + 1)}
	}
	return options
}
