package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
)

func TestAGameWithNoInputOfItsOwnLeavesNoFile(t *testing.T) {
	s, _ := newStore(t)
	played := slide(begin(s, 1), 9)
	branch := s.Begin(must(twenty48.Game.Branch(&played.Record, 5, nil, time.Now())))
	for _, j := range []*Journal{begin(s, 1), branch} {
		check(t, j.Flush(false), j.Close(true), s.Recover())
	}
	if exists(s.Dir) {
		t.Error("the data folder was made")
	}
}

func TestLatestWantsTheSameSettingsAndAFreeSave(t *testing.T) {
	s, _ := newStore(t)
	standard := slide(begin(s, 2), 9)
	small := slide(s.Begin(start(twenty48.Game, game.Fresh, 1, smallBoard)), 5)
	autoplayed := slide(s.Begin(start(twenty48.Game, game.Autoplay, 3, nil)), 3)
	check(t, standard.Close(false), small.Close(false), autoplayed.Flush(false))
	autoplayed.abandon()

	resumed := must(s.Latest(standard.Header))
	if resumed == nil || resumed.ID != standard.ID || len(resumed.Inputs) != 9 {
		t.Fatalf("resumed %+v", resumed)
	}
	second := must(s.Latest(standard.Header))
	if second != nil {
		t.Errorf("two copies hold %s", second.ID)
	}
	if err := s.GiveUp(standard.ID); !errors.Is(err, ErrBusy) {
		t.Errorf("giving up an open game: %v", err)
	}
}

func TestASaveCutAnywhereKeepsItsWholeLines(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 6)
	text := string(j.Text())
	for size := strings.IndexByte(text, '\n') + 1; size <= len(text); size++ {
		writeFile(t, s.savePath(j.ID), []byte(text[:size]))
		resumed := must(s.Resume(j.ID))
		whole := strings.Count(text[:size], "\n") - 1
		if len(resumed.Inputs) < whole {
			t.Fatalf("cut at %d: %d of %d inputs", size, len(resumed.Inputs), whole)
		}
		check(t, slide(resumed, 10).Flush(false))
		resumed.abandon()
		if !slices.Equal(must(s.Replay(j.ID)).Inputs, resumed.Inputs) {
			t.Fatalf("cut at %d: play after it was not saved", size)
		}
	}
}

func TestARealTimeGameIsSavedToTheTickWhenItStops(t *testing.T) {
	s, _ := newStore(t)
	j := s.Begin(start(snake.Game, game.Fresh, 1, nil))
	for range 7 {
		j.Autostep()
		check(t, j.Flush(true))
	}
	check(t, j.Flush(false))
	ticks := must(s.Replay(j.ID)).Ticks
	if ticks != 7 {
		t.Errorf("saved at tick %d", ticks)
	}
}

func TestASaveThatIsTakenAwayIsWrittenAgain(t *testing.T) {
	s, _ := newStore(t)
	otherGame := slide(begin(s, 2), 30).Text()
	for name, c := range map[string]struct {
		meddle   func(path string, earlier []byte) error
		setAside int
	}{
		"deleted":     {func(path string, _ []byte) error { return os.Remove(path) }, 0},
		"folder gone": {func(path string, _ []byte) error { return os.RemoveAll(filepath.Dir(path)) }, 0},
		"rolled back": {func(path string, earlier []byte) error { return os.WriteFile(path, earlier, 0o600) }, 0},
		"replaced":    {func(path string, _ []byte) error { return ReplaceFile(path, otherGame, 0o600) }, 1},
	} {
		for _, movesAfter := range []int{0, 5} {
			j := slide(begin(s, 1), 3)
			earlier := j.Text()
			check(t, slide(j, 10).Flush(false), c.meddle(s.savePath(j.ID), earlier))
			check(t, slide(j, 10+movesAfter).Close(false))
			aside := must(filepath.Glob(s.savePath(j.ID) + ".replaced-*"))
			saved := must(s.Replay(j.ID))
			if !slices.Equal(saved.Inputs, j.Inputs) || len(aside) != c.setAside {
				t.Errorf("%s: saved %d of %d inputs, and set aside %v", name, len(saved.Inputs), len(j.Inputs), aside)
			}
		}
	}
}

func TestAGameLeftOnAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	s, disk := newStore(t)
	b, reported := newBackground(s)
	j := slide(begin(s, 1), 3)
	check(t, j.Flush(false))
	*disk = fakeDisk{full: true, room: 3}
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
	saved := must(s.Replay(j.ID))
	if len(saved.Inputs) != 40 || must(s.Slot("slot")) != "7:l." {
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
		b.Recover()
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

func TestQuittingTriesOnceMoreAndSaysWhatIsLost(t *testing.T) {
	for _, freed := range []bool{true, false} {
		s, disk := newStore(t)
		b, _ := newBackground(s)
		disk.full = true
		j := slide(begin(s, 1), 5)
		b.Close(j, false)
		disk.full = !freed
		err := b.Finish()
		told := isUnsaved(err) && strings.Contains(err.Error(), j.ID)
		if exists(s.savePath(j.ID)) != freed || told == freed {
			t.Errorf("freed %v: got %v", freed, err)
		}
	}
}

func TestAChallengeKeepsItsRivalUntilItEnds(t *testing.T) {
	s, _ := newStore(t)
	rival, other := slide(begin(s, 1), 50).Match, slide(begin(s, 1), 51).Match
	header := rival.ChallengeHeader(nil, time.Now())
	j := s.Begin(must(twenty48.Game.StartRevision(header)))
	j.Rival = rival
	check(t, slide(j, 5).Close(false))
	wrong := must(s.Latest(other.ChallengeHeader(nil, time.Now())))
	if wrong != nil {
		t.Fatal("a challenge to another run of the seed resumed it")
	}
	resumed := must(s.Latest(header))
	if !resumed.Assisted || resumed.Rival == nil || !slices.Equal(resumed.Rival.Inputs, rival.Inputs) {
		t.Fatalf("resumed %+v", resumed)
	}
	check(t, resumed.Close(true))
	left := s.list(savesDir, "", "")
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
		bad := s.savePath("2048-bad")
		check(t, good.Close(false), os.WriteFile(bad, []byte(text), 0o600))
		check(t, os.Chtimes(bad, time.Time{}, time.Now().Add(time.Hour)))
		resumed, err := s.Latest(good.Header)
		named := err != nil && strings.Contains(err.Error(), bad) && errors.Is(err, game.ErrNewer) == newer
		if resumed == nil || !named || string(must(os.ReadFile(bad))) != text {
			t.Errorf("%q: resumed %v, error %v", text, resumed != nil, err)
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

func TestFinishingASaveThatSomeoneHasNamedOverwritesNoReplay(t *testing.T) {
	s, _ := newStore(t)
	replay := slide(begin(s, 1), toTheEnd).Text()
	writeFile(t, s.replayPath("mine"), replay)
	writeFile(t, s.savePath("mine"), slide(begin(s, 2), 5).Text())

	copyErr, ok := errors.AsType[*CopyError](s.GiveUp("mine"))
	if !ok || !exists(copyErr.KeptAs) {
		t.Errorf("the save was not set aside: %v", copyErr)
	}
	if got := must(os.ReadFile(s.replayPath("mine"))); string(got) != string(replay) {
		t.Errorf("the replay is now\n%s", got)
	}
}
