package config

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"cellcade/game/store"
)

const maxBytes = 1 << 20

// NewFilePermissions are those of a settings file that the program makes.
const NewFilePermissions = 0o644

// contents is a file's text, and what it takes to write it back in the same form.
type contents struct {
	text     string
	raw      []byte
	encoding encoding.Encoding
}

// byteOrderMarks tell the encodings other than plain UTF-8.
var byteOrderMarks = map[string]encoding.Encoding{
	"\xef\xbb\xbf": unicode.UTF8BOM,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

// readFile returns empty contents with any error.
func readFile(path string) (contents, error) {
	empty := contents{encoding: encoding.Nop}
	file, err := os.Open(path)
	if err != nil {
		return empty, err
	}
	defer file.Close()
	// UTF-16 takes two bytes for each one of the text.
	const maxRaw = 2*maxBytes + 2
	raw, err := io.ReadAll(io.LimitReader(file, maxRaw+1))
	if err != nil {
		return empty, err
	}
	read := contents{raw: raw, encoding: encoding.Nop}
	for mark, marked := range byteOrderMarks {
		if bytes.HasPrefix(raw, []byte(mark)) {
			read.encoding = marked
		}
	}
	read.text, err = read.encoding.NewDecoder().String(string(raw))
	if len(raw) > maxRaw || len(read.text) > maxBytes {
		return empty, ErrTooLarge
	}
	return read, err
}

// encode returns another text in the file's encoding. It refuses if decoding
// replaced any invalid bytes, since writing the file back would then change them.
func (c contents) encode(text string) ([]byte, error) {
	same, err := c.encoding.NewEncoder().Bytes([]byte(c.text))
	if err != nil || !bytes.Equal(same, c.raw) {
		return nil, ErrEncoding
	}
	if len(text) > maxBytes {
		return nil, ErrTooLarge
	}
	return c.encoding.NewEncoder().Bytes([]byte(text))
}

// rewriteFile replaces a file, which need not exist, with what change makes of its text.
func rewriteFile(path string, change func(text string) (string, error)) error {
	path = followLinks(path)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	defer lockFolder(filepath.Dir(path)).Close()
	permissions, err := writablePermissions(path)
	if err != nil {
		return err
	}
	old, err := readFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	text, err := change(old.text)
	if err != nil || text == old.text {
		return err
	}
	data, err := old.encode(text)
	if err != nil {
		return err
	}
	return store.ReplaceFile(path, data, permissions)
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

// writablePermissions returns the permissions for a file's replacement. It checks
// that the file can be written, because a rename would also replace a read-only file or a device.
func writablePermissions(path string) (fs.FileMode, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return NewFilePermissions, nil
	case err != nil:
		return 0, err
	case !info.Mode().IsRegular():
		return 0, ErrNotAFile
	case info.Mode().Perm()&0o200 == 0:
		return 0, ErrReadOnly
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return 0, err
	}
	return info.Mode().Perm(), file.Close()
}
