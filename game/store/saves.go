package store

import (
	"errors"
	"io/fs"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"cellcade/game"
)

// Save is an unfinished game, as far as its first line tells.
type Save struct {
	game.Header
	ID     string
	Played time.Time
	Err    error // why it cannot be read
}

// maxHeader has room for the largest maze.
const maxHeader = 64 << 10

// Saves lists the unfinished games, latest first, whose IDs start with a prefix.
func (s *Store) Saves(prefix string) iter.Seq[Save] {
	return func(yield func(Save) bool) {
		var saves []Save
		for _, id := range s.list(savesDir, prefix, recordExt) {
			if info, err := os.Stat(s.path(savesDir, id+recordExt)); err == nil {
				saves = append(saves, Save{ID: id, Played: info.ModTime()})
			}
		}
		slices.SortFunc(saves, func(a, b Save) int { return b.Played.Compare(a.Played) })
		for _, save := range saves {
			save.Header, save.Err = s.header(save.ID)
			if save.Origin != game.Autoplay && !errors.Is(save.Err, fs.ErrNotExist) && !yield(save) {
				return
			}
		}
	}
}

func (s *Store) header(id string) (header game.Header, err error) {
	path := s.path(savesDir, id+recordExt)
	text, _, err := readText(path, maxHeader)
	if err == nil {
		line, _, _ := strings.Cut(text, "\n")
		header, err = game.ParseHeader(line)
	}
	if err != nil {
		return header, unreadable(path, err)
	}
	return header, nil
}

// Continues reports whether the save is what someone asking for that game would
// want instead of a new one: it has the same settings, and is that day's game only if they ask for it.
func (s *Save) Continues(want game.Header) bool {
	return s.Err == nil && s.Game == want.Game && maps.Equal(s.Settings, want.Settings) &&
		(want.Origin == game.Fresh && s.Origin != game.Daily || want.Origin == game.Daily && s.Origin == game.Daily && s.Seed == want.Seed)
}

// Class returns the table that the save is heading for, if it stays unassisted.
func (s *Save) Class(g *game.Game) Class {
	settings := difficulty(g.New(), func(setting game.Setting) string { return s.Settings[setting.Name] })
	return Class{Settings: settings, Daily: s.Origin == game.Daily, Assisted: s.Origin == game.Seeded}
}

// Latest resumes the latest save that continues the wanted game, or returns nil.
// The error is for the saves that it had to pass over.
func (s *Store) Latest(want game.Header) (*Journal, error) {
	var problems error
	for save := range s.Saves(want.Game + "-") {
		if !save.Continues(want) {
			problems = errors.Join(problems, save.Err)
			continue
		}
		j, err := s.Resume(save.ID)
		if err == nil && j.Status().Phase != game.Over {
			return j, problems
		}
		if err == nil {
			err = j.Close(false) // a crash left it here, finished
		}
		if !errors.Is(err, ErrBusy) {
			problems = errors.Join(problems, err)
		}
	}
	return nil, problems
}

// Delete gives up a save; its score still counts. It waits for the disk.
func (s *Store) Delete(id string) error {
	j, err := s.Resume(id)
	if fileErr, ok := errors.AsType[*FileError](err); ok {
		return os.Remove(fileErr.Path)
	} else if err != nil {
		return err
	}
	return j.Close(true)
}

// Recover closes the games that a crash left open, so that their scores count.
// It waits for the disk.
func (s *Store) Recover() (problems error) {
	for _, id := range s.list(savesDir, "", lockExt) {
		j, err := s.Resume(id)
		switch {
		case err == nil:
			problems = errors.Join(problems, j.Close(false))
		case errors.Is(err, fs.ErrNotExist):
			_ = os.Remove(s.path(savesDir, id+draftExt)) // it died before its first move was shown
		case !errors.Is(err, ErrBusy):
			problems = errors.Join(problems, err)
		}
	}
	return problems
}
