package store

import (
	"errors"
	"fmt"
	"io/fs"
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

// upgrade turns each old scores file into a past, and returns those that could not be written. The old file goes
// only once the past is on disk. A crash in between gives two pasts that repeat each other, and one is passed over.
func (s *Store) upgrade(records []*summary) (unwritten []*past, problems error) {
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
		p := old.toPast(name, strings.Fields(ledger), records)
		text := encodeJSON(p)
		pastFile := fileIn(pastDir, name+"-"+digest(text)+jsonExt)
		if s.writeFile(s.Path(pastFile), text) != nil {
			unwritten = append(unwritten, p)
			continue
		}
		needless := []File{file, fileIn(oldScoresDir, name+lockExt)}
		if ledgerErr == nil && file.base() == name+jsonExt {
			needless = append(needless, ledgerFile)
		}
		problems = errors.Join(problems, s.commit(pastFile, needless))
	}
	return unwritten, problems
}

func (old *oldScores) toPast(gameName string, ledger []string, records []*summary) *past {
	p := &past{versioned: versioned{historyVersion}, Game: gameName, Counts: old.Counts}
	byName := map[string]*summary{}
	for _, record := range records { // in which the replays come last
		if record.Game == gameName {
			byName[record.File.stem()] = record
		}
	}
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
	for _, record := range records {
		name := record.oldName()
		_, wasOpen := old.Open[name]
		if record.Game == gameName && name != "" && !named[name] && (wasOpen || record.File.isSave()) {
			p.Open = append(p.Open, record)
		}
	}
	p.Unnamed = max(p.Totals.Played-len(p.Pruned)-p.playedGames(), 0)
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

// playedGames returns how many of the games with results are in the totals.
func (p *past) playedGames() (count int) {
	for _, result := range p.Games {
		if !result.Autoplay {
			count++
		}
	}
	return count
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
	for name, points := range old.Open {
		if records[name] != nil {
			p.Totals.Played--
			p.Totals.Points -= points
		}
	}
	// A game with help is in two tables, and is of the assisted one's class.
	slices.SortStableFunc(old.Tables, func(a, b Table) int { return falseFirst(b.Assisted, a.Assisted) })
	var earlier []string
	for _, table := range old.Tables {
		for _, entry := range table.Entries {
			if !slices.Contains(old.Recent, entry.Replay) {
				earlier = append(earlier, entry.Replay)
			}
			if records[entry.Replay] == nil {
				p.keepScore(table.Class, entry)
			}
		}
	}
	slices.Sort(earlier)
	var statistics Counts
	for _, name := range slices.Concat(slices.Compact(earlier), old.Recent) {
		if _, wasOpen := old.Open[name]; !wasOpen && records[name] != nil {
			result := *records[name]
			result.File = fileIn(replaysDir, name+recordExt)
			p.Games = append(p.Games, &result)
			statistics.add(result.counts(), countIn)
		}
	}
	p.Histories = statistics.Histories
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
