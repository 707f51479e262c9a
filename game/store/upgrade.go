package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"cellcade/game"
)

// This file reads what only releases 1.0.0 and 1.1.0 wrote.

const (
	oldScoresDir = "scores"
	oldMarksDir  = "daily"
	ledgerExt    = ".finished"
	// oldRecent is how many of the games that ended last kept their replays.
	oldRecent = 20
)

// oldScores is a scores file. Format 1 stored its tables, and format 2 the results that they were made from.
type oldScores struct {
	versioned
	Counts

	Tables []Table        `json:"tables"` // format 1
	Recent []string       `json:"recent"` // format 1: the games that ended last
	Open   map[string]int `json:"open"`   // format 1: the points in the totals for each unfinished game

	Games    []oldResult `json:"games"`    // format 2
	Finished []string    `json:"finished"` // format 2: the counted games that are not in the ledger beside it
}

type oldResult struct {
	summary
	Name string `json:"id"`
	Save *stamp `json:"save"` // nil once the game is finished and counted
}

// upgrade turns each old scores file into a past, and returns those that it has not written. That cannot be undone,
// so it writes none unless the list of records is complete. The old file goes only once the drive has the past.
// A crash in between gives two pasts that repeat each other, and one is passed over.
func (s *Store) upgrade(records []*summary, isComplete bool) (unwritten []*past, problems error) {
	for _, file := range s.list(oldScoresDir, jsonExt) {
		// A sync tool may have kept a second file, under a longer name.
		i := slices.IndexFunc(s.Games, func(g *game.Game) bool { return strings.HasPrefix(file.base(), g.Name) })
		if i < 0 {
			continue
		}
		name := s.Games[i].Name
		ledgerFile := fileIn(oldScoresDir, name+ledgerExt)
		ledger, ledgerErr := readWhole(s.Path(ledgerFile))
		var old oldScores
		if err := s.readJSON(file, &old, historyVersion-1); err != nil {
			if !errors.Is(err, fs.ErrNotExist) { // or else another copy has just upgraded it
				problems = errors.Join(problems, err)
			}
			continue
		}
		p := old.toPast(name, strings.Fields(ledger), ofGame(s.Games[i], records))
		if !isComplete {
			unwritten = append(unwritten, p)
			continue
		}
		text := encodeJSON(p)
		pastFile := fileIn(pastDir, name+"-"+digest(text)+jsonExt)
		if err := s.writeFile(s.Path(pastFile), text); err != nil {
			unwritten = append(unwritten, p)
			continue
		}
		if isSynced, err := s.sync(pastFile); !isSynced {
			problems = errors.Join(problems, err)
			continue
		}
		s.discard(file)
		s.discard(fileIn(oldScoresDir, name+lockExt))
		if ledgerErr == nil && file.base() == name+jsonExt {
			s.discard(ledgerFile)
		}
	}
	return unwritten, problems
}

func (old *oldScores) toPast(gameName string, ledger []string, records []*summary) *past {
	p := &past{versioned: versioned{historyVersion}, Game: gameName, Counts: old.Counts}
	byName := old.nameRecords(records)
	if old.Version == 1 {
		p.takeTables(old, byName)
	} else {
		p.takeResults(old, byName)
	}
	named := p.names()
	for _, name := range slices.Concat(ledger, old.Finished, old.Recent) {
		if !named[name] && oldNamePattern.MatchString(name) {
			named[name] = true
			p.Pruned = append(p.Pruned, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		if record := byName[name]; !named[name] && (old.wasOpen(name) || record.File.isSave()) {
			p.Open = append(p.Open, record.under(fileIn(savesDir, name+recordExt)))
		}
	}
	p.Unnamed = p.Totals.Played - len(p.Pruned)
	for _, result := range p.Games {
		p.Unnamed -= result.counts().Totals.Played
	}
	p.Unnamed = max(p.Unnamed, 0)
	// The unnamed games ended before those that these lists begin with. Names tell
	// only when games began, which can be long before, so a middling one is taken.
	listed := slices.Concat(ledger, last(old.Finished, oldRecent), old.Recent)
	listed = slices.DeleteFunc(listed, func(name string) bool { return !oldNamePattern.MatchString(name) })
	if earliest := listed[:min(len(listed), oldRecent)]; len(earliest) > 0 {
		slices.Sort(earliest)
		p.UnnamedUpTo = earliest[len(earliest)/2]
	}
	return p
}

// wasOpen reports whether the file has a game as unfinished.
func (old *oldScores) wasOpen(name string) bool {
	_, isListed := old.Open[name]
	return isListed || slices.ContainsFunc(old.Games, func(r oldResult) bool { return r.Name == name && r.Save != nil })
}

// names returns the names of all the games in a file of format 1, in the order that they began.
func (old *oldScores) names() []string {
	names := slices.AppendSeq(slices.Clone(old.Recent), maps.Keys(old.Open))
	for _, table := range old.Tables {
		for _, entry := range table.Entries {
			names = append(names, entry.Replay)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// nameRecords returns the records by name. One that has been renamed has the name that a file of format 1 knew it by.
func (old *oldScores) nameRecords(records []*summary) map[string]*summary {
	names := old.names()
	// The saves are the first records, and so of the names from one second they take those that were open.
	openFirst := slices.Concat(slices.Sorted(maps.Keys(old.Open)), names)
	known := newOldGames([]*past{{Pruned: openFirst}}, records)
	byName := map[string]*summary{}
	for _, record := range records { // in which the replays come last
		name := record.File.stem()
		if !slices.Contains(names, name) {
			name = cmp.Or(record.oldName(), known.nameOf(record), name)
		}
		if byName[name] == nil || name == record.File.stem() {
			byName[name] = record
		}
	}
	return byName
}

// takeResults takes the finished games of a file of format 2.
func (p *past) takeResults(old *oldScores, records map[string]*summary) {
	for _, result := range old.Games {
		if result.Save != nil {
			continue
		}
		s := result.summary
		s.Game = p.Game
		s.File = fileIn(replaysDir, result.Name+recordExt)
		if record := records[result.Name]; record != nil {
			s.ID, s.Checksum, s.Retry = record.ID, record.Checksum, record.Retry
		}
		p.Games = append(p.Games, &s)
	}
}

// takeTables takes the finished games of a file of format 1. It has no statistics, so they start from the replays.
func (p *past) takeTables(old *oldScores, records map[string]*summary) {
	var statistics Counts
	for _, name := range old.names() {
		switch {
		case records[name] == nil: // it stays in the totals
		case old.wasOpen(name):
			p.Totals.Played--
			p.Totals.Points -= old.Open[name]
		default:
			result := records[name].under(fileIn(replaysDir, name+recordExt))
			result.IsRecord = false
			p.Games = append(p.Games, result)
			statistics.add(result.counts(), countIn)
		}
	}
	p.Histories = statistics.Histories
	// A game with help is in two tables, and is of the assisted one's class.
	slices.SortStableFunc(old.Tables, func(a, b Table) int { return falseFirst(b.Assisted, a.Assisted) })
	for _, table := range old.Tables {
		for _, entry := range table.Entries {
			if records[entry.Replay] == nil {
				p.keepScore(table.Class, entry)
			}
		}
	}
}

// keepScore keeps an entry whose record is missing or unreadable.
func (p *past) keepScore(class Class, entry Entry) {
	file := fileIn(replaysDir, entry.Replay+recordExt)
	fresh := &summary{Class: class, Game: p.Game, File: file, Started: entry.Date, ScoreOnly: true}
	result := *findOrAdd(&p.Games, fresh, func(s *summary) bool { return s.File == file })
	seat := player{Name: entry.Name, Final: outcome{Score: entry.Score}}
	if class != result.Class {
		seat = player{Name: entry.Name, Unaided: seat.Final}
	}
	result.Players = append(result.Players, seat)
}

// upgradeGhost renames a rival that was kept under the name of its save.
func (s *Store) upgradeGhost(save File, id string) {
	_ = s.move(fileIn(savesDir, save.stem()+ghostExt), ghostFile(id)) // most saves have none
}

// hasOldMark reports whether another game with a match's seed is in the list that was kept for its day.
func (s *Store) hasOldMark(match *game.Match) bool {
	list, _ := readWhole(s.Path(fileIn(oldMarksDir, fmt.Sprint(match.Game.Name, "-", match.Seed, recordExt))))
	names := strings.Fields(list)
	ownPrefix := namePrefix(match.Game.Name, match.Started)
	isOwn := len(names) == 1 && match.Nonce == "" && strings.HasPrefix(names[0], ownPrefix)
	return len(names) > 0 && !isOwn
}
