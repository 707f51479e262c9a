package config

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"cellcade/game/store"
)

const maxBytes = 1 << 20

// NewFilePermissions are those of a settings file that the program makes, before the umask.
const NewFilePermissions = 0o644

// readFile returns a file's text. It is in UTF-8, unless a byte-order mark says UTF-16.
func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxBytes+1))
	if len(text) > maxBytes {
		return "", ErrTooLarge
	}
	return string(text), err
}

// rewriteFile replaces a file, which need not exist, with what change makes of its text. It writes UTF-8.
func rewriteFile(path string, change func(text string) (string, error)) error {
	path = followLinks(path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	defer lockFolder(filepath.Dir(path)).Close()
	if err := checkWritable(path); err != nil {
		return err
	}
	old, err := readFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text, err := change(old)
	if err != nil || text == old {
		return err
	}
	if len(text) > maxBytes {
		return ErrTooLarge
	}
	return store.ReplaceFile(path, []byte(text), NewFilePermissions)
}

// followLinks returns the file that a path leads to, even if that is yet to be made.
func followLinks(path string) string {
	const maxLinks = 40 // a loop is left for the system to report
	for range maxLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

// lockFolder makes two copies of the program take turns, without a lock file among the user's own.
// Not every system can lock a folder, and the change is still worth writing there.
func lockFolder(folder string) *flock.Flock {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	lock := flock.New(folder, flock.SetFlag(os.O_RDONLY))
	_, _ = lock.TryLockContext(ctx, 2*time.Millisecond)
	return lock
}

// checkWritable refuses a read-only file or a device, which a rename would replace all the same.
func checkWritable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return ErrNotAFile
	case info.Mode().Perm()&0o200 == 0:
		return ErrReadOnly
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}
