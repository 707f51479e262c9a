package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/game/twenty48"
)

func TestAScoreCountsOnceHoweverTheGameIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*Store, *Journal) error{
		"quit":      func(_ *Store, j *Journal) error { return j.Close(false) },
		"restarted": func(_ *Store, j *Journal) error { return j.Close(true) },
		"given up":  func(s *Store, j *Journal) error { return errors.Join(j.Close(false), s.GiveUp(j.ID)) },
		"killed": func(s *Store, j *Journal) error {
			err := j.Flush(false)
			j.abandon()
			return errors.Join(err, s.Recover())
		},
	} {
		s, _ := newStore(t)
		j := slide(begin(s, 1), 40)
		check(t, j.Flush(false))
		board2048(s)
		check(t, leave(s, slide(j, 60)))
		board := s.Scoreboard(twenty48.Game)
		got := scoresIn(board, false)
		if !slices.Equal(got, []int{scoreOf(j)}) || board.Totals != (Totals{Played: 1, Points: scoreOf(j)}) {
			t.Errorf("%s: scores %v, totals %+v; want %d", name, got, board.Totals, scoreOf(j))
		}
	}
}

func TestTheScoreAndFiguresBeforeTheFirstHelpAreUnassisted(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 30)
	score, figures := scoreOf(j), j.Figures(0)
	check(t, slide(undo(j, 1), 60).Close(true))
	board := board2048(s)
	unaided := board.Sorted("")[0].Entries
	if len(unaided) != 1 || unaided[0].Score != score || !slices.Equal(unaided[0].Figures, figures) {
		t.Errorf("unassisted %+v; want %d, %v", unaided, score, figures)
	}
	if got := scoresIn(board, true); !slices.Equal(got, []int{scoreOf(j)}) {
		t.Errorf("assisted %v", got)
	}
}

func TestAScoreThatFallsAgainPushesNothingOut(t *testing.T) {
	s, _ := newStore(t)
	seeded := func(inputs int) *Journal {
		return slide(s.Begin(start(twenty48.Game, game.Seeded, 1, game.Choices{"undo": "1000"})), inputs)
	}
	for i := range TableLength {
		check(t, seeded(50+5*i).Close(true))
	}
	for range recentReplays {
		check(t, seeded(10).Close(true))
	}
	before := board2048(s).Tables[0].Entries

	j := seeded(toTheEnd)
	check(t, j.Flush(false))
	top := board2048(s).Tables[0].Entries[0]
	if top.Replay != j.ID {
		t.Fatalf("the open game is not first, but %+v", top)
	}
	check(t, undo(j, len(j.Inputs)-5).Close(true))
	for i, entry := range board2048(s).Tables[0].Entries {
		if entry.Replay != before[i].Replay || !exists(s.replayPath(entry.Replay)) {
			t.Errorf("place %d is %+v, and was %+v", i+1, entry, before[i])
		}
	}
}

func TestACopyOfAFinishedGameChangesNothing(t *testing.T) {
	for name, c := range map[string]struct {
		suffix   string
		diverges bool
	}{
		"put back":            {},
		"put back renamed":    {suffix: " (conflicted copy)"},
		"played on elsewhere": {diverges: true},
	} {
		s, _ := newStore(t)
		j := slide(begin(s, 1), 10)
		copied := j.Text()
		if c.diverges {
			copied = append(copied, "0 1 undo\n"...)
		}
		check(t, slide(j, toTheEnd).Close(false))
		writeFile(t, s.savePath(j.ID+c.suffix), copied)

		board := board2048(s)
		resumed, err := s.Latest(j.Header)
		_, keptAside := errors.AsType[*CopyError](err)
		if resumed != nil || keptAside != c.diverges || len(s.list(savesDir, "", recordExt)) > 0 {
			t.Errorf("%s: resumed %v, error %v", name, resumed != nil, err)
		}
		if !slices.Equal(scoresIn(board, false), []int{scoreOf(j)}) || board.Totals.Played != 1 {
			t.Errorf("%s: got %+v", name, board)
		}
		if !slices.Equal(must(s.Replay(j.ID)).Inputs, j.Inputs) {
			t.Errorf("%s: the replay changed", name)
		}
	}
}

func TestACopyIsKnownAfterItsReplayIsPruned(t *testing.T) {
	s, _ := newStore(t)
	j := slide(begin(s, 1), 10)
	check(t, j.Close(true))
	for range recentReplays {
		check(t, slide(begin(s, 1), 30).Close(true))
	}
	check(t, slide(begin(s, 1), 30).Close(true))
	if slices.Contains(must(s.readIndex(twenty48.Game)).Finished, j.ID) {
		t.Error("the index, which start-up reads, grows with every game")
	}
	writeFile(t, s.savePath(j.ID), j.Text())
	_, err := s.Resume(j.ID)
	if _, keptAside := errors.AsType[*CopyError](err); !keptAside || board2048(s).Totals.Played != 2+recentReplays {
		t.Errorf("got %v, and totals %+v", err, board2048(s).Totals)
	}
}

func TestLostScoresAreRebuiltBeforeTheyAreUsed(t *testing.T) {
	for name, text := range map[string][]byte{"deleted": nil, "emptied": {}, "cut": []byte(`{"cellcade":2,"tot`)} {
		s, _ := newStore(t)
		finished, unfinished := slide(begin(s, 1), 90), slide(begin(s, 2), 20)
		path := s.indexPath(twenty48.Game)
		check(t, finished.Close(true), unfinished.Close(false), os.Remove(path))
		if text != nil {
			writeFile(t, path, text)
		}
		got := scoresIn(s.Scoreboard(twenty48.Game), false)
		if !slices.Equal(got, []int{scoreOf(finished), scoreOf(unfinished)}) {
			t.Errorf("%s: got %v", name, got)
		}
		_, err := s.Refresh(twenty48.Game)
		rebuilt, told := errors.AsType[*RebuiltError](err)
		if told != (text != nil) || told && !exists(rebuilt.KeptAs) || board2048(s).Totals.Played != 2 {
			t.Errorf("%s: got error %v", name, err)
		}
	}
}

func TestNewerScoresAreLeftAlone(t *testing.T) {
	s, _ := newStore(t)
	path, newer := s.indexPath(twenty48.Game), `{"cellcade":99,"games":"of a new shape"}`
	writeFile(t, path, []byte(newer))
	err := slide(begin(s, 1), toTheEnd).Close(false)
	if !errors.Is(err, game.ErrNewer) || string(must(os.ReadFile(path))) != newer {
		t.Fatalf("got %v", err)
	}
	if len(scoresIn(s.Scoreboard(twenty48.Game), false)) != 1 {
		t.Error("the score was lost")
	}
}

func TestAWinCountsAsSoonAsItIsMadeAndOnlyOnce(t *testing.T) {
	s, _ := newStore(t)
	j := slide(s.Begin(start(twenty48.Game, game.Fresh, 1, game.Choices{"target": "16"})), 40)
	check(t, j.Close(false))
	left := board2048(s).Totals
	check(t, s.GiveUp(j.ID))
	givenUp := board2048(s).Totals
	if left.Won != 1 || givenUp != left {
		t.Errorf("left %+v, given up %+v", left, givenUp)
	}
}

func TestADeletedEntryGoesWithItsRecordAndTheNextMovesUp(t *testing.T) {
	s, _ := newStore(t)
	var games []*Journal
	for i := range TableLength + 2 {
		games = append(games, slide(begin(s, 1), 100-5*i))
		check(t, games[i].Close(i > 0))
	}
	check(t, s.Delete(twenty48.Game, games[0].ID), s.Delete(twenty48.Game, games[1].ID))
	entries := board2048(s).Tables[0].Entries
	if len(entries) != TableLength || entries[0].Replay != games[2].ID {
		t.Errorf("got %+v", entries)
	}
	if exists(s.RecordPath(games[0].ID)) || exists(s.RecordPath(games[1].ID)) {
		t.Error("a record is still there")
	}
}

func TestAReplayThatSomeoneNamedIsNeverPruned(t *testing.T) {
	s, _ := newStore(t)
	path := s.replayPath("2048-my-first-game")
	writeFile(t, path, slide(begin(s, 1), 10).Text())
	for range recentReplays + TableLength {
		check(t, slide(begin(s, 1), 30).Close(true))
	}
	if !exists(path) {
		t.Error("it was removed")
	}
}

func TestCopiesAtOnceLoseNoScoreAndReplaysStayBounded(t *testing.T) {
	const copies, each = 4, 12
	s, _ := newStore(t)
	all := make([]int, copies*each)
	var running sync.WaitGroup
	for c := range copies {
		running.Go(func() {
			for i := c * each; i < (c+1)*each; i++ {
				j := slide(begin(s, uint64(i)), toTheEnd)
				all[i] = scoreOf(j)
				if err := j.Close(false); err != nil {
					t.Error(err)
				}
			}
		})
	}
	running.Wait()
	slices.Sort(all)
	slices.Reverse(all)
	board := board2048(s)
	if got := scoresIn(board, false); !slices.Equal(got, all[:TableLength]) || board.Totals.Finished != len(all) {
		t.Errorf("top ten %v, want %v; totals %+v", got, all[:TableLength], board.Totals)
	}
	kept := must(filepath.Glob(s.replayPath("*")))
	if len(kept) > TableLength+recentReplays {
		t.Errorf("%d replays are kept", len(kept))
	}
	history := board.History(board.Tables[0].Class)
	if history.Count != len(all) || history.Reached(2) != len(all) || history.Reached(1<<16) != 0 {
		t.Errorf("the history is %+v", history)
	}
}

func TestTallies(t *testing.T) {
	s, _ := newStore(t)
	var wins [game.MaxSeats]int
	for seed := range uint64(5) {
		j := s.Begin(start(race.Game, game.Fresh, seed, nil))
		for j.Autostep() {
		}
		winner, _ := j.Status().Winner()
		wins[winner]++
		check(t, j.Close(false))
	}
	board := s.Scoreboard(race.Game)
	if len(board.Tallies) != 1 || board.Tallies[0].Wins != wins || board.Totals.Won != wins[0] {
		t.Errorf("want %v; got %+v, %+v", wins, board.Tallies, board.Totals)
	}
}
