package store

import (
	"cmp"
	"errors"
	"slices"

	"cellcade/game"
)

// historyVersion is the format of pasts and tombstones. It follows those of the scores files.
const historyVersion = 3

// past is what a scores file of an earlier release had counted. Those releases removed most replays, so nothing
// else knows of those games. It says which games it counts, so that none is counted again for having a record.
type past struct {
	versioned
	Game string `json:"game"`
	Counts
	Games  []*summary `json:"games"`  // the counted games whose results are known
	Pruned []string   `json:"pruned"` // the names of the other counted games
	// Unnamed is how many counted games have not left even a name. They are taken to sort no later than UnnamedUpTo.
	Unnamed     int        `json:"unnamed"`
	UnnamedUpTo string     `json:"unnamed_up_to"`
	Open        []*summary `json:"open"` // the games that were unfinished, and so are not counted

	isRepeat bool // whether its counts are passed over for those of a fuller past
}

// readPasts returns the pasts, with those that any old scores files make.
func (s *Store) readPasts(records []*summary, isComplete bool) (pasts []*past, problems error) {
	pasts, problems = s.upgrade(records, isComplete)
	for _, file := range s.list(pastDir, jsonExt) {
		p := &past{}
		err := s.readJSON(file, p, historyVersion)
		if err == nil && slices.Contains(slices.Concat(p.Games, p.Open), nil) {
			err = unreadable(s.Path(file), ErrDamaged)
		}
		if err == nil {
			pasts = append(pasts, p)
		}
		problems = errors.Join(problems, err)
	}
	return pasts, problems
}

// pastsOf returns the pasts of one kind of game, the fullest first, and decides which of them count.
func pastsOf(g *game.Game, all []*past) (pasts []*past) {
	for _, p := range all {
		if p.Game == g.Name {
			pasts = append(pasts, p)
		}
	}
	slices.SortStableFunc(pasts, func(a, b *past) int {
		return cmp.Or(cmp.Compare(b.Totals.Played, a.Totals.Played), cmp.Compare(len(b.Pruned), len(a.Pruned)))
	})
	hasResult := map[string]bool{}
	for _, p := range pasts {
		p.renameTables(g)
		for _, result := range p.Games {
			hasResult[result.File.stem()] = true
		}
	}
	for i, p := range pasts {
		p.isRepeat = slices.ContainsFunc(pasts[:i], func(fuller *past) bool {
			return !fuller.isRepeat && p.repeats(fuller, hasResult)
		})
	}
	return pasts
}

// renameTables puts the past's scores in the tables that this version has for their settings.
func (p *past) renameTables(g *game.Game) {
	for _, result := range p.Games {
		result.Settings = currentSettings(g, result.Settings)
	}
	for i, tally := range p.Tallies {
		p.Tallies[i].Settings = currentSettings(g, tally.Settings)
	}
	for i, history := range p.Histories {
		p.Histories[i].Settings = currentSettings(g, history.Settings)
	}
}

// names returns the names of the counted games.
func (p *past) names() map[string]bool {
	names := map[string]bool{}
	for _, name := range p.Pruned {
		names[name] = true
	}
	for _, result := range p.Games {
		names[result.File.stem()] = true
	}
	return names
}

// repeats reports whether a past's counts must be passed over for those of a fuller one. Its games
// with results count in either case, so only those without one are at stake.
func (p *past) repeats(fuller *past, hasResult map[string]bool) bool {
	theirs := fuller.names()
	var sharesAny, wouldGain bool
	for name := range p.names() {
		switch {
		case theirs[name] && !hasResult[name]:
			return true // it would be counted twice, with no result to take out again
		case theirs[name]:
			sharesAny = true
		case !hasResult[name]:
			wouldGain = true
		}
	}
	mayShareUnnamed := p.Unnamed > 0 || fuller.Unnamed > 0
	return sharesAny && (mayShareUnnamed || !wouldGain)
}

// markCounted tells the games that the past names how it has counted them.
func (p *past) markCounted(old oldGames, byKey map[string]*knownGame) {
	for _, result := range p.Games {
		known := byKey[old.keyOf(result)]
		if result.ScoreOnly {
			result = nil
		}
		known.counted = append(known.counted, result)
	}
	for _, name := range p.Pruned {
		if known := byKey[name]; known != nil {
			known.counted = append(known.counted, nil)
		}
	}
	for _, save := range p.Open {
		if known := byKey[old.keyOf(save)]; known != nil {
			known.wasOpen = true
		}
	}
}

// markUnnamed takes an old replay that no past names for one of this past's unnamed games, if it is old enough.
func (p *past) markUnnamed(games []*knownGame) {
	unclaimed := p.Unnamed
	for _, known := range games {
		isStray := !known.best.HasNonce && known.best.hasEnded() && known.counted == nil && !known.wasOpen
		if unclaimed > 0 && isStray && known.best.namePrefix() <= p.UnnamedUpTo {
			known.counted = append(known.counted, nil)
			unclaimed--
		}
	}
}
