package store

import (
	"os"
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/flappy"
	"cellcade/game/twenty48"
)

const today = 20270102

func beginToday(b *Background, origin game.Origin) *Journal {
	return b.Begin(start(twenty48.Game, origin, today, nil))
}

// rankedToday returns the scores in the unassisted daily table.
func rankedToday(b *Background) (scores []int) {
	for _, table := range b.Scoreboard(twenty48.Game).Tables {
		if table.Daily && !table.Assisted {
			scores = append(scores, scoresIn(&Scoreboard{Tables: []Table{table}}, false)...)
		}
	}
	return scores
}

func TestOnlyTheFirstTryRanksAndRetriesAreAgainstIt(t *testing.T) {
	s, _ := newStore(t)
	b, _ := newBackground(s)
	first := slide(beginToday(b, game.Daily), 10)
	b.Close(first, true)
	for i := range 3 * TableLength {
		retry := beginToday(b, game.Daily)
		if retry.Origin != game.Retry || retry.Rival == nil || !slices.Equal(retry.Rival.Inputs, first.Inputs) {
			t.Fatalf("try %d is %q, against %v", i+2, retry.Origin, retry.Rival)
		}
		b.Close(slide(retry, 20), true)
	}
	entry, _ := b.Scoreboard(twenty48.Game).FirstTry(today)
	if got := rankedToday(b); !slices.Equal(got, []int{scoreOf(first)}) || entry.ListedDate() != "2027-01-02" {
		t.Errorf("ranked %v, listed under %s", got, entry.ListedDate())
	}
}

func TestARehearsedDailyGameDoesNotRank(t *testing.T) {
	play := func(origin game.Origin) func(*Store, *Background) {
		return func(_ *Store, b *Background) { b.Close(slide(beginToday(b, origin), 5), true) }
	}
	for name, rehearse := range map[string]func(*Store, *Background){
		"autoplay":  play(game.Autoplay),
		"its seed":  play(game.Seeded),
		"challenge": play(game.Challenge),
		"another window": func(_ *Store, b *Background) {
			open := slide(beginToday(b, game.Autoplay), 5)
			check(t, open.Flush(false))
			kill(open)
		},
		"a friend's replay": func(s *Store, _ *Background) {
			check(t, s.MarkSeen(start(twenty48.Game, game.Daily, today, nil)))
		},
	} {
		for _, movesBefore := range []int{0, 30} {
			s, _ := newStore(t)
			b, _ := newBackground(s)
			j := slide(beginToday(b, game.Daily), movesBefore)
			check(t, j.Flush(false))
			rehearse(s, b)
			check(t, slide(j, movesBefore+1).Flush(false))
			var want []int
			if movesBefore > 0 {
				want = []int{scoreOf(j)}
			}
			b.Close(slide(j, 90), true)
			if got := rankedToday(b); !slices.Equal(got, want) {
				t.Errorf("%s after %d moves: ranked %v, want %v", name, movesBefore, got, want)
			}
		}
	}
}

func TestLeavingAndWatchingYourOwnTryIsNoRehearsal(t *testing.T) {
	s, _ := newStore(t)
	b, _ := newBackground(s)
	j := slide(beginToday(b, game.Daily), 10)
	b.Close(j, false)
	check(t, s.MarkSeen(j.Match))
	resumed := slide(must(b.Latest(j.Header)), 50)
	b.Close(resumed, true)
	if got := rankedToday(b); !slices.Equal(got, []int{scoreOf(resumed)}) {
		t.Errorf("ranked %v", got)
	}
}

func TestTheRecordsAloneRememberATry(t *testing.T) {
	s, _ := newStore(t)
	b, _ := newBackground(s)
	b.Close(slide(beginToday(b, game.Daily), 10), true)
	check(t, os.RemoveAll(s.Path(seenDir))) // as the first release left it
	if !beginToday(b, game.Daily).Assisted {
		t.Error("the second try is unassisted")
	}
}

func TestDeletingAFirstTryDoesNotWinItBack(t *testing.T) {
	s, _ := newStore(t)
	b, _ := newBackground(s)
	b.Close(slide(beginToday(b, game.Daily), 10), true)
	first, _ := b.Scoreboard(twenty48.Game).FirstTry(today)
	b.Delete(first)
	if board := b.Scoreboard(twenty48.Game); board.Totals.Played != 0 || board.Streak(today) != 0 {
		t.Errorf("it still counts: %+v", board.Counts)
	}
	b.Close(slide(beginToday(b, game.Daily), 20), true)
	if entry, ok := b.Scoreboard(twenty48.Game).FirstTry(today); ok || rankedToday(b) != nil {
		t.Errorf("the retry passes for the first try: %+v, %v", entry, rankedToday(b))
	}
}

func TestATryThatScoresNothingIsADayPlayed(t *testing.T) {
	s, _ := newStore(t)
	j := s.newJournal(start(flappy.Game, game.Daily, today, nil))
	j.Apply(game.Input{Action: "flap"})
	for j.Tick() {
	}
	check(t, j.leave(false))
	board := boardOf(s, flappy.Game)
	if entry, played := board.FirstTry(today); !played || entry.Score != 0 || board.Streak(today) != 1 {
		t.Errorf("played %v, %+v, on days %v", played, entry, board.Days)
	}
}

func TestSeeingTheLuckOfAnUnfinishedGameMakesTheRestOfItAssisted(t *testing.T) {
	for name, peek := range map[string]func(*game.Match) *game.Match{
		"played on from": func(m *game.Match) *game.Match {
			return must(m.Game.Branch(&m.Record, len(m.Inputs), nil, time.Now()))
		},
		"challenged": func(m *game.Match) *game.Match {
			return must(m.Game.StartRevision(m.ChallengeHeader(nil, time.Now())))
		},
		"its seed":   func(m *game.Match) *game.Match { return start(m.Game, game.Seeded, m.Seed, nil) },
		"autoplayed": func(m *game.Match) *game.Match { return start(m.Game, game.Autoplay, m.Seed, nil) },
	} {
		s, _ := newStore(t)
		j := slide(begin(s, 1), 20)
		check(t, j.leave(false), slide(s.newJournal(peek(j.Match)), 60).leave(true))
		check(t, slide(latest(s, j.Header), 60).leave(true))
		if got := scoresIn(board2048(s), false); !slices.Equal(got, []int{scoreOf(j)}) {
			t.Errorf("%s: the unassisted scores are %v, not %d", name, got, scoreOf(j))
		}
	}
}

func TestStreak(t *testing.T) {
	counts := Counts{Days: []uint64{20261229, 20261231, 20270101, 20270102}}
	for seed, want := range map[uint64]int{20261229: 1, 20270102: 3, 20270103: 3, 20270104: 0} {
		if got := counts.Streak(seed); got != want {
			t.Errorf("on %d: got %d, want %d", seed, got, want)
		}
	}
}
