package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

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

// ReplaceFile writes a file all at once, so that a crash or another program sees either the old text or
// the new. It makes the folder if need be, and waits for the disk. The path must not be a symlink.
//
// A new file gets perm, less the umask, and its folder's owner. An old one keeps its permissions and its owner.
func ReplaceFile(path string, text []byte, perm fs.FileMode) error {
	return replace(path, perm, func(draft *os.File) error {
		_, err := draft.Write(text)
		return cmp.Or(err, draft.Sync())
	})
}

// writeFile is [ReplaceFile] without the wait.
func (s *Store) writeFile(path string, text []byte) error {
	fill := func(draft *os.File) error {
		_, err := s.disk().write(draft, text)
		return err
	}
	err := replace(path, 0o600, fill)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(path, 0o600, fill) // a copy that was starting took the draft for a crash's
	}
	return err
}

func replace(path string, perm fs.FileMode, fill func(draft *os.File) error) error {
	folder := filepath.Dir(path)
	if err := makeFolder(folder); err != nil {
		return err
	}
	draft, err := os.OpenFile(filepath.Join(folder, draftPrefix+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if old, err := os.Stat(path); err == nil {
		copyOwner(draft.Name(), path)
		_ = draft.Chmod(old.Mode().Perm()) // FAT refuses this, and the text is still worth writing
	} else {
		copyOwner(draft.Name(), folder)
	}
	if err := cmp.Or(fill(draft), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}

// makeFolder gives each new folder its parent's owner, so that a run as root locks no user out of their files.
func makeFolder(path string) error {
	parent := filepath.Dir(path)
	if exists(path) || parent == path {
		return nil
	}
	if err := cmp.Or(makeFolder(parent), os.MkdirAll(path, 0o700)); err != nil {
		return err
	}
	copyOwner(path, parent)
	return nil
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
		s.discard(other)
	}
	return nil
}

// move renames a file, perhaps into a folder that is yet to be made.
func (s *Store) move(from, to File) error {
	if err := makeFolder(filepath.Dir(s.Path(to))); err != nil {
		return err
	}
	return os.Rename(s.Path(from), s.Path(to))
}

// discard removes a file that does no harm if it stays, and that may be gone already.
func (s *Store) discard(file File) { _ = os.Remove(s.Path(file)) }

// clearDrafts removes the drafts that crashes have left in a folder.
func clearDrafts(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), draftPrefix) {
			_ = os.Remove(filepath.Join(dir, entry.Name())) // or else the next start does
		}
	}
}
