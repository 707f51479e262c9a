package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
	"cellcade/game/twenty48/grid"
)

func newStore(t *testing.T) *Store {
	return &Store{Dir: filepath.Join(t.TempDir(), "data"), Games: game.Library{twenty48.Game, snake.Game, race.Game}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(s *Store, g *game.Game, seed uint64, choices game.Choices) *Journal {
	return s.Begin(must(g.Start(game.Header{Seed: seed, Origin: game.Fresh, Settings: choices})))
}

// slide plays 2048 until the game has so many inputs or is over.
func slide(j *Journal, inputs int) *Journal {
	for i := 0; len(j.Inputs) < inputs && j.Status().Phase != game.Over; i++ {
		j.Apply(game.Input{Action: grid.Directions[i%4]})
	}
	return j
}

// crash leaves the files as kill -9 would.
func crash(j *Journal) {
	_ = j.file.Close()
	_ = j.lock.Unlock()
}

func scores(s *Store, g *game.Game, assisted bool) (list []int) {
	for _, table := range must(s.Book(g)).Tables {
		for _, entry := range table.Entries {
			if table.Assisted == assisted {
				list = append(list, entry.Score)
			}
		}
	}
	return list
}

func TestAGameWithNoInputLeavesNoFile(t *testing.T) {
	s := newStore(t)
	j := begin(s, twenty48.Game, 1, nil)
	check(t, errors.Join(j.Flush(false), j.Close(true), s.Recover()))
	if _, err := os.Stat(s.Dir); err == nil {
		t.Error("the data folder was made")
	}
}

func TestLatestWantsTheSameSettingsAndAFreeSave(t *testing.T) {
	s := newStore(t)
	small, standard := slide(begin(s, twenty48.Game, 1, game.Choices{"width": "3"}), 5), slide(begin(s, twenty48.Game, 2, nil), 9)
	autoplayed := slide(begin(s, twenty48.Game, 3, nil), 3)
	autoplayed.Origin = game.Autoplay
	check(t, errors.Join(standard.Close(false), small.Close(false), autoplayed.Flush(false)))
	crash(autoplayed)

	resumed := must(s.Latest(standard.Header))
	if resumed == nil || resumed.ID != standard.ID || len(resumed.Inputs) != 9 {
		t.Fatalf("resumed %+v", resumed)
	}
	if second := must(s.Latest(standard.Header)); second != nil {
		t.Errorf("two copies hold %s", second.ID)
	}
	if err := s.Delete(standard.ID); !errors.Is(err, ErrBusy) {
		t.Errorf("deleting an open game: %v", err)
	}
}

func TestASaveCutAnywhereKeepsItsWholeLines(t *testing.T) {
	s := newStore(t)
	j := slide(begin(s, twenty48.Game, 1, nil), 6)
	check(t, j.Close(false))
	text := string(j.Text())
	for size := strings.IndexByte(text, '\n') + 1; size <= len(text); size++ {
		check(t, os.WriteFile(j.path(recordExt), []byte(text[:size]), 0o600))
		resumed := must(s.Resume(j.ID))
		if whole := strings.Count(text[:size], "\n") - 1; len(resumed.Inputs) < whole {
			t.Fatalf("cut at %d: %d of %d inputs", size, len(resumed.Inputs), whole)
		}
		check(t, slide(resumed, 10).Flush(false))
		crash(resumed)
		if again := must(s.Replay(j.ID)); !slices.Equal(again.Inputs, resumed.Inputs) {
			t.Fatalf("cut at %d: play after it was not saved", size)
		}
	}
}

func TestARealTimeGameIsSavedToTheTickWhenItStops(t *testing.T) {
	s := newStore(t)
	j := begin(s, snake.Game, 1, nil)
	for range 7 {
		j.Autostep()
		check(t, j.Flush(true))
	}
	check(t, j.Flush(false))
	if ticks := must(s.Replay(j.ID)).Ticks; ticks != 7 {
		t.Errorf("saved at tick %d", ticks)
	}
}

func TestAFailedWriteIsMadeGoodLater(t *testing.T) {
	s := newStore(t)
	check(t, os.WriteFile(s.Dir, nil, 0o600))
	j := slide(begin(s, twenty48.Game, 1, nil), 3)
	if j.Flush(false) == nil {
		t.Fatal("no error with nowhere to write")
	}
	check(t, errors.Join(os.Remove(s.Dir), j.Flush(false)))

	good := j.file
	j.file = must(os.Open(j.path(recordExt))) // refuses writes, as a full disk does
	if slide(j, 6).Flush(false) == nil {
		t.Fatal("no error from a failed append")
	}
	check(t, j.file.Close())
	j.file = good
	check(t, slide(j, 8).Close(false))
	if saved := must(s.Replay(j.ID)); !slices.Equal(saved.Inputs, j.Inputs) {
		t.Errorf("saved %d of %d inputs", len(saved.Inputs), len(j.Inputs))
	}
}

func TestAScoreCountsOnceHoweverTheGameIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*Store, *Journal) error{
		"quit":      func(_ *Store, j *Journal) error { return j.Close(false) },
		"restarted": func(_ *Store, j *Journal) error { return j.Close(true) },
		"deleted":   func(s *Store, j *Journal) error { return errors.Join(j.Close(false), s.Delete(j.ID)) },
		"killed":    func(s *Store, j *Journal) error { crash(j); return s.Recover() },
	} {
		s := newStore(t)
		j := slide(begin(s, twenty48.Game, 1, nil), 40)
		check(t, errors.Join(j.Flush(false), s.Post(j.Result()), leave(s, slide(j, 40))))
		score, book := j.Status().Scores[0], must(s.Book(twenty48.Game))
		if got := scores(s, twenty48.Game, false); !slices.Equal(got, []int{score}) || book.Totals != (Totals{Played: 1, Points: score}) {
			t.Errorf("%s: scores %v, totals %+v; want %d", name, got, book.Totals, score)
		}
		if must(s.Replay(j.ID)).Status() != j.Status() {
			t.Errorf("%s: the entry's replay differs", name)
		}
	}
}

func TestTheScoreBeforeTheFirstHelpIsUnassisted(t *testing.T) {
	s := newStore(t)
	j := slide(begin(s, twenty48.Game, 1, nil), 30)
	unaided := j.Status().Scores[0]
	j.Apply(game.Input{Action: game.Undo})
	check(t, slide(j, 60).Close(true))
	if a, b := scores(s, twenty48.Game, false), scores(s, twenty48.Game, true); !slices.Equal(a, []int{unaided}) || !slices.Equal(b, []int{j.Status().Scores[0]}) {
		t.Errorf("unassisted %v, assisted %v", a, b)
	}
}

func TestCopiesAtOnceLoseNoScoreAndReplaysStayBounded(t *testing.T) {
	const copies, each = 4, 12
	s := newStore(t)
	all := make([]int, copies*each)
	var running sync.WaitGroup
	for c := range copies {
		running.Go(func() {
			for i := c * each; i < (c+1)*each; i++ {
				j := slide(begin(s, twenty48.Game, uint64(i), nil), 10_000)
				if all[i] = j.Status().Scores[0]; j.Close(false) != nil {
					t.Error("a game was not saved")
				}
			}
		})
	}
	running.Wait()
	slices.Sort(all)
	slices.Reverse(all)
	book := must(s.Book(twenty48.Game))
	if got := scores(s, twenty48.Game, false); !slices.Equal(got, all[:tableLength]) || book.Totals.Finished != len(all) {
		t.Errorf("top ten %v, want %v; totals %+v", got, all[:tableLength], book.Totals)
	}
	kept, wanted := s.list(replaysDir, "", recordExt), book.replays()
	if len(kept) != len(wanted) || len(kept) > tableLength+recentLength || slices.ContainsFunc(kept, func(id string) bool { return !wanted[id] }) {
		t.Errorf("%d replays are kept for %d wanted", len(kept), len(wanted))
	}
}

func TestTallies(t *testing.T) {
	s := newStore(t)
	var wins [game.MaxSeats]int
	for seed := range uint64(5) {
		j := begin(s, race.Game, seed, nil)
		for j.Autostep() {
		}
		winner, _ := j.Status().Winner()
		wins[winner]++
		check(t, j.Close(false))
	}
	if book := must(s.Book(race.Game)); len(book.Tallies) != 1 || book.Tallies[0].Wins != wins || book.Totals.Won != wins[0] {
		t.Errorf("want %v; got %+v, %+v", wins, book.Tallies, book.Totals)
	}
}

func TestABadSaveIsNamedKeptAndPassedOver(t *testing.T) {
	for _, text := range []string{"", `{"cellcade":1,"ga`, `{"cellcade":99}`} {
		s := newStore(t)
		good := slide(begin(s, twenty48.Game, 1, nil), 4)
		check(t, good.Close(false))
		bad := s.path(savesDir, "2048-bad.txt")
		check(t, os.WriteFile(bad, []byte(text), 0o600))
		check(t, os.Chtimes(good.path(recordExt), good.Started, good.Started.AddDate(2000, 0, 0)))
		resumed, err := s.Latest(good.Header)
		if resumed == nil || err == nil || !strings.Contains(err.Error(), bad) || string(must(os.ReadFile(bad))) != text {
			t.Errorf("%q: resumed %v, error %v", text, resumed != nil, err)
		}
	}
}

func TestDamagedScoresAreKeptAndRebuilt(t *testing.T) {
	s := newStore(t)
	check(t, slide(begin(s, twenty48.Game, 1, nil), 50).Close(true))
	path := s.path(scoresDir, "2048.json")
	check(t, os.WriteFile(path, []byte(`{"cellcade":1,"tab`), 0o600))
	err := slide(begin(s, twenty48.Game, 2, nil), 50).Close(true)
	aside := must(filepath.Glob(path + ".damaged-*"))
	if len(aside) != 1 || err == nil || !strings.Contains(err.Error(), aside[0]) || len(scores(s, twenty48.Game, false)) != 2 {
		t.Errorf("kept %v, error %v", aside, err)
	}
}

func TestNewerScoresAreLeftAloneAndTheGameWaits(t *testing.T) {
	s := newStore(t)
	path, newer := s.path(scoresDir, "2048.json"), `{"cellcade":2}`
	check(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(newer), 0o600)))
	if err := slide(begin(s, twenty48.Game, 1, nil), 10_000).Close(false); !errors.Is(err, game.ErrNewer) || string(must(os.ReadFile(path))) != newer {
		t.Fatalf("got %v", err)
	}
	check(t, errors.Join(os.Remove(path), s.Recover()))
	if len(scores(s, twenty48.Game, false)) != 1 {
		t.Error("the score was lost")
	}
}

func TestReadTakesUTF16AndRefusesHugeFiles(t *testing.T) {
	s, path := newStore(t), filepath.Join(t.TempDir(), "friend.txt")
	j := slide(begin(s, twenty48.Game, 1, nil), 20)
	wide := []byte{0xff, 0xfe}
	for _, b := range j.Text() {
		wide = append(wide, b, 0)
	}
	check(t, os.WriteFile(path, wide, 0o600))
	if must(s.Read(path)).Status() != j.Status() {
		t.Error("UTF-16 reads differently")
	}
	check(t, os.Truncate(path, game.MaxBytes+1))
	if _, err := s.Read(path); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestReleasedScoresAndSlotsStillOpen(t *testing.T) {
	s := &Store{Dir: "../../testdata/v1/data"}
	book := must(s.Book(race.Game))
	if book.Totals != (Totals{1, 1, 1, 120}) || book.Tables[0].Entries[0].Name != "Zoë" || book.Tallies[0].Wins[0] != 1 {
		t.Errorf("got %+v", book)
	}
	if data := must(s.Slot("duel-1-4x4-2-10-10")); data != "7:ldrz." {
		t.Errorf("got %q", data)
	}
}
