//go:build unix

package store

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner gives a file the user and the group of another.
func copyOwner(file *os.File, from fs.FileInfo) error {
	owner := from.Sys().(*syscall.Stat_t)
	return file.Chown(int(owner.Uid), int(owner.Gid))
}
