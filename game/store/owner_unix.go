//go:build unix

package store

import (
	"os"
	"syscall"
)

// copyOwner gives a file the user and the group of another, as far as this user may and the disk can.
func copyOwner(path, from string) {
	if info, err := os.Stat(from); err == nil {
		owner := info.Sys().(*syscall.Stat_t)
		_ = os.Lchown(path, int(owner.Uid), int(owner.Gid))
	}
}
