package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Errors that screens have their own words for.
var (
	ErrBusy    = errors.New("that game is open in another window")
	ErrDamaged = errors.New("it is damaged")
)

// FileError names a file that cannot be used. The file is left as it is.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("cannot read %s: %v", e.Path, e.Err) }
func (e *FileError) Unwrap() error { return e.Err }

func unreadable(path string, err error) error { return &FileError{path, Cause(err)} }

// UnsavedError says why a game that was left, a deletion or a slot is not on disk.
type UnsavedError struct {
	Name string // of its file
	Err  error
}

func (e *UnsavedError) Error() string { return fmt.Sprintf("%s is not saved: %v", e.Name, e.Err) }
func (e *UnsavedError) Unwrap() error { return e.Err }

func unsaved(file File, err error) error { return &UnsavedError{file.stem(), Cause(err)} }

// Cause returns what went wrong with a file, without the system call and the path.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}
