package store

import (
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

// ReplaceFile writes a file all at once, so that a crash or another program sees either the old text or
// the new. It makes the folder if need be, and waits for the disk. The path must not be a symlink.
func ReplaceFile(path string, text []byte, perm os.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return atomicwriter.WriteFile(path, text, perm)
}
