//go:build unix

package config_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestANewFileFollowsTheUmask(t *testing.T) {
	c := defaults()
	c.Path = filepath.Join(t.TempDir(), "c.toml")
	defer syscall.Umask(syscall.Umask(0o077))
	check(t, change(t, c, "ui.bell=on"))
	info, err := os.Stat(c.Path)
	check(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions are %v", info.Mode())
	}
}

func TestAFileThatRootChangesKeepsItsOwner(t *testing.T) {
	const user, group = 1234, 1235
	c := mustLoad(t, "")
	if err := os.Chown(c.Path, user, group); err != nil {
		t.Skip("only root can give a file away:", err)
	}
	check(t, change(t, c, "ui.bell=on"))
	var info syscall.Stat_t
	check(t, syscall.Stat(c.Path, &info))
	if info.Uid != user || info.Gid != group {
		t.Errorf("it belongs to %d:%d", info.Uid, info.Gid)
	}
}
