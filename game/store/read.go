package store

import (
	"encoding/json"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cellcade/game"
)

// readText returns the start of a file as UTF-8.
func readText(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", unreadable(path, err)
	}
	defer file.Close()
	text, err := io.ReadAll(transform.NewReader(io.LimitReader(file, limit), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return "", unreadable(path, err)
	}
	return string(text), nil
}

func readWhole(path string) (string, error) {
	if stampAt(path).Size > game.MaxBytes {
		return "", unreadable(path, fmt.Errorf("it is over the limit of %d MB", game.MaxBytes>>20))
	}
	return readText(path, game.MaxBytes)
}

// Read plays through the record at a path, which need not be in the data folder.
func (s *Store) Read(path string) (*game.Match, error) {
	text, err := readWhole(path)
	if err != nil {
		return nil, err
	}
	match, err := s.Games.Load(text)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return match, nil
}

// Replay plays through a game, finished or not.
func (s *Store) Replay(file File) (*game.Match, error) { return s.Read(s.Path(file)) }

// versioned starts every JSON file.
type versioned struct {
	Version int `json:"cellcade"`
}

func (v *versioned) version() int { return v.Version }

// readJSON reads a file of any format up to the latest.
func (s *Store) readJSON(file File, value interface{ version() int }, latest int) error {
	text, err := readWhole(s.Path(file))
	if err != nil {
		return err
	}
	// A field of another shape is an error, but does not stop the version being read.
	err = json.Unmarshal([]byte(text), value)
	switch {
	case value.version() > latest:
		return unreadable(s.Path(file), game.ErrNewer)
	case err != nil || value.version() < 1:
		return unreadable(s.Path(file), ErrDamaged)
	}
	return nil
}
