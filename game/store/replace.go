package store

import (
	"cmp"
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
)

// ReplaceFile writes a file all at once, so that a crash or another program sees either the old text or
// the new. It makes the folder if need be, and waits for the disk. The path must not be a symlink.
//
// A new file gets perm, less the umask. One that is there already keeps its permissions and its owner.
func ReplaceFile(path string, text []byte, perm fs.FileMode) error {
	folder := filepath.Dir(path)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	old, err := os.Stat(path)
	exists := err == nil
	if exists {
		perm = old.Mode().Perm()
	}
	draft, err := os.OpenFile(filepath.Join(folder, ".tmp-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if exists {
		// Some file systems, such as FAT, refuse both of these, and the text is still worth writing.
		_ = copyOwner(draft, old)
		_ = draft.Chmod(perm)
	}
	_, err = draft.Write(text)
	if err := cmp.Or(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), path)
}
