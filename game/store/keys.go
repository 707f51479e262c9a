package store

import (
	"cmp"
	"maps"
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

// keys says which game a summary is of. A game's key is its ID, unless a past knows it. Then it is its old name,
// since a past may know nothing else, and since only the names tell apart two old games that began alike.
type keys struct {
	isName   map[string]bool
	byEnding map[ending]string
	byID     map[string]string
}

// ending tells one record of a game from another.
type ending struct {
	id       string
	checksum uint32
}

func newKeys(pasts []*past, records []*summary) *keys {
	k := &keys{isName: map[string]bool{}, byEnding: map[ending]string{}, byID: map[string]string{}}
	if len(pasts) == 0 {
		return k
	}
	var results, saves []*summary
	seeds := map[string]uint64{}
	for _, p := range pasts {
		results = append(results, p.Games...)
		saves = append(saves, p.Open...)
		for _, name := range p.Pruned {
			k.isName[name] = true
		}
	}
	for _, s := range slices.Concat(results, saves) {
		k.isName[s.oldName()] = s.oldName() != ""
		seeds[s.oldName()] = s.Seed
	}
	unclaimed := maps.Clone(k.isName)
	// The saves come last, since a new record with their ID can only have been played on from them.
	for _, s := range slices.Concat(records, results, saves) {
		if s.ID != "" && k.isName[s.oldName()] {
			k.byEnding[ending{s.ID, s.Checksum}] = s.oldName()
			k.byID[s.ID] = s.oldName()
			delete(unclaimed, s.oldName())
		}
	}
	// A record that had lost its name before any past saw it is known by the second in which it began.
	names := slices.Sorted(maps.Keys(unclaimed))
	for _, s := range records {
		if s.HasNonce || s.ID == "" || s.oldName() != "" || k.byID[s.ID] != "" {
			continue
		}
		prefix := s.namePrefix()
		i := slices.IndexFunc(names, func(name string) bool {
			return strings.HasPrefix(name, prefix) && cmp.Or(seeds[name], s.Seed) == s.Seed
		})
		if i >= 0 {
			k.byID[s.ID] = names[i]
			names = slices.Delete(names, i, i+1)
		}
	}
	return k
}

func (k *keys) of(s *summary) string {
	if len(k.isName) > 0 && k.isName[s.oldName()] {
		return s.oldName()
	}
	return cmp.Or(k.byEnding[ending{s.ID, s.Checksum}], k.byID[s.ID], s.ID, s.File.stem())
}
