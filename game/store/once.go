package store

import (
	"os"
	"path/filepath"
)

// FirstTime reports true only the first time that it is ever asked about a name, and leaves an
// empty file of that name to remember it. If it cannot, it reports false, so that nobody is asked twice.
func (b *Background) FirstTime(name string) bool {
	if err := os.MkdirAll(b.store.Dir, 0o700); err != nil {
		return false
	}
	file, err := os.OpenFile(filepath.Join(b.store.Dir, name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	return err == nil && file.Close() == nil
}
