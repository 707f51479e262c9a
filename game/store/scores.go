package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"cellcade/game"
)

// Book reads a game's scores. With an error, it returns an empty book.
func (s *Store) Book(g *game.Game) (*Book, error) {
	var book Book
	err := readJSON(s.path(scoresDir, g.Name+jsonExt), &book)
	if err != nil {
		book = Book{}
	}
	if book.Version, book.Game = game.Version, g.Name; book.Open == nil {
		book.Open = map[string]int{}
	}
	return &book, err
}

// Post enters a result in its game's book, and prunes the replays that this
// pushes out. It waits for the disk, and for other running copies.
func (s *Store) Post(r Result) error {
	path := s.path(scoresDir, r.game.Name+jsonExt)
	for _, dir := range []string{scoresDir, replaysDir} {
		if err := os.MkdirAll(filepath.Join(s.Dir, dir), 0o700); err != nil {
			return err
		}
	}
	lock := flock.New(s.path(scoresDir, r.game.Name+lockExt))
	// The holder may have been suspended, and must not hang this copy too.
	patience, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if _, err := lock.TryLockContext(patience, 2*time.Millisecond); err != nil {
		return fmt.Errorf("cannot lock %s: %w", lock.Path(), err)
	}
	defer lock.Close()

	book, problem := s.Book(r.game)
	before := book.replays()
	if errors.Is(problem, errDamaged) {
		aside, err := setAside(path)
		if err != nil {
			return err
		}
		s.rebuild(book, before)
		problem = fmt.Errorf("the scores were damaged and are rebuilt from replays; the old file is %s", aside)
	} else if problem != nil {
		return problem
	}
	book.add(r)
	if err := writeJSON(path, book); err != nil {
		return err
	}
	after := book.replays()
	for id := range before {
		if !after[id] {
			_ = os.Remove(s.path(replaysDir, id+recordExt)) // an unfinished game has no replay yet
		}
	}
	if r.final {
		if err := os.Rename(s.path(savesDir, r.id+recordExt), s.path(replaysDir, r.id+recordExt)); !errors.Is(err, fs.ErrNotExist) {
			return errors.Join(problem, err)
		}
	}
	return problem
}

// rebuild restores every table, since each entry has its replay or its save.
// Totals and tallies start again from those games.
func (s *Store) rebuild(book *Book, found map[string]bool) {
	for _, dir := range []string{replaysDir, savesDir} {
		for _, id := range s.list(dir, book.Game+"-", recordExt) {
			if match, err := s.Read(s.path(dir, id+recordExt)); err == nil {
				result := (&Journal{Match: match, ID: id}).Result()
				result.final = dir == replaysDir
				book.add(result)
				found[id] = true
			}
		}
	}
}
