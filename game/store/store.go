// Package store keeps saves, replays and scores on disk.
//
// Only [Journal.Flush] is meant for the path from a key to the screen.
// Whatever waits for the disk says so, and belongs on another goroutine.
package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cellcade/game"
)

// Store is the data folder. It creates nothing until there is something to keep.
type Store struct {
	Dir   string
	Games game.Library
}

// The folders, and the endings of the files in them.
const (
	savesDir   = "saves"
	replaysDir = "replays"
	scoresDir  = "scores"
	slotsDir   = "slots"

	recordExt = ".txt"
	lockExt   = ".lock"
	draftExt  = ".new"
	jsonExt   = ".json"
)

func (s *Store) path(dir, name string) string {
	// Names are read from score files too, and must not lead out of the folder.
	return filepath.Join(s.Dir, dir, filepath.Base(name))
}

// list returns the names in a folder that have an ending, without it.
func (s *Store) list(dir, prefix, ext string) (names []string) {
	entries, _ := os.ReadDir(filepath.Join(s.Dir, dir)) // a folder that cannot be read is reported on writing
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ext); ok && strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names
}

// FileError names a file that cannot be used. The file is left as it is.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("cannot read %s: %v", e.Path, e.Err) }
func (e *FileError) Unwrap() error { return e.Err }

func unreadable(path string, err error) error { return &FileError{path, Cause(err)} }

// Cause returns what went wrong with a file, without the system call and the path.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// readText returns at most limit bytes of a file as UTF-8, and their size on disk.
func readText(path string, limit int64) (text string, size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", 0, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return "", 0, err
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	return string(decoded), int64(len(raw)), err
}

func readWhole(path string) (text string, size int64, err error) {
	text, size, err = readText(path, game.MaxBytes+1)
	if size > game.MaxBytes {
		err = fmt.Errorf("it is over the limit of %d MB", game.MaxBytes>>20)
	}
	return text, size, err
}

// Read plays through the record in a file.
func (s *Store) Read(path string) (*game.Match, error) {
	match, _, err := s.read(path)
	return match, err
}

// read also reports whether the file can be appended to as it is.
func (s *Store) read(path string) (match *game.Match, clean bool, err error) {
	text, size, err := readWhole(path)
	if err != nil {
		return nil, false, unreadable(path, err)
	}
	match, err = s.Games.Load(text)
	if err != nil {
		return nil, false, unreadable(path, err)
	}
	return match, int64(len(text)) == size && strings.HasSuffix(text, "\n"), nil
}

// ReplayPath returns the file of a game, finished or not.
func (s *Store) ReplayPath(id string) string {
	save := s.path(savesDir, id+recordExt)
	if _, err := os.Stat(save); err == nil {
		return save
	}
	return s.path(replaysDir, id+recordExt)
}

// Replay plays through a game, finished or not.
func (s *Store) Replay(id string) (*game.Match, error) { return s.Read(s.ReplayPath(id)) }

// versioned starts every JSON file.
type versioned struct {
	Version int `json:"cellcade"`
}

func (v *versioned) version() int { return v.Version }

// readJSON leaves the value as it is if there is no file.
func readJSON(path string, value interface{ version() int }) error {
	text, _, err := readWhole(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return unreadable(path, err)
	}
	// A field of another shape is an error, but does not stop the version being read.
	switch err := json.Unmarshal([]byte(text), value); {
	case value.version() > game.Version:
		return unreadable(path, game.ErrNewer)
	case err != nil || value.version() < 1:
		return unreadable(path, errDamaged)
	}
	return nil
}

var errDamaged = errors.New("it is damaged")

// writeJSON replaces a file all at once, and waits for the disk.
func writeJSON[T Book | slot](path string, value *T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return ReplaceFile(path, append(text, '\n'), 0o600)
}
