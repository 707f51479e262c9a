package store

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/twenty48"
)

// releases names folders in which those releases pruned and deleted games, some of which began alike. Each archive has
// the folder (data), a backup of it (earlier), each replay that it ever had (every), and what the releases made of it.
var releases = []string{"1.0.0", "1.1.0", "1.0.0-then-1.1.0"}

func unpack(t *testing.T, release string) (dir string) {
	archive := must(zip.OpenReader("../../testdata/v3/upgrades/" + release + ".zip"))
	dir = t.TempDir()
	check(t, os.CopyFS(dir, archive), archive.Close())
	return dir
}

func storeFrom(t *testing.T, dirs ...string) *Store {
	s, _ := newStore(t)
	for _, dir := range dirs {
		copyFolder(t, dir, s.Dir)
	}
	return s
}

// upgraded returns a copy of a folder that this version has opened.
func upgraded(t *testing.T, dir string) string {
	s := storeFrom(t, dir)
	figures(s)
	return s.Dir
}

func forEachRelease(t *testing.T, test func(t *testing.T, dir, data string)) {
	for _, release := range releases {
		t.Run(release, func(t *testing.T) {
			dir := unpack(t, release)
			test(t, dir, filepath.Join(dir, "data"))
		})
	}
}

func TestAnUpgradedFolderReadsTheSame(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir, data string) {
		var listings []printed
		var counts map[string]Counts
		check(t, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "scores.json"))), &listings))
		check(t, json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "counts.json"))), &counts))
		s := storeFrom(t, data)
		for _, listing := range listings {
			if g := library.Find(listing.Game); g != nil && g != duel.Game {
				checkScores(t, s, g, listing)
			}
		}
		checkStatistics(t, board2048(s), counts["2048"])
		duels := boardOf(s, duel.Game)
		if len(duels.Tables) != 1 || len(duels.Tallies) != 1 || duels.Totals != counts["duel"].Totals {
			t.Errorf("the duels, which sprint_target had split, are %+v", duels)
		}
		if left := s.list(oldScoresDir, ""); len(left) > 0 {
			t.Errorf("it left %v", left)
		}
	})
}

func checkStatistics(t *testing.T, board *Scoreboard, want Counts) {
	for _, history := range want.Histories {
		got := board.History(history.Class)
		if strings.HasSuffix(t.Name(), "1.0.0") { // which kept no order, so that 1.1.0 went by the times of files
			slices.Sort(got.Recent)
			slices.Sort(history.Recent)
		}
		if diff := cmp.Diff(history, got, cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("the statistics differ:\n%s", diff)
		}
	}
	if !slices.Equal(board.Days, slices.Sorted(slices.Values(want.Days))) {
		t.Errorf("the days are %v, not %v", board.Days, want.Days)
	}
}

func TestAnUpgradeCanBeCutShortAnywhere(t *testing.T) {
	forEachRelease(t, func(t *testing.T, _, data string) {
		want := figures(storeFrom(t, data))
		s := storeFrom(t, data)
		disk := s.testDisk.(*fakeDisk)
		disk.full = true
		checkFigures(t, s, want, "on a full disk")
		disk.full, disk.syncErr = false, errFull
		if _, err := s.Scores(); err == nil || !exists(s.Path("scores/2048.json")) {
			t.Errorf("the old file went before the drive had the new: %v", err)
		}
		disk.syncErr = nil
		checkFigures(t, s, want, "with both the old files and the new")
		copyFolder(t, filepath.Join(data, oldScoresDir), s.Path(oldScoresDir))
		check(t, os.Remove(s.Path("scores/2048.json")))
		checkFigures(t, s, want, "with only the ledger left")
	})
}

func TestRenamingOldReplaysChangesNothing(t *testing.T) {
	forEachRelease(t, func(t *testing.T, _, data string) {
		s := storeFrom(t, data)
		want := figures(s)
		for i, file := range slices.Concat(s.list(replaysDir, ""), s.list(savesDir, recordExt)) {
			// The seeded games include a replay and a save that nothing but their names can tell apart.
			if file.isSave() || must(s.Replay(file)).Origin != game.Seeded {
				check(t, s.move(file, fileIn(file.dir(), fmt.Sprint(i, recordExt))))
			}
		}
		checkFigures(t, s, want, "after renaming")
	})
}

func TestARestoredReplayIsNotCountedAgain(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir, data string) {
		want := board2048(storeFrom(t, data)).Totals
		for name, prepare := range map[string]func(*Store){
			"before the upgrade": func(*Store) {},
			"after it":           func(s *Store) { figures(s) },
			"with no ledger":     func(s *Store) { writeFile(t, s.Path("scores/2048.finished"), []byte("\x00?")) },
		} {
			for _, isRenamed := range []bool{false, true} {
				s := storeFrom(t, data)
				prepare(s)
				for i, replay := range must(os.ReadDir(filepath.Join(dir, "every"))) {
					file := fileIn(replaysDir, replay.Name())
					if isRenamed {
						file = fileIn(replaysDir, fmt.Sprint(i, recordExt))
					}
					writeFile(t, s.Path(file), must(os.ReadFile(filepath.Join(dir, "every", replay.Name()))))
				}
				if got := board2048(s).Totals; got != want {
					t.Errorf("%s, renamed %v: got %+v, want %+v", name, isRenamed, got, want)
				}
			}
		}
	})
}

func TestAnOldBackupAddsNothing(t *testing.T) {
	forEachRelease(t, func(t *testing.T, dir, data string) {
		want, earlier := board2048(storeFrom(t, data)).Totals, filepath.Join(dir, "earlier")
		for name, s := range map[string]*Store{
			"put back":      storeFrom(t, upgraded(t, data), earlier),
			"upgraded":      storeFrom(t, upgraded(t, earlier), upgraded(t, data)),
			"brought up to": storeFrom(t, upgraded(t, earlier), data),
		} {
			if got := board2048(s).Totals; got != want {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	})
}

func TestTheFoldersOfTwoMachinesAddUp(t *testing.T) {
	for i, release := range releases {
		a := filepath.Join(unpack(t, release), "data")
		b := filepath.Join(unpack(t, releases[(i+1)%len(releases)]), "data")
		var want Counts
		want.add(board2048(storeFrom(t, a)).Counts, countIn)
		want.add(board2048(storeFrom(t, b)).Counts, countIn)
		merged := storeFrom(t, upgraded(t, a), upgraded(t, b))
		if got := board2048(merged).Totals; got != want.Totals {
			t.Errorf("%s: got %+v, want %+v", release, got, want.Totals)
		}
		checkFigures(t, storeFrom(t, upgraded(t, a), b), figures(merged), "with only the first upgraded")
		checkFigures(t, storeFrom(t, a, upgraded(t, b)), figures(merged), "with only the second upgraded")
	}
}

func TestAnUpgradedFolderGoesOn(t *testing.T) {
	forEachRelease(t, func(t *testing.T, _, data string) {
		s := storeFrom(t, data)
		want := board2048(s).Totals
		b, _ := newBackground(s)
		for _, save := range b.Saves() {
			j := must(b.Resume(save.File))
			want.Points -= scoreOf(j)
			b.Close(slide(j, len(j.Inputs)+3), true)
			want.Points += scoreOf(j)
		}
		daily := slices.IndexFunc(board2048(s).Tables, func(table Table) bool { return table.Daily })
		entry := b.Scoreboard(twenty48.Game).Tables[daily].Entries[0]
		days := len(board2048(s).Days)
		b.Delete(entry)
		want.Played--
		want.Points -= entry.Score
		copyFolder(t, data, s.Dir)
		if board := board2048(s); board.Totals != want || len(board.Days) != days-1 {
			t.Errorf("got %+v on %d days, want %+v on %d", board.Totals, len(board.Days), want, days-1)
		}
	})
}

func TestGamesFinishedAfterAnOldScoresFileWasWrittenCount(t *testing.T) {
	forEachRelease(t, func(t *testing.T, _, data string) {
		want := board2048(storeFrom(t, data)).Totals
		s := storeFrom(t, data)
		open := s.Saves()[slices.IndexFunc(s.Saves(), func(save Save) bool { return save.Origin == game.Fresh })].File
		wasOpen := &Journal{Match: must(s.Replay(open))}
		unlisted := slide(&Journal{Match: start(twenty48.Game, game.Fresh, 1, nil)}, 20)
		want.Played++
		want.Points -= scoreOf(wasOpen)
		want.Points += scoreOf(unlisted) + scoreOf(slide(wasOpen, 20))
		check(t, os.Remove(s.Path(open)))
		writeFile(t, s.Path(fileIn(replaysDir, open.base())), wasOpen.Text())
		writeFile(t, s.Path(fileIn(replaysDir, namePrefix("2048", unlisted.Started)+"-0123abcd.txt")), unlisted.Text())
		if got := board2048(s).Totals; got.Played != want.Played || got.Points != want.Points {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
}

func TestRenamingRecordsBeforeTheUpgradeChangesNothing(t *testing.T) {
	for _, release := range []string{"v1", "v2"} {
		data := "../../testdata/" + release + "/played/data"
		s := storeFrom(t, data)
		for i, file := range slices.Concat(s.list(replaysDir, ""), s.list(savesDir, recordExt)) {
			check(t, s.move(file, fileIn(file.dir(), fmt.Sprint("mine ", i, recordExt))))
		}
		for _, g := range library {
			got, want := boardOf(s, g), boardOf(storeFrom(t, data), g)
			if got.Totals != want.Totals || !slices.Equal(scoresIn(got, false), scoresIn(want, false)) {
				t.Errorf("%s in %s: got %+v, want %+v", g.Name, release, got.Totals, want.Totals)
			}
		}
	}
}

func TestTheUpgradeWaitsUntilNoRecordIsMissed(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that the files are read in order
	const data = "../../testdata/v1/played/data"
	s := storeFrom(t, data)
	// Each reading of this damaged save, which is listed first, renames the snake's before that is read.
	writeFile(t, s.Path("saves/0.txt"), []byte(`{"cellcade":1,"game":"meddler"}`+"\n0 1 nonsense\n"))
	save := File("saves/snake-20270104-115747-77894875.txt")
	meddler := &game.Game{Name: "meddler", Rules: func(revision int) game.Rules {
		renamed := newFile(savesDir, "snake", time.Now())
		check(t, s.move(save, renamed))
		save = renamed
		return twenty48.Game.Rules(revision)
	}}
	s.Games = append(slices.Clone(library), meddler)
	must(s.Scores())
	if written := s.list(pastDir, ""); len(written) > 0 {
		t.Errorf("it wrote %v", written)
	}
	s.Games = library
	checkFigures(t, s, figures(storeFrom(t, data)), "at the next scan")
}
