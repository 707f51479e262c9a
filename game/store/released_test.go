package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"cellcade/game"
	"cellcade/game/race"
	"cellcade/game/twenty48"
)

// printed is what "cellcade scores --json" said of a game, in the release that made a data folder.
type printed struct {
	Game    string
	Totals  Totals
	Tables  []Table
	Tallies []Tally
}

// withExtraSetting is rules as a later version might have them.
type withExtraSetting struct {
	game.Rules
	wind int
}

func (r *withExtraSetting) Settings() []game.Setting {
	wind := game.Setting{Name: "wind", Value: game.Number(&r.wind, 0, 9), Absent: "0"}
	return append([]game.Setting{wind}, r.Rules.Settings()...)
}

// laterLibrary has one more setting and one more revision in every game.
func laterLibrary() (later game.Library) {
	for _, g := range library {
		later = append(later, &game.Game{Name: g.Name, Revision: g.Revision + 1, Rules: func(revision int) game.Rules {
			return &withExtraSetting{Rules: g.Rules(min(revision, g.Revision))}
		}})
	}
	return later
}

func TestReleasedDataFoldersOpenWhole(t *testing.T) {
	for _, release := range must(filepath.Glob("../../testdata/v*")) {
		folder := filepath.Join(release, "played")
		var listings []printed
		check(t, json.Unmarshal(must(os.ReadFile(filepath.Join(folder, "scores.json"))), &listings))
		for name, games := range map[string]game.Library{"as is": library, "with an extra setting": laterLibrary()} {
			t.Run(filepath.Base(release)+" "+name, func(t *testing.T) {
				s, _ := newStore(t)
				s.Games = games
				check(t, os.CopyFS(s.Dir, os.DirFS(filepath.Join(folder, "data"))))
				for _, listing := range listings {
					g := games.Find(listing.Game)
					if g == nil {
						continue // the cup, of which the folders have no games
					}
					checkScores(t, s, g, listing)
					checkResuming(t, s, g)
					checkScores(t, s, g, listing)
				}
				checkANewGameCompetes(t, s)
			})
		}
	}
}

func checkScores(t *testing.T, s *Store, g *game.Game, want printed) {
	t.Helper()
	board := boardOf(s, g)
	for i, table := range want.Tables {
		want.Tables[i].Settings = currentSettings(g, table.Settings)
	}
	for i, tally := range want.Tallies {
		want.Tallies[i].Settings = currentSettings(g, tally.Settings)
	}
	got := printed{g.Name, board.Totals, board.Sorted(Difficulty(g.New())), board.Tallies}
	added := cmpopts.IgnoreFields(Entry{}, "Class", "Figures", "Day", "Unfinished", "File", "game")
	diff := cmp.Diff(want, got, added, cmpopts.EquateEmpty())
	if diff != "" {
		t.Errorf("%s:\n%s", g.Name, diff)
	}
	for _, table := range board.Tables {
		for _, entry := range table.Entries {
			match := must(s.Replay(entry.File))
			scores := match.Status().Scores
			if entry.Assisted != match.Assisted {
				scores = match.Unaided
			}
			if !slices.Contains(scores[:], entry.Score) {
				t.Errorf("%s ends on %v, not %d", entry.Replay, scores, entry.Score)
			}
		}
	}
}

func checkResuming(t *testing.T, s *Store, g *game.Game) {
	t.Helper()
	j := latest(s, start(g, game.Fresh, 1, nil).Header)
	if j == nil {
		t.Fatalf("%s does not resume", g.Name)
	}
	check(t, j.leave(false))
}

func checkANewGameCompetes(t *testing.T, s *Store) {
	t.Helper()
	g := s.Games.Find(twenty48.Game.Name)
	j := slide(s.newJournal(start(g, game.Fresh, 1, nil)), 20)
	class := ClassOf(j.Match)
	best, tables := boardOf(s, g).Best(class, ""), len(boardOf(s, g).Tables)
	check(t, j.leave(true))
	board := boardOf(s, g)
	if best <= scoreOf(j) || board.Best(class, "") != best || len(board.Tables) != tables {
		t.Errorf("the best was %d in %d tables; now %+v", best, tables, board.Tables)
	}
}

func TestARecordWithALaterSettingIsNamedAndKept(t *testing.T) {
	s, _ := newStore(t)
	s.Games = laterLibrary()
	later := s.Games.Find(twenty48.Game.Name)
	check(t, slide(s.newJournal(start(later, game.Fresh, 1, game.Choices{"wind": "3"})), 20).leave(true))
	want := figures(s)
	now := &Store{Dir: s.Dir, CacheDir: t.TempDir(), Games: library}
	if skipped := must(now.Scores()).Skipped; !errors.Is(skipped, game.ErrNewer) {
		t.Errorf("got %v", skipped)
	}
	checkFigures(t, s, want, "in the later version")
}

func TestStoredIDsStillNameTheirGames(t *testing.T) {
	const folder = "../../testdata/v3/played/data"
	s := storeFrom(t, folder)
	want := figures(s)
	// These include the two that were deleted, and only their IDs tell so.
	for i, replay := range must(filepath.Glob("../../testdata/v2/played/data/replays/*")) {
		writeFile(t, s.Path(fileIn(replaysDir, fmt.Sprint(i, recordExt))), must(os.ReadFile(replay)))
	}
	checkFigures(t, s, want, "with renamed copies")
	for _, save := range s.Saves() {
		j := must(s.resume(save.File))
		j.release()
		if hasRival := j.Origin == game.Challenge || j.Origin == game.Retry; hasRival != (j.Rival != nil) {
			t.Errorf("%s is a game of origin %q, with the rival %v", save.File, j.Origin, j.Rival)
		}
	}
}

func TestReleasedScoresOutlastTheirReplaysAndSlotsStillOpen(t *testing.T) {
	s, _ := newStore(t)
	check(t, os.CopyFS(s.Dir, os.DirFS("../../testdata/v1/data")), os.RemoveAll(filepath.Join(s.Dir, replaysDir)))
	board := boardOf(s, race.Game)
	if board.Totals != (Totals{1, 1, 1, 120}) || board.Tables[0].Entries[0].Name != "Zoë" || len(board.Tallies) != 1 {
		t.Errorf("got %+v", board)
	}
	b, _ := newBackground(s)
	data := must(b.Slot("duel-1-4x4-2-10-10"))
	if data != "7:ldrz." {
		t.Errorf("got %q", data)
	}
}
