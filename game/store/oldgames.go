package store

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// oldNamePattern matches the names that earlier releases gave, without what a sync tool adds to that of a copy.
var oldNamePattern = regexp.MustCompile(`^[^-]+-\d{8}-\d{6}-[0-9a-f]{8}`)

func (s *summary) namePrefix() string { return namePrefix(s.Game, s.Started) }

// oldName returns the name that an earlier release gave to the game, if its file still has that.
func (s *summary) oldName() string {
	if name := oldNamePattern.FindString(s.File.base()); name != "" && strings.HasPrefix(name, s.namePrefix()) {
		return name
	}
	return ""
}

// oldGames tells which of the games that an earlier release had named a summary is of.
// It has the clues for each name prefix, that is, for each second in which a game began.
type oldGames map[string][]clue

// clue ties a name to a summary of its game. That has no ID, or is empty, if no record was left to read.
type clue struct {
	name string
	*summary
}

// newOldGames takes the games that some pasts name, and looks for them among the records.
func newOldGames(pasts []*past, records []*summary) oldGames {
	old := oldGames{}
	// The saves come first, since a new ending with their ID can only have been played on from them.
	for _, p := range pasts {
		for _, s := range slices.Concat(p.Open, p.Games) {
			old.add(s.oldName(), s)
		}
		for _, name := range p.Pruned {
			old.add(name, &summary{})
		}
	}
	var renamed []*summary
	for _, record := range records {
		if record.HasNonce || record.ID == "" {
			continue
		}
		if name := record.oldName(); name == "" {
			renamed = append(renamed, record)
		} else if name == old.nameOf(record) {
			old.add(name, record)
		}
	}
	old.guessNames(renamed, func(c clue, s *summary) bool { return c.Seed == s.Seed && c.points() == s.points() })
	old.guessNames(renamed, func(c clue, s *summary) bool { return c.Seed == s.Seed || c.Seed == 0 }) // 0 if unknown
	return old
}

// add notes a clue, unless the name is none that a release gave.
func (old oldGames) add(name string, s *summary) {
	if oldNamePattern.MatchString(name) {
		prefix := name[:strings.LastIndexByte(name, '-')]
		old[prefix] = append(old[prefix], clue{name, s})
	}
}

// guessNames gives each record that no clue fits a name from the second in which it began:
// the first that could be its own, and has no record yet.
func (old oldGames) guessNames(records []*summary, couldBe func(clue, *summary) bool) {
	for _, record := range records {
		clues := old[record.namePrefix()]
		for _, candidate := range clues {
			hasRecord := func(c clue) bool { return c.name == candidate.name && c.ID != "" }
			if old.nameOf(record) == "" && couldBe(candidate, record) && !slices.ContainsFunc(clues, hasRecord) {
				old.add(candidate.name, record)
			}
		}
	}
}

// nameOf returns the name of a summary's game by the surest clue, or nothing.
func (old oldGames) nameOf(s *summary) string {
	if s.HasNonce {
		return ""
	}
	ownName, clues := s.oldName(), old[s.namePrefix()]
	sameName := func(c clue) bool { return c.name == ownName }
	sameID := func(c clue) bool { return s.ID != "" && c.ID == s.ID }
	sameEnding := func(c clue) bool { return sameID(c) && c.Checksum == s.Checksum }
	for _, matches := range []func(clue) bool{sameName, sameEnding, sameID} {
		if i := slices.IndexFunc(clues, matches); i >= 0 {
			return clues[i].name
		}
	}
	return ""
}

// keyOf returns what all the summaries of one game have in common. An old name comes before the ID,
// since a past may know nothing else, and since only the names tell apart two old games that began alike.
func (old oldGames) keyOf(s *summary) string { return cmp.Or(old.nameOf(s), s.ID, s.File.stem()) }
