package store

import (
	"os"
	"slices"
	"testing"

	"cellcade/game"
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
	for i := range 2 * (recentReplays + TableLength) {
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
			check(t, slide(beginToday(b, game.Autoplay), 5).Flush(false))
		},
		"a friend's replay": func(s *Store, _ *Background) {
			check(t, s.NoteWatched(start(twenty48.Game, game.Daily, today, nil), "friend.txt"))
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
	check(t, s.NoteWatched(j.Match, s.RecordPath(j.ID)))
	resumed := slide(must(b.Latest(j.Header)), 50)
	b.Close(resumed, true)
	if got := rankedToday(b); !slices.Equal(got, []int{scoreOf(resumed)}) {
		t.Errorf("ranked %v", got)
	}
}

func TestTheScoresAloneRememberATry(t *testing.T) {
	s, _ := newStore(t)
	b, _ := newBackground(s)
	j := slide(beginToday(b, game.Daily), 10)
	b.Close(j, true)
	check(t, os.Remove(s.seenPath(j.Match))) // as the first release left it
	again := beginToday(b, game.Daily)
	if !again.Assisted {
		t.Error("the second try is unassisted")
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
