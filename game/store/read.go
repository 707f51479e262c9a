package store

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cellcade/game"
)

// readText returns at most limit bytes of a file as UTF-8, and their size on disk.
func readText(path string, limit int64) (text string, size int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", 0, unreadable(path, err)
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, limit))
	if err != nil {
		return "", 0, unreadable(path, err)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return "", 0, unreadable(path, err)
	}
	return string(decoded), int64(len(raw)), nil
}

func readWhole(path string) (text string, size int64, err error) {
	text, size, err = readText(path, game.MaxBytes+1)
	if size > game.MaxBytes {
		return "", 0, unreadable(path, fmt.Errorf("it is over the limit of %d MB", game.MaxBytes>>20))
	}
	return text, size, err
}

// Read plays through the record in a file.
func (s *Store) Read(path string) (*game.Match, error) {
	match, _, err := s.read(path)
	return match, err
}

// read also reports whether the file can be appended to as it is.
func (s *Store) read(path string) (match *game.Match, appendable bool, err error) {
	text, size, err := readWhole(path)
	if err != nil {
		return nil, false, err
	}
	match, err = s.Games.Load(text)
	if err != nil {
		return nil, false, unreadable(path, err)
	}
	return match, int64(len(text)) == size && strings.HasSuffix(text, "\n"), nil
}

// versioned starts every JSON file.
type versioned struct {
	Version int `json:"cellcade"`
}

func (v *versioned) version() int { return v.Version }

// readJSON reads a file of any format up to the latest.
func readJSON(path string, value interface{ version() int }, latest int) error {
	text, _, err := readWhole(path)
	if err != nil {
		return err
	}
	// A field of another shape is an error, but does not stop the version being read.
	err = json.Unmarshal([]byte(text), value)
	switch {
	case value.version() > latest:
		return unreadable(path, game.ErrNewer)
	case err != nil || value.version() < 1:
		return unreadable(path, ErrDamaged)
	}
	return nil
}
