package store

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
)

func TestAScoreCountsOnceHoweverTheGameIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*Store, *Journal) error{
		"quit":      func(_ *Store, j *Journal) error { return j.leave(false) },
		"restarted": func(_ *Store, j *Journal) error { return j.leave(true) },
		"given up": func(s *Store, j *Journal) error {
			err := j.leave(false)
			b, _ := newBackground(s)
			b.GiveUp(only(t, s, savesDir))
			return err
		},
		"killed": func(_ *Store, j *Journal) error {
			defer kill(j)
			return j.Flush(false)
		},
	} {
		s, _ := newStore(t)
		j := slide(begin(s, 1), 40)
		check(t, j.Flush(false))
		board2048(s)
		check(t, leave(s, slide(j, 60)))
		board := board2048(s)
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
	check(t, slide(undo(j, 1), 60).leave(true))
	board := board2048(s)
	unaided := board.Sorted("")[0].Entries
	if len(unaided) != 1 || unaided[0].Score != score || !slices.Equal(unaided[0].Figures, figures) {
		t.Errorf("unassisted %+v; want %d, %v", unaided, score, figures)
	}
	if got := scoresIn(board, true); !slices.Equal(got, []int{scoreOf(j)}) {
		t.Errorf("assisted %v", got)
	}
}

func TestACopyOfAGameCountsOnceWithTheBetterEnding(t *testing.T) {
	for name, c := range map[string]struct {
		file   File
		inputs int // of the copy; the game itself is given up after 30
		saves  int // that are left to resume
	}{
		"a copied replay":     {"replays/my best", 30, 0},
		"a save put back":     {"saves/from-laptop.txt", 10, 0},
		"a worse ending":      {"replays/x.sync-conflict-1.txt", 10, 0},
		"a better ending":     {"replays/x.sync-conflict-1.txt", 60, 0},
		"played on elsewhere": {"saves/from-laptop.txt", 60, 1},
	} {
		for _, hasNonce := range []bool{true, false} {
			s, _ := newStore(t)
			j := begin(s, 1)
			if !hasNonce {
				j.Nonce = ""
			}
			copied := slide(&Journal{Match: must(j.Game.Replay(&j.Record, 0))}, c.inputs)
			check(t, slide(j, 30).leave(true))
			writeFile(t, s.Path(c.file), copied.Text())
			board, want := board2048(s), max(scoreOf(j), scoreOf(copied))
			if !slices.Equal(scoresIn(board, false), []int{want}) || board.Totals != (Totals{Played: 1, Points: want}) {
				t.Errorf("%s: got %+v, %+v", name, board.Totals, board.Tables)
			}
			if len(s.Saves()) != c.saves {
				t.Errorf("%s: the saves are %v", name, s.Saves())
			}
		}
	}
}

func TestGamesThatBeginInTheSameSecondAllCount(t *testing.T) {
	s, _ := newStore(t)
	header := start(twenty48.Game, game.Seeded, 1, nil).Header
	for range 3 {
		check(t, slide(s.newJournal(must(twenty48.Game.Start(header))), 10).leave(true))
	}
	for _, first := range directions[:2] { // as an earlier release wrote them
		old := must(twenty48.Game.Start(header))
		old.Apply(game.Input{Action: first})
		writeFile(t, s.Path(fileIn(replaysDir, string(first)+recordExt)), old.Text())
	}
	if played := board2048(s).Totals.Played; played != 5 {
		t.Errorf("%d games count", played)
	}
}

func TestTheCacheChangesNoFigure(t *testing.T) {
	s, _ := newStore(t)
	check(t, slide(begin(s, 1), 90).leave(true), slide(begin(s, 2), 20).leave(false))
	want := figures(s)
	whole := must(os.ReadFile(s.cachePath()))
	again := &scan{store: s}
	if must(again.run()); again.played.Load() != 0 {
		t.Errorf("%d records were played through again", again.played.Load())
	}
	for at := 0; at < len(whole); at += 17 {
		damaged := slices.Clone(whole)
		damaged[at]++
		writeFile(t, s.cachePath(), damaged)
		checkFigures(t, s, want, "with a byte changed")
	}
	check(t, os.RemoveAll(s.CacheDir))
	writeFile(t, s.CacheDir, nil)
	checkFigures(t, s, want, "with no room for a cache")
}

func TestPlayGoesOnWhileTheCacheIsRebuilt(t *testing.T) {
	s, _ := newStore(t)
	const games = 250
	for seed := range uint64(games) {
		writeFile(t, s.Path(fileIn(replaysDir, fmt.Sprint(seed, recordExt))), slide(begin(s, seed), 5).Text())
	}
	var works, dones []func()
	b := NewBackground(s, func(work, done func()) {
		works, dones = append(works, work), append(dones, done)
	}, func(err error) { check(t, err) })
	b.Close(slide(begin(s, 1), 20), false)
	if !b.Scoreboard(twenty48.Game).Pending || len(b.Saves()) != 1 {
		t.Errorf("before the scan, there are scores, or %d saves", len(b.Saves()))
	}
	for _, work := range works {
		work()
	}
	if done, total := b.Progress(); done != games+1 || total != games+1 {
		t.Errorf("%d of %d are done", done, total)
	}
	for _, done := range dones {
		done()
	}
	if played := b.Scoreboard(twenty48.Game).Totals.Played; played != games+1 {
		t.Errorf("%d games count", played)
	}
}

func TestAGamePlayedOnFromAnotherAddsOnlyItsOwnPoints(t *testing.T) {
	s, _ := newStore(t)
	j := s.newJournal(start(race.Game, game.Fresh, 1, nil))
	for j.Autostep() {
	}
	check(t, j.leave(false))
	before := boardOf(s, race.Game)
	branch := s.newJournal(must(race.Game.Branch(&j.Record, len(j.Inputs)-1, j.Players, time.Now())))
	inherited := scoreOf(branch)
	check(t, branch.Follow(&j.Record, j.Steps()), branch.leave(false))
	after := boardOf(s, race.Game)
	want := Totals{Played: 2, Finished: 2, Won: before.Totals.Won, Points: 2*scoreOf(j) - inherited}
	if after.Totals != want || !reflect.DeepEqual(after.Tallies, before.Tallies) {
		t.Errorf("got %+v and %+v; want %+v and %+v", after.Totals, after.Tallies, want, before.Tallies)
	}
}

func TestAWinCountsAsSoonAsItIsMadeAndOnlyOnce(t *testing.T) {
	s, _ := newStore(t)
	j := slide(s.newJournal(start(twenty48.Game, game.Fresh, 1, game.Choices{"target": "16"})), 40)
	check(t, j.leave(false))
	left := board2048(s).Totals
	check(t, latest(s, j.Header).leave(true))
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
		check(t, games[i].leave(i > 0))
	}
	backup := t.TempDir()
	copyFolder(t, s.Dir, backup)
	b, _ := newBackground(s)
	for range 2 {
		b.Delete(b.Scoreboard(twenty48.Game).Tables[0].Entries[0])
	}
	board := board2048(s)
	entries, records := board.Tables[0].Entries, len(s.Saves())+len(s.list(replaysDir, ""))
	if len(entries) != TableLength || entries[0].Score != scoreOf(games[2]) || records != TableLength {
		t.Errorf("got %+v, from %d records", entries, records)
	}
	if board.Totals.Played != TableLength || board.History(board.Tables[0].Class).Count != TableLength {
		t.Errorf("got %+v", board.Counts)
	}
	want := figures(s)
	copyFolder(t, backup, s.Dir)
	checkFigures(t, s, want, "after a merge")
	if len(s.Saves()) > 0 {
		t.Error("a deleted game can be resumed")
	}
}

func TestCopiesAtOnceLoseNoScore(t *testing.T) {
	const copies, each = 4, 12
	s, _ := newStore(t)
	all := make([]int, copies*each)
	var running sync.WaitGroup
	for c := range copies {
		running.Go(func() {
			for i := c * each; i < (c+1)*each; i++ {
				j := slide(begin(s, uint64(i)), toTheEnd)
				all[i] = scoreOf(j)
				flushErr := j.Flush(false)
				scores, err := s.Scores()
				if err := errors.Join(flushErr, err, scores.Skipped, j.leave(false)); err != nil {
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
	history := board.History(board.Tables[0].Class)
	if history.Count != len(all) || history.Reached(2) != len(all) || history.Reached(1<<16) != 0 {
		t.Errorf("the history is %+v", history)
	}
}

func TestTallies(t *testing.T) {
	s, _ := newStore(t)
	var wins [game.MaxSeats]int
	for seed := range uint64(5) {
		j := s.newJournal(start(race.Game, game.Fresh, seed, nil))
		for j.Autostep() {
		}
		winner, _ := j.Status().Winner()
		wins[winner]++
		check(t, j.leave(false))
	}
	board := boardOf(s, race.Game)
	if len(board.Tallies) != 1 || board.Tallies[0].Wins != wins || board.Totals.Won != wins[0] {
		t.Errorf("want %v; got %+v, %+v", wins, board.Tallies, board.Totals)
	}
}

func TestASaveIsNotOvertakenByOneThatTurnedOffEarlier(t *testing.T) {
	s, _ := newStore(t)
	header := string(start(snake.Game, game.Fresh, 5, nil).Append(nil))
	writeFile(t, s.Path("saves/straight.txt"), []byte(header+"0 1 right\n9\n"))
	writeFile(t, s.Path("saves/turned.txt"), []byte(header+"0 1 right\n1 1 up\n3 1 left\n10\n"))
	writeFile(t, s.Path("saves/before the turn.txt"), []byte(header+"0 1 right\n1\n"))
	totals, saves := boardOf(s, snake.Game).Totals, s.list(savesDir, "")
	want := []File{"saves/straight.txt", "saves/turned.txt"}
	if totals != (Totals{Played: 1, Points: 1}) || !slices.Equal(saves, want) {
		t.Errorf("got %+v, from %v", totals, saves)
	}
}
