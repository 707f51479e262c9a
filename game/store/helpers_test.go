package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"

	"cellcade/game"
	"cellcade/game/duel"
	"cellcade/game/flappy"
	"cellcade/game/race"
	"cellcade/game/snake"
	"cellcade/game/twenty48"
)

var (
	library    = game.Library{twenty48.Game, duel.Game, snake.Game, flappy.Game, race.Game}
	directions = []game.Action{game.Up, game.Left, game.Down, game.Right}
	smallBoard = game.Choices{"width": "3", "height": "3"}
)

// toTheEnd is more inputs than any game of these tests lasts for.
const toTheEnd = 10_000

// fakeDisk can be filled, and does not wait for the drive.
type fakeDisk struct {
	full    bool
	room    int // the bytes that it still takes when full, which tear a line
	syncErr error
	synced  sync.Map // the text of each file that was synced

	folderErrs map[string]error // what syncing a folder returns, by its name
}

var errFull = &fs.PathError{Op: "write", Err: syscall.ENOSPC}

func (d *fakeDisk) write(file *os.File, text []byte) (int, error) {
	if !d.full {
		return file.Write(text)
	}
	count, err := file.Write(text[:min(d.room, len(text)-1)])
	d.room -= count
	return count, cmp.Or(err, error(errFull))
}

func (d *fakeDisk) sync(file *os.File) error {
	if must(file.Stat()).IsDir() {
		return d.folderErrs[filepath.Base(file.Name())]
	}
	text, _ := os.ReadFile(file.Name()) // another copy may have removed it
	d.synced.Store(string(text), true)
	return d.syncErr
}

func newStore(t testing.TB) (*Store, *fakeDisk) {
	disk, dir := &fakeDisk{}, t.TempDir()
	s := &Store{Dir: filepath.Join(dir, "data"), CacheDir: filepath.Join(dir, "cache"), Games: library, testDisk: disk}
	return s, disk
}

// newBackground returns one that works on the spot, and the errors that it has reported.
func newBackground(s *Store) (*Background, *[]error) {
	var reported []error
	run := func(work, done func()) {
		work()
		done()
	}
	report := func(err error) {
		if err != nil {
			reported = append(reported, err)
		}
	}
	return NewBackground(s, run, report), &reported
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func start(g *game.Game, origin game.Origin, seed uint64, choices game.Choices) *game.Match {
	return must(g.Start(game.Header{Seed: seed, Origin: origin, Started: time.Now(), Settings: choices}))
}

// begin starts an ordinary game of 2048.
func begin(s *Store, seed uint64) *Journal {
	return s.newJournal(start(twenty48.Game, game.Fresh, seed, nil))
}

// slide plays 2048 until the game has so many inputs or is over.
func slide(j *Journal, inputs int) *Journal {
	for i := 0; len(j.Inputs) < inputs && j.Status().Phase != game.Over; i++ {
		j.Apply(game.Input{Action: directions[i%len(directions)]})
	}
	return j
}

func undo(j *Journal, moves int) *Journal {
	for range moves {
		j.Apply(game.Input{Action: game.Undo})
	}
	return j
}

func scoreOf(j *Journal) int { return j.Status().Scores[0] }

// scoresIn lists the scores in the assisted tables, or in the others.
func scoresIn(board *Scoreboard, assisted bool) (scores []int) {
	for _, table := range board.Tables {
		for _, entry := range table.Entries {
			if table.Assisted == assisted {
				scores = append(scores, entry.Score)
			}
		}
	}
	return scores
}

func boardOf(s *Store, g *game.Game) *Scoreboard { return must(s.Scores()).Boards[g] }

func board2048(s *Store) *Scoreboard { return boardOf(s, twenty48.Game) }

// figures returns all that a player can see of the scores, without the names of files.
func figures(s *Store) string {
	var text strings.Builder
	scores := must(s.Scores())
	for _, g := range s.Games {
		board := scores.Boards[g]
		fmt.Fprintf(&text, "%s %+v %v\n", g.Name, board.Totals, board.Days)
		for _, table := range board.Sorted("") {
			fmt.Fprintf(&text, "%+v\n%v\n", board.History(table.Class), board.TalliesFor(table.Settings))
			for _, e := range table.Entries {
				fmt.Fprintln(&text, e.Name, e.Score, e.Figures, e.Date.Unix(), e.Day, e.Unfinished)
			}
		}
	}
	return text.String()
}

func checkFigures(t *testing.T, s *Store, want, when string) {
	t.Helper()
	if diff := gocmp.Diff(want, figures(s)); diff != "" {
		t.Errorf("%s:\n%s", when, diff)
	}
}

func writeFile(t testing.TB, path string, text []byte) {
	t.Helper()
	check(t, makeFolder(filepath.Dir(path)), os.WriteFile(path, text, 0o600))
}

// copyFolder copies one folder into another, as "cp -r" would. It leaves out the locks, which Windows cannot read.
func copyFolder(t testing.TB, from, to string) {
	t.Helper()
	_ = filepath.WalkDir(from, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && filepath.Ext(path) != lockExt {
			writeFile(t, filepath.Join(to, must(filepath.Rel(from, path))), must(os.ReadFile(path)))
		}
		return nil // a store with nothing to keep has no folder
	})
}

// kill lets go of a game as a crash would, which leaves its lock's file.
func kill(j *Journal) {
	j.closeFile()
	if j.lock != nil {
		_ = j.lock.Unlock()
	}
}

// only returns the one file in a folder that has a record's ending.
func only(t testing.TB, s *Store, dir string) File {
	t.Helper()
	files := s.list(dir, recordExt)
	if len(files) != 1 {
		t.Fatalf("%s has %v", dir, files)
	}
	return files[0]
}

// latest resumes a game as a new run of the program would.
func latest(s *Store, want game.Header) *Journal {
	b, _ := newBackground(s)
	return must(b.Latest(want))
}

// leave does what [Background.Close] does, without a scan and on the spot.
func (j *Journal) leave(givenUp bool) error {
	defer j.release()
	if !j.Touched() {
		return nil
	}
	to := j.destination(givenUp)
	if err := j.putAway(to); err != nil {
		return err
	}
	_, err := j.store.sync(to)
	return err
}
