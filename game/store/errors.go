package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// Errors that screens have their own words for.
var (
	ErrBusy        = errors.New("that game is open in another window")
	ErrFinished    = errors.New("that game is already finished")
	ErrStillSaving = errors.New("still saving; try again in a moment")
	ErrDamaged     = errors.New("it is damaged")
)

// FileError names a file that cannot be used. The file is left as it is.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("cannot read %s: %v", e.Path, e.Err) }
func (e *FileError) Unwrap() error { return e.Err }

func unreadable(path string, err error) error { return &FileError{path, Cause(err)} }

// CopyError says where a copy of a finished game was moved to, because it may hold moves that the replay lacks.
type CopyError struct{ KeptAs string }

func (e *CopyError) Error() string {
	return "a copy of a finished game was not counted again; it is kept as " + e.KeptAs
}

// RebuiltError says where a damaged scores file was moved to.
type RebuiltError struct{ KeptAs string }

func (e *RebuiltError) Error() string {
	return "the scores were damaged and are rebuilt from replays; the old file is " + e.KeptAs
}

// UnsavedError says why a game that was left, or a slot, is not on disk.
type UnsavedError struct {
	Name string // of its file
	Err  error
}

func (e *UnsavedError) Error() string { return fmt.Sprintf("%s is not saved: %v", e.Name, e.Err) }
func (e *UnsavedError) Unwrap() error { return e.Err }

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
