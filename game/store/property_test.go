package store

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48"
)

var seeds = flag.Uint64("seeds", 4, "how many sessions to check against the model")

// machine does the same things to a store and to its model.
type machine struct {
	t      *testing.T
	random *rand.Rand
	log    *[]string
	other  *machine

	store   *Store
	disk    *fakeDisk
	files   *Background
	journal *Journal  // nil in the menu
	model   model     // what is on disk
	held    []version // what has been left while the disk was full

	backupDir string
	backup    model
}

func TestAnySessionOnTwoMachinesCountsEachGameOnce(t *testing.T) {
	const steps = 300
	actions := []struct {
		name   string
		weight int
		do     func(*machine)
	}{
		{"play", 40, (*machine).play}, {"undo", 8, (*machine).undo},
		{"restart", 16, func(m *machine) { m.leave(true) }}, {"leave", 14, func(m *machine) { m.leave(false) }},
		{"resume", 14, (*machine).resume}, {"give up a save", 3, (*machine).giveUp}, {"kill", 4, (*machine).kill},
		{"delete a score", 3, (*machine).deleteScore}, {"rename", 4, (*machine).rename}, {"copy", 4, (*machine).copy},
		{"back up", 1, (*machine).backUp}, {"restore", 2, (*machine).restore}, {"merge", 4, (*machine).merge},
		{"lose the cache", 2, (*machine).loseCache},
		{"fill the disk", 2, (*machine).fill}, {"free the disk", 8, (*machine).free},
	}
	var lots []int
	for i, action := range actions {
		lots = append(lots, slices.Repeat([]int{i}, action.weight)...)
	}
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random, log := rand.New(rand.NewPCG(seed, 0)), new([]string)
			a, b := newMachine(t, random, log), newMachine(t, random, log)
			a.other, b.other = b, a
			for range steps {
				m, action := []*machine{a, b}[random.IntN(2)], actions[lots[random.IntN(len(lots))]]
				*log = append(*log, action.name)
				action.do(m)
				m.settle()
				m.compare()
			}
			for _, m := range []*machine{a, b} {
				m.free()
				m.leave(false)
			}
			// Each is copied into the other as it was before, so these are the two orders.
			a.backUp()
			a.merge()
			copyFolder(t, a.backupDir, b.store.Dir)
			checkFigures(t, a.store, figures(b.store), "after merging")
		})
	}
}

func newMachine(t *testing.T, random *rand.Rand, log *[]string) *machine {
	m := &machine{t: t, random: random, log: log, backupDir: t.TempDir()}
	m.store, m.disk = newStore(t)
	m.files, _ = newBackground(m.store)
	return m
}

// play starts its games by a clock that jumps about, and often in the same second with the same seed.
func (m *machine) play() {
	if m.journal == nil {
		header := game.Header{
			Origin: game.Fresh, Seed: m.random.Uint64N(20), Started: time.Unix(1e9+m.random.Int64N(5)*1e5, 0),
			Settings: smallBoard.With(game.Choices{"undo": "100"}),
		}
		if m.random.IntN(4) == 0 {
			header.Origin, header.Seed = game.Daily, today+m.random.Uint64N(3)
		}
		m.journal = m.files.Begin(must(twenty48.Game.Start(header)))
	}
	slide(m.journal, len(m.journal.Inputs)+1+m.random.IntN(20))
}

// undo leaves a game that is over alone, since the model takes that for finished.
func (m *machine) undo() {
	if m.journal != nil && m.journal.Status().Phase != game.Over {
		undo(m.journal, 1+m.random.IntN(20))
	}
}

func (m *machine) leave(givenUp bool) {
	if m.journal != nil {
		j := m.journal
		m.journal = nil
		wasWritten := j.out != nil || givenUp
		m.files.Close(j, givenUp)
		m.noteLeft(snapshot(j.Match, givenUp), wasWritten && len(m.files.left) == 0)
	}
}

func (m *machine) noteLeft(v version, mustBeSynced bool) {
	if _, isSynced := m.disk.synced.Load(string(v.Text())); mustBeSynced && !isSynced {
		m.fail("the game was left without a sync")
	}
	m.held = append(m.held, v)
}

// pickSave returns a random row of the Continue list, if the player is in the menu and the disk has room.
func (m *machine) pickSave() (File, bool) {
	saves := m.files.Saves()
	if m.journal != nil || len(saves) == 0 || len(m.held) > 0 {
		return "", false
	}
	return saves[m.random.IntN(len(saves))].File, true
}

func (m *machine) resume() {
	if file, ok := m.pickSave(); ok {
		m.journal = must(m.files.Resume(file))
	}
}

func (m *machine) giveUp() {
	if file, ok := m.pickSave(); ok {
		v := snapshot(must(m.files.Replay(file)), true)
		m.files.GiveUp(file)
		m.noteLeft(v, false)
	}
}

func (m *machine) deleteScore() {
	tables := m.files.Scoreboard(twenty48.Game).Tables
	if m.journal == nil && !m.disk.full && len(tables) > 0 {
		entries := tables[m.random.IntN(len(tables))].Entries
		entry := entries[m.random.IntN(len(entries))]
		m.model.deleted = append(slices.Clone(m.model.deleted), must(m.files.Replay(entry.File)).Nonce)
		m.files.Delete(entry)
	}
}

func (m *machine) kill() {
	if m.journal != nil {
		kill(m.journal)
	}
	for _, left := range m.files.left {
		kill(left.Journal)
	}
	m.journal, m.held = nil, nil
	m.files, _ = newBackground(m.store)
}

// pickRecord returns a record that is not open, and another name for it.
func (m *machine) pickRecord() (path, newPath string, ok bool) {
	files := slices.Concat(m.store.list(savesDir, recordExt), m.store.list(replaysDir, recordExt))
	if m.journal != nil || len(m.held) > 0 || len(files) == 0 {
		return "", "", false
	}
	file := files[m.random.IntN(len(files))]
	return m.store.Path(file), m.store.Path(fileIn(file.dir(), fmt.Sprint("mine ", len(*m.log), recordExt))), true
}

func (m *machine) rename() {
	if path, newPath, ok := m.pickRecord(); ok {
		check(m.t, os.Rename(path, newPath))
	}
}

func (m *machine) copy() {
	if path, newPath, ok := m.pickRecord(); ok {
		writeFile(m.t, newPath, must(os.ReadFile(path)))
	}
}

func (m *machine) backUp() {
	m.backupDir, m.backup = m.t.TempDir(), m.model
	copyFolder(m.t, m.store.Dir, m.backupDir)
}

func (m *machine) restore() { m.copyIn(m.backupDir, m.backup) }
func (m *machine) merge()   { m.copyIn(m.other.store.Dir, m.other.model) }

// copyIn waits for room on the disk, since it may write over the only file of the open game.
func (m *machine) copyIn(dir string, contents model) {
	m.free()
	m.settle()
	copyFolder(m.t, dir, m.store.Dir)
	m.model = m.model.merged(contents)
}

func (m *machine) loseCache() {
	if m.random.IntN(2) == 0 {
		writeFile(m.t, m.store.cachePath(), []byte("rubbish"))
	} else {
		check(m.t, os.RemoveAll(m.store.CacheDir))
	}
	m.kill()
}

func (m *machine) fill() {
	if !m.disk.full {
		m.disk.full, m.disk.room = true, m.random.IntN(len("0 1 up"))
	}
}

func (m *machine) free() { m.disk.full = false }

// settle lets a frame and a retry go by.
func (m *machine) settle() {
	m.files.Update(m.files.retryAt)
	m.held = slices.DeleteFunc(m.held, func(v version) bool {
		isWaiting := slices.ContainsFunc(m.files.left, func(left leftGame) bool { return left.Nonce == v.Nonce })
		if !isWaiting {
			m.model = m.model.with(v)
		} else if !m.disk.full {
			m.fail("a game is not saved, though there is room")
		}
		return !isWaiting
	})
	if m.journal != nil {
		if err := m.journal.Flush(false); err == nil {
			m.model = m.model.with(snapshot(m.journal.Match, false))
		} else if !m.disk.full {
			m.fail("the notice is %v", err)
		}
	}
	m.files.Refresh()
}

func (m *machine) compare() {
	board, shown := m.files.Scoreboard(twenty48.Game), m.model.with(m.held...)
	best, points, days := shown.best(), 0, map[uint64]bool{}
	for _, versions := range best {
		points += versions[0].score()
		if versions[0].Origin.IsDaily() {
			days[versions[0].Seed] = true
		}
	}
	if board.Totals.Played != len(best) || board.Totals.Points != points {
		m.fail("got %+v, for %d games with %d points", board.Totals, len(best), points)
	}
	if !slices.Equal(board.Days, slices.Sorted(maps.Keys(days))) {
		m.fail("got the days %v, for %v", board.Days, days)
	}
	if saves := len(m.files.Saves()); m.journal == nil && len(m.held) == 0 && saves != shown.unfinished() {
		m.fail("%d games can be resumed, and not %d", saves, shown.unfinished())
	}
	for _, table := range board.Tables {
		m.compareTable(table, best)
	}
	for day := range days {
		m.compareFirstTry(board, shown, day)
	}
}

// compareTable checks that each entry is borne out by its replay, and that no game has been left out.
func (m *machine) compareTable(table Table, best map[string][]version) {
	listed, lowest := map[string]bool{}, 0
	for i, entry := range table.Entries {
		v := version{Match: must(m.files.Replay(entry.File))}
		isBest := best[v.Nonce] != nil && best[v.Nonce][0].score() == v.score()
		if !isBest || listed[v.Nonce] || v.scoreIn(table.Assisted) != entry.Score {
			m.fail("%+v should not be in its table", entry)
		}
		if i > 0 && entry.Score > table.Entries[i-1].Score {
			m.fail("%+v is out of order", entry)
		}
		listed[v.Nonce] = true
	}
	if len(table.Entries) == TableLength {
		lowest = table.Entries[TableLength-1].Score
	}
	for nonce, versions := range best {
		mayMiss := func(v version) bool {
			return v.Origin.IsDaily() != table.Daily || v.scoreIn(table.Assisted) <= lowest
		}
		if !listed[nonce] && !slices.ContainsFunc(versions, mayMiss) {
			m.fail("%d is not in %+v", versions[0].scoreIn(table.Assisted), table)
		}
	}
}

// compareFirstTry checks that no retry passes for the first try. Each machine may have had one of those.
func (m *machine) compareFirstTry(board *Scoreboard, shown model, day uint64) {
	var hasFirst, hasDeleted bool
	for _, v := range shown.versions {
		hasFirst = hasFirst || v.Seed == day && v.Origin == game.Daily
		hasDeleted = hasDeleted || v.Seed == day && slices.Contains(shown.deleted, v.Nonce)
	}
	entry, ok := board.FirstTry(day)
	if !ok && !hasDeleted || ok && hasFirst && must(m.files.Replay(entry.File)).Origin != game.Daily {
		m.fail("the first try on %d is %+v", day, entry)
	}
}

func (m *machine) fail(format string, args ...any) {
	m.t.Helper()
	m.t.Fatalf("%s\nafter %d steps, ending in %q", fmt.Sprintf(format, args...), len(*m.log), last(*m.log, 15))
}
