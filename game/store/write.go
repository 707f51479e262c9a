package store

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func makeFolderFor(path string) error { return os.MkdirAll(filepath.Dir(path), 0o700) }

// disk is every call that needs free space or waits for the drive. Tests put one in its place that they can fill.
type disk interface {
	write(file *os.File, text []byte) (int, error)
	sync(file *os.File) error
}

type realDisk struct{}

func (realDisk) write(file *os.File, text []byte) (int, error) { return file.Write(text) }
func (realDisk) sync(file *os.File) error                      { return file.Sync() }

func (s *Store) disk() disk {
	if s.testDisk != nil {
		return s.testDisk
	}
	return realDisk{}
}

// draftPrefix starts the name of a file that is still being written.
const draftPrefix = ".tmp-"

// writeFile writes a file all at once, so that a crash or another program never sees a part of it.
// It does not wait for the drive.
func (s *Store) writeFile(path string, text []byte) error {
	err := s.writeThroughDraft(path, text)
	if errors.Is(err, fs.ErrNotExist) {
		return s.writeThroughDraft(path, text) // a copy that was starting took the draft for a crash's
	}
	return err
}

func (s *Store) writeThroughDraft(path string, text []byte) error {
	if err := makeFolderFor(path); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), draftPrefix)
	if err != nil {
		return err
	}
	_, err = s.disk().write(draft, text)
	err = errors.Join(err, draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // or else the next start does
	}
	return err
}

func encodeJSON(value interface{ version() int }) []byte {
	text, _ := json.Marshal(value) // no stored type has a field that can fail
	return append(text, '\n')
}

// commit waits until the drive has a file, and only then removes the files that it makes needless.
func (s *Store) commit(file File, needless []File) error {
	opened, err := os.OpenFile(s.Path(file), os.O_WRONLY, 0)
	if err != nil {
		return nil // it has been moved on since, or is read-only and so none of this run's writing
	}
	if err := errors.Join(s.disk().sync(opened), opened.Close()); err != nil {
		return unsaved(file, err)
	}
	for _, other := range needless {
		_ = os.Remove(s.Path(other)) // it does no harm if it stays
	}
	return nil
}

// move renames a file, perhaps into a folder that is yet to be made.
func (s *Store) move(from, to File) error {
	if err := makeFolderFor(s.Path(to)); err != nil {
		return err
	}
	return os.Rename(s.Path(from), s.Path(to))
}

// clearDrafts removes the drafts that crashes have left in a folder.
func clearDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // or else the next start does
		}
	}
}
