package store

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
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
	return replace(path, 0o600, func(draft *os.File) error {
		_, err := s.disk().write(draft, text)
		return err
	})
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

// sync waits until the drive has a file under its present name. A file that cannot be opened is not synced, but that
// is no error: either it is read-only, and so none of this run's writing, or whoever renamed it will sync it.
func (s *Store) sync(file File) (isSynced bool, err error) {
	path := s.Path(file)
	opened, err := os.OpenFile(path, os.O_WRONLY, 0) // Windows syncs only what is open for writing
	if err != nil {
		return false, nil
	}
	defer opened.Close()
	// The name is in the folder, which may itself be new.
	if err := cmp.Or(s.disk().sync(opened), s.syncFolder(filepath.Dir(path)), s.syncFolder(s.Dir)); err != nil {
		return false, unsaved(file, err)
	}
	return true, nil
}

func (s *Store) syncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	err = s.disk().sync(folder)
	if runtime.GOOS == "windows" || errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil // Windows and some network disks have no way to sync a folder
	}
	return err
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
