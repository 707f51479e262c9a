package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
)

func TestAGameWithNoInputOfItsOwnLeavesNoFile(t *testing.T) {
	s, _ := newStore(t)
	played := slide(begin(s, 1), 9)
	branch := s.newJournal(must(twenty48.Game.Branch(&played.Record, 5, nil, time.Now())))
	for _, j := range []*Journal{begin(s, 1), branch} {
		check(t, j.Flush(false), j.leave(true))
	}
	if exists(s.Dir) {
		t.Error("the data folder was made")
	}
}

func TestLatestWantsTheSameSettingsAndAFreeSave(t *testing.T) {
	s, _ := newStore(t)
	standard := slide(begin(s, 2), 9)
	small := slide(s.newJournal(start(twenty48.Game, game.Fresh, 1, smallBoard)), 5)
	autoplayed := slide(s.newJournal(start(twenty48.Game, game.Autoplay, 3, nil)), 3)
	check(t, standard.leave(false), small.leave(false), autoplayed.Flush(false))
	kill(autoplayed)

	resumed := latest(s, standard.Header)
	if resumed == nil || resumed.ID != standard.ID || len(resumed.Inputs) != 9 {
		t.Fatalf("resumed %+v", resumed)
	}
	second := latest(s, standard.Header)
	if second != nil {
		t.Errorf("two copies hold %s", second.ID)
	}
	b, reported := newBackground(s)
	b.GiveUp(resumed.save)
	if len(*reported) != 1 || !errors.Is((*reported)[0], ErrBusy) {
		t.Errorf("giving up an open game: %v", *reported)
	}
	resumed.release()
}

func TestASettingWithNoEffectDoesNotDecideWhichSaveResumes(t *testing.T) {
	for g, choices := range map[*game.Game]game.Choices{
		snake.Game: {"skill": "easy"}, duel.Game: {"sprint_seconds": "60"},
	} {
		s, _ := newStore(t)
		j, other := s.newJournal(start(g, game.Fresh, 1, nil)), start(g, game.Fresh, 2, choices)
		for range 5 {
			j.Autostep()
		}
		check(t, j.leave(false))
		resumed := latest(s, other.Header)
		if resumed == nil || ClassOf(other) != ClassOf(resumed.Match) {
			t.Fatalf("%s with %v resumes %v", g.Name, choices, resumed)
		}
		resumed.release()
	}
}

func TestASaveCutAnywhereKeepsItsWholeLines(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 6)
	text := string(j.Text())
	for size := strings.IndexByte(text, '\n') + 1; size <= len(text); size++ {
		writeFile(t, s.Path("saves/cut.txt"), []byte(text[:size]))
		resumed := must(s.resume("saves/cut.txt"))
		whole := strings.Count(text[:size], "\n") - 1
		if len(resumed.Inputs) < whole {
			t.Fatalf("cut at %d: %d of %d inputs", size, len(resumed.Inputs), whole)
		}
		check(t, slide(resumed, 10).Flush(false))
		kill(resumed)
		if !slices.Equal(must(s.Replay(resumed.save)).Inputs, resumed.Inputs) {
			t.Fatalf("cut at %d: play after it was not saved", size)
		}
	}
}

func TestARealTimeGameIsSavedToTheTickWhenItStops(t *testing.T) {
	s, _ := newStore(t)
	j := s.newJournal(start(snake.Game, game.Fresh, 1, nil))
	for range 7 {
		j.Autostep()
		check(t, j.Flush(true))
	}
	check(t, j.Flush(false))
	kill(j)
	ticks := must(s.Replay(j.save)).Ticks
	if ticks != 7 {
		t.Errorf("saved at tick %d", ticks)
	}
}

func TestASaveThatIsTakenAwayIsWrittenAgain(t *testing.T) {
	for name, c := range map[string]struct {
		meddle func(path string, earlier []byte) error
		games  int
	}{
		"deleted":     {func(path string, _ []byte) error { return os.Remove(path) }, 1},
		"rolled back": {func(path string, earlier []byte) error { return os.WriteFile(path, earlier, 0o600) }, 1},
		"replaced": {func(path string, _ []byte) error {
			return os.WriteFile(path, slide(begin(&Store{}, 2), 30).Text(), 0o600)
		}, 2},
	} {
		for _, movesAfter := range []int{0, 5} {
			s, _ := newStore(t)
			j := slide(begin(s, 1), 3)
			earlier := j.Text()
			check(t, slide(j, 10).Flush(false))
			if runtime.GOOS == "windows" {
				j.closeFile() // or it could not be deleted
			}
			check(t, c.meddle(s.Path(j.save), earlier), slide(j, 10+movesAfter).leave(true))
			saved, played := must(s.Replay(only(t, s, replaysDir))), board2048(s).Totals.Played
			if !slices.Equal(saved.Inputs, j.Inputs) || played != c.games || len(s.Saves()) != c.games-1 {
				t.Errorf("%s: saved %d of %d inputs, and has %d games", name, len(saved.Inputs), len(j.Inputs), played)
			}
		}
	}
}

func TestTheEarlierSaveStaysUntilTheDriveHasTheLaterOne(t *testing.T) {
	s, disk := newStore(t)
	j := slide(begin(s, 1), 5)
	earlier := File("saves/torn.txt") // which cannot be appended to
	writeFile(t, s.Path(earlier), append(j.Text(), "0 1 u"...))
	b, _ := newBackground(s)
	disk.syncErr = syscall.EIO
	b.Close(slide(must(b.Resume(earlier)), 10), false)
	if err := b.Finish(); !errors.Is(err, syscall.EIO) || !exists(s.Path(earlier)) {
		t.Errorf("got %v, and saves %v", err, s.list(savesDir, ""))
	}
	disk.syncErr = nil
	board2048(s)
	if saved := must(s.Replay(only(t, s, savesDir))); len(saved.Inputs) != 10 {
		t.Errorf("%d inputs are saved", len(saved.Inputs))
	}
}

func TestTheEarlierSaveStaysUntilTheDriveHasTheNameOfTheLaterRecord(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot sync a folder")
	}
	for _, folder := range []string{replaysDir, "data"} {
		for err, stays := range map[error]bool{syscall.EIO: true, syscall.EINVAL: false} {
			s, disk := newStore(t)
			j := slide(begin(s, 1), 5)
			writeFile(t, s.Path("saves/earlier.txt"), j.Text())
			writeFile(t, s.Path("replays/later.txt"), slide(j, 10).Text())
			disk.folderErrs = map[string]error{folder: err}
			board2048(s)
			if exists(s.Path("saves/earlier.txt")) != stays {
				t.Errorf("%v from %s: the saves are %v", err, folder, s.list(savesDir, ""))
			}
		}
	}
}

func TestACopyMadeDuringPlayCannotUndoMovesOnceACrashIsClearedUp(t *testing.T) {
	s, _ := newStore(t)
	j, backup := slide(begin(s, 1), 5), t.TempDir()
	check(t, j.Flush(false))
	copyFolder(t, s.Dir, backup)
	check(t, slide(j, 20).Flush(false))
	kill(j)
	board2048(s)
	copyFolder(t, backup, s.Dir)
	board2048(s)
	if saved := must(s.Replay(only(t, s, savesDir))); len(saved.Inputs) != 20 {
		t.Errorf("%d inputs are saved", len(saved.Inputs))
	}
}

func TestAGameIsFinishedWhileAnotherProgramReadsItsSave(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 20)
	check(t, j.Flush(false))
	reader := must(os.Open(s.Path(j.save)))
	check(t, j.leave(true), reader.Close())
	if board := board2048(s); board.Totals.Played != 1 || len(s.Saves()) != 0 {
		t.Errorf("got %+v, and saves %v", board.Totals, s.Saves())
	}
}

func TestAGameIsSavedWhereItCannotBeLocked(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 20)
	writeFile(t, filepath.Join(s.Path(lockFile(j.ID)), "in the way"), nil)
	check(t, j.leave(false), slide(latest(s, j.Header), 30).leave(false))
	if saved := must(s.Replay(only(t, s, savesDir))); len(saved.Inputs) != 30 {
		t.Errorf("%d inputs are saved", len(saved.Inputs))
	}
}

func TestWhatACrashLeavesIsClearedAway(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), toTheEnd)
	check(t, j.Flush(false))
	kill(j)
	litter := []string{s.Path("saves/.tmp-1"), s.Path("scores/.tmp-2048.json2"), s.Path("saves/old.lock")}
	crashed := time.Now().Add(-2 * draftLifetime)
	for _, path := range litter {
		writeFile(t, path, nil)
		check(t, os.Chtimes(path, crashed, crashed))
	}
	entry := board2048(s).Tables[0].Entries[0]
	if slices.ContainsFunc(litter, exists) || len(s.list(savesDir, "")) > 0 || entry.File != only(t, s, replaysDir) {
		t.Errorf("the saves are %v, and the entry %+v", s.list(savesDir, ""), entry)
	}
}

func TestADraftThatAnotherCopyIsWritingStays(t *testing.T) {
	s, _ := newStore(t)
	draft := s.Path("saves/.tmp-1")
	writeFile(t, draft, nil)
	board2048(s)
	if !exists(draft) {
		t.Error("it was removed")
	}
}

func TestAGameLeftOnAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	s, disk := newStore(t)
	b, reported := newBackground(s)
	j := slide(begin(s, 1), 3)
	check(t, j.Flush(false))
	disk.full, disk.room = true, 3
	b.Close(slide(j, 30), false)
	b.SetSlot("slot", "7:l.")
	if len(*reported) == 0 || !errors.Is((*reported)[0], syscall.ENOSPC) {
		t.Fatalf("the player was told %v", *reported)
	}
	best := scoresIn(b.Scoreboard(twenty48.Game), false)
	if !slices.Equal(best, []int{scoreOf(j)}) || len(b.Saves()) != 1 || must(b.Slot("slot")) != "7:l." {
		t.Errorf("meanwhile there are scores %v and %d saves", best, len(b.Saves()))
	}
	resumed := must(b.Latest(j.Header))
	if len(resumed.Inputs) != 30 {
		t.Fatalf("it resumed with %d inputs", len(resumed.Inputs))
	}
	b.Close(slide(resumed, 40), false)

	disk.full = false
	wake := b.Update(time.Now())
	b.Update(wake)
	saved := must(s.Replay(only(t, s, savesDir)))
	if len(saved.Inputs) != 40 || !exists(s.Path(slotFile("slot"))) || must(b.Slot("slot")) != "7:l." {
		t.Errorf("%d inputs were saved", len(saved.Inputs))
	}
	wake = b.Update(time.Now())
	if !wake.IsZero() {
		t.Error("it still wakes with nothing left to write")
	}
}

func TestAGameThatWasJustLeftResumesWhileItsWorkIsStillUnderWay(t *testing.T) {
	s, _ := newStore(t)
	// The loop never gets round to the results, as when keys come faster than the disk.
	b := NewBackground(s, func(work, _ func()) { go work() }, func(err error) { check(t, err) })
	j := begin(s, 1)
	for inputs := 5; inputs <= 50; inputs += 5 {
		header := j.Header
		b.Close(slide(j, inputs), false)
		b.Refresh()
		b.Scoreboard(twenty48.Game)
		b.Saves()
		j = must(b.Latest(header))
		if j == nil || len(j.Inputs) != inputs {
			t.Fatalf("after %d inputs, resumed %+v", inputs, j)
		}
	}
	b.Close(j, true)
	check(t, b.Finish())
}

func TestAGameResumesAfterACrashWhileTheFolderIsTidied(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 5)
	check(t, j.Flush(false))
	for try := range 200 {
		kill(j)
		b, _ := newBackground(&Store{Dir: t.TempDir()})
		b.store = s
		// This scan is one that Latest has given up waiting for.
		var scanning sync.WaitGroup
		scanning.Go(func() { must(s.Scores()) })
		j = must(b.Latest(j.Header))
		scanning.Wait()
		if j == nil {
			t.Fatalf("try %d started a new game", try)
		}
	}
	j.release()
}

func TestQuittingTriesOnceMoreAndSaysWhatIsLost(t *testing.T) {
	for _, freed := range []bool{true, false} {
		s, disk := newStore(t)
		b, _ := newBackground(s)
		disk.full = true
		j := slide(begin(s, 1), 5)
		b.Close(j, false)
		disk.full = !freed
		err := b.Finish()
		told := errors.Is(err, syscall.ENOSPC) && strings.Contains(err.Error(), namePrefix("2048", j.Started))
		if (len(s.Saves()) == 1) != freed || told == freed {
			t.Errorf("freed %v: got %v", freed, err)
		}
	}
}

func TestAChallengeKeepsItsRivalUntilItEnds(t *testing.T) {
	s, _ := newStore(t)
	rival, other := slide(begin(s, 1), 50).Match, slide(begin(s, 1), 51).Match
	header := rival.ChallengeHeader(nil, time.Now())
	j := s.newJournal(must(twenty48.Game.StartRevision(header)))
	j.Rival = rival
	check(t, slide(j, 5).leave(false))
	wrong := latest(s, other.ChallengeHeader(nil, time.Now()))
	if wrong != nil {
		t.Fatal("a challenge to another run of the seed resumed it")
	}
	resumed := latest(s, header)
	if !resumed.Assisted || resumed.Rival == nil || !slices.Equal(resumed.Rival.Inputs, rival.Inputs) {
		t.Fatalf("resumed %+v", resumed)
	}
	check(t, resumed.leave(true))
	left := s.list(savesDir, "")
	if len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestABadSaveIsNamedKeptAndPassedOver(t *testing.T) {
	s, _ := newStore(t)
	record := string(slide(begin(s, 9), 3).Text())
	unknownSetting := strings.Replace(record, `"width"`, `"gravity":"on","width"`, 1)
	laterRevision := strings.Replace(record, `"seed"`, `"revision":99,"seed"`, 1)
	for text, newer := range map[string]bool{
		"": false, `{"cellcade":1,"ga`: false, `{"cellcade":99}`: true, unknownSetting: true, laterRevision: true,
	} {
		s, _ := newStore(t)
		good := slide(begin(s, 1), 4)
		bad := s.Path("saves/2048-bad.txt")
		check(t, good.leave(false), os.WriteFile(bad, []byte(text), 0o600))
		check(t, os.Chtimes(bad, time.Time{}, time.Now().Add(time.Hour)))
		b, reported := newBackground(s)
		resumed, err := must(b.Latest(good.Header)), errors.Join(*reported...)
		resumed.release()
		named := err != nil && strings.Contains(err.Error(), bad) && errors.Is(err, game.ErrNewer) == newer
		if !named || string(must(os.ReadFile(bad))) != text {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestReadTakesUTF16AndRefusesHugeFiles(t *testing.T) {
	s, _ := newStore(t)
	path := filepath.Join(t.TempDir(), "friend.txt")
	j := slide(begin(s, 1), 20)
	wide := []byte{0xff, 0xfe}
	for _, b := range j.Text() {
		wide = append(wide, b, 0)
	}
	writeFile(t, path, wide)
	if must(s.Read(path)).Status() != j.Status() {
		t.Error("UTF-16 reads differently")
	}
	check(t, os.Truncate(path, game.MaxBytes+1))
	if _, err := s.Read(path); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestReplaceFileLeavesAnOpenReaderTheOldText(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "file")
	check(t, ReplaceFile(path, []byte("old"), 0o600), os.Link(path, path+".link"))
	check(t, ReplaceFile(path, []byte("new"), 0o600))
	if string(must(os.ReadFile(path))) != "new" || string(must(os.ReadFile(path+".link"))) != "old" {
		t.Error("the file was written in place")
	}
}

func TestEverySaveOfAGameIsRenamedAfterACrash(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 5)
	elsewhere := &Journal{Match: must(j.Game.Replay(&j.Record, j.Steps()))}
	writeFile(t, s.Path("saves/0 elsewhere.txt"), undo(elsewhere, 1).Text())
	check(t, slide(j, 20).Flush(false))
	kill(j)
	board2048(s)
	if saves := s.list(savesDir, ""); len(saves) != 2 || slices.Contains(saves, j.save) {
		t.Errorf("the saves are %v", saves)
	}
}
