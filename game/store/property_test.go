package store

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"cellcade/game"
	"cellcade/game/twenty48"
)

var seeds = flag.Uint64("seeds", 4, "how many sessions to check against the model")

// session does the same things to a store and to its model.
type session struct {
	t      *testing.T
	random *rand.Rand
	store  *Store
	disk   *fakeDisk
	files  *Background
	model  model

	journal *Journal // nil in the menu
	current *modelGame

	backupFiles  map[string][]byte
	backupInputs map[*modelGame][]game.Input
	scoresLost   bool // whether the scores file has been deleted or rolled back, which loses the totals
	log          []string
}

func TestAnySessionLeavesEachTableTheTenBest(t *testing.T) {
	const steps = 400
	actions := []struct {
		name   string
		weight int
		do     func(*session)
	}{
		{"play", 40, (*session).play}, {"undo", 10, (*session).undo},
		{"restart", 24, func(s *session) { s.leave(true) }}, {"leave", 8, func(s *session) { s.leave(false) }},
		{"resume", 8, (*session).resume}, {"give up a save", 3, (*session).giveUp}, {"kill", 4, (*session).kill},
		{"back up", 1, (*session).backUp}, {"restore", 3, (*session).restore},
		{"delete the open save", 3, (*session).deleteSave}, {"delete the scores", 1, (*session).deleteScores},
		{"fill the disk", 3, (*session).fill}, {"free the disk", 6, func(s *session) { s.disk.full = false }},
	}
	var lots []int
	for i, action := range actions {
		lots = append(lots, slices.Repeat([]int{i}, action.weight)...)
	}
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			s := &session{t: t, random: rand.New(rand.NewPCG(seed, 0))}
			s.store, s.disk = newStore(t)
			s.files, _ = newBackground(s.store)
			for range steps {
				action := actions[lots[s.random.IntN(len(lots))]]
				s.log = append(s.log, action.name)
				action.do(s)
				s.settle()
				s.compare()
			}
		})
	}
}

// mayLoseScores keeps the scores file safe in the first half of a session, so that the totals are checked too.
func (s *session) mayLoseScores() bool { return len(s.log) > 200 }

func (s *session) play() {
	if s.journal == nil {
		settings := smallBoard.With(game.Choices{"undo": "100"})
		s.journal = s.files.Begin(start(twenty48.Game, game.Fresh, s.random.Uint64(), settings))
		s.current = &modelGame{id: s.journal.ID, header: s.journal.Header}
		s.model.games = append(s.model.games, s.current)
	}
	slide(s.journal, len(s.journal.Inputs)+1+s.random.IntN(40))
	s.noteInputs()
}

func (s *session) undo() {
	if s.journal != nil {
		undo(s.journal, 1+s.random.IntN(40))
		s.noteInputs()
	}
}

func (s *session) noteInputs() {
	s.current.behind = s.current.behind || len(s.journal.Inputs) > len(s.current.inputs)
	s.current.inputs = slices.Clone(s.journal.Inputs)
}

func (s *session) leave(givenUp bool) {
	if s.journal != nil {
		s.files.Close(s.journal, givenUp)
		s.journal = nil
		s.current.stage = left
		s.current.givenUp = givenUp
	}
}

// pickSave returns the game of a random row of the Continue list, or nil.
func (s *session) pickSave() *modelGame {
	listed := map[string]bool{}
	for _, save := range s.files.Saves() {
		listed[save.ID] = true
	}
	var games []*modelGame
	for _, g := range s.model.games {
		if g.stage == saved && !listed[g.id] {
			s.fail("%s cannot be resumed", g.id)
		}
		if listed[g.id] {
			games = append(games, g)
		}
	}
	if s.journal != nil || len(games) == 0 {
		return nil
	}
	return games[s.random.IntN(len(games))]
}

func (s *session) resume() {
	g := s.pickSave()
	if g == nil {
		return
	}
	journal, err := s.files.Resume(g.id)
	if (err != nil) != (g.stage == finished) || err == nil && !slices.Equal(journal.Inputs, g.inputs) {
		s.fail("resuming %s at stage %d gave other moves, or %v", g.id, g.stage, err)
	}
	if err == nil {
		s.journal = journal
		s.current = g
		g.stage = playing
	}
}

func (s *session) giveUp() {
	g := s.pickSave()
	if g != nil {
		s.files.GiveUp(g.id)
		g.givenUp = true
		if g.stage == saved {
			g.putAway()
		}
	}
}

func (s *session) kill() {
	if s.journal != nil {
		s.journal.abandon()
		s.journal = nil
	}
	for _, waiting := range s.files.backlog.games {
		waiting.journal.abandon()
	}
	s.model.kill()
	s.files, _ = newBackground(s.store)
	s.files.Recover()
}

func (s *session) backUp() {
	s.backupFiles = map[string][]byte{}
	for _, pattern := range []string{"*/*" + recordExt, "*/*" + jsonExt} {
		for _, path := range must(filepath.Glob(filepath.Join(s.store.Dir, pattern))) {
			s.backupFiles[path] = must(os.ReadFile(path))
		}
	}
	s.backupInputs = map[*modelGame][]game.Input{}
	for _, g := range s.model.games {
		if g.stage != finished && g.onDisk != nil {
			s.backupInputs[g] = g.onDisk
		}
	}
}

// restore copies the backup over the data folder, as a sync tool would.
func (s *session) restore() {
	for _, path := range slices.Sorted(maps.Keys(s.backupFiles)) {
		if filepath.Ext(path) == jsonExt && !s.mayLoseScores() {
			continue
		}
		writeFile(s.t, path, s.backupFiles[path])
		check(s.t, os.Chtimes(path, time.Time{}, time.Unix(int64(len(s.log)), 0)))
	}
	for g, inputs := range s.backupInputs {
		g.restore(inputs)
		if !slices.Contains(s.model.games, g) {
			s.model.games = append(s.model.games, g)
		}
	}
	if s.mayLoseScores() {
		s.noteScoresLost()
	}
}

func (s *session) deleteScores() {
	if s.mayLoseScores() {
		check(s.t, os.RemoveAll(s.store.indexPath(twenty48.Game)))
		s.noteScoresLost()
	}
}

// noteScoresLost removes the copies that nothing could tell from saves: those with no replay and no scores file.
func (s *session) noteScoresLost() {
	s.scoresLost = true
	for _, g := range s.model.games {
		if g.stage == finished && !exists(s.store.replayPath(g.id)) {
			check(s.t, os.RemoveAll(s.store.savePath(g.id)))
		}
	}
}

func (s *session) deleteSave() {
	if s.journal != nil {
		check(s.t, os.RemoveAll(s.store.savePath(s.journal.ID)))
		s.current.onDisk = nil
		s.current.behind = true
	}
}

func (s *session) fill() {
	if !s.disk.full {
		*s.disk = fakeDisk{full: true, room: s.random.IntN(len("0 1 up"))}
	}
}

// settle lets a frame and a retry go by.
func (s *session) settle() {
	if s.journal != nil {
		err := s.journal.Flush(false)
		if (err != nil) != (s.disk.full && s.current.behind) {
			s.fail("the notice is %v", err)
		}
	}
	s.files.Refresh(twenty48.Game)
	s.model.write(s.disk.full)
}

func (s *session) compare() {
	board := s.files.Scoreboard(twenty48.Game)
	for _, assisted := range []bool{false, true} {
		if got, want := scoresIn(board, assisted), s.model.tenBest(assisted); !slices.Equal(got, want) {
			s.fail("assisted %v: got %v, want %v", assisted, got, want)
		}
	}
	for _, table := range board.Tables {
		for _, entry := range table.Entries {
			match, err := s.files.Replay(entry.Replay)
			if err != nil || scoreIn(match, table.Assisted) != entry.Score {
				s.fail("the replay of %+v gives another score, or %v", entry, err)
			}
		}
	}
	// These would be in the tables again if every unfinished game were undone to nothing.
	for _, g := range s.model.bestFinished() {
		if !exists(s.store.replayPath(g.id)) {
			s.fail("%s was pushed out, and not by a finished game", g.id)
		}
	}
	if !s.scoresLost && board.Totals.Played != s.model.played() {
		s.fail("%d games are counted for %d", board.Totals.Played, s.model.played())
	}
}

func (s *session) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Fatalf("%s\nafter %d steps, ending in %q", fmt.Sprintf(format, args...), len(s.log), last(s.log, 15))
}
