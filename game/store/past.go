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
	// Unnamed is how many counted games have not left even a name. None has one that sorts after UnnamedUpTo.
	Unnamed     int        `json:"unnamed"`
	UnnamedUpTo string     `json:"unnamed_up_to"`
	Open        []*summary `json:"open"` // the games that were unfinished, and so are not counted

	isCounted bool // unless another past counts the same games
}

// readPasts returns the pasts, after turning any old scores file into one.
func (s *Store) readPasts(records []*summary) (pasts []*past, problems error) {
	pasts, problems = s.upgrade(records)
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
		p.isCounted = !slices.ContainsFunc(pasts[:i], func(fuller *past) bool {
			return fuller.isCounted && p.repeats(fuller, hasResult)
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

// repeats reports whether two pasts are from copies of one folder, and cannot or need not be added together.
// A game that both count can be taken out again only if its result is known.
func (p *past) repeats(other *past, hasResult map[string]bool) bool {
	theirs := other.names()
	var sharesAny, sharesUnknown, addsUnknown bool
	for name := range p.names() {
		sharesAny = sharesAny || theirs[name]
		sharesUnknown = sharesUnknown || theirs[name] && !hasResult[name]
		addsUnknown = addsUnknown || !theirs[name] && !hasResult[name]
	}
	return sharesAny && (sharesUnknown || !addsUnknown || p.Unnamed > 0 || other.Unnamed > 0)
}

// noteCounted tells each game how the pasts have counted it.
func noteCounted(pasts []*past, keys *keys, byKey map[string]*knownGame, games []*knownGame) {
	pasts = slices.DeleteFunc(slices.Clone(pasts), func(p *past) bool { return !p.isCounted })
	wasOpen := map[string]bool{}
	for _, p := range pasts {
		for _, result := range p.Games {
			known := byKey[keys.of(result)]
			known.counted = append(known.counted, result)
		}
		for _, name := range p.Pruned {
			if known := byKey[name]; known != nil {
				known.counted = append(known.counted, nil)
			}
		}
		for _, save := range p.Open {
			wasOpen[keys.of(save)] = true
		}
	}
	// An old replay that no past names is taken for an unnamed game, restored, if it is old enough to be one.
	for _, p := range pasts {
		unnamed := p.Unnamed
		for _, known := range games {
			isStray := !known.best.HasNonce && known.best.hasEnded() && known.counted == nil && !wasOpen[known.key]
			if unnamed > 0 && isStray && known.best.namePrefix() <= p.UnnamedUpTo {
				known.counted = append(known.counted, nil)
				unnamed--
			}
		}
	}
}
