// Package store keeps saves, replays and scores on disk.
//
// The records are the truth. An unfinished game is a save, which only grows. Finishing it renames it to a
// replay, which never changes again. Score tables are not stored: they are worked out from an index that
// summarises the records, and that index is itself checked against the files and rebuilt from them.
//
// Only [Journal.Flush] is meant for the path from a key to the screen. Whatever waits
// for the disk says so, and screens reach it through a [Background].
package store

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"cellcade/game"
)

// Store is the data folder. It creates nothing until there is something to keep.
type Store struct {
	Dir   string
	Games game.Library

	testDisk disk // nil outside tests
}

// The folders, and the endings of the files in them.
const (
	savesDir   = "saves"
	replaysDir = "replays"
	scoresDir  = "scores"
	slotsDir   = "slots"
	dailyDir   = "daily"

	recordExt = ".txt"
	ghostExt  = ".ghost"
	lockExt   = ".lock"
	draftExt  = ".new"
	ledgerExt = ".finished"
	jsonExt   = ".json"
)

func (s *Store) path(dir, name string) string {
	// Names are read from score files too, and must not lead out of the folder.
	return filepath.Join(s.Dir, dir, filepath.Base(name))
}

func (s *Store) savePath(id string) string   { return s.path(savesDir, id+recordExt) }
func (s *Store) replayPath(id string) string { return s.path(replaysDir, id+recordExt) }

// list returns the names in a folder that have a prefix and an ending, without the ending.
func (s *Store) list(dir, prefix, ext string) (names []string) {
	entries, _ := os.ReadDir(filepath.Join(s.Dir, dir)) // a folder that cannot be read is reported on writing
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ext); ok && strings.HasPrefix(name, prefix) {
			names = append(names, name)
		}
	}
	return names
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

var idPattern = regexp.MustCompile(`^[^-]+-\d{8}-\d{6}-[0-9a-f]{8}`)

// originalID takes off whatever a sync tool or a file manager has added to the name of a copy, such as " (1)".
func originalID(name string) string {
	id := idPattern.FindString(name)
	if id != "" {
		return id
	}
	return name
}

// RecordPath returns the file of a game, finished or not.
func (s *Store) RecordPath(id string) string {
	if !exists(s.replayPath(id)) && exists(s.savePath(id)) {
		return s.savePath(id)
	}
	return s.replayPath(id)
}

// Replay plays through a game, finished or not.
func (s *Store) Replay(id string) (*game.Match, error) { return s.Read(s.RecordPath(id)) }
