package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

func makeFolderFor(path string) error { return os.MkdirAll(filepath.Dir(path), 0o700) }

// disk is every call that needs free space or waits for the drive. Tests put one in its place that they can fill.
type disk interface {
	write(file *os.File, text []byte) (int, error)
	sync(file *os.File) error
	replace(path string, text []byte) error
}

type realDisk struct{}

func (realDisk) write(file *os.File, text []byte) (int, error) { return file.Write(text) }
func (realDisk) sync(file *os.File) error                      { return file.Sync() }
func (realDisk) replace(path string, text []byte) error        { return ReplaceFile(path, text, 0o600) }

func (s *Store) disk() disk {
	if s.testDisk != nil {
		return s.testDisk
	}
	return realDisk{}
}

// writeJSON replaces a file all at once, and waits for the disk.
func (s *Store) writeJSON(path string, value interface{ version() int }) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.disk().replace(path, append(text, '\n'))
}

func (s *Store) writeUnsynced(path string, text []byte) error {
	if err := makeFolderFor(path); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = s.disk().write(file, text)
	return errors.Join(err, file.Close())
}

// replaceUnsynced is [ReplaceFile] without the wait, for the path from a key to the screen.
func (s *Store) replaceUnsynced(path string, text []byte) error {
	draft := path + draftExt
	if err := s.writeUnsynced(draft, text); err != nil {
		_ = os.Remove(draft) // it may not have been made
		return err
	}
	return os.Rename(draft, path)
}

// setAside keeps a file under a name that nothing reads, to make way for another.
func setAside(path, reason string) (string, error) {
	aside := fmt.Sprintf("%s.%s-%d", path, reason, time.Now().UnixMicro())
	return aside, os.Rename(path, aside)
}
