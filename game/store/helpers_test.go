package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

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
	full bool
	room int // the bytes that it still takes when full, which tear a line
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

func (d *fakeDisk) sync(*os.File) error { return nil }

func (d *fakeDisk) replace(path string, text []byte) error {
	if d.full {
		return errFull
	}
	return (&Store{}).replaceUnsynced(path, text)
}

func newStore(t testing.TB) (*Store, *fakeDisk) {
	disk := &fakeDisk{}
	return &Store{Dir: filepath.Join(t.TempDir(), "data"), Games: library, testDisk: disk}, disk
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
	return s.Begin(start(twenty48.Game, game.Fresh, seed, nil))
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

func board2048(s *Store) *Scoreboard { return must(s.Refresh(twenty48.Game)) }

func writeFile(t testing.TB, path string, text []byte) {
	t.Helper()
	check(t, makeFolderFor(path), os.WriteFile(path, text, 0o600))
}
